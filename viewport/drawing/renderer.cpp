#include "viewport/drawing/renderer.h"

#include "viewport/drawing/culling.h"
#include "viewport/drawing/mesh_instances.h"
#include "viewport/drawing/overlay_layer.h"
#include "viewport/drawing/scene_target.h"
#include "viewport/drawing/scenery.h"
#include "viewport/drawing/stump_layer.h"
#include "viewport/drawing/sun_shadow.h"
#include "viewport/drawing/view_branch.h"

#include <QCoreApplication>
#include <QOffscreenSurface>
#include <QWindow>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QTechniqueFilter>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>

#include <deque>

namespace sightline {
namespace {

using namespace Qt3DRender;

QFrameGraphNode* addOffscreenTarget(QRenderSurfaceSelector* surface, QFrameGraphNode* parent, QSize size) {
    const SceneTarget offscreen(surface);
    offscreen.resize(size);
    surface->setExternalRenderTargetSize(size);
    auto* selector = new QRenderTargetSelector(parent);
    selector->setTarget(offscreen.target);
    return selector;
}

QTechniqueFilter* addTechniqueFilter(QFrameGraphNode* parent, QFilterKey* key, const SceneTarget& scene) {
    auto* filter = new QTechniqueFilter(parent);
    filter->addMatch(key);
    filter->addParameter(new QParameter("sceneColour", scene.colour));
    filter->addParameter(new QParameter("sceneDepth", scene.depth));
    return filter;
}

void addScreenTriangle(Qt3DCore::QEntity* root, const Effects& effects) {
    const Mesh screen{
        {{.position = {-1.0f, -1.0f, 0.0f}}, {.position = {3.0f, -1.0f, 0.0f}}, {.position = {-1.0f, 3.0f, 0.0f}}},
        {{0, 1, 2}}};
    auto* entity = new Qt3DCore::QEntity(root);
    entity->addComponent(makeMeshRenderer(screen));
    entity->addComponent(makeMaterial(effects.screen(), {}));
}

/// An orthographic view has no shadows, so the shadow map follows its inset.
const CameraPose& shadowedPose(const Picture& picture) {
    return picture.main.orthoHeight > 0.0f && !picture.insets.empty() ? picture.insets.front().view.pose
                                                                      : picture.main.pose;
}

} // namespace

struct Renderer::Parts {
    Parts(QObject& surface, std::optional<QSize> offscreenSize)
        : target(offscreenSize ? addOffscreenTarget(selector, shared, *offscreenSize) : shared) {
        selector->setSurface(&surface);
        // Without a child, `insetParent` would be a leaf of the frame graph and draw everything.
        addInset();
        addScreenTriangle(root, effects);
        auto* settings = new QRenderSettings;
        settings->setRenderPolicy(QRenderSettings::Always);
        settings->setActiveFrameGraph(selector);
        root->addComponent(settings);
        engine.setRunMode(Qt3DCore::QAspectEngine::Manual);
        engine.registerAspect(new QRenderAspect);
        engine.setRootEntity(Qt3DCore::QEntityPtr(root));
    }

    void addInset() { insets.emplace_back(insetParent, root, *shared, scene, static_cast<int>(insets.size()) + 1); }

    void runFrame() {
        // New nodes reach the renderer through a queued call.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
        engine.processFrame();
    }

    Qt3DCore::QAspectEngine engine; ///< It owns the root, and through it every node.
    Qt3DCore::QEntity* root = new Qt3DCore::QEntity;
    QRenderSurfaceSelector* selector = new QRenderSurfaceSelector;
    QFilterKey* quality = makeQualityKey(0);
    SceneTarget scene{root}; ///< Each view draws its opaque surfaces here, above the lowest quality.
    QTechniqueFilter* shared = addTechniqueFilter(selector, quality, scene);
    SunShadow shadow{shared, root};
    QFrameGraphNode* target;
    Effects effects{root};
    ViewBranch main{target, root, *shared, scene, 0};
    QFrameGraphNode* insetParent = new QViewport(target);
    std::deque<ViewBranch> insets;
    QRenderCapture* capture = new QRenderCapture(new QNoDraw(target));
    Scenery scenery{root, effects};
    MeshInstances instances{root, effects};
    StumpLayer stumps{root, effects};
    OverlayLayer overlay{root, effects};
    Stage stage;
    std::deque<std::unique_ptr<QRenderCaptureReply>> captures;
};

Renderer::Renderer(QWindow& window) : parts_(std::make_unique<Parts>(window, std::nullopt)) {}
Renderer::Renderer(QOffscreenSurface& surface, QSize size) : parts_(std::make_unique<Parts>(surface, size)) {}
Renderer::~Renderer() = default;

void Renderer::setStage(const Stage& stage, const PreparedMeshes& meshes, const Selection& hidden) {
    if (stage.drawn != parts_->stage.drawn) {
        parts_->shadow.invalidate();
    }
    parts_->stage = stage;
    parts_->scenery.update(stage, meshes, hidden);
    parts_->instances.setMeshes(meshes);
}

void Renderer::draw(const Picture& picture, QSize size, qreal pixelRatio) {
    if (isFinished(picture)) {
        parts_->scene.resize(size);
    }
    parts_->main.show(picture.main, picture, parts_->stage, {{}, size}, size);
    const std::vector<QRect> areas = insetRects(picture, size);
    while (parts_->insets.size() < areas.size()) {
        parts_->addInset();
    }
    for (std::size_t index = 0; index < parts_->insets.size(); ++index) {
        if (index < areas.size()) {
            parts_->insets[index].show(picture.insets[index].view, picture, parts_->stage, areas[index], size);
        } else {
            parts_->insets[index].hide();
        }
    }
    parts_->quality->setValue(static_cast<int>(picture.quality));
    const bool drawsShadow =
        parts_->stage.scene &&
        parts_->shadow.update(shadowedPose(picture), parts_->stage.bounds(),
                              picture.renderMode == RenderMode::Lit ? picture.quality : Quality::Low);
    cullChunks(parts_->scenery.chunks(), parts_->stage, picture, size, drawsShadow);
    parts_->stumps.update(parts_->stage, picture);
    const FrameRegions regions = regionsOf(picture, size);
    parts_->scenery.cullInstances(regions, drawsShadow);
    parts_->instances.update(picture.instances, regions);
    parts_->overlay.update(picture, size, pixelRatio);
    parts_->runFrame();
}

void Renderer::requestCapture() { parts_->captures.emplace_back(parts_->capture->requestCapture()); }

QImage Renderer::takeCapture() {
    constexpr int maxFrames = 20;
    const std::unique_ptr<QRenderCaptureReply> reply = std::move(parts_->captures.front());
    parts_->captures.pop_front();
    for (int frame = 0; frame < maxFrames && !reply->isComplete(); ++frame) {
        parts_->runFrame();
    }
    return reply->image().convertToFormat(QImage::Format_RGB32);
}

QImage Renderer::capture() {
    requestCapture();
    return takeCapture();
}

} // namespace sightline
