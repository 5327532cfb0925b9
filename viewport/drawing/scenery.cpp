#include "viewport/drawing/scenery.h"

#include "viewport/picture/picture.h"

#include <QMatrix4x4>
#include <Qt3DCore/QTransform>
#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QTextureWrapMode>

namespace sightline {

namespace {

void appendSurface(std::vector<Triangle>& batch, std::span<const Triangle> triangles, const Surface& surface) {
    const auto part = triangles.subspan(surface.firstTriangle, surface.triangleCount);
    batch.insert(batch.end(), part.begin(), part.end());
}

Qt3DRender::QTextureWrapMode::WrapMode wrapModeOf(Wrap wrap) {
    using Mode = Qt3DRender::QTextureWrapMode;
    return std::array{Mode::Repeat, Mode::ClampToEdge, Mode::MirroredRepeat}.at(static_cast<std::size_t>(wrap));
}

} // namespace

Scenery::DrawMode Scenery::drawModeFor(bool hidden, bool neverCut) {
    if (hidden) {
        return neverCut ? DrawMode::HiddenNeverCut : DrawMode::Hidden;
    }
    return neverCut ? DrawMode::NeverCut : DrawMode::Shown;
}

Qt3DRender::QMaterial* Scenery::createMaterial(Qt3DRender::QEffect* effect, const DrawMaterial& drawMaterial,
                                               DrawMode drawMode, bool closed) {
    const std::array<float, 3>& colour = drawMaterial.colour;
    return makeMaterial(effect, {{"baseColour", QVector3D(colour[0], colour[1], colour[2])},
                                 {"closed", closed ? 1.0f : 0.0f},
                                 {"twoSided", drawMaterial.twoSided ? 1.0f : 0.0f},
                                 {"cuttable", isCuttable(drawMode) ? 1.0f : 0.0f},
                                 {"hiddenIn", drawMode >= DrawMode::Hidden ? layerMask(ViewLayer::Editor) : 0}});
}

const Scenery::Source& Scenery::findOrCreateSource(const std::shared_ptr<const Level>& mesh,
                                                   const PreparedMeshes& meshes) {
    Source& source = sources_[mesh];
    if (source.owner == nullptr) {
        source.owner = new Qt3DCore::QNode;
        source.prepared =
            meshes.contains(mesh) ? meshes.at(mesh) : std::make_shared<const PreparedMesh>(prepareMesh(*mesh));
        source.vertices = makeBuffer(source.prepared->vertices);
        source.vertices->setParent(source.owner);
        for (const DrawMaterial& material : source.prepared->materials) {
            if (material.image && !source.textures.contains({*material.image, material.wrap})) {
                auto* texture = makeTexture(source.prepared->images[*material.image], true);
                texture->wrapMode()->setX(wrapModeOf(material.wrap[0]));
                texture->wrapMode()->setY(wrapModeOf(material.wrap[1]));
                texture->setParent(source.owner);
                source.textures[{*material.image, material.wrap}] = texture;
            }
        }
        source.owner->setParent(root_);
    }
    return source;
}

Qt3DRender::QMaterial* Scenery::createMaterial(const Source& source, const DrawMaterial& drawMaterial,
                                               DrawMode drawMode, bool cut) const {
    const SceneryEffect& effect = drawMaterial.alphaCutoff > 0.0f ? effects_.alphaMasked
                                  : drawMaterial.image            ? effects_.textured
                                                                  : effects_.gridded;
    auto* material = createMaterial(cut ? effect.cut : effect.uncut, drawMaterial, drawMode, false);
    if (drawMaterial.image) {
        material->addParameter(
            new Qt3DRender::QParameter("image", source.textures.at({*drawMaterial.image, drawMaterial.wrap})));
        material->addParameter(new Qt3DRender::QParameter("alphaCutoff", drawMaterial.alphaCutoff));
    }
    return material;
}

Qt3DCore::QEntity* Scenery::buildUnchunked(const Level& mesh, const Source& source,
                                           const std::vector<DrawMode>& drawModes) const {
    std::map<std::pair<DrawMaterial, DrawMode>, std::vector<Triangle>> batches;
    for (const Surface& surface : mesh.surfaces) {
        if (const DrawMode drawMode = drawModes[surface.object]; drawMode != DrawMode::NotDrawn) {
            appendSurface(batches[{source.prepared->materials[surface.material], drawMode}], mesh.mesh.triangles,
                          surface);
        }
    }
    auto* group = new Qt3DCore::QEntity;
    for (const auto& [key, triangles] : batches) {
        auto* entity = new Qt3DCore::QEntity(group);
        entity->addComponent(
            makeMeshRenderer(source.vertices, mesh.mesh.vertices.size(), toBytes<Triangle>(triangles)));
        entity->addComponent(createMaterial(source, key.first, key.second, true));
    }
    return group;
}

Qt3DCore::QEntity* Scenery::buildChunks(const Level& mesh, const Source& source,
                                        const std::vector<DrawMode>& drawModes) {
    auto* group = new Qt3DCore::QEntity;
    std::map<std::pair<DrawMaterial, DrawMode>, ChunkMaterials> materials;
    const auto add = [&](const DrawMaterial& drawMaterial, DrawMode drawMode,
                         std::shared_ptr<const ChunkGeometry> shape) {
        if (drawMode == DrawMode::NotDrawn) {
            return;
        }
        ChunkMaterials& shared = materials[{drawMaterial, drawMode}];
        if (shared.uncut == nullptr) {
            shared = {createMaterial(source, drawMaterial, drawMode, false),
                      isCuttable(drawMode) ? createMaterial(source, drawMaterial, drawMode, true) : nullptr,
                      drawMode < DrawMode::Hidden && drawMaterial.alphaCutoff <= 0.0f, drawMaterial.twoSided};
        }
        chunks_.emplace_back(group, mesh.mesh, source.vertices, std::move(shape), shared);
    };
    for (const PreparedChunk& chunk : source.prepared->chunks) {
        const DrawMode first = drawModes[chunk.surfaces.front().object];
        if (std::ranges::all_of(chunk.surfaces,
                                [&](const Surface& surface) { return drawModes[surface.object] == first; })) {
            add(chunk.drawMaterial, first, chunk.shape);
            continue;
        }
        std::map<DrawMode, std::vector<Triangle>> parts;
        for (const Surface& surface : chunk.surfaces) {
            appendSurface(parts[drawModes[surface.object]], chunk.shape->triangles(), surface);
        }
        for (const auto& [drawMode, triangles] : parts) {
            add(chunk.drawMaterial, drawMode, std::make_shared<const ChunkGeometry>(mesh.mesh, triangles));
        }
    }
    return group;
}

void Scenery::updateLevel(const Stage& stage, const PreparedMeshes& meshes, const Selection& hidden) {
    std::vector<DrawMode> drawModes(stage.objectFlags.drawn.size(), DrawMode::NotDrawn);
    for (std::size_t index = 0; index < drawModes.size(); ++index) {
        if (stage.objectFlags.drawn[index]) {
            drawModes[index] = drawModeFor(
                !hidden.empty() && hidden.contains({ObjectType::Imported, 0, stage.level.level->objects[index].name}),
                stage.objectFlags.neverCut[index]);
        }
    }
    if (stage.level.level == level_ && drawModes == levelDrawModes_) {
        return;
    }
    chunks_.clear();
    delete std::exchange(levelEntity_, nullptr);
    level_ = stage.level.level;
    levelDrawModes_ = std::move(drawModes);
    if (level_) {
        const Source& source = findOrCreateSource(level_, meshes);
        levelEntity_ = buildChunks(*level_, source, levelDrawModes_);
        levelEntity_->setParent(root_);
    }
}

void Scenery::updateProp(DrawnProp& drawn, const StagedProp& prop, DrawMode drawMode, const PreparedMeshes& meshes) {
    if (drawn.drawMode != drawMode || drawn.staged.source != prop.source) {
        delete drawn.entity;
        if (prop.source) {
            std::vector<DrawMode> drawModes;
            for (const LevelObject& object : prop.source->objects) {
                drawModes.push_back(object.drawn ? drawMode : DrawMode::NotDrawn);
            }
            drawn.entity = buildUnchunked(*prop.source, findOrCreateSource(prop.source, meshes), drawModes);
            drawn.entity->addComponent(new Qt3DCore::QTransform);
        } else {
            drawn.entity = new Qt3DCore::QEntity;
            drawn.entity->addComponent(makeMeshRenderer(*prop.mesh));
            drawn.entity->addComponent(
                createMaterial(effects_.gridded.cut, {std::nullopt, {1.0f, 1.0f, 1.0f}}, drawMode, true));
        }
        drawn.entity->setParent(root_);
    } else if (drawn.staged.mesh == prop.mesh) {
        return;
    } else if (!prop.source) {
        replaceMesh(*drawn.entity->componentsOfType<Qt3DRender::QGeometryRenderer>().front(), *prop.mesh);
    }
    if (prop.source) {
        const Eigen::Matrix4f placement = placementTransform(prop.settings, *prop.source).matrix();
        drawn.entity->componentsOfType<Qt3DCore::QTransform>().front()->setMatrix(
            QMatrix4x4(placement.data()).transposed());
    }
    drawn.staged = prop;
    drawn.drawMode = drawMode;
}

void Scenery::update(const Stage& stage, const PreparedMeshes& meshes, const Selection& hidden) {
    updateLevel(stage, meshes, hidden);
    std::set<std::shared_ptr<const Level>> used{level_};
    auto stale = std::exchange(props_, {});
    for (const StagedProp& prop : stage.props) {
        props_.insert(stale.extract(prop.id));
        updateProp(props_[prop.id], prop,
                   drawModeFor(hidden.contains({ObjectType::Prop, prop.id}), prop.settings.neverCut), meshes);
        used.insert(prop.source);
    }
    for (const auto& [id, drawn] : stale) {
        delete drawn.entity;
    }
    for (auto source = sources_.begin(); source != sources_.end();) {
        if (used.contains(source->first)) {
            ++source;
        } else {
            delete source->second.owner;
            source = sources_.erase(source);
        }
    }
}

} // namespace sightline
