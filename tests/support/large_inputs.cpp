#include "support/large_inputs.h"

#include "base/text/json.h"
#include "level/import/glb.h"
#include "level/mesh/shapes.h"

namespace sightline {

std::string repeatedMeshGlb(const Mesh& mesh, std::span<const Eigen::Affine3f> placements, bool sharesMesh) {
    Json gltf = Json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "scene": 0,
        "nodes": [{"name": "Floor", "mesh": 0}], "materials": [{}, {"pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 1]}}]})");
    std::string binary;
    const auto addParts = [&](const Mesh& part, int material) {
        const std::size_t first = gltf["accessors"].size();
        const std::size_t start = binary.size();
        binary.append(reinterpret_cast<const char*>(part.vertices.data()), part.vertices.size() * sizeof(Vertex));
        gltf["bufferViews"].push_back({{"buffer", 0},
                                       {"byteOffset", start},
                                       {"byteLength", binary.size() - start},
                                       {"byteStride", sizeof(Vertex)}});
        gltf["bufferViews"].push_back(
            {{"buffer", 0}, {"byteOffset", binary.size()}, {"byteLength", part.triangles.size() * sizeof(Triangle)}});
        binary.append(reinterpret_cast<const char*>(part.triangles.data()), part.triangles.size() * sizeof(Triangle));
        gltf["accessors"].push_back(
            {{"bufferView", first}, {"componentType", 5126}, {"count", part.vertices.size()}, {"type", "VEC3"}});
        gltf["accessors"].push_back({{"bufferView", first + 1},
                                     {"componentType", 5125},
                                     {"count", 3 * part.triangles.size()},
                                     {"type", "SCALAR"}});
        return Json{
            {"primitives", {{{"attributes", {{"POSITION", first}}}, {"indices", first + 1}, {"material", material}}}}};
    };
    Mesh floor;
    addBox(floor, {Vec3(-200, -1, -200), Vec3(200, 0, 200)}, white);
    const Json floorMesh = addParts(floor, 0);
    const Json repeated = addParts(mesh, 1);
    gltf["meshes"] = Json::array({floorMesh});
    for (const Eigen::Affine3f& placement : placements) {
        if (!sharesMesh || gltf["meshes"].size() == 1) {
            gltf["meshes"].push_back(repeated);
        }
        const std::size_t node = gltf["nodes"].size();
        gltf["scenes"][0]["nodes"].push_back(node);
        gltf["nodes"].push_back({{"name", "Rock" + std::to_string(node)},
                                 {"mesh", gltf["meshes"].size() - 1},
                                 {"matrix", std::vector<float>(placement.data(), placement.data() + 16)}});
    }
    gltf["buffers"].push_back({{"byteLength", binary.size()}});
    return packGlb(gltf.dump(), binary);
}

Mesh rockMesh() {
    std::vector<Vec2> outline;
    for (int ring = 0; ring <= 32; ++ring) {
        const float angle = radians(180.0f * static_cast<float>(ring) / 32.0f);
        outline.emplace_back(ring % 32 == 0 ? 0.0f : 0.5f * std::sin(angle), 0.5f - 0.5f * std::cos(angle));
    }
    Mesh mesh = lathe(outline, white, 32);
    addBox(mesh, {Vec3(0.2f, 0.1f, -0.1f), Vec3(0.9f, 0.6f, 0.3f)}, white);
    return mesh;
}

Vec3 placeInRows(std::size_t index, std::size_t count) {
    const auto side = static_cast<std::size_t>(std::ceil(std::sqrt(count)));
    const std::size_t row = index / side;
    return {3.0f * (static_cast<float>(index % side) - static_cast<float>(side) / 2.0f), 0.0f,
            -4.0f - 3.0f * static_cast<float>(row)};
}

CurveTable tableOfUpgrades(std::size_t count) {
    CurveTable table{{1, 2, 3, 4, 5}, {}};
    for (std::size_t index = 0; index < count; ++index) {
        const std::string tag = "Upgrade.Weapon" + std::to_string(index / 20) + ".Perk" + std::to_string(index % 20);
        table.rows.push_back({tag + ".Damage", {10.0f, 12.0f, 14.0f, 16.0f, 18.0f}});
        table.rows.push_back({tag + ".Cooldown", {5.0f, 4.0f, 3.0f, 2.0f, 1.0f}});
        table.upgrades.push_back({tag,
                                  5,
                                  "Deals {Damage} every {Cooldown}.",
                                  {{"Damage", tag + ".Damage"}, {"Cooldown", tag + ".Cooldown", "seconds"}}});
    }
    return table;
}

Project projectOfVolumes(std::size_t count) {
    Project project;
    project.spawn.position = Vec3::Zero();
    for (std::size_t index = 0; index < count; ++index) {
        project.volumes.push_back({{"Room " + std::to_string(index + 1)},
                                   {.shape = {.position = placeInRows(index, count), .size = {2, 2, 2}},
                                    .overrides = {{slotAt(offsetof(ViewSettings, camera.walk.distance)), 9.0f}}}});
    }
    return project;
}

} // namespace sightline
