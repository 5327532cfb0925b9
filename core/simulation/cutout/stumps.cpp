#include "simulation/cutout/stumps.h"

#include "level/mesh/shapes.h"
#include "project/document/outline.h"

namespace sightline {

Mesh StumpCaps::capsFor(const Stage& stage, const CutoutFrame& frame) {
    if (frame.settings.mode != CutoutMode::Full) {
        return {};
    }
    constexpr float cell = 8.0f;
    constexpr float reach = 30.0f;
    const Vec3 middle = flat((frame.centre / cell).array().round().matrix() * cell) + up(frame.kneeLine);
    const Box3 area(middle - Vec3(reach, 0.0f, reach), middle + Vec3(reach, 0.0f, reach));
    if (scene_ != stage.drawn || area_.min() != area.min()) {
        scene_ = stage.drawn;
        area_ = area;
        sections_ = findCrossSections(*scene_, area);
    }

    const Vec2 spread =
        Vec2::Constant(std::max(frame.coneRadius(), frame.settings.cameraRadius) + frame.settings.edgeWidth);
    const Eigen::AlignedBox2f underCone(toXZ(frame.eye).cwiseMin(toXZ(frame.centre)) - spread,
                                        toXZ(frame.eye).cwiseMax(toXZ(frame.centre)) + spread);
    std::vector<Section> near;
    int aroundPlayer = 0;
    for (const Section& section : sections_) {
        if (!stage.isNeverCut(section.object) && boundsOf(section.outline).intersects(underCone)) {
            near.push_back(section);
            aroundPlayer += windingNumber(section.outline, toXZ(frame.centre));
        }
    }
    // The player is never inside a solid, so a section that surrounds them is the level's outer shell or a sky box.
    std::erase_if(near, [&](const Section& section) {
        return aroundPlayer != 0 && windingNumber(section.outline, toXZ(frame.centre)) != 0;
    });

    Mesh caps;
    fillSections(near, [&](const std::array<Vec2, 4>& quad, const Section& section) {
        const auto first = static_cast<std::uint32_t>(caps.vertices.size());
        const Colour colour = section.object.kind == ObjectKind::Prop
                                  ? stage.props[section.object.index].settings.colour
                                  : Colour{150, 150, 150, 255};
        for (const Vec2& corner : quad) {
            caps.vertices.push_back({.position = fromXZ(corner, frame.kneeLine), .normal = up(1.0f), .colour = colour});
        }
        caps.triangles.insert(caps.triangles.end(), {{first, first + 1, first + 2}, {first, first + 2, first + 3}});
    });
    return caps;
}

} // namespace sightline
