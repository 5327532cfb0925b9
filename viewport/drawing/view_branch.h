#pragma once

#include "viewport/drawing/nodes.h"
#include "viewport/picture/picture.h"

#include <map>

namespace Qt3DRender {
class QCamera;
class QFilterKey;
class QFrameGraphNode;
class QTechniqueFilter;
class QViewport;
} // namespace Qt3DRender

namespace sightline {

/// The part of the frame graph that draws one view, with that view's camera and cutout.
class ViewBranch {
public:
    /// Qt 3D uses only the technique filter nearest to a leaf, so the branch copies the keys and parameters of
    /// `shared`.
    ViewBranch(Qt3DRender::QFrameGraphNode* parent, Qt3DCore::QEntity* root, const Qt3DRender::QTechniqueFilter& shared,
               bool withOverlay);

    /// Draws the view into `area` of the surface, both in device pixels. If `renderMode` is std::nullopt, it draws no
    /// meshes.
    void show(const View& view, std::optional<RenderMode> renderMode, const QRect& area, QSize surface);
    void hide();

    /// See `backFaceLimit`.
    void setBackFaceLimit(float height);

private:
    void setUniform(const char* uniform, const QVariant& value);
    void setCutout(const CutoutFrame& frame);

    Qt3DRender::QCamera* camera_;
    Qt3DRender::QViewport* viewport_;
    Qt3DRender::QTechniqueFilter* uniforms_ = nullptr;
    Qt3DRender::QFilterKey* surfacePass_ = nullptr;
    Qt3DRender::QFrameGraphNode* skip_ = nullptr;
    std::map<std::string_view, Qt3DRender::QParameter*> parameters_;
};

} // namespace sightline
