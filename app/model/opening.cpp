#include "model/opening.h"

#include "model/cached_import.h"
#include "model/qt_text.h"
#include "project/document/inheritance.h"
#include "project/document/project_file.h"

namespace sightline {

Result<OpenedProject> readProjectFiles(const Path& file, std::span<const std::string> assignments) {
    Warnings warnings;
    const Path projectFile = isLevelFile(file) ? Path() : absolutePath(projectLocation(file));
    WrittenFiles written;
    written.remember(projectFile);
    return openProject(file, assignments, warnings).map([&](Project project) {
        for (const SharedFile* shared : sharedFilesOf(project)) {
            written.checksums[shared->file] = shared->checksum;
        }
        for (const ProjectTable& entry : project.tables) {
            written.remember(entry.file);
        }
        for (const ProjectTake& entry : project.takes) {
            written.remember(entry.file);
        }
        readTables(project, warnings);
        readTakes(project, warnings);
        return OpenedProject{std::move(project), {}, projectFile, warnings, !assignments.empty(), written};
    });
}

Result<LevelAssets> loadAssets(const LevelSource& source, const MeshFileList& meshFiles, const LevelAssets& previous,
                               const JobControl& control) {
    const auto progress = [&](float fraction) { return control.reportProgress(fraction); };
    return loadLevel(source, meshFiles, progress, previous.level, importWithCache).map([&](LoadedLevel level) {
        LevelAssets assets{std::move(level)};
        assets.meshes = prepareMeshes(assets.level, assets.warnings, previous.meshes);
        return assets;
    });
}

Result<PreparedLevel> prepareLevel(const Project& project, LevelAssets assets, const Stage& previous) {
    if (const auto counted = checkTriangleTotal(project, assets.level); !counted) {
        return fail(counted.error());
    }
    PreparedLevel prepared{std::move(assets)};
    if (isSlowToStage(project, prepared.assets.level, previous)) {
        prepared.stage = buildStage(project, prepared.assets.level, previous.scene ? &previous : nullptr);
    }
    return prepared;
}

QString loadingLabel(const LevelSource& source, const MeshFileList& meshFiles) {
    const Path& mesh = meshFiles.props.empty() ? meshFiles.character : meshFiles.props.back();
    const Path& file = source.file.empty() ? mesh : source.file;
    return QObject::tr("Opening %1…").arg(qPath(file.filename()));
}

} // namespace sightline
