#include "level/import/gltf_pose.h"

#include "math/vec.h"

#include <fmt/format.h>

namespace sightline {
namespace {

using nlohmann::json;
using Transform = Eigen::Affine3f;

std::vector<float> morphWeights(const json& gltf, const json& node) {
    const json& mesh = gltf.at("meshes").at(node.at("mesh").get<std::size_t>());
    return node.value("weights", mesh.value("weights", std::vector<float>()));
}

bool isMorphed(const json& gltf, const json& node) {
    return std::ranges::any_of(morphWeights(gltf, node), [](float weight) { return weight != 0.0f; });
}

Transform localTransform(const json& node) {
    if (node.contains("matrix")) {
        return Transform(Eigen::Matrix4f(node["matrix"].get<std::array<float, 16>>().data()));
    }
    const auto translation = node.value("translation", std::array{0.0f, 0.0f, 0.0f});
    const auto rotation = node.value("rotation", std::array{0.0f, 0.0f, 0.0f, 1.0f});
    const auto scale = node.value("scale", std::array{1.0f, 1.0f, 1.0f});
    Transform local;
    local.fromPositionOrientationScale(Vec3(translation.data()), Eigen::Quaternionf(rotation.data()),
                                       Vec3(scale.data()));
    return local;
}

std::vector<Transform> worldTransforms(const json& nodes) {
    std::vector<std::optional<std::size_t>> parents(nodes.size());
    std::vector<Transform> locals;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        locals.push_back(localTransform(nodes[index]));
        for (const std::size_t child : nodes[index].value("children", std::vector<std::size_t>())) {
            parents.at(child) = index;
        }
    }
    std::vector<Transform> worlds = locals;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        std::size_t depth = 0;
        for (auto parent = parents[index]; parent; parent = parents[*parent]) {
            if (++depth > nodes.size()) {
                throw GltfError{"a node is its own ancestor. Export it again."};
            }
            worlds[index] = locals[*parent] * worlds[index];
        }
    }
    return worlds;
}

/// glTF ignores the transform of a skinned node and Assimp applies it, so these matrices undo it.
std::vector<Eigen::Matrix4f> jointMatrices(const json& skin, const GltfData& data, std::span<const Transform> worlds,
                                           const Transform& nodeToWorld) {
    const std::vector<float> binds =
        skin.contains("inverseBindMatrices") ? data.readFloats(skin["inverseBindMatrices"], 16) : std::vector<float>();
    std::vector<Eigen::Matrix4f> matrices;
    for (const std::size_t joint : skin.at("joints").get<std::vector<std::size_t>>()) {
        if (joint >= worlds.size()) {
            throw GltfError{"a skin names a joint that is not there. Export it again."};
        }
        const Eigen::Matrix4f bind =
            binds.empty() ? Eigen::Matrix4f::Identity().eval() : Eigen::Matrix4f(&binds.at(16 * matrices.size()));
        matrices.emplace_back((nodeToWorld.inverse() * worlds[joint]).matrix() * bind);
    }
    return matrices;
}

/// Applies the skin to positions if `w` is 1, and to normals if it is 0.
std::vector<float> skinned(const std::vector<float>& rest, float w, const json& attributes, const GltfData& data,
                           const std::vector<Eigen::Matrix4f>& joints) {
    std::vector<float> posed(rest.size());
    for (int set = 0; attributes.contains(fmt::format("JOINTS_{}", set)); ++set) {
        const std::vector<float> indices = data.readFloats(attributes[fmt::format("JOINTS_{}", set)], 4);
        const std::vector<float> weights = data.readFloats(attributes.at(fmt::format("WEIGHTS_{}", set)), 4);
        for (std::size_t influence = 0; influence < rest.size() / 3 * 4; ++influence) {
            const std::size_t at = influence / 4 * 3;
            if (const float weight = weights.at(influence); weight != 0.0f) {
                const auto joint = static_cast<std::size_t>(std::fmin(std::abs(indices.at(influence)), 1e9f));
                const Eigen::Vector4f moved =
                    joints.at(joint) * Eigen::Vector4f(rest[at], rest[at + 1], rest[at + 2], w);
                Eigen::Map<Vec3> sum(&posed[at]);
                sum += weight * moved.head<3>();
            }
        }
    }
    return posed;
}

void bakePrimitive(json& part, GltfData& data, const std::vector<float>& weights,
                   const std::vector<Eigen::Matrix4f>& joints) {
    json& attributes = part.at("attributes");
    const json targets = part.value("targets", json::array());
    for (const auto& [name, w] : {std::pair("POSITION", 1.0f), {"NORMAL", 0.0f}}) {
        if (!attributes.contains(name)) {
            continue;
        }
        std::vector<float> numbers = data.readFloats(attributes[name], 3);
        for (std::size_t target = 0; target < std::min(targets.size(), weights.size()); ++target) {
            if (weights[target] != 0.0f && targets[target].contains(name)) {
                const std::vector<float> offsets = data.readFloats(targets[target][name], 3);
                for (std::size_t index = 0; index < numbers.size(); ++index) {
                    numbers[index] += weights[target] * offsets.at(index);
                }
            }
        }
        if (!joints.empty() && attributes.contains("JOINTS_0")) {
            numbers = skinned(numbers, w, attributes, data, joints);
        }
        attributes[name] = data.addFloats(numbers, 3);
    }
}

} // namespace

bool isPosed(const json& gltf, const json& node) {
    return node.contains("mesh") && (node.contains("skin") || isMorphed(gltf, node));
}

std::size_t bakePoses(json& gltf, GltfData& data, bool bakesSkins) {
    if (!gltf.contains("nodes")) {
        return 0;
    }
    json& nodes = gltf["nodes"];
    const std::vector<Transform> worlds = gltf.contains("skins") ? worldTransforms(nodes) : std::vector<Transform>();
    std::size_t compressed = 0;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        json& node = nodes[index];
        if (!isPosed(gltf, node) || (!bakesSkins && !isMorphed(gltf, node))) {
            continue;
        }
        std::vector<Eigen::Matrix4f> joints;
        if (bakesSkins && node.contains("skin")) {
            joints =
                jointMatrices(gltf.at("skins").at(node["skin"].get<std::size_t>()), data, worlds, worlds.at(index));
        }
        json mesh = gltf["meshes"][node["mesh"].get<std::size_t>()];
        for (json& part : mesh.at("primitives")) {
            if (part.contains(json::json_pointer(dracoAt))) {
                ++compressed;
            } else {
                bakePrimitive(part, data, morphWeights(gltf, node), joints);
            }
        }
        node["mesh"] = gltf["meshes"].size();
        gltf["meshes"].push_back(std::move(mesh));
        if (bakesSkins) {
            node.erase("skin");
        }
    }
    return compressed;
}

} // namespace sightline
