#pragma once

#include "project/document/project.h"

namespace sightline {

/// Signals and actors are referred to by name. These functions keep those references right.

/// Returns the names of the signals that the game sends by itself.
[[nodiscard]] std::vector<std::string> gameSignalNames();

/// Returns each signal that a volume or shake of the project waits for, once, in the project's order.
[[nodiscard]] std::vector<std::string> awaitedSignals(const Project& project);

/// Gives an actor's new name to the volumes that frame it, and to the signals that name it.
void followActorRenames(const Project& before, Project& after);

/// Warns of each framed actor that does not exist, and each signal that looks like a mistake.
void warnOfUnknownNames(const Project& project, Warnings& warnings);

/// Warns of the signals in a take that nothing in the project waits for.
void warnOfUnheardSignals(const Take& take, const std::string& file, const Project& project, Warnings& warnings);

} // namespace sightline
