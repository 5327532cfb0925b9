#pragma once

#include "math/vec.h"

#include <optional>

namespace sightline {

/// Logged times are rounded, so a frame within a tenth of a millisecond of a tick is on it. In ticks.
[[nodiscard]] double snapToTick(double time);

/// What the host reported on one frame.
struct FrameSample {
    double time = 0.0; ///< In ticks since the start.
    Vec3 player = Vec3::Zero();
    std::optional<float> ground{};
    Eigen::Vector2d look = Eigen::Vector2d::Zero(); ///< Summed since the start.
};

/// The player's way from one frame to the next: straight, or with one corner.
struct FrameLeg {
    FrameSample from;
    FrameSample to;
    double cornerShare = 1.0;         ///< When the corner comes, as a share of the leg's time.
    Vec3 cornerOffset = Vec3::Zero(); ///< How far the corner lies off the straight way.

    /// Past the leg's end the player carries straight on.
    [[nodiscard]] FrameSample at(double time) const;

    /// Level, in metres a tick.
    [[nodiscard]] Vec3 velocity() const;
};

/// Restores a stop, start or sharp turn that fell between two frames, from the velocities on either side.
///
/// The circle turns by a whole tick's angle for the slightest push, so smearing a stop across a tick boundary would
/// cost up to a degree each time.
[[nodiscard]] FrameLeg withCorner(FrameLeg leg, const Vec3& earlier, const Vec3& before, const Vec3& after);

} // namespace sightline
