#pragma once

#include "base/text/sheet.h"

namespace sightline {

enum class TimeUnit : std::uint8_t { Seconds, Milliseconds, Microseconds, Nanoseconds, Frames };

/// Says which columns of a game's log hold what.
struct LogColumns {
    std::optional<std::size_t> time{};
    /// x, y and z. They are all the same column if it holds whole positions, such as `X=1 Y=2 Z=3`.
    std::array<std::optional<std::size_t>, 3> position{};
    std::optional<std::size_t> player{};
    std::optional<std::size_t> grounded{};

    [[nodiscard]] bool isComplete() const { return time && position[0] && position[1] && position[2]; }
    [[nodiscard]] bool hasWholePositions() const { return position[0] == position[1] && position[0] == position[2]; }

    bool operator==(const LogColumns&) const = default;
};

/// Finds the columns by the names that games usually give them, such as `timestamp`, `pos_x` and `Position.X`.
[[nodiscard]] LogColumns guessLogColumns(const SheetRow& header);

/// These return the unit that a heading gives, as in `time_ms`, `Frame` and `X (cm)`.
[[nodiscard]] std::optional<TimeUnit> timeUnitOf(std::string_view heading);
[[nodiscard]] std::optional<double> metresPerUnitOf(std::string_view heading);

/// Returns whether a heading such as `player_id` can only tell players apart. `id` and `name` may mean other things.
[[nodiscard]] bool namesOnlyPlayers(std::string_view heading);

} // namespace sightline
