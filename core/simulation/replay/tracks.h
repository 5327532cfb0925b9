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
    bool differs = false; ///< In a capture, the game's shot went otherwise than this one.
};

/// A list of items for each tick, all in one array.
template <class Item> class TickLists {
public:
    void append(std::span<const Item> items) {
        items_.insert(items_.end(), items.begin(), items.end());
        starts_.push_back(static_cast<std::uint32_t>(items_.size()));
    }
    [[nodiscard]] std::span<const Item> at(int tick) const {
        const auto index = static_cast<std::size_t>(tick);
        return std::span(items_).subspan(starts_[index], starts_[index + 1] - starts_[index]);
    }

private:
    std::vector<Item> items_;
    std::vector<std::uint32_t> starts_{0};
};

struct PlayerTrack {
    std::vector<PlayerFrame> frames;
    std::vector<TimedEvent> events;
    std::vector<ShotRecord> shots;
    std::vector<GameState> checkpoints;
    TickLists<Subject> actors; ///< Those that the camera may frame or lock on to.
    TickLists<Signal> fired;
    std::vector<HostCues> hostCues; ///< Only a capture has these.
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
    float shake = 0.0f;
    float subjects = 0.0f;  ///< How many are framed, where one that is easing in or out counts in part.
    bool restarted = false; ///< The cut was the start, a respawn or a teleport, and not a volume's.
    float offsetUp = 0.0f;  ///< m. The circles' `offset.up`, blended from walk to run.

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
    std::vector<std::vector<TeamRig>> teamCheckpoints;
    std::vector<std::pair<std::size_t, CameraPose>> steadyPoses; ///< Each shaken tick, and its pose without the shake.
};

} // namespace sightline
