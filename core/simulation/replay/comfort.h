#pragma once

#include "simulation/replay/tracks.h"

namespace sightline {

inline constexpr float popDistance = 0.25f;

struct ComfortMetric {
    float value = 0.0f;
    int worstTick = 0;
};

/// How abruptly the camera moves by itself. The peaks exclude cuts, and ticks on which the player turns the camera.
struct Comfort {
    ComfortMetric yawRate;      ///< The peak, in degrees a second.
    ComfortMetric acceleration; ///< The eye's peak, in m/s².
    ComfortMetric jerk;         ///< The eye's peak, in m/s³.
    /// Seconds for which the player's centre is outside a 16:9 frame. The tick is within the longest such period.
    ComfortMetric outOfFrame;
    ComfortMetric pops;      ///< The ticks on which collision changed the arm by more than `popDistance`.
    ComfortMetric armTravel; ///< The sum of all its changes, in metres. The tick is that of the largest.
};

struct ComfortKind {
    ComfortMetric Comfort::*figure;
    const char* key;
    const char* name;
    const char* unit;
    const char* help = "The camera's peak while the player is not steering it.";
};

inline constexpr std::array<ComfortKind, 6> comfortKinds{
    {{&Comfort::yawRate, "yaw_rate", "Yaw rate", "°/s"},
     {&Comfort::acceleration, "acceleration", "Acceleration", " m/s²"},
     {&Comfort::jerk, "jerk", "Jerk", " m/s³"},
     {&Comfort::outOfFrame, "out_of_frame", "Out of frame", " s", "The time with the player outside the picture."},
     {&Comfort::pops, "pops", "Pops", "", "How often collision moved the eye by over 0.25 m in one tick."},
     {&Comfort::armTravel, "arm_travel", "Arm travel", " m", "How far collision moved the eye in and out, in total."}}};

/// Without the player's frames, only the peaks are measured.
[[nodiscard]] Comfort measureComfort(std::span<const CameraFrame> camera, std::span<const PlayerFrame> player,
                                     float playerHeight);

} // namespace sightline
