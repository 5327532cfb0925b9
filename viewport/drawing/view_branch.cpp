#include "viewport/drawing/view_branch.h"

#include "cutout/cutout_uniforms.h"
#include "viewport/drawing/effects.h"

#include <QColor>
#include <QVector2D>
#include <QVector4D>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QFrustumCulling>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QSortPolicy>
#include <Qt3DRender/QTechniqueFilter>
#include <Qt3DRender/QViewport>

namespace sightline {
namespace {

Qt3DRender::QFilterKey* addPassLeaf(Qt3DRender::QFrameGraphNode* parent, Pass pass) {
    auto* key = makePassKey(pass);
    (new Qt3DRender::QRenderPassFilter(parent))->addMatch(key);
    return key;
}

Pass surfacePassFor(const View& view, RenderMode renderMode) {
    if (renderMode != RenderMode::Lit) {
        return Pass::Mask;
    }
    if (view.mask) {
        return Pass::ShowMask;
    }
    if (view.slice) {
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
                       const Qt3DRender::QTechniqueFilter& shared, bool withOverlay)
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

    // The sky resets colour and depth within this viewport only. A clear would also erase the other views.
    addPassLeaf(uniforms_, Pass::Sky);
    auto* nearFirst = new Qt3DRender::QSortPolicy(new Qt3DRender::QFrustumCulling(uniforms_));
    nearFirst->setSortTypes(QList{Qt3DRender::QSortPolicy::FrontToBack});
    surfacePass_ = addPassLeaf(nearFirst, Pass::Plain);
    if (withOverlay) {
        addPassLeaf(uniforms_, Pass::OverlayHidden);
        addPassLeaf(uniforms_, Pass::Overlay);
    }
    show({}, RenderMode::Lit, {0, 0, 1, 1}, {1, 1});
    setCutout({});
    setBackFaceLimit(0.0f);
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

void ViewBranch::show(const View& view, std::optional<RenderMode> renderMode, const QRect& area, QSize surface) {
    const QRectF pixels(area);
    skip_->setEnabled(false);
    viewport_->setNormalizedRect({pixels.x() / surface.width(), pixels.y() / surface.height(),
                                  pixels.width() / surface.width(), pixels.height() / surface.height()});

    // Qt 3D uses the camera's transform only for culling and sorting. The shaders subtract the eye position themselves,
    // which prevents jitter far from the origin.
    const CameraPose& pose = view.pose;
    camera_->setPosition(toQt(pose.eye));
    camera_->setViewCenter(toQt(pose.eye + pose.forward() * 100.0f));
    camera_->setUpVector(toQt(pose.upward()));
    setUniform("shownMask", static_cast<int>(view.mask.value_or(ShownMask::Cone)));
    camera_->lens()->setPerspectiveProjection(pose.fov, static_cast<float>(pixels.width() / pixels.height()), 0.1f,
                                              5000.0f);
    setUniform("eye", toQt(pose.eye));
    setUniform("viewRight", toQt(pose.right()));
    setUniform("viewUp", toQt(pose.upward()));
    setUniform("viewForward", toQt(pose.forward()));
    setUniform("viewSize", QVector2D(static_cast<float>(pixels.width()), static_cast<float>(pixels.height())));
    setUniform("layer", layerMask(view.layer));
    setUniform("sliceHeight", view.slice.value_or(0.0f));
    setUniform("paint", static_cast<int>(renderMode.value_or(RenderMode::Lit)));
    surfacePass_->setValue(renderMode ? static_cast<int>(surfacePassFor(view, *renderMode)) : -1);
    setUniform("darkness", view.cutout ? view.cutout->darkness : 0.0f);
    if (view.cutout) {
        setCutout(*view.cutout);
    }
}

void ViewBranch::setBackFaceLimit(float height) { setUniform("backFaceLimit", height); }

void ViewBranch::hide() { skip_->setEnabled(true); }

} // namespace sightline
