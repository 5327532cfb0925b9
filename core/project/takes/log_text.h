#pragma once

#include <Eigen/Core>
#include <optional>
#include <string>
#include <string_view>

namespace sightline {

/// Parses a position as an engine prints it: `X=1 Y=2 Z=3`, or three numbers with or without brackets.
[[nodiscard]] std::optional<Eigen::Vector3d> parseLoggedPosition(std::string_view text);

/// Returns whether the text has a position in Unreal's form, `X=1 Y=2 Z=3`.
[[nodiscard]] bool hasUnrealPosition(std::string_view text);

/// Parses a time of day, such as `10:23:45.120`, with or without a date before it. The result is in seconds.
[[nodiscard]] std::optional<double> parseClockTime(std::string_view text);

/// Turns the lines of Unreal's output log that print a position into a table, each one line lower than it was. Its
/// columns are the time (or the frame, if the lines have no time), the actor that printed the line, and the position.
[[nodiscard]] std::string unrealLogAsTable(std::string_view text);

} // namespace sightline
