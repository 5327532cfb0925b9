#include "level/mesh/level_stream.h"

#include <algorithm>

namespace sightline {
namespace {

struct LevelSerialiser {
    const LevelStream& stream;

    template <class... T> bool plain(T&... values) const {
        return (stream.move(reinterpret_cast<char*>(&values), sizeof(T)) && ...);
    }

    template <class List> [[nodiscard]] std::optional<std::size_t> countOf(const List& list) const {
        std::size_t count = list.size();
        return plain(count) && count <= stream.maxListBytes / sizeof(list[0]) ? std::optional(count) : std::nullopt;
    }

    template <class List> bool plainList(List& list) const {
        const auto count = countOf(list);
        list.resize(count.value_or(0));
        return count &&
               (list.empty() || stream.move(reinterpret_cast<char*>(list.data()), list.size() * sizeof(list[0])));
    }

    template <class... List> bool bulk(List&... lists) const { return (plainList(lists) && ...); }

    template <class T, class Move> bool each(std::vector<T>& list, const Move& move) const {
        const auto count = countOf(list);
        list.resize(count.value_or(0));
        return count && std::all_of(list.begin(), list.end(), move);
    }

    bool problem(Problem& it) const { return bulk(it.file, it.place, it.cause); }

    bool level(Level& it) const {
        return bulk(it.mesh.vertices, it.mesh.triangles, it.surfaces, it.placements, it.materials) &&
               plain(it.bounds, it.metresPerUnit, it.playerStart) &&
               each(it.objects,
                    [&](LevelObject& object) {
                        return bulk(object.name) && plain(object.drawn, object.collides, object.bounds);
                    }) &&
               each(it.textures, [&](Texture& texture) { return bulk(texture.name, texture.bytes); }) &&
               each(it.warnings, [&](Problem& warning) { return problem(warning); }) &&
               each(it.skipped, [&](std::string& text) { return bulk(text); }) && lookups(it.lookups) &&
               skeleton(it.skeleton);
    }

    bool skeleton(Skeleton& it) const {
        return bulk(it.parents, it.rest, it.bones, it.influences) && each(it.clips, [&](Clip& clip) {
                   return bulk(clip.name) && plain(clip.seconds) &&
                          each(clip.frames, [&](Pose& pose) { return bulk(pose); });
               });
    }

    bool lookups(std::vector<FileLookup>& list) const {
        return each(list, [&](FileLookup& it) { return bulk(it.folder, it.reference, it.found) && plain(it.hash); });
    }
};

bool hasValidSkeleton(const Level& level) {
    const Skeleton& skeleton = level.skeleton;
    const std::size_t joints = skeleton.parents.size();
    for (std::size_t joint = 1; joint < joints; ++joint) {
        if (skeleton.parents[joint] >= joint) {
            return false;
        }
    }
    const auto isWhole = [&](const Pose& pose) { return pose.size() == joints; };
    return isWhole(skeleton.rest) && skeleton.influences.size() == (joints > 0 ? level.mesh.vertices.size() : 0) &&
           std::ranges::all_of(skeleton.bones, [&](const Bone& bone) { return bone.joint < joints; }) &&
           std::ranges::all_of(
               skeleton.influences,
               [&](const BoneWeights& each) { return std::ranges::max(each.bones) < skeleton.bones.size(); }) &&
           std::ranges::all_of(skeleton.clips, [&](const Clip& clip) {
               return clip.seconds > 0.0f && clip.frames.size() > 1 && std::ranges::all_of(clip.frames, isWhole);
           });
}

/// An import process with corrupted memory may still send a level, so every index is checked.
bool hasValidIndices(const Level& level) {
    return hasValidSkeleton(level) &&
           std::ranges::all_of(level.mesh.triangles,
                               [&](const Triangle& corners) {
                                   return std::max({corners[0], corners[1], corners[2]}) < level.mesh.vertices.size();
                               }) &&
           std::ranges::all_of(level.surfaces,
                               [&](const Surface& surface) {
                                   return std::size_t{surface.firstTriangle} + surface.triangleCount <=
                                              level.mesh.triangles.size() &&
                                          surface.object < level.objects.size() &&
                                          (!surface.isInstance() || surface.placement < level.placements.size()) &&
                                          surface.material < level.materials.size();
                               }) &&
           std::ranges::all_of(level.materials, [&](const Material& material) {
               const auto last = std::max(material.texture, material.emissiveTexture);
               return !last || *last < level.textures.size();
           });
}

} // namespace

bool LevelStream::transfer(Result<Level>& outcome) const {
    const LevelSerialiser serialiser{*this};
    char isLevel = outcome ? 1 : 0;
    if (!serialiser.plain(isLevel)) {
        return false;
    }
    if (reads) {
        outcome = isLevel != 0 ? Result<Level>() : fail({});
    }
    return outcome ? serialiser.level(*outcome) && (!reads || hasValidIndices(*outcome))
                   : serialiser.problem(outcome.error());
}

} // namespace sightline
