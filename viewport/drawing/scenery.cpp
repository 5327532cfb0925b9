#include "viewport/drawing/scenery.h"

#include "viewport/picture/picture.h"

#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>

namespace sightline {

namespace {

void appendSurface(std::vector<Triangle>& batch, std::span<const Triangle> triangles, const Surface& surface) {
    const auto part = triangles.subspan(surface.firstTriangle, surface.triangleCount);
    batch.insert(batch.end(), part.begin(), part.end());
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
            for (const auto& image : {material.image, material.emissiveImage}) {
                if (image && !source.textures.contains({*image, material.wrap})) {
                    auto* texture = makeWrappedTexture(source.prepared->images[*image], material.wrap);
                    texture->setParent(source.owner);
                    source.textures[{*image, material.wrap}] = texture;
                }
            }
        }
        source.owner->setParent(root_);
    }
    return source;
}

Qt3DRender::QMaterial* Scenery::createMaterial(const Source& source, const DrawMaterial& drawMaterial,
                                               DrawMode drawMode, bool cut) const {
    const auto& [red, green, blue] = drawMaterial.emissive;
    const SurfaceFeatures features{.textured = drawMaterial.image.has_value(),
                                   .alphaMasked = drawMaterial.alphaCutoff > 0.0f,
                                   .blended = drawMaterial.opacity.has_value(),
                                   .glows = drawMaterial.unlit || red + green + blue > 0.0f,
                                   .glowsByTexture = drawMaterial.emissiveImage.has_value(),
                                   .cut = cut};
    auto* material = createMaterial(effects_->scenery(features), drawMaterial, drawMode, false);
    const auto add = [&](const char* name, const auto& value) {
        material->addParameter(new Qt3DRender::QParameter(name, value));
    };
    if (drawMaterial.image) {
        add("image", source.textures.at({*drawMaterial.image, drawMaterial.wrap}));
        add("alphaCutoff", drawMaterial.alphaCutoff);
    }
    if (drawMaterial.opacity) {
        add("opacity", *drawMaterial.opacity);
    }
    if (features.glows) {
        add("unlit", drawMaterial.unlit ? 1.0f : 0.0f);
        add("emissive", QVector3D(red, green, blue));
    }
    if (drawMaterial.emissiveImage) {
        add("emissiveImage", source.textures.at({*drawMaterial.emissiveImage, drawMaterial.wrap}));
    }
    return material;
}

ChunkMaterials Scenery::createMaterials(const Source& source, const DrawMaterial& drawMaterial,
                                        DrawMode drawMode) const {
    return {createMaterial(source, drawMaterial, drawMode, false),
            isCuttable(drawMode) ? createMaterial(source, drawMaterial, drawMode, true) : nullptr,
            drawMode < DrawMode::Hidden && drawMaterial.alphaCutoff <= 0.0f && !drawMaterial.opacity,
            drawMaterial.twoSided};
}

Scenery::Pieces Scenery::buildPieces(const Level& mesh, const Source& source, const std::vector<DrawMode>& drawModes,
                                     bool onlyInstances) const {
    struct Gathered {
        std::vector<Triangle> triangles;
        std::vector<Eigen::Affine3f> placements;
    };
    // Instances are gathered by their range of triangles, and the other surfaces only by how they are drawn.
    std::map<std::tuple<std::uint32_t, DrawMaterial, DrawMode>, Gathered> gathered;
    for (const Surface& surface : mesh.surfaces) {
        const DrawMode drawMode = drawModes[surface.object];
        if (drawMode == DrawMode::NotDrawn || (onlyInstances && !surface.isInstance())) {
            continue;
        }
        auto& [triangles, placements] = gathered[{surface.isInstance() ? surface.firstTriangle : Surface::inWorldSpace,
                                                  source.prepared->materials[surface.material], drawMode}];
        const bool isFirst = placements.empty();
        if (isFirst || !surface.isInstance()) {
            appendSurface(triangles, mesh.mesh.triangles, surface);
        }
        if (isFirst || surface.isInstance()) {
            placements.push_back(mesh.placementOf(surface));
        }
    }
    Pieces pieces;
    for (auto& [key, piece] : gathered) {
        const auto& [range, drawMaterial, drawMode] = key;

        pieces.push_back({std::make_unique<InstanceBatch>(root_, source.vertices, mesh.mesh.vertices.size(),
                                                          ChunkGeometry(mesh.mesh, piece.triangles),
                                                          createMaterials(source, drawMaterial, drawMode)),
                          std::move(piece.placements)});
    }
    return pieces;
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
            shared = createMaterials(source, drawMaterial, drawMode);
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
    levelPieces_.clear();
    delete std::exchange(levelEntity_, nullptr);
    level_ = stage.level.level;
    levelDrawModes_ = std::move(drawModes);
    if (level_) {
        const Source& source = findOrCreateSource(level_, meshes);
        levelEntity_ = buildChunks(*level_, source, levelDrawModes_);
        levelEntity_->setParent(root_);
        levelPieces_ = buildPieces(*level_, source, levelDrawModes_, true);
        for (Piece& piece : levelPieces_) {
            for (const Eigen::Affine3f& placement : std::exchange(piece.placements, {})) {
                piece.batch->add(placement);
            }
        }
    }
}

Scenery::Pieces Scenery::buildProp(const PropForm& form, const PreparedMeshes& meshes,
                                   std::map<PropForm, Pieces>& unused) {
    if (form.source) {
        std::vector<DrawMode> drawModes;
        for (const LevelObject& object : form.source->objects) {
            drawModes.push_back(object.drawn ? form.drawMode : DrawMode::NotDrawn);
        }
        return buildPieces(*form.source, findOrCreateSource(form.source, meshes), drawModes, false);
    }
    const Mesh mesh = propMesh({.shape = form.shape, .size = Vec3(form.size.data()), .colour = form.colour});
    // A prop that is being resized takes over its last batch, because a new one would be missing for a frame or two.
    const auto spare = std::ranges::find_if(
        unused, [&](const auto& each) { return !each.first.source && each.first.drawMode == form.drawMode; });
    Pieces pieces(1);
    if (spare != unused.end()) {
        pieces = std::move(unused.extract(spare).mapped());
        pieces.front().batch->setMesh(mesh);
    } else {
        const DrawMaterial plain{std::nullopt, {1.0f, 1.0f, 1.0f}};
        const ChunkMaterials materials{
            createMaterial(effects_->scenery({}), plain, form.drawMode, true),
            isCuttable(form.drawMode) ? createMaterial(effects_->scenery({.cut = true}), plain, form.drawMode, true)
                                      : nullptr};
        pieces.front() = {std::make_unique<InstanceBatch>(root_, mesh, materials), {Eigen::Affine3f::Identity()}};
    }

    return pieces;
}

void Scenery::updateProps(const Stage& stage, const PreparedMeshes& meshes, const Selection& hidden) {
    std::map<PropForm, std::vector<const PropSettings*>> byForm;
    for (const StagedProp& prop : stage.props) {
        const DrawMode drawMode = drawModeFor(hidden.contains({ObjectType::Prop, prop.id}), prop.settings.neverCut);
        const PropSettings form = formOf(prop.settings);
        byForm[{prop.source, drawMode, form.shape, {form.size.x(), form.size.y(), form.size.z()}, form.colour}]
            .push_back(&prop.settings);
    }
    auto unused = std::exchange(props_, {});
    for (const auto& [form, props] : byForm) {
        props_.insert(unused.extract(form));
    }
    for (const auto& [form, props] : byForm) {
        if (!props_.contains(form)) {
            props_[form] = buildProp(form, meshes, unused);
        }
        for (const Piece& piece : props_.at(form)) {
            piece.batch->clear();
            for (const PropSettings* prop : props) {
                const Eigen::Affine3f placement =
                    form.source ? placementTransform(*prop, *form.source)
                                : placementTransform(prop->position, prop->yaw) *
                                      Eigen::Scaling(Vec3(prop->size.cwiseQuotient(Vec3(form.size.data()))));
                const bool isTinted = !form.source && form.colour == white;
                for (const Eigen::Affine3f& inMesh : piece.placements) {
                    piece.batch->add(placement * inMesh, {.colour = isTinted ? prop->colour : white});
                }
            }
        }
    }
}

void Scenery::cullInstances(const FrameRegions& regions, bool drawsShadow) {
    const auto cull = [&](const Pieces& pieces) {
        for (const Piece& piece : pieces) {
            piece.batch->cull(regions, drawsShadow);
        }
    };
    cull(levelPieces_);
    for (const auto& [form, pieces] : props_) {
        cull(pieces);
    }
}

void Scenery::update(const Stage& stage, const PreparedMeshes& meshes, const Selection& hidden) {
    const auto hasNewTextures = [&](const auto& source) {
        return meshes.contains(source.first) && meshes.at(source.first) != source.second.prepared;
    };
    if (std::ranges::any_of(sources_, hasNewTextures)) {
        update({}, {}, {});
    }
    updateLevel(stage, meshes, hidden);
    updateProps(stage, meshes, hidden);
    std::set<std::shared_ptr<const Level>> used{level_};
    for (const auto& [form, pieces] : props_) {
        used.insert(form.source);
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
