#include "level/import/materials.h"

#include "level/import/level_files.h"

#include <assimp/scene.h>
#include <fmt/format.h>

#include <assimp/GltfMaterial.h>
#include <map>
#include <span>

namespace sightline {
namespace {

/// Exporters write the path on the artist's machine, so this also looks for the file name in the usual folders.
std::optional<Path> findTexture(const Path& folder, const std::string& reference) {
    if (auto direct = findBeside(folder, reference)) {
        return direct;
    }
    const std::string name = toUtf8(referencedPath(reference).filename());
    for (const char* usual : {"", "textures/", "../textures/", "materials/textures/", "../materials/textures/"}) {
        if (auto found = findBeside(folder, usual + name)) {
            return found;
        }
    }
    return std::nullopt;
}

Result<Texture> loadTexture(const aiScene& scene, const Path& file, const std::string& reference) {
    const aiTexture* embedded = scene.GetEmbeddedTexture(reference.c_str());
    if (embedded != nullptr && embedded->mHeight == 0) { // With no height, the width is the encoded size.
        const std::string name = embedded->mFilename.length > 0 ? embedded->mFilename.C_Str() : reference;
        return Texture{name, std::string(reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth)};
    }
    const auto found = findTexture(file.parent_path(), reference);
    if (!found) {
        return fail(
            toUtf8(file), "",
            fmt::format("the texture {} is missing. Put it beside the level.", toUtf8(referencedPath(reference))));
    }
    return readFile(*found).map([&](std::string bytes) { return Texture{toUtf8(*found), std::move(bytes)}; });
}

} // namespace

void importMaterials(const aiScene& scene, const Path& file, Level& level) {
    // Only glTF says that its colours are linear. The other formats hold what the artist's colour picker showed.
    const bool gltf = extensionOf(file).starts_with(".gl");
    const float gamma = gltf ? 1.0f : 2.2f;
    std::map<std::string, std::optional<std::uint32_t>> textures;

    for (const aiMaterial* source : std::span(scene.mMaterials, scene.mNumMaterials)) {
        Material material;
        aiString reference;
        if (source->GetTexture(aiTextureType_DIFFUSE, 0, &reference) == aiReturn_SUCCESS) {
            const auto [known, isNew] = textures.try_emplace(reference.C_Str());
            if (isNew) {
                if (auto texture = loadTexture(scene, file, known->first)) {
                    known->second = static_cast<std::uint32_t>(level.textures.size());
                    level.textures.push_back(std::move(*texture));
                } else {
                    level.warnings.push_back(texture.error());
                }
            }
            material.texture = known->second;
        }
        aiColor3D colour;
        if (material.texture && !gltf) {
            material.colour = {1.0f, 1.0f, 1.0f}; // Outside glTF, a texture replaces the colour.
        } else if (source->Get(AI_MATKEY_COLOR_DIFFUSE, colour) == aiReturn_SUCCESS) {
            material.colour = {std::pow(saturate(colour.r), gamma), std::pow(saturate(colour.g), gamma),
                               std::pow(saturate(colour.b), gamma)};
        }
        // Only glTF declares an alpha mode. Alpha blending, and the alpha of other formats, is drawn as an alpha mask.
        aiString alphaMode;
        source->Get(AI_MATKEY_GLTF_ALPHAMODE, alphaMode);
        material.alphaCutoff = gltf && alphaMode == aiString("OPAQUE") ? 0.0f : 0.5f;
        if (alphaMode == aiString("MASK")) {
            source->Get(AI_MATKEY_GLTF_ALPHACUTOFF, material.alphaCutoff);
        }
        int twoSided = 0;
        source->Get(AI_MATKEY_TWOSIDED, twoSided);
        material.twoSided = twoSided != 0;
        level.materials.push_back(material);
    }

    level.materials.resize(std::max<std::size_t>(level.materials.size(), 1));
    for (Surface& surface : level.surfaces) {
        if (surface.material >= level.materials.size()) {
            surface.material = 0;
        }
    }
}

} // namespace sightline
