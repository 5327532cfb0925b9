#include "model/playback.h"

#include "model/document.h"

namespace sightline {

Playback::Playback(Document& document) : document_(&document) {
    stepTimer_.setTimerType(Qt::PreciseTimer);
    stepTimer_.setInterval(4); // This is well under a frame, so that every frame finds a fresh interpolation.
    rigTimer_.setSingleShot(true);
    connect(&stepTimer_, &QTimer::timeout, this, &Playback::step);
    connect(&rigTimer_, &QTimer::timeout, this, &Playback::updateLiveRig);

    const Workspace* workspace = &document.workspace();
    connect(&document, &Document::changed, &rigTimer_, qOverload<>(&QTimer::start));
    for (const auto signal : {&Workspace::changed, &Workspace::selectionChanged, &Workspace::replayStateChanged}) {
        connect(workspace, signal, &rigTimer_, qOverload<>(&QTimer::start));
    }
    connect(&document.replay(), &Replay::moved, this, &Playback::updateTimer);
    connect(workspace, &Workspace::changed, this, [this, workspace] {
        if (workspace->state().tool.kind != ToolKind::Select) {
            stop();
        }
    });
    connect(&document, &Document::replaced, this, [this] {
        session_.reset();
        preview_.reset();
        emit startedOrStopped();
    });
    connect(&document, &Document::changed, this, &Playback::previewShakes);
    connect(workspace, &Workspace::changed, this, [this] { preview_.reset(); });
    updateLiveRig();
}

void Playback::playFrom(const Vec3& feet, float yaw) {
    const TakeStart start{feet, yaw};
    play(initialState(document_->stage(), start), {start});
}

void Playback::takeOver() {
    const Replay& replay = document_->replay();
    if (replay.run() == nullptr || session_) {
        return;
    }
    SimulationState state = replay.run()->stateAt(replay.tick());
    if (replay.run()->take->isPath()) {
        playFrom(state.game.character.feet, state.rig.camera.view.circleYaw);
    } else {
        state.played = nullptr;
        play(std::move(state), replay.run()->take->between(0, replay.tick()));
    }
}

void Playback::play(SimulationState state, Take take) {
    stop();
    document_->cancelDrag();
    document_->workspace().change([](WorkState& work) { work.tool = {}; });
    document_->replay().change([](Transport& transport) { transport.playing = false; });
    controls_.start();
    session_ = std::make_unique<PlaySession>(std::move(state), std::move(take));
    updateTimer();
    updateLiveRig();
    emit startedOrStopped();
}

void Playback::stop() {
    const std::unique_ptr<PlaySession> ended = std::move(session_);
    if (!ended) {
        return;
    }
    if (ended->take().ticks > 0) {
        Take take = ended->take().between(0, ended->take().ticks);
        take.loadout = ranksOf(document_->project().loadout);
        document_->replay().addRecording(std::move(take), "", ended->take().ticks);
    }
    updateLiveRig();
    emit startedOrStopped();
}

void Playback::sendSignal(const std::string& name) {
    if (session_) {
        session_->send(name);
        return;
    }
    preview_.emplace(document_->workspace().shownRig(document_->stage())).send(name);
    updateTimer();
}

void Playback::previewShakes() {
    if (session_ || countOf(document_->selection(), ObjectType::Shake) == 0) {
        return;
    }
    preview_.emplace(document_->workspace().shownRig(document_->stage()));
    forSelected<Shake>(document_->project(), document_->selection(),
                       [&](const Shake& shake) { preview_->shake(shake.settings); });
    updateTimer();
}

void Playback::updateTimer() {
    if (!session_ && !preview_ && !document_->replay().transport().playing) {
        stepTimer_.stop();
    } else if (!stepTimer_.isActive()) {
        stepTimer_.start();
        sinceStep_.start();
    }
}

void Playback::step() {
    // A stall slows the game down instead of making it jump ahead.
    const float seconds = std::min(static_cast<float>(sinceStep_.nsecsElapsed()) * 1e-9f, 0.25f);
    sinceStep_.start();
    if (preview_ &&
        (session_ || document_->replay().transport().playing || !preview_->advance(seconds, document_->stage()))) {
        preview_.reset();
    }
    if (!session_) {
        document_->replay().advance(seconds);
    } else if (session_->isFull()) {
        stop();
    } else {
        session_->advance(seconds, controls_, document_->project(), document_->stage());
    }
    updateLiveRig();
    updateTimer();
}

void Playback::updateLiveRig() {
    rigTimer_.stop();
    Workspace& workspace = document_->workspace();
    workspace.setLiveRig(session_   ? session_->state().rig
                         : preview_ ? preview_->rig()
                                    : workspace.shownRig(document_->stage()));
}

} // namespace sightline
