#pragma once

#include "simulation/replay/simulation_state.h"

namespace sightline {

/// The recorded results of a simulation. Frames are indexed by tick, from 0 to the take's length inclusive.

inline constexpr int ticksPerCheckpoint = 120;

struct TimedEvent {
    int tick = 0;
    GameEvent event;
};

/// A whole shot is a kilobyte, so `Run::shotOf` traces it again when it is wanted.
struct ShotRecord {
    int tick = 0;
    Vec3 feet = Vec3::Zero();
    Aim aim;
    TraceKind result = TraceKind::Forward;
    std::optional<ObjectId> hit;
};

struct PlayerTrack {
    std::vector<PlayerFrame> frames;
    std::vector<TimedEvent> events;
    std::vector<ShotRecord> shots;
    std::vector<GameState> checkpoints;
};

struct CameraFrame {
    CameraPose pose;
    Vec2 centre = Vec2::Zero();
    float circleYaw = 0.0f;
    float radius = 0.0f;
    float distance = 0.0f;
    bool cut = false;
    bool steered = false;    ///< The player turned the camera with the mouse or stick.
    float arm = 0.0f;        ///< The distance from the player's chest to the eye.
    float correction = 0.0f; ///< How much shorter collision has made the arm.

    bool operator==(const CameraFrame&) const = default;
};

/// A run of ticks in which one volume was active.
struct WeightSpan {
    VolumeId volume = 0;
    int firstTick = 0;
    std::vector<std::uint8_t> weights{}; ///< One weight for each tick, from 0 to 255.
};

struct VisibilityTrack {
    int stride = 1; ///< Ticks between samples.
    std::vector<float> fractions{};
};

struct CameraTrack {
    std::vector<CameraFrame> frames;
    std::vector<WeightSpan> weights;
    std::vector<CameraRig> checkpoints;
};

} // namespace sightline
