#pragma once

#include <QSize>

namespace Qt3DCore {
class QNode;
}

namespace Qt3DRender {
class QAbstractTexture;
class QRenderTarget;
} // namespace Qt3DRender

namespace sightline {

/// A colour texture and a depth texture to draw into.
struct SceneTarget {
    explicit SceneTarget(Qt3DCore::QNode* owner);

    void resize(QSize size) const;

    Qt3DRender::QRenderTarget* target;
    Qt3DRender::QAbstractTexture* colour;
    Qt3DRender::QAbstractTexture* depth;
};

} // namespace sightline
