#include "model/replay.h"

#include "model/document.h"

#include <set>

namespace sightline {
namespace {

/// Simulates the take of `run` with the pinned settings. It reuses `old` if those settings have not changed.
std::optional<Run> pinnedRun(const std::shared_ptr<const Scenario>& pinned, const std::optional<Run>& old,
                             const Run& run, const Cancelled& cancelled) {
    return old && old->given == pinned ? old : simulate(pinned, run.take, &run, cancelled);
}

/// Simulates a take under the project and under the pinned settings, and measures the player's visibility.
struct ReplayWork {
    std::shared_ptr<const Take> take;
    std::shared_ptr<const Scenario> scenario;
    std::shared_ptr<const Scenario> scenarioA;
    std::optional<Run> previous;
    std::optional<Run> previousA;
    /// This is called on the job's thread, first with coarse visibility for a long take and then with fine visibility.
    std::function<void(const Run&, const std::optional<Run>&)> deliver;

    Result<void> operator()(const JobControl& control) const {
        const Cancelled cancelled = [&] { return control.isCancelled(); };
        auto run = simulate(scenario, take, previous ? &*previous : nullptr, cancelled);
        auto runA = run && scenarioA ? pinnedRun(scenarioA, previousA, *run, cancelled) : std::nullopt;
        if (!run || (scenarioA && !runA)) {
            return {};
        }
        constexpr int fineStride = 3;
        constexpr int coarseSamples = 600;
        for (const int stride :
             std::set<int, std::greater<>>{std::max(take->ticks / coarseSamples, fineStride), fineStride}) {
            const bool needsA = runA && (!runA->visibility || runA->visibility->stride > stride);
            if (!measureVisibility(*run, stride, cancelled) ||
                (needsA && !measureVisibility(*runA, stride, cancelled))) {
                break;
            }
            deliver(*run, runA);
        }
        return {};
    }
};

} // namespace

Replay::Replay(Document& document) : document_(&document) {
    connect(&document, &Document::changed, this, &Replay::resimulate);
    connect(&document, &Document::replaced, this, &Replay::resetForNewProject);
    connect(&document.workspace(), &Workspace::replayStateCleared, this,
            [this] { change([](Transport& transport) { transport.playing = false; }); });
    resetForNewProject();
}

void Replay::resetForNewProject() {
    recordings_.clear();
    plays_ = 0;
    a_.reset();
    transport_ = {};
    const auto& kept = document_->project().takes;
    choose(kept.empty() ? 0 : kept.front().identity.id);
    inUse_ = seekWhenReady_ = false;
}

std::vector<ListedTake> Replay::takes() const {
    std::vector<ListedTake> all;
    for (const ProjectTake& kept : document_->project().takes) {
        all.push_back({kept.identity.id, kept.identity.name, kept.take, true});
    }
    for (const ListedTake& recording : recordings_) {
        if (std::none_of(all.begin(), all.end(), [&](const ListedTake& listed) { return listed.id == recording.id; })) {
            all.push_back(recording);
        }
    }
    return all;
}

std::optional<ListedTake> Replay::current() const {
    const std::vector<ListedTake> all = takes();
    const auto found =
        std::find_if(all.begin(), all.end(), [&](const ListedTake& listed) { return listed.id == chosen_; });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

void Replay::choose(std::uint32_t id, int tick) {
    chosen_ = id;
    playhead_ = tick;
    transport_.playing = false;
    transport_.range.reset();
    inUse_ = seekWhenReady_ = true;
    resimulate();
}

void Replay::addRecording(Take take, const std::string& name, int tick) {
    constexpr std::size_t maxRecordings = 20;
    if (recordings_.size() == maxRecordings) {
        recordings_.erase(recordings_.begin());
    }
    recordings_.push_back({newId(), name.empty() ? "Play " + std::to_string(++plays_) : name,
                           std::make_shared<const Take>(std::move(take))});
    choose(recordings_.back().id, tick);
}

void Replay::forgetRecording(std::uint32_t id) {
    std::erase_if(recordings_, [&](const ListedTake& recording) { return recording.id == id; });
    resimulate();
}

bool Replay::updateRecording(std::uint32_t id, std::shared_ptr<const Take> take) {
    const auto recording = std::ranges::find(recordings_, id, &ListedTake::id);
    const auto isIt = [id](const ProjectTake& kept) { return kept.identity.id == id; };
    if (recording == recordings_.end() || std::ranges::any_of(document_->project().takes, isIt)) {
        return false;
    }
    recording->take = std::move(take);
    resimulate();
    return true;
}

void Replay::pinA(bool pinned) {
    a_ = pinned ? document_->scenario() : nullptr;
    runA_ = pinned && !isBusy() ? run_ : std::nullopt;
    inUse_ = true;
    resimulate();
}

void Replay::resimulate() {
    const auto listed = current();
    const std::shared_ptr<const Take> take = listed ? listed->take : nullptr;
    const int request = ++requested_;
    if (run_ && run_->take != take) {
        run_.reset();
        runA_.reset();
        transport_.range.reset();
        emit runChanged();
    }
    if (!take) {
        worker_.cancel();
        deliver(request, std::nullopt, std::nullopt);
    } else {
        const auto deliverLater = [this, request](const Run& run, const std::optional<Run>& runA) {
            QMetaObject::invokeMethod(
                this, [this, request, run, runA] { deliver(request, run, runA); }, Qt::QueuedConnection);
        };
        worker_.start<void>(ReplayWork{take, document_->scenario(), a_, run_, runA_, deliverLater},
                            [this, request](const Result<void>& outcome) {
                                if (!outcome) {
                                    deliver(request, std::nullopt, std::nullopt);
                                    document_->report(outcome.error());
                                }
                            });
    }
    emit takesChanged();
}

void Replay::deliver(int request, std::optional<Run> run, std::optional<Run> runA) {
    // A run that finished just before a newer edit is still better than the one before it.
    if (const auto listed = current(); request < delivered_ || (run && (!listed || run->take != listed->take))) {
        return;
    }
    delivered_ = request;
    run_ = std::move(run);
    runA_ = runA && runA->given == a_ ? std::move(runA) : std::nullopt;
    if (!run_) {
        document_->workspace().setReplayState(std::nullopt);
    } else if (std::exchange(seekWhenReady_, false) || document_->workspace().replayState()) {
        seek(playhead_);
    }
    emit runChanged();
}

void Replay::seek(double tick) {
    if (run_) {
        inUse_ = true;
        playhead_ = std::clamp<double>(tick, 0.0, run_->ticks());
        document_->workspace().setReplayState(stateOf(*run_));
        emit moved();
    }
}

SimulationState Replay::stateOf(const Run& run) const {
    SimulationState state = run.stateAt(tick());
    if (const auto fraction = static_cast<float>(playhead_ - tick()); fraction > 0.0f) {
        CameraView& view = state.rig.camera.view;
        view = mixViews(view, run.stateAt(tick() + 1).rig.camera.view, fraction);
    }
    return state;
}

std::optional<std::size_t> Replay::recentShot() const {
    constexpr int remembered = 6 * ticksPerSecond;
    if (!run_ || !document_->workspace().replayState()) {
        return std::nullopt;
    }
    const std::vector<ShotRecord>& shots = run_->player->shots;
    const auto after = std::upper_bound(shots.begin(), shots.end(), tick(),
                                        [](int now, const ShotRecord& shot) { return now < shot.tick; });
    if (after == shots.begin() || tick() - std::prev(after)->tick > remembered) {
        return std::nullopt;
    }
    const bool isSought = soughtShot_ < shots.size() && shots[soughtShot_].tick == std::prev(after)->tick;
    return isSought ? soughtShot_ : static_cast<std::size_t>(after - shots.begin() - 1);
}

void Replay::seekShot(std::size_t index) {
    if (run_ && index < run_->player->shots.size()) {
        soughtShot_ = index;
        seek(run_->player->shots[index].tick);
    }
}

void Replay::change(const std::function<void(Transport&)>& edit) {
    const bool wasPlaying = transport_.playing;
    edit(transport_);
    transport_.playing = transport_.playing && run_;
    if (transport_.playing && !wasPlaying) {
        const TickRange range = transport_.range.value_or(TickRange{0, run_->ticks()});
        seek(tick() < range.from || tick() >= range.to ? range.from : tick());
    } else if (wasPlaying && !transport_.playing && document_->workspace().replayState()) {
        seek(tick());
    }
    emit moved();
}

void Replay::advance(float seconds) {
    if (!transport_.playing || !run_) {
        return;
    }
    const TickRange range = transport_.range.value_or(TickRange{0, run_->ticks()});
    const double next = playhead_ + static_cast<double>(seconds * transport_.speed) * ticksPerSecond;
    transport_.playing = next < range.to || transport_.loops;
    if (next < range.to) {
        seek(next);
    } else {
        seek(transport_.loops ? range.from : range.to);
    }
}

} // namespace sightline
