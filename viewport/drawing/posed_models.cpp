#include "viewport/drawing/posed_models.h"

#include "level/animation/skinning.h"

#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QMaterial>

namespace sightline {

namespace {

/// Adds the two corners of the bounds as vertices. Every part refers to them, so that Qt 3D finds the same bounds for a
/// small part as for the whole model. See `InstanceBatch::setBounds`.
Mesh withCorners(std::vector<Vertex> vertices) {
    Mesh mesh{std::move(vertices), {}};
    Box3 bounds;
    for (const Vertex& vertex : mesh.vertices) {
        bounds.extend(vertex.position);
    }
    mesh.vertices.insert(mesh.vertices.end(), {{.position = bounds.min()}, {.position = bounds.max()}});
    return mesh;
}

} // namespace

PosedModels::PosedModels(Qt3DCore::QEntity* root, const Effects& effects, std::shared_ptr<const Level> file,
                         const PreparedMesh& prepared)
    : owner_(new Qt3DCore::QEntity), file_(std::move(file)) {
    std::map<DrawMaterial, std::vector<Triangle>> byMaterial;
    for (const Surface& surface : file_->surfaces) {
        if (file_->objects[surface.object].drawn) {
            std::ranges::copy(file_->trianglesOf(surface),
                              std::back_inserter(byMaterial[prepared.materials[surface.material]]));
        }
    }
    std::map<std::pair<std::uint32_t, std::array<Wrap, 2>>, Qt3DRender::QAbstractTexture*> textures;
    const Mesh atRest = withCorners(file_->mesh.vertices);
    const auto corner = static_cast<std::uint32_t>(file_->mesh.vertices.size());
    for (auto& [drawn, triangles] : byMaterial) {
        triangles.push_back({corner, corner, corner + 1});
        // A figure is never blended, so a translucent texture such as hair is drawn as a mask.
        auto* material = makeMaterial(effects.figure(drawn.image.has_value()),
                                      {{"baseColour", toQt(Vec3(drawn.colour.data()))},
                                       {"alphaCutoff", drawn.opacity ? 0.5f : drawn.alphaCutoff},
                                       {"closed", 0.0f},
                                       {"hiddenIn", 0},
                                       {"isPlayer", 1.0f},
                                       {"isActor", 0.0f}});
        if (drawn.image) {
            auto*& texture = textures[{*drawn.image, drawn.wrap}];
            if (texture == nullptr) {
                texture = makeWrappedTexture(prepared.images[*drawn.image], drawn.wrap);
                texture->setParent(owner_);
            }
            material->addParameter(new Qt3DRender::QParameter("image", texture));
        }
        material->setParent(owner_);
        parts_.push_back({material, ChunkGeometry(atRest, triangles)});
    }
    owner_->setParent(root);
}

PosedModels::~PosedModels() { delete owner_; }

void PosedModels::clear() {
    shown_ = 0;
    for (const Copy& copy : copies_) {
        std::ranges::for_each(copy.batches, &InstanceBatch::clear);
    }
}

void PosedModels::add(const Pose& pose, const Eigen::Affine3f& placement, const InstanceData& data) {
    if (shown_ == copies_.size()) {
        Copy& made =
            copies_.emplace_back(Copy{makeBuffer(toBytes<Vertex>(withCorners(file_->mesh.vertices).vertices))});
        made.vertices->setParent(owner_);
        for (const Part& part : parts_) {
            made.batches.push_back(std::make_unique<InstanceBatch>(
                owner_, made.vertices, file_->mesh.vertices.size() + 2, part.shape, ChunkMaterials{part.material}));
        }
    }
    Copy& copy = copies_[shown_++];
    if (copy.pose != pose) {
        copy.pose = pose;
        const std::vector<Vertex> posed = withCorners(skinVertices(*file_, pose)).vertices;
        copy.vertices->setData(toBytes<Vertex>(posed));
        for (const auto& batch : copy.batches) {
            batch->setBounds({posed[posed.size() - 2].position, posed.back().position});
        }
    }
    for (const auto& batch : copy.batches) {
        batch->add(placement, data);
    }
}

void PosedModels::cull(const FrameRegions& regions) {
    for (const Copy& copy : copies_) {
        for (const auto& batch : copy.batches) {
            batch->cull(regions, false);
        }
    }
}

} // namespace sightline
