#pragma once

#include "level/animation/motion.h"

#include <optional>
#include <span>
#include <string>

namespace sightline {

/// Returns the index of the name that suits a motion best, by the usual naming of Mixamo, Unreal, Unity and Godot
/// assets. The plainest name wins, so "Idle" beats "Idle_Torch", and "Walk_Back" or "Jump_Land" never matches.
[[nodiscard]] std::optional<std::size_t> matchClip(std::span<const std::string> names, Motion motion);

} // namespace sightline
