#pragma once

#include "project/takes/log_columns.h"
#include "project/takes/player_path.h"

namespace sightline {

/// The axes of the engines, and of Blender, which has Z up and is right-handed.
enum class LogAxes : std::uint8_t { Godot, Unity, Unreal, Blender };
inline constexpr std::array<std::string_view, 4> logAxesNames{"godot", "unity", "unreal", "blender"};

[[nodiscard]] constexpr double usualMetresPerUnit(LogAxes axes) { return axes == LogAxes::Unreal ? 0.01 : 1.0; }

/// Says how a log's numbers become seconds, and the player's feet in metres.
struct LogReading {
    LogAxes axes = LogAxes::Godot;
    double metresPerUnit = 1.0;
    float turn = 0.0f;         ///< Degrees to the right by which the game's level is rotated from this one.
    float originHeight = 0.0f; ///< Metres from the feet up to the logged point, such as the capsule's centre.
    TimeUnit timeUnit = TimeUnit::Seconds;
    double frameRate = 60.0;

    [[nodiscard]] double seconds(double time) const;
    [[nodiscard]] Vec3 feet(const Eigen::Vector3d& position) const;

    bool operator==(const LogReading&) const = default;
};

/// A log as a table of text.
struct LogTable {
    std::string file;
    std::string text;
    SheetRow header{};          ///< Its line is 0 if the log has none, and the columns are then numbered.
    LogColumns columns{};       ///< The columns that the header names.
    std::size_t addedLines = 0; ///< The number of lines at the top of `text` that are not in the file.
};

/// Finds the header of a CSV log, or makes a table of Unreal's output log.
[[nodiscard]] Result<LogTable> openLog(std::string_view text, const std::string& file);

struct LoggedSample {
    double time = 0.0;
    Eigen::Vector3d position = Eigen::Vector3d::Zero();
    std::optional<bool> grounded{};
    std::size_t line = 0;
};

/// One player's rows of a log, in the log's own units and axes.
struct GameLog {
    std::string file;
    std::string player{};
    std::vector<LoggedSample> samples{};
    std::size_t timeColumn = 0; ///< The columns count from 1, for messages.
    std::array<std::size_t, 3> positionColumns{};
    LogReading declared{}; ///< What the headings and the values say of the units.
    bool declaresUnit = false;
};

/// Returns a log for each player, in the order in which they first appear. There is at least one.
[[nodiscard]] Result<std::vector<GameLog>> readLog(const LogTable& table, const LogColumns& columns);

/// Without an id there must be only one player. The error lists the players.
[[nodiscard]] Result<GameLog> choosePlayer(std::vector<GameLog> logs, const std::optional<std::string>& id);

/// `longest` is the time limit in seconds.
[[nodiscard]] Result<PlayerPath> pathOf(const GameLog& log, const LogReading& reading,
                                        double longest = std::numeric_limits<double>::infinity());

/// Reads a log of one player as it declares itself.
[[nodiscard]] Result<PlayerPath> parsePlayerPath(std::string_view text, const std::string& file,
                                                 double longest = std::numeric_limits<double>::infinity());

} // namespace sightline
