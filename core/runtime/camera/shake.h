#pragma once

#include "camera/camera_settings.h"
#include "camera/camera_view.h"
#include "camera/signal.h"
#include "math/fixed_list.h"

#include <string>

namespace sightline {

struct ShakeSettings {
    std::string event = "explode"; ///< The signal that starts it.
    float strength = 1.0f;
    float duration = 0.6f; ///< s
    float radius = 15.0f;  ///< Metres from the event at which it has faded to nothing. 0 does not fade.
    float roll = 0.5f;     ///< How much of the strength also rolls the camera.

    bool operator==(const ShakeSettings&) const = default;
};

/// The shakes that are playing. They share one noise, so that their sum stays smooth and within its limit.
class ShakeState {
public:
    /// `distance` is from the event to the player. With no room left, the weakest shake gives way to a stronger one.
    void start(const ShakeSettings& shake, float distance);

    /// Advances by one tick, and shakes the pose.
    void apply(CameraPose& pose, const CameraSettings& settings);

    [[nodiscard]] bool isPlaying() const { return !playing_.empty(); }
    /// Returns the strength with which the last tick shook the pose, and that pose as it was before.
    [[nodiscard]] float strength() const { return strength_; }
    [[nodiscard]] const CameraPose& steadyPose() const { return steady_; }

private:
    struct Playing {
        float strength = 0.0f;
        float roll = 0.0f;
        float duration = 0.0f;
        float elapsed = 0.0f;

        [[nodiscard]] float now() const;
    };

    FixedList<Playing, 12> playing_;
    double cycles_ = 0.0;
    float strength_ = 0.0f;
    CameraPose steady_;
};

} // namespace sightline
