#pragma once

#include "properties/setting.h"

namespace sightline {

enum class CollisionMode : std::uint32_t { Off, SpringArm, Calm };

/// How the camera's arm, which runs from the player's chest to the eye, reacts to the level.
struct CameraCollisionSettings {
    CollisionMode mode = CollisionMode::Off;
    float margin = 0.25f;
    float minDistance = 1.0f;
    float ignoredWidth = 1.4f;
    float lookAhead = 0.45f;
    float pullInTime = 0.35f;
    float holdTime = 1.5f;
    float easeOutTime = 4.0f;

    void declare(SettingDeclarer& out) const {
        out.choice("mode", mode, {"off", "spring-arm", "calm"},
                   "Off leaves obstacles to the cutout. A spring arm jumps in front of every one. Calm eases in for "
                   "walls and ceilings only.");
        out.number("margin", margin, metres(0, 5), "How far the eye stays from the surface that pulled it in.");
        out.number("min_distance", minDistance, metres(0, 100),
                   "Calm never comes nearer to the player than this. The cutout deals with a nearer wall.");
        out.number("ignored_width", ignoredWidth, metres(0, 20),
                   "Calm ignores an obstacle up to this wide, and a wall's edge up to this far in.");
        out.number("look_ahead", lookAhead, secondsUpTo(2),
                   "Calm also tests where the camera will be after this time.");
        out.number("pull_in_time", pullInTime, secondsUpTo(10), "The time that calm takes to move in.");
        out.number("hold_time", holdTime, secondsUpTo(30), "How long calm stays in after the way has cleared.");
        out.number("ease_out_time", easeOutTime, secondsUpTo(30), "The time that calm takes to move back out.");
    }

    bool operator==(const CameraCollisionSettings&) const = default;
};

} // namespace sightline
