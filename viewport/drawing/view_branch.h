#pragma once

#include "viewport/drawing/nodes.h"
#include "viewport/drawing/scene_target.h"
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

/// Returns whether a picture's surfaces go through the scene target, for crease lines, occlusion and anti-aliasing.
[[nodiscard]] inline bool isFinished(const Picture& picture) {
    return picture.renderMode == RenderMode::Lit && picture.quality != Quality::Low;
}

/// The part of the frame graph that draws one view, with that view's camera and cutout.
class ViewBranch {
public:
    /// Qt 3D uses only the technique filter nearest to a leaf, so the branch copies the keys and parameters of
    /// `shared`. The main view has index 0 and the overlay, and the insets follow it.
    ViewBranch(Qt3DRender::QFrameGraphNode* parent, Qt3DCore::QEntity* root, const Qt3DRender::QTechniqueFilter& shared,
               const SceneTarget& scene, int index);

    /// Draws one of the picture's views into `area` of the surface, both in device pixels.
    void show(const View& view, const Picture& picture, const Stage& stage, const QRect& area, QSize surface);
    void hide();

private:
    void setUniform(const char* uniform, const QVariant& value);
    void setCamera(const View& view, QSizeF size);
    void setCutout(const CutoutFrame& frame);

    Qt3DRender::QCamera* camera_;
    Qt3DRender::QViewport* viewport_;
    Qt3DRender::QTechniqueFilter* uniforms_ = nullptr;
    Qt3DRender::QFilterKey* surfacePass_ = nullptr;
    Qt3DRender::QFilterKey* finishPass_ = nullptr;
    Qt3DRender::QFilterKey* blendedPass_ = nullptr;
    Qt3DRender::QFrameGraphNode* toScene_ = nullptr;
    Qt3DRender::QFrameGraphNode* skip_ = nullptr;
    std::map<std::string_view, Qt3DRender::QParameter*> parameters_;
};

} // namespace sightline
