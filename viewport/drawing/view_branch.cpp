#include "viewport/drawing/view_branch.h"

#include "cutout/cutout_uniforms.h"
#include "viewport/drawing/effects.h"

#include <QColor>
#include <QVector2D>
#include <QVector4D>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QFrustumCulling>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QSortPolicy>
#include <Qt3DRender/QTechniqueFilter>
#include <Qt3DRender/QViewport>

namespace sightline {
namespace {

constexpr int noPass = -1;
constexpr float nearDistance = 0.1f;
constexpr float farDistance = 5000.0f;

Qt3DRender::QFilterKey* addPassLeaf(Qt3DRender::QFrameGraphNode* parent, Pass pass) {
    auto* key = makePassKey(pass);
    (new Qt3DRender::QRenderPassFilter(parent))->addMatch(key);
    return key;
}

Qt3DRender::QFrameGraphNode* addCullingAndSorting(Qt3DRender::QFrameGraphNode* parent,
                                                  Qt3DRender::QSortPolicy::SortType order) {
    auto* sorting = new Qt3DRender::QSortPolicy(new Qt3DRender::QFrustumCulling(parent));
    sorting->setSortTypes(QList{order});
    return sorting;
}

Pass surfacePassFor(const View& view, RenderMode renderMode) {
    if (renderMode != RenderMode::Lit) {
        return Pass::Mask;
    }
    if (view.mask) {
        return Pass::ShowMask;
    }
    if (view.slice || view.orthoHeight > 0.0f) {
        return Pass::Sliced;
    }
    if (!view.cutout || view.cutout->settings.mode == CutoutMode::Off ||
        (view.cutout->openness <= 0.0f && view.cutout->others.empty() && view.cutout->settings.thinActors <= 0.0f)) {
        return Pass::Plain;
    }
    const CutoutSettings& settings = view.cutout->settings;
    return settings.mode == CutoutMode::Full && settings.dither == DitherPattern::Bayer && view.cutout->others.empty()
               ? Pass::UsualCut
               : Pass::Cut;
}

} // namespace

ViewBranch::ViewBranch(Qt3DRender::QFrameGraphNode* parent, Qt3DCore::QEntity* root,
                       const Qt3DRender::QTechniqueFilter& shared, const SceneTarget& scene, int index)
    : camera_(new Qt3DRender::QCamera(root)), viewport_(new Qt3DRender::QViewport(parent)) {
    skip_ = new Qt3DRender::QNoDraw(viewport_);
    auto* selector = new Qt3DRender::QCameraSelector(skip_);
    selector->setCamera(camera_);
    uniforms_ = new Qt3DRender::QTechniqueFilter(selector);
    for (Qt3DRender::QFilterKey* key : shared.matchAll()) {
        uniforms_->addMatch(key);
    }
    for (Qt3DRender::QParameter* parameter : shared.parameters()) {
        uniforms_->addParameter(parameter);
    }

    auto* toScene = new Qt3DRender::QRenderTargetSelector(uniforms_);
    toScene->setTarget(scene.target);
    toScene_ = toScene;
    const bool isMain = index == 0;
    if (isMain) {
        auto* clear = new Qt3DRender::QClearBuffers(toScene);
        clear->setBuffers(Qt3DRender::QClearBuffers::DepthStencilBuffer);
        new Qt3DRender::QNoDraw(clear);
    } else {
        addPassLeaf(toScene, Pass::Sky); // A clear would also erase the other views.
    }
    surfacePass_ = addPassLeaf(addCullingAndSorting(toScene, Qt3DRender::QSortPolicy::FrontToBack), Pass::Plain);
    if (isMain) {
        addPassLeaf(toScene, Pass::SkyBehind);
    }
    finishPass_ = addPassLeaf(uniforms_, Pass::Finish);
    blendedPass_ = addPassLeaf(addCullingAndSorting(uniforms_, Qt3DRender::QSortPolicy::BackToFront), Pass::Blended);
    addPassLeaf(uniforms_, Pass::Effects);
    if (isMain) {
        for (const Pass pass : {Pass::OverlayFills, Pass::OverlayHidden, Pass::Overlay}) {
            addPassLeaf(uniforms_, pass);
        }
    }
    setUniform("viewIndex", index);
    setCutout({});
    show({}, {}, {}, {0, 0, 1, 1}, {1, 1});
}

void ViewBranch::setUniform(const char* uniform, const QVariant& value) {
    auto*& parameter = parameters_[uniform];
    if (parameter == nullptr) {
        parameter = new Qt3DRender::QParameter(uniform, value);
        uniforms_->addParameter(parameter);
    }
    parameter->setValue(value);
}

void ViewBranch::setCutout(const CutoutFrame& frame) {
    const CutoutSettings& settings = frame.settings;
    setUniform("cutMode", static_cast<int>(settings.mode));
    setUniform("cutDither", static_cast<int>(settings.dither));
    const auto setRows = [&](std::span<const char* const> names, std::span<const std::array<float, 4>> rows) {
        for (std::size_t row = 0; row < rows.size(); ++row) {
            setUniform(names[row], QVector4D(rows[row][0], rows[row][1], rows[row][2], rows[row][3]));
        }
    };
    setRows(cutoutUniformNames, cutoutUniforms(frame));
    setRows(subjectUniformNames, subjectUniforms(frame));
    setUniform("thinActors", settings.thinActors);
    setUniform("playerKnee", frame.body.feet.y() + settings.kneeHeight);
}

void ViewBranch::setCamera(const View& view, QSizeF size) {
    // Qt 3D uses the camera's transform only for culling and sorting. The shaders subtract the eye position themselves,
    // which prevents jitter far from the origin.
    const CameraPose& pose = view.pose;
    camera_->setPosition(toQt(pose.eye));
    camera_->setViewCenter(toQt(pose.eye + pose.forward() * 100.0f));
    camera_->setUpVector(toQt(pose.upward()));
    const auto aspect = static_cast<float>(size.width() / size.height());
    const auto height = static_cast<float>(size.height());
    if (const float half = view.orthoHeight / 2.0f; half > 0.0f) {
        camera_->lens()->setOrthographicProjection(-half * aspect, half * aspect, -half, half, 0.0f, farDistance);
        const float metresPerPixel = view.orthoHeight / height;
        setUniform("depthScales", QVector4D(metresPerPixel / farDistance, 0.0f, 1.0f / metresPerPixel, 0.0f));
    } else {
        camera_->lens()->setPerspectiveProjection(pose.fov, aspect, nearDistance, farDistance);
        const float anglePerPixel = 2.0f * std::tan(radians(pose.fov / 2.0f)) / height;
        setUniform("depthScales",
                   QVector4D(anglePerPixel * nearDistance / farDistance, anglePerPixel,
                             1.0f / (anglePerPixel * farDistance), 1.0f / (anglePerPixel * nearDistance)));
    }
    setUniform("haze", view.orthoHeight > 0.0f ? 0.0f : 1.0f / 700.0f);
    setUniform("eye", toQt(pose.eye));
    setUniform("viewRight", toQt(pose.right()));
    setUniform("viewUp", toQt(pose.upward()));
    setUniform("viewForward", toQt(pose.forward()));
    setUniform("viewSize", QVector2D(static_cast<float>(size.width()), height));
}

void ViewBranch::show(const View& view, const Picture& picture, const Stage& stage, const QRect& area, QSize surface) {
    const QRectF pixels(area);
    skip_->setEnabled(false);
    viewport_->setNormalizedRect({pixels.x() / surface.width(), pixels.y() / surface.height(),
                                  pixels.width() / surface.width(), pixels.height() / surface.height()});
    setCamera(view, pixels.size());

    const bool drawsMeshes = &view != &picture.main || !picture.insetsFillFrame;
    const bool finishes = drawsMeshes && isFinished(picture);
    toScene_->setEnabled(finishes);
    surfacePass_->setValue(drawsMeshes ? static_cast<int>(surfacePassFor(view, picture.renderMode)) : noPass);
    finishPass_->setValue(finishes ? static_cast<int>(Pass::Finish) : noPass);
    blendedPass_->setValue(drawsMeshes && picture.renderMode == RenderMode::Lit ? static_cast<int>(Pass::Blended)
                                                                                : noPass);

    setUniform("scenePixel",
               QVector2D(1.0f / static_cast<float>(surface.width()), 1.0f / static_cast<float>(surface.height())));
    setUniform("shownMask", static_cast<int>(view.mask.value_or(ShownMask::Cone)));
    setUniform("layer", layerMask(view.layer));
    setUniform("sliceHeight", view.slice.value_or(1e9f));
    setUniform("paint", static_cast<int>(picture.renderMode));
    setUniform("darkness", view.cutout ? view.cutout->darkness : 0.0f);
    setUniform("backFaceLimit", backFaceLimit(view, stage));
    // The margin keeps a slope at the limit from flickering between two tints.
    setUniform("walkableRise", std::cos(radians(stage.setup.settings.character.maxSlope + 0.5f)));
    if (view.cutout) {
        setCutout(*view.cutout);
    } else {
        setUniform("cutMode", static_cast<int>(CutoutMode::Off));
    }
}

void ViewBranch::hide() { skip_->setEnabled(true); }

} // namespace sightline
