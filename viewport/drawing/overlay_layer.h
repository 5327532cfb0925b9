#pragma once

#include "viewport/drawing/effects.h"
#include "viewport/drawing/label_atlas.h"
#include "viewport/drawing/nodes.h"
#include "viewport/picture/picture.h"

namespace sightline {

/// Draws the overlay with the insets' frames and captions as one entity, and every view's effects as another.
class OverlayLayer {
public:
    OverlayLayer(Qt3DCore::QEntity* root, const Effects& effects);

    /// `size` is in device pixels.
    void update(const Picture& picture, QSize size, qreal pixelRatio);

private:
    LabelAtlas atlas_;
    Qt3DRender::QAbstractTexture* texture_;
    Qt3DRender::QGeometryRenderer* overlay_;
    Qt3DRender::QGeometryRenderer* effects_;
};

} // namespace sightline
