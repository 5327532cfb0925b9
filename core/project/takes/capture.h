#pragma once

#include "camera/camera_view.h"
#include "camera/subject.h"
#include "character/player_state.h"
#include "trace/shot.h"

#include <string>

namespace sightline {

/// What a capture has besides its path, its look input and its signals, which are in its `Take`. Positions and yaws are
/// the editor's, with the export's turn and the game's origin shifts taken out.
struct Capture {
    /// There is one for each sample of the path.
    struct Frame {
        PlayerState state = PlayerState::Ground;
        float yaw = 0.0f; ///< The yaw of the game camera's circle.
        Vec3 platformVelocity = Vec3::Zero();
    };

    /// These two take effect on the frame of that index.
    struct SubjectChange {
        std::size_t frame = 0;
        Subject subject;
        std::string name{}; ///< It is set when an actor of the data first appears.
        bool isGone = false;
    };
    struct ForcedVolume {
        std::size_t frame = 0;
        std::string name;
        std::optional<float> weight{};
    };

    /// A shot as the game's own physics traced it.
    struct GameShot {
        int tick = 0;
        Vec3 feet = Vec3::Zero();
        Aim aim;
        TraceSettings settings; ///< Only the limits that the reasons quote are the game's.
        Shot shot;
    };

    std::string bytes; ///< The whole records of the file. Everything else follows from them.
    std::uint32_t revision = 0;
    std::vector<Frame> frames{};
    std::vector<SubjectChange> subjects{};
    std::vector<ForcedVolume> forced{};
    std::vector<GameShot> shots{};

    bool operator==(const Capture& other) const { return bytes == other.bytes; }
};

} // namespace sightline
