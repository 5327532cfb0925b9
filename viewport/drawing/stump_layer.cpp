#include "viewport/drawing/stump_layer.h"

#include <Qt3DRender/QMaterial>

namespace sightline {

StumpLayer::StumpLayer(Qt3DCore::QEntity* root, const Effects& effects)
    : renderer_(makeMeshRenderer(Mesh{{Vertex()}, {{0, 0, 0}}})) {
    auto* entity = new Qt3DCore::QEntity;
    entity->addComponent(renderer_);
    entity->addComponent(makeMaterial(
        effects.cap(),
        {{"baseColour", QVector3D(1.0f, 1.0f, 1.0f)}, {"closed", 1.0f}, {"hiddenIn", layerMask(ViewLayer::GameA)}}));
    entity->setParent(root);
}

void StumpLayer::update(const Stage& stage, const Picture& picture) {
    std::optional<CutoutFrame> frame;
    const auto consider = [&](const View& view) {
        if (!frame && view.cutout && view.cutout->settings.mode == CutoutMode::Full && view.layer == ViewLayer::Game) {
            frame = view.cutout;
        }
    };
    consider(picture.main);
    for (const Inset& inset : picture.insets) {
        consider(inset.view);
    }
    Mesh mesh = frame && stage.drawn ? caps_.capsFor(stage, *frame) : Mesh();
    if (toBytes<Vertex>(mesh.vertices) != toBytes<Vertex>(shown_.vertices)) {
        shown_ = std::move(mesh);
        replaceMesh(*renderer_, shown_);
    }
}

} // namespace sightline
