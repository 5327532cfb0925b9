#include "model/signal_preview.h"

namespace sightline {

bool SignalPreview::advance(float seconds, const Stage& stage) {
    const Vec3 feet = rig_.camera.view.player;
    spareSeconds_ += seconds;
    while (spareSeconds_ >= tickSeconds) {
        spareSeconds_ -= tickSeconds;
        stepCamera(rig_, stage.cameraScene(), {.player = feet, .ground = feet.y(), .fired = waiting_});
        waiting_.clear();
    }
    const auto isChanging = [](const ActiveVolume& active) {
        return active.ticksLeft > 0 || std::abs(active.wanted - active.weight.value) > 1e-3f;
    };
    return !waiting_.empty() || rig_.shake.isPlaying() || std::ranges::any_of(rig_.weights, isChanging);
}

} // namespace sightline
