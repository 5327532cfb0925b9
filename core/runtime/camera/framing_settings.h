#pragma once

#include "properties/setting.h"

namespace sightline {

enum class TeamCamera : std::uint32_t { Shared, Separate };
enum class AimSource : std::uint32_t { Camera, Facing };

/// How the camera keeps other subjects in view with the player.
struct FramingSettings {
    float range = 40.0f;
    float time = 1.0f;
    float yawRange = 20.0f;
    float turnRate = 90.0f;
    float maxBackOff = 12.0f;
    float maxFov = 90.0f;
    float lockRange = 20.0f;
    float lockGrace = 1.5f;
    TeamCamera team = TeamCamera::Shared;
    float teamHoleRange = 15.0f;

    void declare(SettingDeclarer& out) const {
        out.number("framing.range", range, metres(1, 1000),
                   "A subject farther than this from the player is not framed.");
        out.number("framing.time", time, {"s", 0.1f, 10},
                   "The time to take a subject into the picture, or to let it go.");
        out.number("framing.yaw_range", yawRange, angles(0, 180),
                   "How far to the side a subject may be before the camera turns toward it. 180 never turns.");
        out.number("framing.turn_rate", turnRate, {"°/s", 0, 1000, 1}, "How fast a subject may turn the camera.");
        out.number("framing.max_back_off", maxBackOff, metres(0, 200),
                   "How far the camera may back off to fit the subjects in.");
        out.number("framing.max_fov", maxFov, angles(1, 170),
                   "How wide the view may get once the camera cannot back off any farther.");
        out.number("lock_on.range", lockRange, metres(0, 50),
                   "The player can lock on to an enemy this near. The lock breaks a fifth farther away.");
        out.number("lock_on.grace_time", lockGrace, secondsUpTo(30),
                   "How long the lock holds while its target is hidden.");
        out.choice("team.camera", team, {"shared", "separate"},
                   "One camera frames all the teammates, or each has their own.");
        out.number("team.hole_range", teamHoleRange, metres(0, 200),
                   "With separate cameras, the cutout opens for teammates this near.");
    }

    bool operator==(const FramingSettings&) const = default;
};

} // namespace sightline
