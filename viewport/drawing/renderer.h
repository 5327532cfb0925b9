#pragma once

#include "editing/selection.h"
#include "viewport/picture/picture.h"
#include "viewport/picture/prepared_mesh.h"

class QOffscreenSurface;
class QWindow;

namespace sightline {

/// Draws a stage with Qt 3D, one frame per call. Only this folder may use Qt 3D, so that it can be replaced.
class Renderer {
public:
    explicit Renderer(QWindow& window);
    Renderer(QOffscreenSurface& surface, QSize size);
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    void setStage(const Stage& stage, const PreparedMeshes& meshes, const Selection& hidden = {});

    /// Draws one frame. `size` is in device pixels. New meshes, textures and shaders may need another frame to appear.
    void draw(const Picture& picture, QSize size, qreal pixelRatio);

    /// Returns the pixels of the last frame, or a null image if the graphics driver provides none.
    [[nodiscard]] QImage capture();

    /// Asks for the pixels of the next frame. They arrive while the frame after it is drawn, so a caller who takes them
    /// only then draws no frame twice.
    void requestCapture();

    /// Returns the pixels of the oldest request, as `capture` does.
    [[nodiscard]] QImage takeCapture();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace sightline
