#include "import/gltf_extensions.h"

#include "import/whole_file.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cstring>

namespace sightline {
namespace {

constexpr std::size_t glbLengthAt = 8;
constexpr std::size_t glbJsonLengthAt = 12;
constexpr std::size_t glbJsonAt = 20;

struct UnreadExtension {
    std::string_view name;
    std::string_view what;
};

constexpr std::array<UnreadExtension, 3> unreadExtensions{{{"EXT_meshopt_compression", "meshopt compression"},
                                                           {"KHR_mesh_quantization", "quantised meshes"},
                                                           {"EXT_mesh_gpu_instancing", "GPU instancing"}}};

bool usesExtension(const nlohmann::json& gltf, std::string_view extension) {
    const auto lists = [&](const char* key) {
        const auto list = gltf.find(key);
        return list != gltf.end() && std::find(list->begin(), list->end(), extension) != list->end();
    };
    return lists("extensionsUsed") || lists("extensionsRequired");
}

/// Assimp looks for a texture's image only in `source`.
bool exposeTextureSources(nlohmann::json& gltf) {
    bool changed = false;
    const auto textures = gltf.find("textures");
    if (textures == gltf.end()) {
        return changed;
    }
    for (nlohmann::json& texture : *textures) {
        for (const char* place : {"/extensions/EXT_texture_webp/source", "/extensions/KHR_texture_basisu/source"}) {
            const nlohmann::json::json_pointer source(place);
            if (texture.is_object() && !texture.contains("source") && texture.contains(source)) {
                texture["source"] = nlohmann::json(texture[source]);
                changed = true;
            }
        }
    }
    return changed;
}

void putLength(std::string& bytes, std::size_t at, std::size_t length) {
    const auto value = static_cast<std::uint32_t>(length);
    std::memcpy(bytes.data() + at, &value, sizeof value);
}

} // namespace

Result<void> prepareGltf(const Path& file, std::string& bytes) {
    const bool binary = bytes.starts_with("glTF") && bytes.size() >= glbJsonAt;
    const std::string_view text =
        binary ? std::string_view(bytes).substr(glbJsonAt, littleEndianAt(bytes, glbJsonLengthAt)) : bytes;
    nlohmann::json gltf;
    try {
        gltf = nlohmann::json::parse(text);
    } catch (const nlohmann::json::exception&) {
        return fail(textOf(file), "", "the file is damaged or cut off, or is not glTF. Export it again.");
    }
    for (const auto& [name, what] : unreadExtensions) {
        if (usesExtension(gltf, name)) {
            return fail(
                textOf(file), "",
                fmt::format("it uses {} ({}), which Sightline cannot read. Export it without that.", what, name));
        }
    }
    if (!exposeTextureSources(gltf)) {
        return {};
    }
    std::string rewritten = gltf.dump();
    if (binary) {
        rewritten.resize((rewritten.size() + 3) / 4 * 4, ' ');
        bytes.replace(glbJsonAt, text.size(), rewritten);
        putLength(bytes, glbJsonLengthAt, rewritten.size());
        putLength(bytes, glbLengthAt, bytes.size());
    } else {
        bytes = std::move(rewritten);
    }
    return {};
}

} // namespace sightline
