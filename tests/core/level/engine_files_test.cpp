#include "support/scenes.h"
#include "support/suite.h"

#include "base/text/json.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// Writes OBJ text, one box at a time.
struct Boxes {
    std::string text;

    Boxes& add(const std::string& name, const Vec3& low, const Vec3& high, bool insideOut = false) {
        text += "o " + name + "\n";
        for (int corner = 0; corner < 8; ++corner) {
            const Vec3 at = Box3(low, high).corner(static_cast<Box3::CornerType>(corner));
            text += fmt::format("v {} {} {}\n", at.x(), at.y(), at.z());
        }
        for (std::array<int, 4> face :
             {std::array{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}) {
            if (insideOut) {
                std::swap(face[1], face[3]);
            }
            text += fmt::format("f {} {} {} {}\n", face[0] - 8, face[1] - 8, face[2] - 8, face[3] - 8);
        }
        return *this;
    }
    Boxes& floor() { return add("Floor", {-15, -1, -15}, {15, 0, 15}); }
    Boxes& cube(const std::string& name) { return add(name, {1, 0, 1}, {2, 1, 2}); }
    Boxes& shell(const std::string& name, float size) {
        return add(name, Vec3::Constant(-size), Vec3::Constant(size), true);
    }

    [[nodiscard]] Level imported(bool keepSky = false) const {
        const Scratch scratch;
        return importLevel({.file = scratch.write("level.obj", text), .keepSky = keepSky}).value();
    }
};

/// Returns a letter for each object: b if it both draws and collides, d or c if it does one of those, and - for
/// neither.
QString rolesIn(const Level& level) {
    QString roles;
    for (const LevelObject& object : level.objects) {
        roles += QString("-cdb").at((object.drawn ? 2 : 0) + (object.collides ? 1 : 0));
    }
    return roles;
}

QString reportOf(const Level& level) {
    QString text;
    for (const std::string& line : level.skipped) {
        text += QString::fromStdString(line + "\n");
    }
    return text;
}

/// A glTF file that starts as one node with one triangle: (0, 0, 0), (1, 0, 0) and (0, 1, 0).
struct GltfFile {
    Json json = Json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}], "textures": [{"source": 0}], "images": [{"uri": "a.png"}]})");
    std::string data;

    GltfFile() { add<float>({0, 0, 0, 1, 0, 0, 0, 1, 0}, "VEC3"); }

    template <class T> std::size_t view(const std::vector<T>& numbers) {
        json["bufferViews"].push_back(
            {{"buffer", 0}, {"byteOffset", data.size()}, {"byteLength", numbers.size() * sizeof(T)}});
        data.append(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(T));
        data.resize((data.size() + 3) / 4 * 4);
        return json["bufferViews"].size() - 1;
    }
    template <class T> std::size_t add(const std::vector<T>& numbers, const char* type, int count = 3) {
        const std::size_t index = view(numbers);
        json["accessors"].push_back(
            {{"bufferView", index}, {"type", type}, {"count", count}, {"componentType", sizeof(T) == 4 ? 5126 : 5123}});
        return json["accessors"].size() - 1;
    }
    Json& part() { return json["meshes"][0]["primitives"][0]; }
    void material(const char* text) {
        part()["material"] = 0;
        json["materials"] = Json::array({Json::parse(text)});
    }

    Result<Level> imported(const std::string& prefix = "") {
        const Scratch scratch;
        scratch.write("a.png", "image");
        scratch.write("data.bin", data);
        json["buffers"] = Json::array({{{"uri", "data.bin"}, {"byteLength", data.size()}}});
        return importLevel({scratch.write("level.gltf", prefix + json.dump()), 1.0f});
    }
};

Level sharedCase(const char* name) { return importLevel({sharedPath("cases/levels") / name}).value(); }

} // namespace

class EngineFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aSkyIsLeftOutUnlessItIsKept() {
        const Boxes yard = Boxes().floor().cube("Crate").shell("Mesh_7", 16000).shell("Clouds", 9000);
        const Level level = yard.imported();
        QCOMPARE(rolesIn(level), "bb--");
        VERIFY_NEAR(level.bounds.sizes(), Vec3(30, 2, 30), 1e-4);
        VERIFY_CONTAINS(reportOf(level), "Mesh_7");
        QVERIFY(level.warnings.empty());
        QCOMPARE(rolesIn(yard.imported(true)), "bbbb");
        QCOMPARE(rolesIn(Boxes().floor().shell("SM_SkySphere", 20).imported()), "b-");
    }

    void whatIsLargeOrHasSkyInItsNameIsNotASky() {
        QCOMPARE(rolesIn(Boxes().add("Hall", {-300, 0, -300}, {300, 200, 300}, true).floor().imported()), "bb");
        QCOMPARE(rolesIn(Boxes().shell("Room", 20).cube("Lamp").imported()), "bb");
        QCOMPARE(rolesIn(Boxes().add("Sea", {-900, -99, -900}, {900, -98, 900}).floor().imported()), "bb");
        QCOMPARE(rolesIn(Boxes().floor().add("Skyscraper", {0, 0, 0}, {9, 90, 9}).cube("Skybox toy").imported()),
                 "bbb");
        QCOMPARE(rolesIn(Boxes().shell("Skybox", 20).imported()), "b");
    }

    void thePlayerStartsUnderTheLevelsMarker() {
        const Scratch scratch;
        const auto spawnIn = [&](const Boxes& boxes) {
            Project project;
            project.level.file = scratch.write("level.obj", boxes.text);
            return buildStage(project, loadLevel(project.level).value()).setup.spawn;
        };
        VERIFY_NEAR(spawnIn(Boxes().floor().add("PlayerStart_2", {11, 0.1f, -13}, {12, 2, -12})),
                    Vec3(11.5f, 0, -12.5f), 1e-3);
        VERIFY_NEAR(spawnIn(Boxes().floor().add("Spawn", {11, 0, 11}, {13, 0.2f, 13})), Vec3(12, 0.2f, 12), 1e-3);
        VERIFY_BELOW(spawnIn(Boxes().floor().add("Spawn", {41, 0, 0}, {42, 2, 1})).norm(),
                     22.0f); // It is over nothing.

        GltfFile file;
        file.json["nodes"].push_back({{"name", "EnemySpawn"}});
        file.json["nodes"].push_back({{"name", "info_player_start.001"}, {"translation", {1, 2, 3}}});
        file.json["scenes"][0]["nodes"] = {0, 1, 2};
        VERIFY_NEAR(file.imported()->playerStart.value_or(Vec3::Zero()), Vec3(1, 2, 3), 1e-6);
    }

    void namesFollowTheEnginesRules_data() {
        QTest::addColumn<QString>("roles");
        for (const auto& [name, roles] : {std::pair("A_colonly", "bc"),
                                          {"A-ConvColOnly2", "bc"},
                                          {"A$colonly left", "bc"},
                                          {"A-colonly.001", "bc"},
                                          {"Acolonly", "bb"},
                                          {"A-colonly-old", "bb"},
                                          {"A_noimp 3", "b"},
                                          {"A-navmesh", "b"},
                                          {"A_occonly", "b"},
                                          {"A-occ", "bb"},
                                          {"UCX_wall_01", "dc"},
                                          {"ubx_WALL_left", "dc"},
                                          {"kit:UCX_Wall", "dc"},
                                          {"UCX_Wall_LOD0", "dc"},
                                          {"UCX_Wall2", "bc"},
                                          {"Wall_LOD1", "b"},
                                          {"Other_LOD1", "bb"},
                                          {"Wall_Lodge", "bb"}}) {
            QTest::newRow(name) << QString(roles);
        }
    }

    void namesFollowTheEnginesRules() {
        QFETCH(const QString, roles);
        GltfFile file;
        file.json["nodes"] = {{{"name", "set:Wall"}, {"mesh", 0}}, {{"name", QTest::currentDataTag()}, {"mesh", 0}}};
        file.json["scenes"][0]["nodes"] = {0, 1};
        QCOMPARE(rolesIn(file.imported().value()), roles);
    }

    void aHullFacesOutwardHoweverItIsWound() {
        for (const bool insideOut : {false, true}) {
            const Level level = Boxes().add("UCX_Block", {0, 0, 0}, {4, 2, 4}, insideOut).imported();
            const CollisionScene scene(std::make_shared<const CollisionMesh>(level));
            const auto top = scene.castRay({{1, 5, 2}, -Vec3::UnitY(), 9});
            QVERIFY(top && !top->backFace);
        }
    }

    void aTextureIsFoundFromTheGamesRoot() {
        const Scratch scratch;
        scratch.write("game/art/kit/tile.png", "tile");
        scratch.write("game/maps/one/a.mtl", "newmtl m\nmap_Kd art/kit/tile.png\nnewmtl unused\nmap_Kd gone.png\n");
        const Level level =
            importLevel({scratch.write("game/maps/one/a.obj",
                                       "mtllib a.mtl\nv 0 0 0\nv 6400 0 0\nv 0 9 0\nusemtl m\nf 1 2 3\n")})
                .value();
        QCOMPARE(level.textures.size(), 1U);
        QCOMPARE(level.warnings.size(), 1U);
        VERIFY_CONTAINS(QString::fromStdString(level.warnings[0].cause), "0.03125");
    }

    void aSkinPosesItsMeshAndItsNodesTransformDoesNot() {
        GltfFile file;
        file.part()["attributes"]["JOINTS_0"] = file.add<std::uint16_t>({0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0}, "VEC4");
        file.part()["attributes"]["WEIGHTS_0"] = file.add<float>({1, 0, 0, 0, 1, 0, 0, 0, 0.5f, 0.5f, 0, 0}, "VEC4");
        const std::size_t binds = file.add<float>(
            {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1}, "MAT4",
            2);
        file.json["skins"] = Json::array({{{"joints", {1, 2}}, {"inverseBindMatrices", binds}}});
        file.json["nodes"] = Json::parse(R"([{"mesh": 0, "skin": 0, "scale": [0.01, 0.01, 0.01]},
            {"translation": [5, 0, 0], "children": [2]}, {"translation": [0, 3, 0]}])");
        file.json["scenes"][0]["nodes"] = {0, 1};
        const auto level = file.imported();
        VERIFY_OK(level);
        VERIFY_NEAR(level->mesh.corner(0, 1), Vec3(6, 0, 0), 1e-4);
        VERIFY_NEAR(level->mesh.corner(0, 2), Vec3(5, 2, 0), 1e-4); // It is halfway between heights of 1 and 3.
    }

    void aNodesMorphWeightsOverrideItsMeshs() {
        GltfFile file;
        file.part()["targets"] = Json::array({{{"POSITION", file.add<float>({0, 0, 0, 0, 0, 0, 0, 4, 0}, "VEC3")}}});
        file.json["meshes"][0]["weights"] = {0.5};
        file.json["nodes"].push_back({{"mesh", 0}, {"weights", {1}}});
        file.json["nodes"].push_back({{"mesh", 0}, {"weights", {0}}});
        file.json["scenes"][0]["nodes"] = {0, 1, 2};
        const auto level = file.imported();
        VERIFY_OK(level);
        QCOMPARE((std::array{level->mesh.corner(0, 2).y(), level->mesh.corner(1, 2).y(), level->mesh.corner(2, 2).y()}),
                 (std::array{3.0f, 5.0f, 1.0f}));
    }

    void aSparseAccessorReadsOverAnInterleavedView() {
        GltfFile file;
        file.part()["attributes"]["POSITION"] = file.add<float>({0, 0, 0, 9, 1, 0, 0, 9, 0, 1, 0, 9}, "VEC3");
        file.json["bufferViews"][1]["byteStride"] = 16;
        const Json sparse{{"count", 1},
                          {"indices", {{"bufferView", file.view<std::uint16_t>({2})}, {"componentType", 5123}}},
                          {"values", {{"bufferView", file.view<float>({0, 7, 0})}}}};
        file.json["accessors"][1]["sparse"] = sparse;
        VERIFY_NEAR(file.imported().value().bounds.max(), Vec3(1, 7, 0), 1e-6);
    }

    void aTextureUsesItsOwnUvSetAndWrapModes() {
        GltfFile file;
        file.part()["attributes"]["TEXCOORD_0"] = file.add<float>({0, 0, 0, 0, 0, 0}, "VEC2");
        file.part()["attributes"]["TEXCOORD_1"] = file.add<std::uint16_t>({0, 0, 65535, 0, 0, 65535}, "VEC2");
        file.json["accessors"][2]["normalized"] = true;
        file.material(R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0, "texCoord": 1}}})");
        QVERIFY(file.imported().value().materials[0].wrap == (std::array{Wrap::Repeat, Wrap::Repeat}));
        file.json["textures"][0]["sampler"] = 0;
        file.json["samplers"] = Json::parse(R"([{"wrapS": 33071, "wrapT": 33648}])");
        const Level level = file.imported().value();
        QCOMPARE(level.mesh.vertices[1].uv, (std::array{1.0f, 0.0f}));
        QVERIFY(level.materials[0].wrap == (std::array{Wrap::Clamp, Wrap::Mirror}));
    }

    void whatTheAlphaFactorRemovesStillCollides() {
        for (const auto& [mode, alpha, roles] : {std::tuple("OPAQUE", 0.0, "b"),
                                                 {"MASK", 0.4, "bc"},
                                                 {"MASK", 0.6, "b"},
                                                 {"BLEND", 0.0, "bc"},
                                                 {"BLEND", 0.4, "b"}}) {
            GltfFile file;
            file.json["meshes"][0]["primitives"].push_back(Json(file.part()));
            file.material("{}");
            file.json["materials"][0] = {{"alphaMode", mode},
                                         {"pbrMetallicRoughness", {{"baseColorFactor", {1, 1, 1, alpha}}}}};
            QCOMPARE(rolesIn(file.imported().value()), roles);
        }
    }

    void glassLampsAndUnlitMaterialsKeepTheirValues() {
        GltfFile file;
        file.material("{}");
        const auto imported = [&](const char* json) {
            file.json["materials"][0] = Json::parse(json);
            return file.imported().value().materials[0];
        };
        file.json["extensionsUsed"] = {"KHR_materials_unlit", "KHR_materials_transmission"};
        const Material solid = imported(R"({"pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0.25]}})");
        QVERIFY(!solid.blends && !solid.unlit);
        const Material glass =
            imported(R"({"alphaMode": "BLEND", "pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0.25]}})");
        QVERIFY(glass.blends);
        QCOMPARE(glass.opacity, 0.25f);
        QCOMPARE(imported(R"({"extensions": {"KHR_materials_transmission": {"transmissionFactor": 1}}})").opacity,
                 0.25f);
        QCOMPARE(imported(R"({"emissiveFactor": [1, 0.5, 0]})").emissive, (std::array{1.0f, 0.5f, 0.0f}));
        QVERIFY(imported(R"({"extensions": {"KHR_materials_unlit": {}}})").unlit);
    }

    void aHiddenNodeHidesItsChildrenButNotTheirColliders() {
        GltfFile file;
        file.json["extensionsUsed"] = {"KHR_node_visibility"};
        file.json["nodes"] = Json::parse(R"([{"mesh": 0}, {"mesh": 0}, {"mesh": 0, "name": "A-colonly"},
            {"children": [1, 2], "extensions": {"KHR_node_visibility": {"visible": false}}}])");
        file.json["scenes"][0]["nodes"] = {0, 3};
        QCOMPARE(rolesIn(file.imported().value()), "bc");
    }

    void aBomIsNoDamageAndWhatIsNotSupportedIsNamed() {
        GltfFile file;
        file.json["extensionsUsed"] = {"KHR_materials_sheen", "ACME_bend"};
        file.json["extensionsRequired"] = file.json["extensionsUsed"];
        const auto level = file.imported("\xEF\xBB\xBF");
        VERIFY_OK(level);
        VERIFY_CONTAINS(reportOf(*level), "KHR_materials_sheen");
        QCOMPARE(level->warnings.size(), 1U);
        VERIFY_CONTAINS(QString::fromStdString(level->warnings[0].cause), "ACME_bend");
    }

    void fbxAndDracoMatchPlainGltf() {
        NEED_SHARED()
        const Level fbx = sharedCase("linear-colour.fbx");
        VERIFY_NEAR(fbx.materials[fbx.surfaces[0].material].colour[0], 0.21586, 1e-4);
        const Level lods = sharedCase("lod-group.fbx");
        QCOMPARE(lods.objects.size(), 2U);
        QCOMPARE(lods.objects[1].name, "Wall_LOD0");
        // Draco reorders the vertices.
        const auto largestUv = [](const char* name) {
            return std::ranges::max(sharedCase(name).mesh.vertices, {}, &Vertex::uv).uv;
        };
        VERIFY_NEAR(largestUv("draco-transform.glb")[0], largestUv("plain-transform.gltf")[0], 1e-3);
    }
};

SIGHTLINE_SUITE(EngineFilesTest)

} // namespace sightline

#include "engine_files_test.moc"
