#include "support/puppet.h"

#include "base/text/encoding.h"
#include "base/text/json.h"
#include "level/mesh/shapes.h"

namespace sightline {
namespace {

class PuppetWriter {
public:
    /// `width` is the number of values in an element.
    template <class T> std::size_t accessor(const std::vector<T>& values, std::size_t width) {
        const std::size_t size = values.size() * sizeof(T);
        gltf["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", bytes.size()}, {"byteLength", size}});
        bytes.append(reinterpret_cast<const char*>(values.data()), size);
        gltf["accessors"].push_back({{"bufferView", gltf["bufferViews"].size() - 1},
                                     {"componentType", sizeof(T) == 1 ? 5121 : 5126},
                                     {"count", values.size() / width},
                                     {"type", width == 1    ? "SCALAR"
                                              : width == 16 ? "MAT4"
                                                            : "VEC" + std::to_string(width)}});
        return gltf["accessors"].size() - 1;
    }

    void box(const Box3& bounds, std::uint8_t joint, int material) {
        Mesh mesh;
        addBox(mesh, bounds, white);
        std::vector<float> positions;
        std::vector<std::uint8_t> joints;
        std::vector<std::uint8_t> weights;
        for (std::size_t corner = 0; corner < 3 * mesh.triangles.size(); ++corner) {
            const Vec3& position = mesh.corner(corner / 3, corner % 3);
            positions.insert(positions.end(), position.begin(), position.end());
            joints.insert(joints.end(), {joint, 0, 0, 0});
            weights.insert(weights.end(), {255, 0, 0, 0});
        }
        const Json attributes{{"POSITION", accessor(positions, 3)},
                              {"TEXCOORD_0", accessor(std::vector(positions.size() / 3 * 2, 0.5f), 2)},
                              {"JOINTS_0", accessor(joints, 4)},
                              {"WEIGHTS_0", accessor(weights, 4)}};
        gltf["accessors"].back()["normalized"] = true;
        gltf["meshes"][0]["primitives"].push_back({{"attributes", attributes}, {"material", material}});
    }

    void clip(const char* name) { gltf["animations"].push_back({{"name", name}}); }

    /// Adds keys to the last clip. They are evenly spread over its time.
    void keys(int node, const std::string& path, float seconds, const std::vector<float>& values) {
        const std::size_t width = path == "rotation" ? 4 : 3;
        std::vector<float> times(values.size() / width);
        for (std::size_t key = 0; key < times.size(); ++key) {
            times[key] = seconds * static_cast<float>(key) / static_cast<float>(times.size() - 1);
        }
        const Json sampler{{"input", accessor(times, 1)}, {"output", accessor(values, width)}};
        Json& animation = gltf["animations"].back();
        animation["samplers"].push_back(sampler);
        animation["channels"].push_back(
            {{"sampler", animation["samplers"].size() - 1}, {"target", {{"node", node}, {"path", path}}}});
    }

    void steps(int leading, int trailing, float seconds) {
        keys(leading, "translation", seconds, {0, 0, 0.4f, 0, 0, 0, 0, 0, -0.4f, 0, 0.2f, 0, 0, 0, 0.4f});
        keys(trailing, "translation", seconds, {0, 0, -0.4f, 0, 0.2f, 0, 0, 0, 0.4f, 0, 0, 0, 0, 0, -0.4f});
    }

    Json gltf = Json::parse(R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 1]}],
        "nodes": [{"name": "Body", "mesh": 0, "skin": 0}, {"name": "Body", "children": [2, 3]},
                  {"name": "Left"}, {"name": "Right"}],
        "skins": [{"joints": [1, 2, 3]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 1]}},
                      {"pbrMetallicRoughness": {"baseColorFactor": [0, 1, 0, 1]}},
                      {"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 1, 1]}}]})");
    std::string bytes;
};

} // namespace

std::string puppetGltf(const std::string& texture) {
    constexpr int body = 1;
    constexpr int left = 2;
    constexpr int right = 3;
    PuppetWriter out;
    out.box({Vec3(-0.3f, 0.4f, -0.2f), Vec3(0.3f, 2.0f, 0.2f)}, 0, 0);
    out.box({Vec3(-0.1f, 1.6f, 0.2f), Vec3(0.1f, 1.8f, 0.4f)}, 0, 1);
    out.box({Vec3(0.1f, 0.0f, -0.1f), Vec3(0.3f, 0.2f, 0.1f)}, 1, 2);
    out.box({Vec3(-0.3f, 0.0f, -0.1f), Vec3(-0.1f, 0.2f, 0.1f)}, 2, 2);
    std::vector<float> identities(std::size_t{3} * 16);
    for (std::size_t index = 0; index < identities.size(); ++index) {
        identities[index] = index % 16 % 5 == 0 ? 1.0f : 0.0f;
    }
    const std::size_t binds = out.accessor(identities, 16);
    out.gltf["skins"][0]["inverseBindMatrices"] = binds;

    out.clip("Idle");
    out.keys(body, "translation", 1.0f, {0, 0, 0, 0, 0, 0});
    out.clip("Walk");
    out.steps(left, right, 1.0f);
    out.clip("Run");
    out.steps(right, left, 0.4f);
    out.keys(body, "translation", 0.4f, {0, 0, 0, 0, 0, 1.6f});
    out.clip("Jump");
    out.keys(body, "translation", 1.5f, {0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0});
    out.clip("Wave");
    out.keys(body, "rotation", 1.0f, {0, 0, 0, 1, 0, 0, 0.28f, 0.96f, 0, 0, 0, 1});
    if (!texture.empty()) {
        out.gltf["images"][0]["uri"] = texture;
        out.gltf["textures"][0]["source"] = 0;
        out.gltf["materials"][0]["pbrMetallicRoughness"] = {{"baseColorTexture", {{"index", 0}}}};
    }
    out.gltf["buffers"][0] = {{"byteLength", out.bytes.size()},
                              {"uri", "data:application/octet-stream;base64," + encodeBase64(out.bytes)}};
    return out.gltf.dump();
}

} // namespace sightline
