#pragma once

#include "picture/picture.h"
#include "view/held_keys.h"

#include <deque>

namespace sightline {

struct FiredShot {
    Shot shot;
    std::string hitName; ///< Kept as text, because the object may be edited away.
    float age = 0.0f;    ///< s
};

/// One run of the game: it feeds the runtime fixed ticks of the keyboard and mouse, and pictures the time between.
class PlaySession {
public:
    /// The key under which the left mouse button is held.
    static constexpr int fireButton = -1;

    PlaySession(const Stage& stage, std::optional<Vec3> start, float yaw);

    /// Degrees right and down.
    void look(const Vec2& turn) { look_ += turn; }
    void advance(float seconds, HeldKeys& keys, const Project& project, const Stage& stage);

    [[nodiscard]] Picture picture(const Project& project, const Stage& stage) const;
    /// The controls, or why the last shot went where it did.
    [[nodiscard]] QString status(const TraceSettings& settings) const;
    [[nodiscard]] const GameState& game() const { return game_; }

    /// The latest few, oldest first.
    [[nodiscard]] const std::deque<FiredShot>& shots() const { return shots_; }

private:
    [[nodiscard]] GameInput inputFrom(const HeldKeys& keys, const GameSettings& settings) const;

    GameState game_;
    CameraView viewBefore_;
    float yawBefore_ = 0.0f;
    float spareSeconds_ = 0.0f;
    Vec2 look_ = Vec2::Zero();
    std::deque<FiredShot> shots_;
};

} // namespace sightline
