#include "simulation/stage/loaded_level.h"

#include <fmt/format.h>
#include <set>

namespace sightline {
namespace {

/// A prop keeps its last good mesh, for its collision's sake. A character gives way to the built-in figure.
void loadCharacterFile(const Path& file, MeshFile& known, const Progress& progress, const LevelImporter& importer) {
    if (const FileStamp stamp = stampOfCharacter(file); stamp != known.stamp || !known.mesh) {
        known = {.stamp = stamp};
        if (auto imported = importer({.file = file, .isCharacter = true}, progress)) {
            known.mesh = std::make_shared<const Level>(std::move(*imported));
        } else {
            known.problem = imported.error();
        }
    }
}

} // namespace

FileStamp stampOf(const Path& file) {
    std::error_code missing;
    const FileStamp stamp{std::filesystem::last_write_time(file, missing), std::filesystem::file_size(file, missing)};
    return missing ? FileStamp() : stamp;
}

FileStamp stampOfCharacter(const Path& file) {
    FileStamp stamp = stampOf(file);
    for (const Path& clips : stamp == FileStamp() ? std::vector<Path>() : clipFilesOf(file)) {
        const FileStamp other = stampOf(clips);
        stamp = {std::max(stamp.written, other.written), stamp.size + other.size};
    }
    return stamp;
}

bool MeshFileList::isKnownTo(const LoadedLevel& loaded) const {
    return (character.empty() || loaded.characterFiles.contains(character)) &&
           std::ranges::all_of(props, [&](const Path& file) { return loaded.meshFiles.contains(file); });
}

std::shared_ptr<const Level> LoadedLevel::meshOf(const PropSettings& prop) const {
    const auto found = prop.shape == PropShape::MeshFile ? meshFiles.find(prop.file) : meshFiles.end();
    return found == meshFiles.end() ? nullptr : found->second.mesh;
}

MeshFileList meshFilesOf(const Project& project) {
    std::set<Path> files;
    for (const Prop& prop : project.props) {
        if (prop.settings.shape == PropShape::MeshFile && !prop.settings.file.empty()) {
            files.insert(prop.settings.file);
        }
    }
    return {std::vector(files.begin(), files.end()), project.character.model};
}

Result<LoadedLevel> loadLevel(const LevelSource& source, const MeshFileList& meshFiles, const Progress& progress,
                              const LoadedLevel& previous, const LevelImporter& importer) {
    LoadedLevel loaded = previous;
    // Take the stamp before reading, so that a write during the import counts as a change.
    if (const FileStamp stamp = stampOf(source.file);
        source != previous.source || (stamp != previous.stamp && stamp != FileStamp())) {
        loaded = {.source = source,
                  .stamp = stamp,
                  .meshFiles = previous.meshFiles,
                  .characterFiles = previous.characterFiles};
        if (!source.file.empty()) {
            auto imported = importer(source, progress);
            if (!imported) {
                return fail(imported.error());
            }
            loaded.level = std::make_shared<const Level>(std::move(*imported));
            const auto collision = buildCollisionMesh(*loaded.level, toUtf8(source.file));
            if (!collision) {
                return fail(collision.error());
            }
            loaded.collision = *collision;
        }
    }
    for (const Path& file : meshFiles.props) {
        MeshFile& known = loaded.meshFiles[file];
        if (const FileStamp stamp = stampOf(file); stamp != known.stamp || !known.mesh) {
            auto imported = importer({file}, progress);
            known.stamp = stamp;
            const auto collision =
                imported.and_then([&](const Level& mesh) { return buildCollisionMesh(mesh, toUtf8(file)); });
            known.problem = collision ? std::nullopt : std::optional(collision.error());
            if (collision) {
                known.mesh = std::make_shared<const Level>(std::move(*imported));
                known.collision = *collision;
            }
        }
    }
    if (!meshFiles.character.empty()) {
        loadCharacterFile(meshFiles.character, loaded.characterFiles[meshFiles.character], progress, importer);
    }
    return loaded;
}

Result<void> checkTriangleTotal(const Project& project, const LoadedLevel& level) {
    const std::size_t inLevel = level.level ? level.level->triangleCount() : 0;
    std::size_t inProps = 0;
    for (const Prop& prop : project.props) {
        inProps += propTriangles(prop.settings, level.meshOf(prop.settings).get());
    }
    if (inLevel + inProps > maxLevelTriangles) {
        return fail("", Prop::info.listKey,
                    fmt::format("the props have {} triangles and the level has {}, and the limit is {} in all. Use "
                                "fewer props or simpler meshes.",
                                inProps, inLevel, maxLevelTriangles));
    }
    return {};
}

} // namespace sightline
