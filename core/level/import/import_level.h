#pragma once

#include "base/file.h"
#include "level/mesh/level.h"

#include <functional>

namespace sightline {

enum class UpAxis : std::uint8_t { Y, Z };

/// A level file with its import options. An option that is set overrides what the file declares.
struct LevelSource {
    Path file;
    std::optional<float> scale{}; ///< Metres per file unit.
    std::optional<UpAxis> up{};
    bool keepSky = false;          ///< Treats what looks like a sky dome or box as part of the level.
    float textureBudget = 1024.0f; ///< Megabytes. Textures are scaled down to fit when they are prepared for drawing.
    bool isCharacter = false;      ///< Keeps the skeleton and the clips, where a level is frozen in its default pose.

    bool operator==(const LevelSource&) const = default;
};

/// Receives the progress from 0 to 1. Returning false cancels the work.
using Progress = std::function<bool(float)>;

inline constexpr std::array<std::string_view, 7> levelExtensions{".glb", ".gltf", ".fbx", ".obj",
                                                                 ".dae", ".ply",  ".stl"};

[[nodiscard]] bool isLevelFile(const Path& path);

/// Returns the files beside a character's that hold one more clip each, such as hero@run.fbx for hero.fbx.
[[nodiscard]] std::vector<Path> clipFilesOf(const Path& model);

[[nodiscard]] Result<Level> importLevel(const LevelSource& source, const Progress& progress = {});

} // namespace sightline
