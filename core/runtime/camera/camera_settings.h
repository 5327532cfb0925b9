#pragma once

#include "camera/collision_settings.h"
#include "camera/framing_settings.h"
#include "properties/setting.h"

namespace sightline {

/// Offsets that apply fully while the player is at one edge of the circle, and fade to zero at its centre.
struct AxisOffset {
    float tilt = 0.0f;
    float pan = 0.0f;
    float zoom = 0.0f;
    float shift = 0.0f;

    void declare(SettingDeclarer& out) const {
        out.number("tilt", tilt, angles(-90, 90),
                   "Tilts the view down while the player is at this edge of the circle.");
        out.number("pan", pan, angles(-90, 90), "Turns the view right while the player is at this edge of the circle.");
        out.number("zoom", zoom, metres(-50, 50),
                   "Moves the camera closer while the player is at this edge of the circle.");
        out.number("shift", shift, metres(-50, 50),
                   "Slides the camera toward the player while they are at this edge of the circle.");
    }

    bool operator==(const AxisOffset&) const = default;
};

/// One of the two dead-zone circles that the player pushes around. Every field must be a float, because the follow
/// stage blends the two circles as arrays.
struct CircleSettings {
    float radius = 1.0f;
    float rotationTightness = 90.0f;
    float distance = 6.5f;
    float pitch = 20.0f;
    float fov = 60.0f;
    float height = 1.5f;
    float offsetRight = 0.0f;
    float offsetUp = 0.0f;
    float offsetForward = 0.0f;
    float positionSmoothing = 0.3f;
    float heightSmoothing = 0.6f;
    float rotationSmoothing = 0.4f;
    float lookAhead = 0.0f;
    AxisOffset forward{};
    AxisOffset back{};
    AxisOffset left{};
    AxisOffset right{};

    void declare(SettingDeclarer& out) const {
        out.number(
            "radius", radius, metres(0, 100),
            "The dead zone: how far the player moves before the camera follows. 0 pins the circle to the player.");
        out.number("rotation_tightness", rotationTightness, {"", 1, 1e9f, 1},
                   "Divides the angle of a sideways push. Higher values turn the camera more slowly.");
        out.number("distance", distance, metres(0, 500), "The boom's length, from the pivot to the camera.");
        out.number("pitch", pitch, angles(-90, 90), "How steeply the camera looks down.");
        out.number("fov", fov, angles(1, 170), "The vertical field of view.");
        out.number("height", height, metres(-10, 100), "The pivot's height above the player's floor.");
        out.number("position_smoothing", positionSmoothing, secondsUpTo(10),
                   "The time that the camera takes to catch up with the circle. 0 turns this damping off.");
        out.number("height_smoothing", heightSmoothing, secondsUpTo(10),
                   "The time that the camera takes to catch up with a change of floor. 0 turns this damping off.");
        out.number("rotation_smoothing", rotationSmoothing, secondsUpTo(10),
                   "The time that the camera takes to catch up with the circle's yaw. 0 turns this damping off.");
        out.number("look_ahead", lookAhead, secondsUpTo(3),
                   "The pivot leads the player by the distance that they travel in this time.");
        out.number("offset.right", offsetRight, metres(-50, 50),
                   "Moves the pivot right, as for a view over the shoulder.");
        out.number("offset.up", offsetUp, metres(-50, 50), "Moves the pivot up without changing where shots start.");
        out.number("offset.forward", offsetForward, metres(-50, 50), "Moves the pivot forward.");
        out.group("forward.", forward);
        out.group("back.", back);
        out.group("left.", left);
        out.group("right.", right);
    }

    bool operator==(const CircleSettings&) const = default;
};

struct CameraSettings {
    CircleSettings walk{};
    CircleSettings run{.radius = 2.5f, .rotationTightness = 120.0f, .distance = 9.5f, .pitch = 24.0f, .fov = 62.0f};
    float walkSpeed = 2.0f;
    float runSpeed = 6.0f;
    float speedUpTime = 1.5f;
    float slowDownTime = 2.0f;
    float minPitch = -20.0f;
    float maxPitch = 80.0f;
    float jumpHeight = 1.5f;
    float maxLag = 0.75f;
    float landingDeceleration = 0.0f;
    float teleportDistance = 10.0f;
    float maxTurnRate = 180.0f;
    alignas(4) bool limitsEveryTurn = false;
    alignas(4) bool holdsStick = true;
    float frameLimit = 0.0f;
    float groundClearance = 0.0f;
    CameraCollisionSettings collision{};
    AimSource aimSource = AimSource::Camera;
    float shakeScale = 1.0f;
    float shakeLimit = 2.0f;
    float shakeFrequency = 11.0f;
    FramingSettings framing{};

    void declare(SettingDeclarer& out) const {
        out.group("walk.", walk);
        out.group("run.", run);
        out.number("walk_speed", walkSpeed, speeds(0, 1000),
                   "At or below this speed the camera uses only the walk circle.");
        out.number("run_speed", runSpeed, speeds(0, 1000),
                   "At or above this speed the camera uses only the run circle.");
        out.number("speed_up_time", speedUpTime, secondsUpTo(30), "The time to blend toward the run circle.");
        out.number("slow_down_time", slowDownTime, secondsUpTo(30), "The time to blend back toward the walk circle.");
        out.number("min_pitch", minPitch, angles(-90, 90),
                   "How far up the mouse or stick can look. It does not limit the circles' own pitch.");
        out.number("max_pitch", maxPitch, angles(-90, 90),
                   "How far down the mouse or stick can look. It does not limit the circles' own pitch.");
        out.number("jump_height", jumpHeight, metres(0, 100),
                   "The camera holds its height through a jump up to this high. Keep it above the character's jump, or "
                   "every jump bobs the camera.");
        out.number("max_lag", maxLag, metres(0, 50),
                   "The farthest that smoothing may trail behind. A large value loses a dashing or falling player.");
        out.number("landing_deceleration", landingDeceleration, {"m/s²", 0, 10'000, 1},
                   "How hard the camera may brake when a fall ends. At 0 it stops as abruptly as the player.");
        out.number("teleport_distance", teleportDistance, metres(0.1f, 100'000),
                   "If the player moves farther than this in one step, and too fast for a run, the camera cuts.");
        out.number("max_turn_rate", maxTurnRate, {"°/s", 1, 100'000, 1},
                   "How fast a volume's heading, line or point may turn the camera, except in a cut.");
        out.flag("limit_every_turn", limitsEveryTurn,
                 "If this is off, the turn rate is limited only where the heading of a line or a point jumps.");
        out.flag("hold_stick", holdsStick,
                 "While a volume turns the camera, a held stick keeps its direction in the world.");
        out.number("frame_limit", frameLimit, {"", 0, 0.9f, 0.005f},
                   "How far from the middle of the picture the player can get, where 1 is its edge. 0 is no limit.");
        out.number("ground_clearance", groundClearance, metres(0, 10),
                   "The eye stays this far above the ground. 0 lets it go underground.");
        out.choice("shots_follow", aimSource, {"camera", "facing"},
                   "Whether shots go where the camera looks, or where the character faces, as in a side-on section.");
        out.number("shake_scale", shakeScale, {"", 0, 4},
                   "Multiplies every shake. 0 removes them, for a reduced-motion option.");
        out.number("shake_limit", shakeLimit, {"", 0, 10}, "The strengths of shakes add up to no more than this.");
        out.number("shake_frequency", shakeFrequency, {"Hz", 1, 13, 0.1f}, "The fastest part of the shakes' noise.");
        out.group("collision.", collision);
        out.group("", framing);
    }

    bool operator==(const CameraSettings&) const = default;
};

} // namespace sightline
