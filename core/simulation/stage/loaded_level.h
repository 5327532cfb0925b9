#pragma once

#include "level/scene/collision_scene.h"
#include "project/document/project.h"

#include <map>

namespace sightline {

/// A file's modification time and size, for detecting changes. A missing file has the default value.
struct FileStamp {
    std::filesystem::file_time_type written{};
    std::uintmax_t size = 0;

    bool operator==(const FileStamp&) const = default;
};

[[nodiscard]] FileStamp stampOf(const Path& file);

/// Returns a stamp that changes with a character's file, and with any of the clip files beside it.
[[nodiscard]] FileStamp stampOfCharacter(const Path& file);

/// A prop's or a character's mesh file. If it cannot be read, `problem` says why. A character has no collision.
struct MeshFile {
    std::shared_ptr<const Level> mesh{};
    SharedCollisionMesh collision{};
    std::optional<Problem> problem{};
    FileStamp stamp{};
};

/// A project's meshes, imported and with their collision built. The pointers are null if the project has no level.
struct LoadedLevel {
    LevelSource source;
    std::shared_ptr<const Level> level{};
    SharedCollisionMesh collision{};
    FileStamp stamp{};
    std::map<Path, MeshFile> meshFiles{};
    std::map<Path, MeshFile> characterFiles{};

    /// Returns null unless the prop is a mesh file that could be read.
    [[nodiscard]] std::shared_ptr<const Level> meshOf(const PropSettings& prop) const;

    /// Calls `visit(file, mesh)` for the level and for each mesh file that could be read.
    template <class Visit> void forEachMesh(const Visit& visit) const {
        if (level) {
            visit(source.file, level);
        }
        for (const auto* files : {&meshFiles, &characterFiles}) {
            for (const auto& [file, loaded] : *files) {
                if (loaded.mesh) {
                    visit(file, loaded.mesh);
                }
            }
        }
    }
};

/// The mesh files to load besides the level.
struct MeshFileList {
    std::vector<Path> props{}; ///< It has no duplicates.
    Path character{};          ///< It is empty if the player is the built-in figure.

    /// Returns whether `loaded` has tried to read all of them.
    [[nodiscard]] bool isKnownTo(const LoadedLevel& loaded) const;
};

[[nodiscard]] MeshFileList meshFilesOf(const Project& project);

using LevelImporter = std::function<Result<Level>(const LevelSource&, const Progress&)>;

/// Reuses whatever `previous` read from a file that is unchanged, or has since been deleted.
[[nodiscard]] Result<LoadedLevel> loadLevel(const LevelSource& source, const MeshFileList& meshFiles = {},
                                            const Progress& progress = {}, const LoadedLevel& previous = {},
                                            const LevelImporter& importer = importLevel);

/// Fails if the level and the props together have more than `maxLevelTriangles`.
[[nodiscard]] Result<void> checkTriangleTotal(const Project& project, const LoadedLevel& level);

} // namespace sightline
