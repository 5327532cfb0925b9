#include "level/import/import_level.h"

#include "base/text/numbers.h"
#include "level/import/file_space.h"
#include "level/import/flatten_scene.h"
#include "level/import/gltf_extensions.h"
#include "level/import/import_skeleton.h"
#include "level/import/level_files.h"
#include "level/import/materials.h"
#include "level/import/sample_clips.h"
#include "level/import/sky.h"
#include "level/import/whole_file.h"

#include <assimp/Importer.hpp>
#include <assimp/ProgressHandler.hpp>
#include <assimp/config.h>
#include <assimp/scene.h>
#include <fmt/format.h>

namespace sightline {
namespace {

constexpr std::string_view noMemory = "there is not enough memory to open it. Export a part of it.";

class ProgressRelay final : public Assimp::ProgressHandler {
public:
    explicit ProgressRelay(Progress progress) : progress_(std::move(progress)) {}
    bool Update(float fraction) override { return !progress_ || progress_(saturate(fraction) * 0.8f); }

private:
    Progress progress_;
};

std::string explainNoTriangles(const LevelSource& source) {
    return source.isCharacter ? "the file has no triangles. Export the character with its skin."
                              : "the file has no triangles. Export the level's meshes with it.";
}

std::string explainAssimpError(const std::string& message, const LevelSource& source) {
    const std::string lower = lowerCase(message);
    const auto mentions = [&](std::string_view words) { return lower.find(words) != std::string::npos; };
    if (mentions("old format version") || mentions("unsupported, old")) {
        return "this FBX version is too old. Export it again as FBX 2011 or newer.";
    }
    if (mentions("bad_alloc")) {
        return std::string(noMemory);
    }
    if (mentions("no meshes") || mentions("mnummeshes is 0") || mentions("no faces")) {
        return explainNoTriangles(source);
    }
    return fmt::format("the file is damaged or cut off, or is not the format that its name says. Export it again. ({})",
                       message);
}

void warnOfUnlikelySize(Level& level, const LevelSource& source) {
    const float across = level.bounds.sizes().maxCoeff();
    if (source.scale || (across > 8.0f && across < 5000.0f)) {
        return;
    }
    const float better = level.metresPerUnit * (across <= 8.0f ? 100.0f : 0.01f);
    const bool mayBeBrushes = across > 8.0f && level.metresPerUnit == 1.0f;
    level.warnings.push_back({toUtf8(source.file), "",
                              fmt::format("the level is {} m across, beside a player of 1.8 m. If the file's unit "
                                          "is wrong, set level.scale, perhaps to {:g}{}.",
                                          formatRounded(across, across < 10.0f ? 3 : 0), better,
                                          mayBeBrushes ? ", or to 0.03125 for a brush editor's 1/32" : "")});
}

Result<std::string> readWholeLevel(const LevelSource& source, FileFinder& finder) {
    const Path& file = source.file;
    auto bytes = checkStlHeader(file).and_then([&] {
        std::ignore =
            finder.find({}, toUtf8(file)); // It is hashed first, so that a write in between counts as a change.
        return readFile(file);
    });
    if (!bytes) {
        return bytes;
    }
    if (!isLevelFile(file)) {
        return fail(toUtf8(file), "",
                    source.isCharacter
                        ? "this is not a model format. Export it as glTF, glb or FBX."
                        : "this is not a level format. Export it as glTF, glb, FBX, OBJ, Collada, PLY or STL.");
    }
    return checkNotTruncated(file, *bytes).map([&] { return std::move(*bytes); });
}

/// A file as Assimp has read it.
struct ParsedFile {
    std::unique_ptr<Assimp::Importer> importer; ///< It owns the scene.
    ColourSpace colours = ColourSpace::Linear;
    Warnings warnings;
    std::vector<std::string> skipped;
};

Result<ParsedFile> parseMeshFile(const LevelSource& source, FileFinder& finder, const Progress& progress) {
    const std::string name = toUtf8(source.file);
    auto bytes = readWholeLevel(source, finder);
    if (!bytes) {
        return fail(bytes.error());
    }

    const ColourSpace colours = colourSpaceOf(source.file, *bytes);
    const auto notes =
        extensionOf(source.file).starts_with(".gl")
            ? prepareGltf(source.file, *bytes, finder, source.isCharacter ? GltfSkins::Keep : GltfSkins::Bake)
            : GltfNotes();
    if (!notes) {
        return fail(notes.error());
    }

    ParsedFile parsed{std::make_unique<Assimp::Importer>(), colours, notes->warnings, notes->skipped};
    Assimp::Importer& importer = *parsed.importer;
    // Assimp recognises binary glTF only by its extension.
    const Path served = bytes->starts_with("glTF") ? Path(source.file).replace_extension(".glb") : source.file;
    auto* files = new LevelFiles(served, std::move(*bytes), finder); // The importer owns its handlers.
    importer.SetIOHandler(files);
    importer.SetProgressHandler(new ProgressRelay(progress));
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, source.isCharacter);
    // Post-processing is off. JoinIdenticalVertices takes eight times as long as the rest of the import, and
    // Triangulate fills in some concave faces.
    const aiScene* scene = importer.ReadFile(toUtf8(served), 0);
    files->releaseLevelBytes();
    if (progress && !progress(0.8f)) {
        return failAsCancelled();
    }
    if (scene == nullptr || scene->mRootNode == nullptr) {
        if (!files->missing().empty()) {
            return fail(name, "", fmt::format("it needs the file {}, which is missing.", files->missing().front()));
        }
        return fail(name, "", explainAssimpError(importer.GetErrorString(), source));
    }

    applyUvTransforms(*notes, *scene);
    for (const std::string& missing : files->missing()) {
        parsed.warnings.push_back({name, "", fmt::format("{} is missing, so its materials are plain grey.", missing)});
    }
    return parsed;
}

/// Fills in a character's mesh and skeleton, with the clips of its own file and of the clip files beside it.
Result<void> readCharacter(const aiScene& scene, const LevelSource& source, FileFinder& finder, Level& level) {
    const Eigen::Affine3d rootToWorld = detectFileSpace(scene, source).rootToWorld;
    const auto names = importSkeleton(scene, rootToWorld, source.file, level);
    if (!names) {
        return fail(names.error());
    }
    sampleClips(scene, rootToWorld, source.file, *names, level);
    for (const Path& file : clipFilesOf(source.file)) {
        const LevelSource clips{.file = file, .isCharacter = true};
        if (const auto parsed = parseMeshFile(clips, finder, {})) {
            const aiScene& other = *parsed->importer->GetScene();
            sampleClips(other, detectFileSpace(other, clips).rootToWorld, file, *names, level);
        } else {
            level.warnings.push_back(parsed.error());
        }
    }
    return {};
}

Result<Level> readLevel(const LevelSource& source, const Progress& progress) {
    const std::string name = toUtf8(source.file);
    FileFinder finder;
    const auto parsed = parseMeshFile(source, finder, progress);
    if (!parsed) {
        return fail(parsed.error());
    }
    const aiScene* scene = parsed->importer->GetScene();
    Level level;
    level.warnings = parsed->warnings;
    level.skipped = parsed->skipped;
    const FileSpace space = detectFileSpace(*scene, source);
    level.metresPerUnit = space.metresPerUnit;
    if (const auto filled = source.isCharacter ? readCharacter(*scene, source, finder, level)
                                               : flattenScene(*scene, space.rootToWorld, name, level);
        !filled) {
        return fail(filled.error());
    }
    if (level.mesh.triangles.empty()) {
        return fail(name, "", explainNoTriangles(source));
    }

    if (!source.keepSky && !source.isCharacter) {
        leaveOutSky(level);
    }
    importMaterials(*scene, source.file, parsed->colours, finder, level);
    level.lookups = finder.lookups();
    if (!source.isCharacter) {
        warnOfUnlikelySize(level, source);
    }
    return level;
}

} // namespace

bool isLevelFile(const Path& path) {
    return std::find(levelExtensions.begin(), levelExtensions.end(), extensionOf(path)) != levelExtensions.end();
}

std::vector<Path> clipFilesOf(const Path& model) {
    const std::string prefix = toUtf8(model.stem()) + "@";
    std::vector<Path> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(absolutePath(model).parent_path(), error), end;
         !error && entry != end; entry.increment(error)) {
        if (toUtf8(entry->path().filename()).starts_with(prefix) && isLevelFile(entry->path())) {
            files.push_back(entry->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

Result<Level> importLevel(const LevelSource& source, const Progress& progress) {
    try {
        return readLevel(source, progress);
    } catch (const std::bad_alloc&) {
        return fail(toUtf8(source.file), "", std::string(noMemory));
    }
}

} // namespace sightline
