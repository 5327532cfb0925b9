#include "drawing/scenery.h"

#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QMaterial>

namespace sightline {

Qt3DCore::QEntity* Scenery::buildLevel(const Level& level, const LevelImages& images) const {
    // Exporters repeat one material under many names, and each entity costs a draw call.
    std::map<std::pair<std::optional<std::uint32_t>, std::array<float, 3>>, std::vector<Triangle>> batches;
    for (const Surface& surface : level.surfaces) {
        if (level.objects[surface.object].drawn) {
            const Material& material = level.materials[surface.material];
            const bool hasImage =
                material.texture && *material.texture < images.size() && !images[*material.texture].isNull();
            std::vector<Triangle>& batch = batches[{hasImage ? material.texture : std::nullopt, material.colour}];
            const auto first = level.mesh.triangles.begin() + surface.firstTriangle;
            batch.insert(batch.end(), first, first + surface.triangleCount);
        }
    }

    auto* group = new Qt3DCore::QEntity;
    auto* vertices = makeBuffer(bytesOf<Vertex>(level.mesh.vertices));
    vertices->setParent(group);
    std::map<std::uint32_t, Qt3DRender::QAbstractTexture*> textures;
    for (const auto& [look, triangles] : batches) {
        const auto& [image, colour] = look;
        auto* material = makeMaterial(
            image ? effects_.textured : effects_.gridded,
            {{"baseColour", QVector3D(colour[0], colour[1], colour[2])}, {"closed", 0.0f}, {"cuttable", 1.0f}});
        if (image) {
            auto*& texture = textures[*image];
            texture = texture != nullptr ? texture : makeTexture(images[*image], true);
            material->addParameter(new Qt3DRender::QParameter("image", texture));
        }
        auto* entity = new Qt3DCore::QEntity(group);
        entity->addComponent(makeMeshRenderer(vertices, level.mesh.vertices.size(), triangles));
        entity->addComponent(material);
    }
    group->setParent(root_);
    return group;
}

Qt3DCore::QEntity* Scenery::buildProp(const StagedProp& prop) const {
    auto* entity = new Qt3DCore::QEntity;
    entity->addComponent(makeMeshRenderer(*prop.mesh));
    entity->addComponent(makeMaterial(effects_.gridded, {{"baseColour", QVector3D(1.0f, 1.0f, 1.0f)},
                                                         {"closed", 1.0f},
                                                         {"cuttable", prop.settings.neverCut ? 0.0f : 1.0f}}));
    entity->setParent(root_);
    return entity;
}

void Scenery::update(const Stage& stage, const LevelImages& images) {
    if (stage.level.level != level_) {
        delete levelEntity_;
        level_ = stage.level.level;
        levelEntity_ = level_ ? buildLevel(*level_, images) : nullptr;
    }

    auto stale = std::exchange(props_, {});
    for (const StagedProp& prop : stage.props) {
        if (auto kept = stale.extract(prop.mesh)) {
            props_.insert(std::move(kept));
        } else if (!props_.contains(prop.mesh)) {
            props_.emplace(prop.mesh, buildProp(prop));
        }
    }
    for (const auto& [mesh, entity] : stale) {
        delete entity;
    }
}

} // namespace sightline
