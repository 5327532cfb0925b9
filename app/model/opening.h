#pragma once

#include "model/job.h"
#include "project/document/saving.h"
#include "viewport/picture/prepared_mesh.h"

namespace sightline {

/// A level and its meshes, ready to draw. This is everything that is slow to load.
struct LevelAssets {
    LoadedLevel level;
    PreparedMeshes meshes{};
    Warnings warnings{};
};

/// What a background job prepares, so that showing a project does not stall the window.
struct PreparedLevel {
    LevelAssets assets{};
    std::optional<Stage> stage{}; ///< This is `std::nullopt` if the stage is quick to build.
};

struct OpenedProject {
    Project project;
    PreparedLevel level{};
    Path file{}; ///< This is empty for the sample and for a bare level.
    Warnings warnings{};
    bool edited = false; ///< The project already differs from its file, for example because of `--set`.
    WrittenFiles written{};
};

/// Reads a project with its tables and takes, but not its level. A bare level file gives a default project.
[[nodiscard]] Result<OpenedProject> readProjectFiles(const Path& file, std::span<const std::string> assignments);

/// Loads a level and the given mesh files. Files that have not changed are shared with `previous`.
[[nodiscard]] Result<LevelAssets> loadAssets(const LevelSource& source, const MeshFileList& meshFiles,
                                             const LevelAssets& previous, const JobControl& control);

/// Builds the project's stage if that is slow. Collision that has not changed is shared with `previous`. It fails if
/// there are too many triangles.
[[nodiscard]] Result<PreparedLevel> prepareLevel(const Project& project, LevelAssets assets, const Stage& previous);

/// Returns the text of the progress dialog for loading a level and mesh files.
[[nodiscard]] QString loadingLabel(const LevelSource& source, const MeshFileList& meshFiles);

} // namespace sightline
