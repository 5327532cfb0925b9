#include "export/exporters.h"

#include "data/archive.h"
#include "level/import/glb.h"
#include "level/mesh/shapes.h"

namespace sightline {
namespace {

/// glTF needs a unit normal everywhere, even on a triangle with no area.
Vec3 normalAt(const Mesh& mesh, std::size_t triangle, std::size_t corner) {
    const Vec3& smooth = mesh.vertices[mesh.triangles[triangle][corner]].normal;
    const Vec3 normal = smooth.isZero() ? mesh.areaNormal(triangle) : smooth;
    return normal.squaredNorm() > 1e-24f ? normal.normalized() : up(1.0f);
}

/// Builds one binary glTF file. It uses the level file's own axes, so that an engine imports both the same way.
class GlbWriter {
public:
    Json json{{"asset", {{"version", "2.0"}, {"generator", "Sightline"}}},
              {"scene", 0},
              {"scenes", Json::array({Json::object()})}};

    /// Adds an accessor with `width` numbers per element, and returns its index.
    std::size_t addFloats(const std::vector<float>& numbers, std::size_t width) {
        std::vector<float> min(width, std::numeric_limits<float>::max());
        std::vector<float> max(width, std::numeric_limits<float>::lowest());
        json["bufferViews"].push_back(
            {{"buffer", 0}, {"byteOffset", binary_.written().size()}, {"byteLength", 4 * numbers.size()}});
        for (std::size_t index = 0; float number : numbers) {
            min[index % width] = std::min(min[index % width], number);
            max[index % width] = std::max(max[index % width], number);
            binary_.number(number);
            ++index;
        }
        json["accessors"].push_back({{"bufferView", json["bufferViews"].size() - 1},
                                     {"componentType", 5126},
                                     {"count", numbers.size() / width},
                                     {"type", width == 1 ? "SCALAR" : "VEC" + std::to_string(width)},
                                     {"min", min},
                                     {"max", max}});
        return json["accessors"].size() - 1;
    }

    Json& addNode(const std::string& name, const Vec3& position, const Eigen::Quaternionf& rotation) {
        json["scenes"][0]["nodes"].push_back(json["nodes"].size());
        return json["nodes"].emplace_back(Json{{"name", name},
                                               {"translation", {position.x(), position.y(), position.z()}},
                                               {"rotation", {rotation.x(), rotation.y(), rotation.z(), rotation.w()}}});
    }

    /// `mesh` is in world space. Its node gets the object's position and yaw, so that the pivot is right.
    void addMesh(const std::string& name, const Mesh& mesh, const Vec3& position, float yaw, Colour colour,
                 const Json& extras) {
        const Eigen::Affine3f toLocal = placementTransform(position, yaw).inverse();
        std::vector<float> corners;
        std::vector<float> normals;
        for (std::size_t corner = 0; corner < 3 * mesh.triangles.size(); ++corner) {
            const Vec3 local = toLocal * mesh.corner(corner / 3, corner % 3);
            corners.insert(corners.end(), local.begin(), local.end());
            const Vec3 normal = toLocal.linear() * normalAt(mesh, corner / 3, corner % 3);
            normals.insert(normals.end(), normal.begin(), normal.end());
        }
        const auto linear = [&](std::size_t channel) {
            return std::pow(static_cast<float>(colour[channel]) / 255.0f, channel < 3 ? 2.2f : 1.0f);
        };
        Json attributes;
        for (const auto& [attribute, numbers] : {std::pair("POSITION", &corners), {"NORMAL", &normals}}) {
            attributes[attribute] = addFloats(*numbers, 3);
            json["bufferViews"].back()["target"] = 34962;
        }
        json["materials"].push_back(
            {{"name", name},
             {"doubleSided", true},
             {"alphaMode", colour[3] < 255 ? "BLEND" : "OPAQUE"},
             {"pbrMetallicRoughness",
              {{"baseColorFactor", {linear(0), linear(1), linear(2), linear(3)}}, {"metallicFactor", 0}}}});
        const std::size_t number = json["materials"].size() - 1;
        json["meshes"].push_back(
            {{"name", name}, {"primitives", Json::array({{{"attributes", attributes}, {"material", number}}})}});
        Json& node = addNode(name, position, rotationFromAngles(yaw, 0.0f));
        node["mesh"] = number;
        node["extras"] = extras;
    }

    static Eigen::Quaternionf rotationFromAngles(float yaw, float pitch) {
        return Eigen::AngleAxisf(radians(-yaw), Vec3::UnitY()) * Eigen::AngleAxisf(radians(-pitch), Vec3::UnitX());
    }

    std::string finish() {
        json["buffers"].push_back({{"byteLength", binary_.written().size()}});
        return packGlb(compactJson(json), binary_.written());
    }

private:
    Archive binary_;
};

/// Returns the mesh that shows a volume. A prism gets its sides only, without caps.
Mesh volumeMesh(const VolumeShape& shape) {
    Mesh mesh;
    if (shape.kind == ShapeKind::Sphere) {
        const Mesh ball = capsuleMesh(0.5f, 1.0f, white);
        const Box3 bounds = ball.bounds();
        mesh.append(ball, placementTransform(shape.position, shape.yaw) *
                              Eigen::Scaling(Vec3(shape.size.cwiseQuotient(bounds.sizes()))) *
                              Eigen::Translation3f(-bounds.center()));
    } else if (shape.kind != ShapeKind::Prism) {
        mesh = propMesh(
            {shape.kind == ShapeKind::Box ? PropShape::Box : PropShape::Pillar, shape.position, shape.size, shape.yaw});
    }
    for (std::size_t corner = 0; shape.kind == ShapeKind::Prism && corner < shape.outline.size(); ++corner) {
        const Vec3 from = shape.toWorld(fromXZ(shape.outline[corner], -shape.size.y() / 2.0f));
        const Vec3 to =
            shape.toWorld(fromXZ(shape.outline[(corner + 1) % shape.outline.size()], -shape.size.y() / 2.0f));
        addFace(mesh, std::array<Vec3, 4>{from, to, to + up(shape.size.y()), from + up(shape.size.y())}, white);
    }
    return mesh;
}

std::string cameraGlb(const std::string& name, const Run& run) {
    GlbWriter glb;
    std::vector<float> times;
    std::vector<float> positions;
    std::vector<float> rotations;
    const CameraPose& first = run.camera->frames.front().pose;
    Eigen::Quaternionf before = GlbWriter::rotationFromAngles(first.yaw, first.pitch);
    glb.addNode(name, first.eye, before)["camera"] = 0;
    for (const CameraFrame& frame : run.camera->frames) {
        Eigen::Quaternionf rotation = GlbWriter::rotationFromAngles(frame.pose.yaw, frame.pose.pitch);
        rotation.coeffs() *= rotation.dot(before) < 0.0f ? -1.0f : 1.0f; // Interpolate along the shorter arc.
        before = rotation;
        times.push_back(static_cast<float>(secondsAt(static_cast<int>(times.size()))));
        positions.insert(positions.end(), frame.pose.eye.begin(), frame.pose.eye.end());
        rotations.insert(rotations.end(), rotation.coeffs().begin(), rotation.coeffs().end());
    }
    glb.json["cameras"].push_back(
        {{"name", name},
         {"type", "perspective"},
         {"perspective",
          {{"yfov", radians(first.fov)}, {"aspectRatio", exportAspect}, {"znear", 0.1}, {"zfar", 5000}}}});
    Json animation{{"name", name}, {"channels", Json::array()}, {"samplers", Json::array()}};
    const std::size_t clock = glb.addFloats(times, 1);
    for (const auto& [path, output] :
         {std::pair("translation", glb.addFloats(positions, 3)), {"rotation", glb.addFloats(rotations, 4)}}) {
        animation["channels"].push_back(
            {{"sampler", animation["samplers"].size()}, {"target", {{"node", 0}, {"path", path}}}});
        animation["samplers"].push_back({{"input", clock}, {"output", output}});
    }
    glb.json["animations"].push_back(animation);
    return glb.finish();
}

} // namespace

void exportGltf(const ExportJob& job) {
    const auto& [project, stage] = job.scenario;
    GlbWriter props;
    for (std::size_t index = 0; index < project.props.size(); ++index) {
        const PropSettings& prop = project.props[index].settings;
        props.addMesh(project.props[index].identity.name, propMesh(prop, stage.props[index].source.get()),
                      prop.position, prop.yaw, prop.colour, {{"never_cut", prop.neverCut}});
    }
    GlbWriter volumes;
    for (const Volume& volume : project.volumes) {
        const VolumeShape& shape = volume.settings.shape;
        volumes.addMesh(volume.identity.name, volumeMesh(shape), shape.position, shape.yaw, {150, 105, 255, 70},
                        {{"priority", volume.settings.priority}});
    }
    if (!project.props.empty()) {
        job.files["gltf/props.glb"] = props.finish();
    }
    if (!project.volumes.empty()) {
        job.files["gltf/volumes.glb"] = volumes.finish();
    }
    for (const auto& [name, run] : job.runs) {
        job.files["gltf/camera_" + name + ".glb"] = cameraGlb(name, run);
    }
}

} // namespace sightline
