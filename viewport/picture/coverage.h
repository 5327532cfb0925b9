#pragma once

#include "camera/camera_view.h"

#include <QSize>
#include <array>
#include <vector>

namespace sightline {

/// Which pixels of a view are covered by the triangles given so far. It has a bit for every pixel, sampled where the
/// graphics card samples, so that what shows through the narrowest slit is still drawn.
class Coverage {
public:
    Coverage(const CameraPose& pose, QSize size);

    [[nodiscard]] float depthOf(const Vec3& point) const { return (point - eye_).dot(forward_); }
    [[nodiscard]] float nearestDepthOf(const Box3& box) const {
        return depthOf(box.center()) - forward_.cwiseAbs().dot(box.sizes()) / 2.0f;
    }

    void cover(const std::array<Vec3, 3>& triangle);
    /// Whether every pixel that the box could touch is covered. It must lie ahead of the eye.
    [[nodiscard]] bool hides(const Box3& box) const;

private:
    [[nodiscard]] Eigen::Vector2d pixelOf(const Vec3& point) const;
    /// Calls `visit(word, bits)` for the columns from `first` to `last` of a row.
    template <class Visit> void forWordsOf(int row, int first, int last, const Visit& visit) const;

    Vec3 eye_;
    Vec3 forward_;
    Vec3 right_; ///< Both are as long as the focal length in pixels.
    Vec3 upward_;
    QSize size_;
    std::size_t wordsInARow_;
    std::vector<std::uint64_t> words_;
};

} // namespace sightline
