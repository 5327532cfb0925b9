#include "viewport/drawing/culling.h"

#include "viewport/picture/occlusion_buffer.h"

#include <numeric>

namespace sightline {
namespace {

/// Below this many triangles in a view, drawing the hidden ones is cheaper than occlusion culling.
constexpr std::size_t occlusionThreshold = 80'000;

struct SizedView {
    const View* view;
    QSize size;
};

std::vector<SizedView> drawnViews(const Picture& picture, QSize size) {
    std::vector<SizedView> views;
    if (!picture.insetsFillFrame) {
        views.push_back({&picture.main, size});
    }
    const std::vector<QRect> areas = insetRects(picture, size);
    for (std::size_t index = 0; index < areas.size(); ++index) {
        views.push_back({&picture.insets[index].view, areas[index].size()});
    }
    return views;
}

ConvexRegion regionOf(const View& view, QSize size) {
    const float aspect = static_cast<float>(size.width()) / static_cast<float>(size.height());
    if (view.orthoHeight <= 0.0f) {
        return regionSeenBy(view.pose, aspect);
    }
    const CameraPose& pose = view.pose;
    ConvexRegion region;
    for (const float side : {-1.0f, 1.0f}) {
        region.addPlane(pose.upward() * side, pose.eye - pose.upward() * side * view.orthoHeight / 2.0f);
        region.addPlane(pose.right() * side, pose.eye - pose.right() * side * view.orthoHeight * aspect / 2.0f);
    }
    region.addPlane(pose.forward(), pose.eye);
    return region;
}

/// Removes occluded chunks. It rasterises the triangles in bands of increasing depth, and after each band tests the
/// chunks that lie entirely beyond it.
void removeOccluded(std::vector<Chunk*>& chunks, const SizedView& view, const ConvexRegion& frustum,
                    float backFaceLimit) {
    OcclusionBuffer occlusion(view.view->pose, view.size);
    std::size_t trianglesRasterised = 0;
    float from = 0.0f;
    for (const float to : {16.0f, 32.0f, 64.0f, 128.0f}) {
        if (trianglesRasterised >= occlusionThreshold) {
            break;
        }
        const auto mayOcclude = [&](const Box3& box) {
            const float nearest = occlusion.nearestDepthOf(box);
            return nearest <= to && 2.0f * occlusion.depthOf(box.center()) - nearest > from && frustum.meets(box) &&
                   (nearest < 1.0f || !occlusion.isOccluded(box));
        };
        for (const Chunk* chunk : chunks) {
            chunk->forEachOpaque(mayOcclude, [&](const std::array<Vec3, 3>& corners) {
                const auto& [a, b, c] = corners;
                if (!chunk->isTwoSided() && std::max({a.y(), b.y(), c.y()}) > backFaceLimit &&
                    (b - a).cross(c - a).dot(view.view->pose.eye - a) <= 0.0f) {
                    return; // It is seen from behind, and not drawn.
                }
                if (const float farthest = std::max(
                        {occlusion.depthOf(corners[0]), occlusion.depthOf(corners[1]), occlusion.depthOf(corners[2])});
                    farthest > from && farthest <= to) {
                    occlusion.addOccluder(corners);
                    ++trianglesRasterised;
                }
            });
        }
        std::erase_if(chunks, [&](const Chunk* chunk) {
            return occlusion.nearestDepthOf(chunk->bounds()) > to && occlusion.isOccluded(chunk->bounds());
        });
        from = to;
    }
}

} // namespace

FrameRegions regionsOf(const Picture& picture, QSize size) {
    FrameRegions regions;
    for (const auto& [view, area] : drawnViews(picture, size)) {
        regions.seen.push_back(regionOf(*view, area));
        if (view->cutout && !view->mask) {
            const auto add = [&](const CutoutFrame& frame) {
                std::ranges::copy(regionsCutBy(frame), std::back_inserter(regions.cut));
            };
            add(*view->cutout);
            for (const SubjectHole& hole : view->cutout->others) {
                add(frameOfHole(*view->cutout, hole));
            }
        }
    }
    return regions;
}

void cullChunks(std::span<Chunk> chunks, const Stage& stage, const Picture& picture, QSize size, bool drawsShadow) {
    const std::vector<SizedView> views = drawnViews(picture, size);
    const FrameRegions regions = regionsOf(picture, size);
    for (Chunk& chunk : chunks) {
        chunk.updateCutTriangles(regions.cut);
    }

    if (drawsShadow) {
        for (const Chunk& chunk : chunks) {
            chunk.setVisible(true);
        }
        return;
    }
    std::vector<bool> visible(chunks.size());
    for (std::size_t view = 0; view < views.size(); ++view) {
        const SizedView& each = views[view];
        const ConvexRegion& frustum = regions.seen[view];
        std::vector<Chunk*> inFrustum;
        std::size_t triangles = 0;
        for (Chunk& chunk : chunks) {
            if (frustum.meets(chunk.bounds())) {
                inFrustum.push_back(&chunk);
                triangles += chunk.size();
            }
        }
        if (triangles > occlusionThreshold && !each.view->slice && each.view->orthoHeight <= 0.0f) {
            removeOccluded(inFrustum, each, frustum, backFaceLimit(*each.view, stage));
        }
        for (const Chunk* chunk : inFrustum) {
            visible[static_cast<std::size_t>(chunk - chunks.data())] = true;
        }
    }
    for (std::size_t index = 0; index < chunks.size(); ++index) {
        chunks[index].setVisible(visible[index]);
    }
}

} // namespace sightline
