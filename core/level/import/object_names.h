#pragma once

#include "level/mesh/level.h"

#include <string_view>

/// The rules by which the engines give a meaning to an object's name.
namespace sightline {

/// Returns whether Godot drops the object and its children.
[[nodiscard]] bool isNeverImported(std::string_view name);

/// Returns whether Godot replaces the mesh with a navigation region or an occluder.
[[nodiscard]] bool isHelperMesh(std::string_view name);

/// Returns whether the object collides and is not drawn.
[[nodiscard]] bool isCollider(std::string_view name);

[[nodiscard]] bool isPlayerStart(std::string_view name);

[[nodiscard]] bool isNamedAsSky(std::string_view name);

/// A name such as "Wall_LOD2", split into "wall" and 2. A name without that suffix is level 0.
struct DetailName {
    std::string object;
    int level = 0;
};

[[nodiscard]] DetailName detailNameOf(std::string_view name);

/// Sets which objects draw and which collide, from their names, and turns inside-out hulls the right way.
void applyCollisionNames(Level& level);

} // namespace sightline
