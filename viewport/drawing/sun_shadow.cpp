#include "viewport/drawing/sun_shadow.h"

#include "viewport/drawing/effects.h"

#include <QVector4D>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QFrustumCulling>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QTechniqueFilter>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>

namespace sightline {
namespace {

constexpr int shadowMapSide = 2048;

} // namespace

SunShadow::SunShadow(Qt3DRender::QTechniqueFilter* shared, Qt3DCore::QEntity* root)
    : camera_(new Qt3DRender::QCamera(root)), skip_(new Qt3DRender::QViewport(shared)),
      map_(new Qt3DRender::QTexture2D), area_(new Qt3DRender::QParameter("shadowArea", QVector4D(0, 0, 0, 1))),
      texel_(new Qt3DRender::QParameter("shadowTexel", 1.0f / shadowMapSide)) {
    using namespace Qt3DRender;
    map_->setFormat(QAbstractTexture::D32F); // A software renderer reads floats fastest.
    map_->setSize(shadowMapSide, shadowMapSide);
    map_->setMinificationFilter(QAbstractTexture::Linear);
    map_->setMagnificationFilter(QAbstractTexture::Linear);
    map_->setComparisonFunction(QAbstractTexture::CompareLessEqual);
    map_->setComparisonMode(QAbstractTexture::CompareRefToTexture);
    auto* output = new QRenderTargetOutput;
    output->setAttachmentPoint(QRenderTargetOutput::Depth);
    output->setTexture(map_);
    auto* target = new QRenderTarget;
    target->addOutput(output);
    auto* selector = new QRenderTargetSelector(skip_);
    selector->setTarget(target);
    clear_ = new QClearBuffers(selector);
    skip_ = new QNoDraw(clear_);
    auto* cameraSelector = new QCameraSelector(skip_);
    cameraSelector->setCamera(camera_);
    (new QRenderPassFilter(new QFrustumCulling(cameraSelector)))->addMatch(makePassKey(Pass::Shadow));
    shared->addParameter(new QParameter("shadowMap", map_));
    shared->addParameter(area_);
    shared->addParameter(texel_);
}

bool SunShadow::update(const CameraPose& pose, const Box3& scene, Quality quality) {
    // The map covers all of a small level. In a large one it covers the area around the camera, which grows with the
    // camera's height. Turning in place must not move that area.
    const float height = std::max(pose.eye.y() - scene.center().y(), 1.0f);
    float radius = std::exp2(std::ceil(std::log2(std::max(2.0f * height, 50.0f))));
    Vec3 centre = pose.eye + pose.forward() * std::min(height, radius) / 2.0f;
    if (const float sceneRadius = std::ceil(scene.diagonal().norm() / 16.0f + 0.1f) * 8.0f;
        sceneRadius < radius * 1.3f) {
        radius = sceneRadius;
        centre = scene.center();
    }
    if (radius != radius_ || (centre - centre_).norm() > (centre == scene.center() ? 0.5f : radius / 3.0f)) {
        radius_ = radius;
        centre_ = centre;
        area_->setValue(QVector4D(toQt(centre), radius));
        const Vec3 toSun(0.46f, 0.77f, 0.44f); // This must match `sunDirection` in sky.glsl.
        camera_->lens()->setOrthographicProjection(-radius, radius, -radius, radius, 1.0f, 22.0f * radius);
        camera_->setPosition(toQt(centre + toSun * 20.0f * radius));
        camera_->setViewCenter(toQt(centre));
        camera_->setUpVector({0.0f, 1.0f, 0.0f});
        pendingFrames_ = std::max(pendingFrames_, 2);
    }
    const bool draws = quality != Quality::Low && pendingFrames_ > 0;
    if (draws) {
        --pendingFrames_;
    }
    skip_->setEnabled(!draws);
    clear_->setBuffers(draws ? Qt3DRender::QClearBuffers::DepthBuffer : Qt3DRender::QClearBuffers::None);
    return draws;
}

} // namespace sightline
