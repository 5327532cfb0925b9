#include "simulation/replay/captured_play.h"

#include "simulation/replay/captured_shots.h"

#include <map>

namespace sightline {
namespace {

/// Walks through a capture's frames in order, and keeps the subjects and the forced volumes up to date.
class CaptureCursor {
public:
    CaptureCursor(const Project& project, const Capture& capture)
        : subjects_(capture.subjects), forced_(capture.forced) {
        for (std::uint32_t index = 0; index < project.actors.size(); ++index) {
            actorsByName_.emplace(project.actors[index].identity.name, index);
        }
        for (const Volume& volume : project.volumes) {
            volumesByName_.emplace(volume.identity.name, volume.identity.id);
        }
        for (const StateCamera& camera : project.stateCameras) {
            volumesByName_.emplace(camera.identity.name, camera.identity.id);
        }
    }

    void moveTo(std::size_t frame, HostCues& cues) {
        for (; !subjects_.empty() && subjects_.front().frame <= frame; subjects_ = subjects_.subspan(1)) {
            apply(subjects_.front());
        }
        for (; !forced_.empty() && forced_.front().frame <= frame; forced_ = forced_.subspan(1)) {
            if (const auto volume = volumesByName_.find(forced_.front().name); volume != volumesByName_.end()) {
                cues.forced.emplace_back(volume->second, forced_.front().weight);
            }
        }
    }

    [[nodiscard]] std::span<const Subject> subjects() const { return present_; }

private:
    void apply(const Capture::SubjectChange& change) {
        Subject subject = change.subject;
        if (const auto actor = actorsByName_.find(change.name); !change.name.empty() && actor != actorsByName_.end()) {
            ids_[subject.id] = actor->second;
        }
        subject.id = ids_.try_emplace(subject.id, firstHostSubjectId + subject.id % firstHostSubjectId).first->second;
        const auto known = std::ranges::find(present_, subject.id, &Subject::id);
        if (known == present_.end()) {
            if (!change.isGone && present_.size() < 2 * maxSubjects) { // A new subject comes before an old one goes.
                present_.push_back(subject);
            }
        } else if (change.isGone) {
            present_.erase(known);
        } else {
            *known = subject;
        }
    }

    std::span<const Capture::SubjectChange> subjects_;
    std::span<const Capture::ForcedVolume> forced_;
    std::map<std::string_view, std::uint32_t> actorsByName_;
    std::map<std::string_view, VolumeId> volumesByName_;
    std::map<SubjectId, SubjectId> ids_;
    std::vector<Subject> present_;
};

} // namespace

void addCapturedPlay(PlayerTrack& track, const Project& project, const Stage& stage, const Take& take) {
    const Capture& capture = *take.capture;
    CaptureCursor cursor(project, capture);
    track.actors = {};
    track.fired = {};
    std::size_t next = 0;
    for (int tick = 0; tick <= take.ticks; ++tick) {
        PlayerFrame& player = track.frames[static_cast<std::size_t>(tick)];
        HostCues& cues = track.hostCues.emplace_back();
        for (; next < take.path.size() && tickAt(take.path[next].time) <= tick; ++next) {
            if (const PathSample& sample = take.path[next]; sample.isCut) {
                player.feet = sample.feet;
                player.respawned = tick > 0;
                cues.startYaw = capture.frames[next].yaw;
            }
        }
        const Capture::Frame& frame = capture.frames[next - 1];
        if (!player.respawned) {
            cues.startYaw = frame.yaw;
        }
        player.state = frame.state;
        cues.platformVelocity = frame.platformVelocity;
        cursor.moveTo(next - 1, cues);
        track.actors.append(cursor.subjects());
        GameSignals fired;
        for (const TakeSignal& signal : take.signalsAt(tick - 1)) {
            fired.push({SignalName::of(signal.name), signal.position});
        }
        track.fired.append(fired);
    }
    for (const Capture::GameShot& game : capture.shots) {
        const Shot here = retraceShot(stage, game);
        track.shots.push_back({game.tick, game.feet, game.aim, here.result,
                               here.hit ? std::optional(here.hit->object) : std::nullopt,
                               compareShots(project, stage, game, here).has_value()});
    }
}

} // namespace sightline
