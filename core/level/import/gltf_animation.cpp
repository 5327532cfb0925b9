#include "level/import/gltf_animation.h"

#include <fmt/format.h>

#include <set>

namespace sightline {
namespace {

using nlohmann::json;

/// Assimp ties bones and channels to nodes by name, and a mesh often has the name of a joint. The joint keeps it.
void nameNodesUniquely(json& gltf) {
    json& nodes = gltf.at("nodes");
    std::set<std::string> taken;
    for (const bool hasMesh : {false, true}) {
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            if (nodes[index].contains("mesh") != hasMesh) {
                continue;
            }
            std::string name = nodes[index].value("name", "");
            while (name.empty() || !taken.insert(name).second) {
                name += fmt::format(".{:03}", index);
            }
            nodes[index]["name"] = name;
        }
    }
}

} // namespace

void prepareAnimations(json& gltf, GltfData& data) {
    if (!gltf.contains("nodes")) {
        return;
    }
    nameNodesUniquely(gltf);
    if (!gltf.contains("animations")) {
        return;
    }
    constexpr int floatType = 5126;
    for (json& animation : gltf["animations"]) {
        std::erase_if(animation.at("channels").get_ref<json::array_t&>(), [](const json& channel) {
            return !channel.at("target").contains("node") || channel["target"].value("path", "") == "weights";
        });
        for (json& sampler : animation.at("samplers")) {
            const std::size_t output = sampler.at("output");
            if (const json& entry = gltf.at("accessors").at(output);
                entry.at("type") == "VEC4" && entry.at("componentType") != floatType) {
                sampler["output"] = data.addFloats(data.readFloats(output, 4), 4);
            }
        }
    }
    std::erase_if(gltf["animations"].get_ref<json::array_t&>(),
                  [](const json& each) { return each["channels"].empty(); });
}

} // namespace sightline
