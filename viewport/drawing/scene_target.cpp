#include "viewport/drawing/scene_target.h"

#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QTexture>

namespace sightline {

SceneTarget::SceneTarget(Qt3DCore::QNode* owner)
    : target(new Qt3DRender::QRenderTarget), colour(new Qt3DRender::QTexture2D), depth(new Qt3DRender::QTexture2D) {
    using namespace Qt3DRender;
    colour->setFormat(QAbstractTexture::RGBA8_UNorm);
    colour->setMinificationFilter(QAbstractTexture::Linear);
    colour->setMagnificationFilter(QAbstractTexture::Linear);
    depth->setFormat(QAbstractTexture::D32F);
    for (const auto& [point, texture] :
         {std::pair(QRenderTargetOutput::Color0, colour), std::pair(QRenderTargetOutput::Depth, depth)}) {
        auto* output = new QRenderTargetOutput;
        output->setAttachmentPoint(point);
        output->setTexture(texture);
        target->addOutput(output);
    }
    target->setParent(owner);
}

void SceneTarget::resize(QSize size) const {
    colour->setSize(size.width(), size.height());
    depth->setSize(size.width(), size.height());
}

} // namespace sightline
