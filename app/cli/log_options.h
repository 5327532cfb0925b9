#pragma once

#include "cli/inputs.h"

namespace sightline {

/// Returns the options that say how to read a game's log, after `first`.
[[nodiscard]] std::vector<Parameter> withLogParameters(std::vector<Parameter> first);

/// Returns the first of those options that was given.
[[nodiscard]] std::optional<std::string> givenLogOption(const Arguments& arguments);

/// Reads a game's log as the options say, and warns if the path does not suit the level. `longest` is in seconds.
[[nodiscard]] Result<PlayerPath> readLoggedPath(std::string_view text, const std::string& file,
                                                const Arguments& arguments, const OpenedStage& opened, double longest);

} // namespace sightline
