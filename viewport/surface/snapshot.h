#pragma once

#include "editing/selection.h"
#include "viewport/picture/picture.h"
#include "viewport/picture/prepared_mesh.h"

class QOffscreenSurface;

namespace sightline {

class Renderer;

/// Renders a stage to images, without a window.
class Snapshots {
public:
    explicit Snapshots(QSize size);
    ~Snapshots();

    void setStage(const Stage& stage, const PreparedMeshes& meshes, const Selection& hidden = {});

    [[nodiscard]] Result<QImage> take(const Picture& picture);

    /// These draw a sequence much faster than `take` does. `continueSequence` draws the next picture, and returns the
    /// image of the one before it.
    void startSequence(const Picture& first);
    [[nodiscard]] Result<QImage> continueSequence(const Picture& next);

    /// Returns the fraction of the player's pixels above the knee that are visible, or 0 if none is in the frame.
    [[nodiscard]] Result<float> playerVisible(Picture picture);

    /// Returns the fraction of the pixels around these points in which nothing is drawn in front of them, or 1 if no
    /// point is in the picture. The player and the actors do not count as in the way.
    [[nodiscard]] Result<float> pointsVisible(const View& view, std::span<const Vec3> points);

private:
    void warmUp(const Picture& picture);
    [[nodiscard]] Result<QImage> checked(QImage image) const;

    QSize size_;
    std::unique_ptr<QOffscreenSurface> surface_;
    std::unique_ptr<Renderer> renderer_;
};

} // namespace sightline
