#include "level/import/sample_clips.h"

#include "base/text/encoding.h"
#include "level/import/node_tree.h"

#include <assimp/scene.h>
#include <fmt/format.h>

#include <map>

namespace sightline {
namespace {

constexpr double clipSampleRate = 30.0;
constexpr double maxClipSeconds = 60.0;
constexpr std::size_t maxJointPoses = 10'000'000; // In all clips together, which is about 500 MB.

/// `keys` is not empty. Beyond its ends, the first and the last value hold.
template <class Key, class Mix> auto valueAtTime(std::span<Key> keys, double time, const Mix& mixKeys) {
    const auto next = std::ranges::upper_bound(keys, time, {}, &Key::mTime);
    const Key& from = next == keys.begin() ? *next : *(next - 1);
    const Key& to = next == keys.end() ? from : *next;
    return mixKeys(from.mValue, to.mValue,
                   to.mTime > from.mTime ? static_cast<float>((time - from.mTime) / (to.mTime - from.mTime)) : 0.0f);
}

Eigen::Quaternionf rotationOf(const aiQuaternion& value) { return {value.w, value.x, value.y, value.z}; }

Eigen::Affine3d channelAtTime(const aiNodeAnim& channel, double time, JointPose pose) {
    const auto mixVectors = [](const aiVector3D& from, const aiVector3D& to, float fraction) {
        return mix(Vec3(from.x, from.y, from.z), Vec3(to.x, to.y, to.z), fraction);
    };
    const auto mixRotations = [](const aiQuaternion& from, const aiQuaternion& to, float fraction) {
        return rotationOf(from).slerp(fraction, rotationOf(to)).normalized();
    };
    if (channel.mNumPositionKeys > 0) {
        pose.translation = valueAtTime(std::span(channel.mPositionKeys, channel.mNumPositionKeys), time, mixVectors);
    }
    if (channel.mNumRotationKeys > 0) {
        pose.rotation = valueAtTime(std::span(channel.mRotationKeys, channel.mNumRotationKeys), time, mixRotations);
    }
    if (channel.mNumScalingKeys > 0) {
        pose.scale = valueAtTime(std::span(channel.mScalingKeys, channel.mNumScalingKeys), time, mixVectors);
    }
    return Eigen::Affine3d(pose.transform().cast<double>());
}

/// Where an FBX angle wraps from 180° to -180°, Assimp adds keys that take the long way round. This drops keys that
/// swing far out and back within one frame, which no real motion does.
void removeSpins(aiNodeAnim& channel, double ticksPerSecond) {
    const std::span keys(channel.mRotationKeys, channel.mNumRotationKeys);
    const auto angle = [&](std::size_t from, std::size_t to) {
        return rotationOf(keys[from].mValue).angularDistance(rotationOf(keys[to].mValue));
    };
    const double frame = ticksPerSecond / 20.0;
    unsigned kept = 0;
    for (std::size_t key = 0; key < keys.size();) {
        std::size_t next = key + 1;
        if (next < keys.size() && angle(key, next) > radians(30.0f)) {
            float nearest = angle(key, next) / 2.0f;
            for (std::size_t later = key + 2; later < keys.size() && keys[later].mTime - keys[key].mTime < frame;
                 ++later) {
                if (angle(key, later) < nearest) {
                    nearest = angle(key, later);
                    next = later;
                }
            }
        }
        keys[kept++] = keys[std::exchange(key, next)];
    }
    channel.mNumRotationKeys = kept;
}

/// Returns the times of the first and the last key. Blender's clips start at frame 1, not at time 0.
std::pair<double, double> keyedRange(const aiAnimation& animation) {
    double first = std::numeric_limits<double>::max();
    double last = std::numeric_limits<double>::lowest();
    const auto extend = [&](const auto* keys, unsigned count) {
        if (count > 1) {
            first = std::min(first, keys[0].mTime);
            last = std::max(last, keys[count - 1].mTime);
        }
    };
    for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
        extend(channel->mPositionKeys, channel->mNumPositionKeys);
        extend(channel->mRotationKeys, channel->mNumRotationKeys);
        extend(channel->mScalingKeys, channel->mNumScalingKeys);
    }
    return first < last ? std::pair(first, last) : std::pair(0.0, 0.0);
}

/// Poses a skeleton as the nodes of a scene are posed. A joint that has no node of its name stays at rest.
class ClipSampler {
public:
    ClipSampler(const aiScene& scene, const Eigen::Affine3d& rootToWorld, std::span<const std::string> jointNames,
                const Skeleton& skeleton)
        : tree_(scene, rootToWorld), skeleton_(&skeleton), nodeOfJoint_(jointNames.size()) {
        for (std::size_t node = 1; node < tree_.nodes.size(); ++node) {
            nodeByName_.emplace(tree_.nodes[node]->mName.C_Str(), node);
        }
        nodeByName_.emplace(tree_.nodes[0]->mName.C_Str(), 0);
        for (std::size_t joint = 1; joint < jointNames.size(); ++joint) {
            nodeOfJoint_[joint] = nodeNamed(jointNames[joint]);
        }
    }

    /// Returns whether an animation moves any of the skeleton's joints, or one of their FBX pivots.
    [[nodiscard]] bool fits(const aiAnimation& animation) const {
        return std::ranges::any_of(std::span(animation.mChannels, animation.mNumChannels),
                                   [&](const aiNodeAnim* channel) {
                                       const std::string name = channel->mNodeName.C_Str();
                                       const auto node = nodeNamed(name.substr(0, name.find(fbxPivotMark)));
                                       return node && std::ranges::find(nodeOfJoint_, node) != nodeOfJoint_.end();
                                   });
    }

    [[nodiscard]] Pose poseAt(const aiAnimation& animation, double time) const {
        std::vector<Eigen::Affine3d> nodes = tree_.rest;
        for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
            if (const auto node = nodeNamed(channel->mNodeName.C_Str())) {
                nodes[*node] = channelAtTime(
                    *channel, time, relativePose(Eigen::Affine3d::Identity(), tree_.rest[*node]).value_or(JointPose()));
                clearPivots(*node, nodes);
            }
        }
        nodes = tree_.toWorld(std::move(nodes));
        Pose pose = skeleton_->rest;
        std::vector<Eigen::Affine3d> joints(pose.size(), Eigen::Affine3d::Identity());
        for (std::size_t joint = 1; joint < pose.size(); ++joint) {
            const Eigen::Affine3d& parent = joints[skeleton_->parents[joint]];
            if (const auto node = nodeOfJoint_[joint]) {
                joints[joint] = nodes[*node];
                pose[joint] = relativePose(parent, joints[joint]).value_or(pose[joint]);
            } else {
                joints[joint] = parent * Eigen::Affine3d(pose[joint].transform().cast<double>());
            }
        }
        return pose;
    }

private:
    /// Assimp splits up an FBX joint that has a pre-rotation, as all of Mixamo's have. It may still put the whole
    /// transform in one channel for the joint itself, and the parts would then apply twice.
    void clearPivots(std::size_t node, std::vector<Eigen::Affine3d>& transforms) const {
        const std::string prefix = tree_.nodes[node]->mName.C_Str() + std::string(fbxPivotMark);
        for (node = tree_.parents[node];
             node > 0 && std::string_view(tree_.nodes[node]->mName.C_Str()).starts_with(prefix);
             node = tree_.parents[node]) {
            transforms[node].setIdentity();
        }
    }

    [[nodiscard]] std::optional<std::size_t> nodeNamed(std::string_view name) const {
        const auto found = nodeByName_.find(name);
        return found == nodeByName_.end() ? std::nullopt : std::optional(found->second);
    }

    NodeTree tree_;
    const Skeleton* skeleton_;
    std::map<std::string_view, std::size_t> nodeByName_;
    std::vector<std::optional<std::size_t>> nodeOfJoint_;
};

/// Returns whether an exporter made the name up, as Mixamo, Unreal, Maya and Blender do.
bool isDefaultClipName(const std::string& name) {
    const std::string lower = lowerCase(name);
    return lower.empty() ||
           std::ranges::any_of(std::array{"mixamo.com", "unreal take", "take 0", "armatureaction"},
                               [&](const char* part) { return lower.find(part) != std::string::npos; });
}

/// `isAlone` says that the file has no other clip.
std::string nameOfClip(const aiAnimation& animation, const Path& file, bool isAlone, std::span<const Clip> others) {
    const std::string stem = toUtf8(file.stem());
    std::string name = animation.mName.C_Str();
    if (name.empty() || (isAlone && (isDefaultClipName(name) || stem.find('@') != std::string::npos))) {
        name = stem.substr(stem.find('@') + 1);
    }
    name = trimmed(asValidUtf8(name));
    std::string unique = name;
    for (int number = 2; std::ranges::find(others, unique, &Clip::name) != others.end(); ++number) {
        unique = fmt::format("{} {}", name, number);
    }
    return unique;
}

} // namespace

void sampleClips(const aiScene& scene, const Eigen::Affine3d& rootToWorld, const Path& file,
                 std::span<const std::string> jointNames, Level& character) {
    Skeleton& skeleton = character.skeleton;
    const ClipSampler sampler(scene, rootToWorld, jointNames, skeleton);
    std::vector<const aiAnimation*> animations(scene.mAnimations, scene.mAnimations + scene.mNumAnimations);
    std::erase_if(animations, [](const aiAnimation* each) { return each->mNumChannels == 0; });
    if (std::erase_if(animations, [&](const aiAnimation* each) { return !sampler.fits(*each); }) > 0 &&
        animations.empty()) {
        character.warnings.push_back(
            {toUtf8(file), "", "its clips move none of the character's joints. Export them with the same skeleton."});
    }
    std::size_t frames = 0;
    for (const Clip& clip : skeleton.clips) {
        frames += clip.frames.size();
    }
    for (const aiAnimation* animation : animations) {
        const double rate = animation->mTicksPerSecond > 0.0 ? animation->mTicksPerSecond : 25.0;
        for (aiNodeAnim* channel : std::span(animation->mChannels, animation->mNumChannels)) {
            removeSpins(*channel, rate);
        }
        const auto [first, last] = keyedRange(*animation);
        const double seconds = std::fmin(std::fmax((last - first) / rate, 1.0 / clipSampleRate), maxClipSeconds);
        const auto intervals = static_cast<std::size_t>(std::lround(seconds * clipSampleRate));
        Clip clip{nameOfClip(*animation, file, animations.size() == 1, skeleton.clips), static_cast<float>(seconds)};
        frames += intervals + 1;
        if (frames * skeleton.parents.size() > maxJointPoses) {
            character.warnings.push_back(
                {toUtf8(file), clip.name,
                 "this clip and the later ones were left out, to save memory. Export fewer clips."});
            return;
        }
        for (std::size_t frame = 0; frame <= intervals; ++frame) {
            clip.frames.push_back(sampler.poseAt(*animation, first + seconds * rate * static_cast<double>(frame) /
                                                                         static_cast<double>(intervals)));
        }
        skeleton.clips.push_back(std::move(clip));
    }
}

} // namespace sightline
