#pragma once

#include "simulation/stage/stage.h"

namespace sightline {

/// Runs the game camera over a player who stands still, to show what a signal or a shake does without playing.
class SignalPreview {
public:
    explicit SignalPreview(CameraRig rig) : rig_(std::move(rig)) {}

    void send(std::string_view signal) { waiting_.push({SignalName::of(signal)}); }
    void shake(const ShakeSettings& settings) { rig_.shake.start(settings, 0.0f); }

    /// Returns false once the camera is back at rest.
    bool advance(float seconds, const Stage& stage);
    [[nodiscard]] const CameraRig& rig() const { return rig_; }

private:
    CameraRig rig_;
    FixedList<Signal, 4> waiting_;
    float spareSeconds_ = 0.0f;
};

} // namespace sightline
