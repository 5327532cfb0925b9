#pragma once

#include "base/file.h"
#include "model/replay.h"

namespace sightline {

/// These functions edit the current take. They do nothing if there is none.

/// Adds the recording to the project, with its result pinned.
void keepTake(Document& document);
void renameTake(Document& document, const std::string& name);
/// Trims a kept take in place. For a recording, it adds a trimmed copy.
void trimCurrentTake(Document& document, TickRange range);
void pinTakeResult(Document& document);
void deleteTake(Document& document);

/// Copies a take into the project. For a game's log it first asks how to read it.
void importTake(Document& document, const Path& file);

/// Adds a bot's tour of the level as a recording.
void exploreLevel(Document& document, std::uint32_t seed);

/// Returns how the kept take's result differs from its pinned result.
[[nodiscard]] std::vector<std::string> changesInTake(const Document& document);

/// Sets whether the current take plays beside the player in every other take, and in play.
void setTeammate(Document& document, bool isTeammate);

} // namespace sightline
