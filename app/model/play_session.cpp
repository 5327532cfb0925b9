#include "model/play_session.h"

namespace sightline {

void PlaySession::advance(float seconds, PlayControls& controls, const Project& project, const Stage& stage) {
    constexpr std::size_t shotsKept = 8;
    spareSeconds_ += seconds;
    controls.poll();
    for (auto ticks = static_cast<int>(spareSeconds_ / tickSeconds); ticks > 0 && !isFull(); --ticks) {
        spareSeconds_ -= tickSeconds;
        TakeInput input = controls.takeInput(state_.rig, stage.setup.settings.character);
        const Vec2 turn = look_ / static_cast<float>(ticks);
        input.look += turn / tickSeconds;
        input = input.rounded();
        look_ -= turn;

        viewBefore_ = state_.rig.camera.view;
        yawBefore_ = state_.game.character.yaw;
        take_.record(input);
        const GameEvents events = sightline::advance(state_, stage, input, take_.signalsAt(take_.ticks - 1));
        trail_.push_back(playerFrame(state_.game, events.respawned));
        for (FiredShot& fired : shots_) {
            fired.age += tickSeconds;
        }
        if (const auto& shot = events.shot) {
            shots_.push_back({*shot, shot->hit ? nameOf(shot->hit->object, project, stage) : ""});
        }
        if (shots_.size() > shotsKept) {
            shots_.pop_front();
        }
    }
}

CameraView PlaySession::interpolatedView() const {
    return mixViews(viewBefore_, state_.rig.camera.view, tickFraction());
}

float PlaySession::interpolatedYaw() const {
    const float yaw = state_.game.character.yaw;
    return interpolatedView().cut ? yaw : mixYaw(yawBefore_, yaw, tickFraction());
}

} // namespace sightline
