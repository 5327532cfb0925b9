#pragma once

#include "live/live_data.h"

namespace sightline {

/// What a saved game keeps of a camera. Blends, shakes and collision start again at rest.
struct SavedCamera {
    /// A volume that the game has forced, or that a signal has started.
    struct Volume {
        std::string key;
        std::optional<float> forced{};
        int ticksLeft = 0;
    };

    Vec3 player = Vec3::Zero();
    Vec3 circleOffset = Vec3::Zero();
    float yaw = 0.0f;
    float lookPitch = 0.0f;
    std::vector<Volume> volumes{};
};

struct SavedGame {
    Player player; ///< It refers to actors by their index in `actors`.
    std::vector<ActorState> actors{};
    std::vector<std::string> keys{}; ///< There is one for each actor.
};

using SavedRanks = std::vector<std::pair<std::string, int>>;

/// A saved game. It names what it refers to and leaves out origin shifts, so it also fits later data.
struct SavedState {
    std::optional<SavedCamera> camera{};
    std::optional<SavedGame> game{};
    std::optional<SavedRanks> ranks{};
};

[[nodiscard]] std::string formatSavedState(SavedState state);
[[nodiscard]] std::optional<DataProblem> parseSavedState(std::string_view bytes, SavedState& state);

} // namespace sightline
