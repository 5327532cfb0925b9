#include "drawing/scenery.h"

#include "mesh/chunks.h"
#include "picture/picture.h"

#include <QMatrix4x4>
#include <Qt3DCore/QTransform>
#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>

namespace sightline {

namespace {

/// An image that is nearly all clear uses its alpha for something else, and as a mask would make the surface vanish.
bool hasHoles(const QImage& image) {
    const std::span bytes(image.constBits(), static_cast<std::size_t>(image.sizeInBytes()));
    std::size_t clear = 0;
    for (std::size_t alpha = 3; alpha < bytes.size(); alpha += 4) {
        clear += bytes[alpha] < 128 ? 1U : 0U;
    }
    return clear > 0 && clear * 400 < bytes.size() * 99;
}

} // namespace

Scenery::Showing Scenery::showingOf(bool hidden, bool neverCut) {
    if (hidden) {
        return neverCut ? Showing::HiddenNeverCut : Showing::Hidden;
    }
    return neverCut ? Showing::NeverCut : Showing::Shown;
}

Qt3DRender::QMaterial* Scenery::materialOf(Qt3DRender::QEffect* effect, const std::array<float, 3>& colour,
                                           Showing showing, bool closed) {
    return makeMaterial(effect, {{"baseColour", QVector3D(colour[0], colour[1], colour[2])},
                                 {"closed", closed ? 1.0f : 0.0f},
                                 {"cuttable", isCuttable(showing) ? 1.0f : 0.0f},
                                 {"hiddenIn", showing >= Showing::Hidden ? maskOf(ViewLayer::Editor) : 0}});
}

const Scenery::Source& Scenery::sourceOf(const std::shared_ptr<const Level>& mesh, const LevelImages& images) {
    Source& source = sources_[mesh];
    if (source.owner == nullptr) {
        source.owner = new Qt3DCore::QNode;
        source.vertices = makeBuffer(bytesOf<Vertex>(mesh->mesh.vertices));
        source.vertices->setParent(source.owner);
        source.textures.resize(mesh->textures.size());
        source.hasHoles.resize(mesh->textures.size());
        for (std::size_t index = 0; images.contains(mesh) && index < source.textures.size(); ++index) {
            if (const QImage& image = images.at(mesh)[index]; !image.isNull()) {
                source.textures[index] = makeTexture(image, true);
                source.textures[index]->setParent(source.owner);
                source.hasHoles[index] = hasHoles(image);
            }
        }
        source.owner->setParent(root_);
    }
    return source;
}

Qt3DCore::QEntity* Scenery::buildImported(const Level& mesh, const Source& source, const std::vector<Showing>& showings,
                                          std::vector<Chunk>* chunks) const {
    // Exporters repeat one material under many names, and each entity costs a draw call.
    std::map<std::tuple<std::optional<std::uint32_t>, std::array<float, 3>, Showing, float>, std::vector<Triangle>>
        batches;
    for (const Surface& surface : mesh.surfaces) {
        if (const Showing showing = showings[surface.object]; showing != Showing::Absent) {
            const Material& material = mesh.materials[surface.material];
            const auto image = source.imageOf(material);
            std::vector<Triangle>& batch = batches[{image, material.colour, showing,
                                                    image && source.hasHoles[*image] ? material.alphaCutoff : 0.0f}];
            const auto first = mesh.mesh.triangles.begin() + surface.firstTriangle;
            batch.insert(batch.end(), first, first + surface.triangleCount);
        }
    }
    auto* group = new Qt3DCore::QEntity;
    for (const auto& [look, triangles] : batches) {
        const auto materialWith = [&, &key = look](bool cut) {
            const auto& [image, colour, showing, cutoff] = key;
            const SceneryEffect& effect = cutoff > 0.0f ? effects_.holed : image ? effects_.textured : effects_.gridded;
            auto* material = materialOf(cut ? effect.cut : effect.whole, colour, showing, false);
            material->setParent(group);
            if (image) {
                material->addParameter(new Qt3DRender::QParameter("image", source.textures[*image]));
                material->addParameter(new Qt3DRender::QParameter("alphaCutoff", cutoff));
            }
            return material;
        };
        if (chunks == nullptr) {
            auto* entity = new Qt3DCore::QEntity(group);
            entity->addComponent(makeMeshRenderer(source.vertices, mesh.mesh.vertices.size(), triangles));
            entity->addComponent(materialWith(true));
            continue;
        }
        const auto showing = std::get<Showing>(look);
        const ChunkLook materials{materialWith(false), isCuttable(showing) ? materialWith(true) : nullptr,
                                  showing < Showing::Hidden && std::get<float>(look) <= 0.0f};
        // Smaller chunks cull better, but past a few hundred their draw calls cost more than that saves.
        const std::size_t most = std::max<std::size_t>(mesh.mesh.triangles.size() / 160, 4000);
        for (std::vector<Triangle>& part : splitIntoChunks(mesh.mesh, triangles, most)) {
            chunks->emplace_back(group, mesh.mesh, source.vertices, std::move(part), materials);
        }
    }
    return group;
}

void Scenery::updateLevel(const Stage& stage, const LevelImages& images, const Selection& hidden) {
    std::vector<Showing> showings(stage.uses.drawn.size(), Showing::Absent);
    for (std::size_t index = 0; index < showings.size(); ++index) {
        if (stage.uses.drawn[index]) {
            showings[index] = showingOf(
                !hidden.empty() && hidden.contains({ObjectType::Imported, 0, stage.level.level->objects[index].name}),
                stage.uses.neverCut[index]);
        }
    }
    if (stage.level.level == level_ && showings == levelShowings_) {
        return;
    }
    chunks_.clear();
    delete std::exchange(levelEntity_, nullptr);
    level_ = stage.level.level;
    levelShowings_ = std::move(showings);
    if (level_) {
        levelEntity_ = buildImported(*level_, sourceOf(level_, images), levelShowings_, chunked_ ? &chunks_ : nullptr);
        levelEntity_->setParent(root_);
    }
}

void Scenery::updateProp(DrawnProp& drawn, const StagedProp& prop, Showing showing, const LevelImages& images) {
    if (drawn.showing != showing || drawn.staged.source != prop.source) {
        delete drawn.entity;
        if (prop.source) {
            std::vector<Showing> showings;
            for (const LevelObject& object : prop.source->objects) {
                showings.push_back(object.drawn ? showing : Showing::Absent);
            }
            drawn.entity = buildImported(*prop.source, sourceOf(prop.source, images), showings, nullptr);
            drawn.entity->addComponent(new Qt3DCore::QTransform);
        } else {
            drawn.entity = new Qt3DCore::QEntity;
            drawn.entity->addComponent(makeMeshRenderer(*prop.mesh));
            drawn.entity->addComponent(materialOf(effects_.gridded.cut, {1.0f, 1.0f, 1.0f}, showing, true));
        }
        drawn.entity->setParent(root_);
    } else if (drawn.staged.mesh == prop.mesh) {
        return;
    } else if (!prop.source) {
        replaceMesh(*drawn.entity->componentsOfType<Qt3DRender::QGeometryRenderer>().front(), *prop.mesh);
    }
    if (prop.source) {
        const Eigen::Matrix4f placement = placementOf(prop.settings, *prop.source).matrix();
        drawn.entity->componentsOfType<Qt3DCore::QTransform>().front()->setMatrix(
            QMatrix4x4(placement.data()).transposed());
    }
    drawn.staged = prop;
    drawn.showing = showing;
}

void Scenery::update(const Stage& stage, const LevelImages& images, const Selection& hidden) {
    updateLevel(stage, images, hidden);
    std::set<std::shared_ptr<const Level>> used{level_};
    auto stale = std::exchange(props_, {});
    for (const StagedProp& prop : stage.props) {
        props_.insert(stale.extract(prop.id));
        updateProp(props_[prop.id], prop,
                   showingOf(hidden.contains({ObjectType::Prop, prop.id}), prop.settings.neverCut), images);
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
