#include "level/import/gltf_extensions.h"

#include "level/import/gltf_animation.h"
#include "level/import/gltf_data.h"
#include "level/import/gltf_pose.h"
#include "level/import/object_names.h"
#include "level/import/whole_file.h"

#include <fmt/format.h>

#include <assimp/scene.h>
#include <map>

namespace sightline {
namespace {

using Gltf = nlohmann::json;

constexpr std::size_t glbJsonLengthAt = 12;
constexpr std::size_t glbJsonAt = 20;
constexpr const char* instancesAt = "/extensions/EXT_mesh_gpu_instancing/attributes";

/// Removes the extensions that this file handles from the glTF's lists. Returns whether it found any.
bool removeHandledExtensions(Gltf& gltf) {
    constexpr std::array undone{"EXT_meshopt_compression", "KHR_meshopt_compression", "KHR_mesh_quantization",
                                "EXT_mesh_gpu_instancing", "KHR_texture_transform",   "EXT_texture_webp",
                                "KHR_texture_basisu",      "KHR_node_visibility"};
    std::size_t count = 0;
    for (const char* key : {"extensionsUsed", "extensionsRequired"}) {
        if (gltf.contains(key)) {
            count += std::erase_if(gltf[key].get_ref<Gltf::array_t&>(), [&](const Gltf& name) {
                return std::find(undone.begin(), undone.end(), name) != undone.end();
            });
        }
    }
    return count > 0;
}

/// Returns the list under `key`, or an empty list without adding the key.
Gltf& listOrEmpty(Gltf& gltf, const char* key) {
    thread_local Gltf none = Gltf::array();
    return gltf.contains(key) ? gltf[key] : none;
}

double countAt(const Gltf& gltf, const Gltf& accessor) {
    return gltf.at("accessors").at(accessor.get<std::size_t>()).value("count", 0.0);
}

/// Returns the total number of triangles in all nodes, according to their accessors.
double declaredTriangles(Gltf& gltf) {
    std::vector<double> ofMesh;
    for (const Gltf& mesh : listOrEmpty(gltf, "meshes")) {
        double& count = ofMesh.emplace_back();
        for (const Gltf& part : mesh.value("primitives", Gltf::array())) {
            const Gltf corners = part.value("indices", part.value(Gltf::json_pointer("/attributes/POSITION"), Gltf()));
            if (!corners.is_null() && part.value("mode", 4) >= 4) {
                count += std::floor(countAt(gltf, corners) / 3.0);
            }
        }
    }
    double total = 0.0;
    for (const Gltf& node : listOrEmpty(gltf, "nodes")) {
        const Gltf instances = node.value(Gltf::json_pointer(instancesAt), Gltf());
        if (node.contains("mesh")) {
            total += ofMesh.at(node["mesh"]) * (instances.empty() ? 1.0 : countAt(gltf, instances.front()));
        }
    }
    return total;
}

/// Assimp looks for a texture's image only in `source`.
void exposeTextureSources(Gltf& gltf) {
    for (Gltf& texture : listOrEmpty(gltf, "textures")) {
        for (const char* place : {"/extensions/EXT_texture_webp/source", "/extensions/KHR_texture_basisu/source"}) {
            if (const Gltf::json_pointer source(place); !texture.contains("source") && texture.contains(source)) {
                texture["source"] = Gltf(texture[source]);
            }
        }
    }
}

/// Returns a material's reference to its base colour texture, or an empty object.
Gltf baseTextureOf(const Gltf& material) {
    return material.value(Gltf::json_pointer("/extensions/KHR_materials_pbrSpecularGlossiness/diffuseTexture"),
                          material.value(Gltf::json_pointer("/pbrMetallicRoughness/baseColorTexture"), Gltf::object()));
}

Gltf uvTransformOf(const Gltf& material) {
    return baseTextureOf(material).value(Gltf::json_pointer("/extensions/KHR_texture_transform"), Gltf::object());
}

/// Returns the name of the attribute that holds the coordinates of a primitive's base colour texture.
std::string uvAttributeOf(const Gltf& gltf, const Gltf& part) {
    const Gltf material =
        part.contains("material") ? gltf.at("materials").at(part["material"].get<std::size_t>()) : Gltf::object();
    return fmt::format("TEXCOORD_{}",
                       uvTransformOf(material).value("texCoord", baseTextureOf(material).value("texCoord", 0)));
}

/// Assimp orders materials by first use, so a transform finds its material again by name.
void noteUvTransforms(Gltf& gltf, GltfNotes& notes) {
    for (Gltf& material : listOrEmpty(gltf, "materials")) {
        const Gltf transform = uvTransformOf(material);
        const auto pairAt = [&](const char* key, float otherwise) {
            return Vec2(transform.value(key, std::array{otherwise, otherwise}).data());
        };
        material.erase("name");
        if (!transform.empty()) {
            const std::string name = fmt::format("transformed {}", notes.uvTransforms.size());
            material["name"] = name;
            notes.uvTransforms[name] = Eigen::Translation2f(pairAt("offset", 0.0f)) *
                                       Eigen::Rotation2Df(-transform.value("rotation", 0.0f)) *
                                       Eigen::Scaling(pairAt("scale", 1.0f));
        }
    }
}

/// Assimp reads positions, normals and texture coordinates only as floats, and misreads some sparse layouts.
bool isMisread(const Gltf& gltf, const std::string& attribute, std::size_t accessor) {
    constexpr int floatType = 5126;
    const Gltf& entry = gltf.at("accessors").at(accessor);
    return entry.contains("sparse") ||
           (attribute != "COLOR_0" && !attribute.starts_with("JOINTS_") && entry.at("componentType") != floatType);
}

/// Returns the attributes that Sightline draws, with the base colour texture's coordinates as set 0.
Gltf drawnAttributes(const Gltf& attributes, const std::string& uvAttribute, GltfSkins skins) {
    Gltf drawn = Gltf::object();
    for (const auto& attribute : attributes.items()) {
        if (skins == GltfSkins::Keep &&
            (attribute.key().starts_with("JOINTS_") || attribute.key().starts_with("WEIGHTS_"))) {
            drawn[attribute.key()] = attribute.value();
        }
    }
    for (const std::string name : {"POSITION", "NORMAL", "COLOR_0", "TEXCOORD_0"}) {
        if (const auto found = attributes.find(name == "TEXCOORD_0" ? uvAttribute : name); found != attributes.end()) {
            drawn[name] = *found;
        }
    }
    return drawn;
}

bool needsSimplifying(const Gltf& gltf, const Gltf& part) {
    const std::string uvAttribute = uvAttributeOf(gltf, part);
    const Gltf drawn = drawnAttributes(part.value("attributes", Gltf::object()), uvAttribute, GltfSkins::Bake);
    bool needs = uvAttribute != "TEXCOORD_0";
    for (const auto& attribute : drawn.items()) {
        needs = needs || isMisread(gltf, attribute.key(), attribute.value());
    }
    return needs;
}

/// Reduces a primitive to what Assimp reads rightly. `known` has the accessors that have been converted so far. Returns
/// false if Draco compresses something that needs converting.
bool simplify(Gltf& gltf, GltfData& data, Gltf& part, GltfSkins skins, std::map<std::size_t, std::size_t>& known) {
    const std::string uvAttribute = uvAttributeOf(gltf, part);
    part["attributes"] = drawnAttributes(part["attributes"], uvAttribute, skins);
    part.erase("targets");
    if (const Gltf::json_pointer draco(dracoAt); part.contains(draco)) {
        part[draco]["attributes"] = drawnAttributes(part[draco]["attributes"], uvAttribute, skins);
        return std::ranges::none_of(std::array{"POSITION", "NORMAL", "TEXCOORD_0"}, [&](const char* name) {
            return part["attributes"].contains(name) && isMisread(gltf, name, part["attributes"][name]);
        });
    }
    for (const auto& attribute : part["attributes"].items()) {
        const std::size_t accessor = attribute.value();
        if (!isMisread(gltf, attribute.key(), accessor)) {
            continue;
        }
        const auto [plain, isNew] = known.try_emplace(accessor);
        if (isNew) {
            const Gltf type = gltf["accessors"][accessor].at("type");
            const std::size_t width = type == "VEC2" ? 2 : type == "VEC4" ? 4 : 3;
            plain->second = data.addFloats(data.readFloats(accessor, width), width);
        }
        attribute.value() = plain->second;
    }
    return true;
}

/// Removes the meshes that KHR_node_visibility hides, except colliders, and returns their number.
std::size_t removeHiddenMeshes(Gltf& gltf) {
    Gltf& nodes = listOrEmpty(gltf, "nodes");
    std::vector<std::size_t> pending;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        if (!nodes[index].value(Gltf::json_pointer("/extensions/KHR_node_visibility/visible"), true)) {
            pending.push_back(index);
        }
    }
    std::size_t removed = 0;
    for (std::vector<bool> seen(nodes.size()); !pending.empty();) {
        const std::size_t index = pending.back();
        pending.pop_back();
        if (seen.at(index)) {
            continue;
        }
        seen[index] = true;
        std::ranges::copy(nodes[index].value("children", std::vector<std::size_t>()), std::back_inserter(pending));
        if (!isCollider(nodes[index].value("name", ""))) {
            removed += nodes[index].erase("mesh");
        }
    }
    return removed;
}

void noteCount(GltfNotes& notes, std::string_view what, std::size_t count) {
    if (count > 0) {
        notes.skipped.push_back(fmt::format("{}: {}", what, count));
    }
}

/// Call this once the handled extensions have been removed from the glTF's lists.
void noteWhatIsIgnored(Gltf& gltf, const Path& file, GltfNotes& notes) {
    const auto required = gltf.value("extensionsRequired", std::vector<std::string>());
    for (const std::string& name : gltf.value("extensionsUsed", std::vector<std::string>())) {
        if (name == "KHR_draco_mesh_compression" || name == "KHR_materials_pbrSpecularGlossiness" ||
            name == "KHR_materials_unlit" || name == "KHR_materials_transmission") {
            continue;
        }
        notes.skipped.push_back("The glTF extension " + name);
        const bool onlyShades = name.starts_with("KHR_materials_") || name.starts_with("KHR_lights_");
        if (!onlyShades && std::ranges::find(required, name) != required.end()) {
            notes.warnings.push_back(
                {toUtf8(file), "",
                 fmt::format(
                     "it requires {}, which is not supported, so parts may be wrong. Export it without that extension.",
                     name)});
        }
    }
}

/// Most files need no change, and rewriting one copies all its data.
bool needsRewriting(Gltf& gltf) {
    bool needs = false;
    for (const Gltf& node : listOrEmpty(gltf, "nodes")) {
        needs = needs || isPosed(gltf, node);
    }
    for (Gltf& mesh : listOrEmpty(gltf, "meshes")) {
        for (const Gltf& part : listOrEmpty(mesh, "primitives")) {
            needs = needs || needsSimplifying(gltf, part);
        }
    }
    return needs;
}

/// Turns each GPU instance into a child node with its parent's name.
void expandInstances(Gltf& gltf, const GltfData& data) {
    constexpr double maxInstances = 1e6;
    Gltf& nodes = listOrEmpty(gltf, "nodes");
    for (std::size_t index = 0, authored = nodes.size(); index < authored; ++index) {
        const Gltf attributes = nodes[index].value(Gltf::json_pointer(instancesAt), Gltf());
        if (attributes.empty() || !nodes[index].contains("mesh")) {
            continue;
        }
        const double count = countAt(gltf, attributes.front());
        if (count < 0.0 || static_cast<double>(nodes.size()) + count > maxInstances) {
            throw GltfError{"it has more than a million instances. Export a part of it."};
        }
        const std::size_t first = nodes.size();
        for (std::size_t copy = 0; copy < static_cast<std::size_t>(count); ++copy) {
            nodes[index]["children"].push_back(nodes.size());
            nodes.push_back({{"name", nodes[index].value("name", fmt::format("Instances {}", index))},
                             {"mesh", nodes[index]["mesh"]}});
        }
        for (const auto& [name, key, width] :
             {std::tuple("TRANSLATION", "translation", 3U), {"ROTATION", "rotation", 4U}, {"SCALE", "scale", 3U}}) {
            const std::vector<float> numbers =
                attributes.contains(name) ? data.readFloats(attributes[name], width) : std::vector<float>();
            for (std::size_t number = 0; number < numbers.size(); ++number) {
                nodes.at(first + number / width)[key].push_back(numbers[number]);
            }
        }
        nodes[index].erase("mesh");
        nodes[index].erase("extensions");
    }
}

Result<GltfNotes> rewriteGltf(const Path& file, std::string& bytes, FileFinder& finder, GltfSkins skins) {
    const bool binary = bytes.starts_with("glTF") && bytes.size() >= glbJsonAt;
    const std::string_view text =
        binary ? std::string_view(bytes).substr(glbJsonAt, littleEndianAt(bytes, glbJsonLengthAt)) : bytes;
    Gltf gltf = Gltf::parse(text);
    if (auto counted = checkTriangleCount(file, declaredTriangles(gltf)); !counted) {
        return fail(counted.error());
    }
    GltfNotes notes;
    const bool hadExtensions = removeHandledExtensions(gltf);
    noteWhatIsIgnored(gltf, file, notes);
    if (skins == GltfSkins::Bake && !hadExtensions && !text.starts_with("\xEF\xBB\xBF") && !needsRewriting(gltf)) {
        return notes;
    }
    GltfData data(gltf,
                  binary ? std::string_view(bytes).substr(std::min(glbJsonAt + text.size() + 8, bytes.size())) : "",
                  file.parent_path(), finder);
    exposeTextureSources(gltf);
    noteUvTransforms(gltf, notes);
    noteCount(notes, "Hidden objects", removeHiddenMeshes(gltf));
    std::size_t stuckInDraco = bakePoses(gltf, data, skins == GltfSkins::Bake);
    if (skins == GltfSkins::Keep) {
        prepareAnimations(gltf, data);
    }
    std::map<std::size_t, std::size_t> known;
    for (Gltf& mesh : listOrEmpty(gltf, "meshes")) {
        mesh.erase("weights");
        for (Gltf& part : listOrEmpty(mesh, "primitives")) {
            stuckInDraco += simplify(gltf, data, part, skins, known) ? 0U : 1U;
        }
    }
    if (stuckInDraco > 0) {
        notes.warnings.push_back({toUtf8(file), "",
                                  "skins, morph weights and whole-number coordinates are not supported under Draco "
                                  "compression, so some meshes are wrong. Export it without Draco."});
    }
    expandInstances(gltf, data);
    bytes = data.asGlb();
    return notes;
}

} // namespace

Result<GltfNotes> prepareGltf(const Path& file, std::string& bytes, FileFinder& finder, GltfSkins skins) {
    const auto damaged = fail(toUtf8(file), "", "the file is damaged or cut off, or is not glTF. Export it again.");
    try {
        return rewriteGltf(file, bytes, finder, skins);
    } catch (const GltfError& fault) {
        return fail(toUtf8(file), "", fault.cause);
    } catch (const Gltf::exception&) {
        return damaged;
    } catch (const std::out_of_range&) {
        return damaged;
    }
}

void applyUvTransforms(const GltfNotes& notes, const aiScene& scene) {
    for (aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        if (!mesh->HasTextureCoords(0) || mesh->mMaterialIndex >= scene.mNumMaterials) {
            continue;
        }
        const auto transform = notes.uvTransforms.find(scene.mMaterials[mesh->mMaterialIndex]->GetName().C_Str());
        if (transform == notes.uvTransforms.end()) {
            continue;
        }
        for (aiVector3D& uv : std::span(mesh->mTextureCoords[0], mesh->mNumVertices)) {
            const Vec2 moved = transform->second * Vec2(uv.x, 1.0f - uv.y); // Assimp's v is upside down.
            uv = {moved.x(), 1.0f - moved.y(), 0.0f};
        }
    }
}

} // namespace sightline
