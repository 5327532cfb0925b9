#include "level/import/materials.h"

#include "level/import/level_files.h"

#include <assimp/scene.h>
#include <fmt/format.h>

#include <assimp/GltfMaterial.h>
#include <map>
#include <set>

namespace sightline {
namespace {

/// A path may start at the game's root folder, which is above the level's. It may also be a path on the artist's
/// machine, so this then looks for the file name in the usual folders.
std::optional<Path> findTexture(const Path& folder, const std::string& reference, FileFinder& finder) {
    constexpr int maxFoldersUp = 6;
    Path root = folder;
    for (int step = 0; step <= maxFoldersUp; ++step, root /= "..") {
        if (auto found = finder.find(root, reference)) {
            return found;
        }
    }
    const std::string name = toUtf8(referencedPath(reference).filename());
    for (const char* usual : {"", "textures/", "../textures/", "materials/textures/", "../materials/textures/"}) {
        if (auto found = finder.find(folder, usual + name)) {
            return found;
        }
    }
    return std::nullopt;
}

Result<Texture> loadTexture(const aiScene& scene, const Path& file, const std::string& reference, FileFinder& finder) {
    const aiTexture* embedded = scene.GetEmbeddedTexture(reference.c_str());
    if (embedded != nullptr && embedded->mHeight == 0) { // With no height, the width is the encoded size.
        const std::string name = embedded->mFilename.length > 0 ? embedded->mFilename.C_Str() : reference;
        return Texture{name, std::string(reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth)};
    }
    const auto found = findTexture(file.parent_path(), reference, finder);
    if (!found) {
        return fail(
            toUtf8(file), "",
            fmt::format("the texture {} is missing. Put it beside this file.", toUtf8(referencedPath(reference))));
    }
    return readFile(*found).map([&](std::string bytes) { return Texture{toUtf8(*found), std::move(bytes)}; });
}

Wrap wrapOf(aiTextureMapMode mode) {
    if (mode == aiTextureMapMode_Mirror) {
        return Wrap::Mirror;
    }
    return mode == aiTextureMapMode_Clamp || mode == aiTextureMapMode_Decal ? Wrap::Clamp : Wrap::Repeat;
}

/// Returns the alpha below which a texel is discarded. Above 1, nothing is left.
float gltfAlphaCutoff(const aiMaterial& source) {
    constexpr float faintest = 0.02f;
    aiString mode;
    aiColor4D colour(1.0f, 1.0f, 1.0f, 1.0f);
    source.Get(AI_MATKEY_GLTF_ALPHAMODE, mode);
    source.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
    if (mode == aiString("MASK")) {
        float cutoff = 0.5f;
        source.Get(AI_MATKEY_GLTF_ALPHACUTOFF, cutoff);
        return cutoff / std::max(colour.a, 1e-6f);
    }
    if (mode == aiString("BLEND")) {
        return colour.a < faintest ? 2.0f : 0.5f;
    }
    return 0.0f;
}

void readTransparency(const aiMaterial& source, bool gltf, Material& material) {
    // Only glTF declares an alpha mode. In other formats a texture's alpha is a mask.
    material.alphaCutoff = gltf ? gltfAlphaCutoff(source) : 0.5f;
    float opacity = 1.0f;
    source.Get(AI_MATKEY_OPACITY, opacity);
    aiString mode;
    source.Get(AI_MATKEY_GLTF_ALPHAMODE, mode);
    // FBX and Collada exporters disagree on whether 0 or 1 is opaque, so only a value between them is trusted.
    material.blends = gltf ? mode == aiString("BLEND") : opacity > 0.02f && opacity < 0.98f;
    material.opacity = material.blends ? saturate(opacity) : 1.0f;
    if (float transmission = 0.0f;
        source.Get(AI_MATKEY_TRANSMISSION_FACTOR, transmission) == aiReturn_SUCCESS && transmission > 0.0f) {
        material.blends = true;
        material.opacity *= 1.0f - 0.75f * saturate(transmission); // Clear glass must still be seen.
    }
}

/// Drawing is switched by object, so transparent faces that share an object with others get an object of their own.
void hideTransparentFaces(Level& level) {
    const auto isTransparent = [&](const Surface& surface) {
        return level.materials[surface.material].alphaCutoff > 1.0f;
    };
    std::vector<bool> hasVisibleFaces(level.objects.size());
    for (const Surface& surface : level.surfaces) {
        hasVisibleFaces[surface.object] = hasVisibleFaces[surface.object] || !isTransparent(surface);
    }
    for (Surface& surface : level.surfaces) {
        if (!isTransparent(surface)) {
            continue;
        }
        if (hasVisibleFaces[surface.object]) {
            LevelObject part = level.objects[surface.object];
            surface.object = static_cast<std::uint32_t>(level.objects.size());
            level.objects.push_back(std::move(part));
        }
        level.objects[surface.object].drawn = false;
    }
}

} // namespace

ColourSpace colourSpaceOf(const Path& file, std::string_view bytes) {
    const std::string extension = extensionOf(file);
    // Assimp does not report the application. Its name follows this key in the header of both ASCII and binary FBX.
    const std::string_view header = extension == ".fbx" ? bytes.substr(0, 16'384) : "";
    const std::string_view application =
        header.substr(std::min(header.find("Original|ApplicationName"), header.size()), 80);
    const bool isLinear = extension.starts_with(".gl") || application.find("Unreal") != std::string_view::npos ||
                          application.find("Blender") != std::string_view::npos;
    return isLinear ? ColourSpace::Linear : ColourSpace::Srgb;
}

void importMaterials(const aiScene& scene, const Path& file, ColourSpace colours, FileFinder& finder, Level& level) {
    const bool gltf = extensionOf(file).starts_with(".gl");
    const float gamma = colours == ColourSpace::Linear ? 1.0f : 2.2f;
    const auto toLinear = [&](const aiColor3D& colour) {
        return std::array{std::pow(saturate(colour.r), gamma), std::pow(saturate(colour.g), gamma),
                          std::pow(saturate(colour.b), gamma)};
    };
    std::map<std::string, std::optional<std::uint32_t>> textures;
    const auto textureNamed = [&](const aiString& reference) {
        const auto [known, isNew] = textures.try_emplace(reference.C_Str());
        if (isNew) {
            if (auto texture = loadTexture(scene, file, known->first, finder)) {
                known->second = static_cast<std::uint32_t>(level.textures.size());
                level.textures.push_back(std::move(*texture));
            } else {
                level.warnings.push_back(texture.error());
            }
        }
        return known->second;
    };

    level.materials.resize(std::max(scene.mNumMaterials, 1U));
    std::set<std::uint32_t> used;
    for (Surface& surface : level.surfaces) {
        if (surface.material >= scene.mNumMaterials) {
            surface.material = 0;
        } else if (level.objects[surface.object].drawn) {
            used.insert(surface.material);
        }
    }
    for (const std::uint32_t index : used) {
        const aiMaterial& source = *scene.mMaterials[index];
        Material& material = level.materials[index];
        aiString reference;
        std::array<aiTextureMapMode, 3> modes{aiTextureMapMode_Wrap, aiTextureMapMode_Wrap, aiTextureMapMode_Wrap};
        if (source.GetTexture(aiTextureType_DIFFUSE, 0, &reference, nullptr, nullptr, nullptr, nullptr, modes.data()) ==
            aiReturn_SUCCESS) {
            material.texture = textureNamed(reference);
            material.wrap = {wrapOf(modes[0]), wrapOf(modes[1])};
        }
        aiColor3D colour;
        if (material.texture && !gltf) {
            material.colour = {1.0f, 1.0f, 1.0f}; // Outside glTF, a texture replaces the colour.
        } else if (source.Get(AI_MATKEY_COLOR_DIFFUSE, colour) == aiReturn_SUCCESS) {
            material.colour = toLinear(colour);
        }
        if (source.GetTexture(aiTextureType_EMISSIVE, 0, &reference) == aiReturn_SUCCESS) {
            material.emissiveTexture = textureNamed(reference);
            if (material.emissiveTexture && source.Get(AI_MATKEY_COLOR_EMISSIVE, colour) == aiReturn_SUCCESS) {
                material.emissive = toLinear(colour);
            }
        } else if (source.Get(AI_MATKEY_COLOR_EMISSIVE, colour) == aiReturn_SUCCESS) {
            material.emissive = toLinear(colour);
        }
        int shading = 0;
        source.Get(AI_MATKEY_SHADING_MODEL, shading);
        material.unlit = gltf && shading == aiShadingMode_Unlit; // OBJ exporters write "illum 0" without meaning it.
        readTransparency(source, gltf, material);
        int twoSided = 0;
        source.Get(AI_MATKEY_TWOSIDED, twoSided);
        material.twoSided = twoSided != 0;
    }
    hideTransparentFaces(level);
}

} // namespace sightline
