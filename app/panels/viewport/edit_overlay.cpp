#include "panels/viewport/edit_overlay.h"

#include "level/mesh/shapes.h"
#include "level/mesh/silhouette.h"
#include "panels/viewport/game_overlay.h"

namespace sightline {
namespace {

Colour colourOf(HandleRole role) {
    switch (role) {
    case HandleRole::AxisX:
        return {240, 80, 80, 255};
    case HandleRole::AxisY:
        return {120, 220, 80, 255};
    case HandleRole::AxisZ:
        return {80, 140, 255, 255};
    case HandleRole::Face:
    case HandleRole::Corner:
    case HandleRole::NewCorner:
        return selectionColour;
    case HandleRole::Guide:
        return guideColour;
    case HandleRole::Cutout:
        return cutoutColour;
    case HandleRole::WalkRim:
        return walkCirclePen.colour;
    case HandleRole::RunRim:
        return runCirclePen.colour;
    case HandleRole::Whole:
    case HandleRole::StandIn:
        break;
    }
    return {235, 238, 245, 255};
}

} // namespace

void drawPlacedObjects(Overlay& overlay, const OverlayContext& context) {
    for (const PlacedKind* kind : placedKinds) {
        if (kind->draw != nullptr) {
            kind->draw(overlay, context);
        }
    }
}

void drawSelection(Overlay& overlay, const Project& project, const Stage& stage, const Selection& selection,
                   const Vec3& eye) {
    // Once this many triangles have been outlined in a frame, the remaining objects get a bounding box instead.
    std::size_t budget = 12'000;
    const auto outline = [&](std::size_t triangles, const std::function<Mesh()>& makeMesh, const VolumeShape& box) {
        if (triangles > budget) {
            if (overlay.lines.size() < 20'000) {
                for (const Polyline& line : wireframeOf(box)) {
                    overlay.addPath(line, {selectionColour, 2.0f});
                }
            }
            return;
        }
        budget -= triangles;
        const Mesh mesh = makeMesh();
        for (const auto& [from, to] : silhouetteEdges(mesh, mesh.triangles, eye)) {
            overlay.lines.push_back({from, to, {selectionColour, 2.5f}});
        }
    };
    for (const StagedProp& prop : stage.props) {
        if (selection.contains({ObjectType::Prop, prop.id})) {
            outline(propTriangles(prop.settings, prop.source.get()),
                    [&] { return propMesh(prop.settings, prop.source.get()); },
                    {ShapeKind::Box, prop.settings.position, prop.settings.size, prop.settings.yaw});
        }
    }
    forSelected<Actor>(project, selection, [&](const Actor& actor) {
        const Capsule body = startActor(actor.settings, stage.setup.settings).body();
        Mesh mesh;
        mesh.append(capsuleMesh(body.radius, body.height, white), placementTransform(body.feet, 0.0f));
        outline(mesh.triangles.size(), [&] { return mesh; },
                {ShapeKind::Box, mesh.bounds().center(), mesh.bounds().sizes()});
    });
    if (const auto& level = stage.level.level; level && countOf(selection, ObjectType::Imported) > 0) {
        for (const Surface& surface : level->surfaces) {
            if (const LevelObject& object = level->objects[surface.object];
                selection.contains({ObjectType::Imported, 0, object.name})) {
                const auto placedMesh = [&] {
                    Mesh mesh;
                    mesh.append(level->mesh.part(level->trianglesOf(surface)), level->placementOf(surface));
                    return mesh;
                };
                outline(surface.triangleCount, placedMesh,
                        {ShapeKind::Box, object.bounds.center(), object.bounds.sizes()});
            }
        }
    }
}

void drawHandle(Overlay& overlay, const Handle& handle, const Pointer& view, bool hot) {
    const Colour colour = hot ? white : colourOf(handle.role);
    if (handle.path.size() == 1) {
        const float size = handle.role == HandleRole::NewCorner ? 6.0f
                           : handle.role == HandleRole::Whole   ? 13.0f
                                                                : 10.0f;
        overlay.dots.push_back({handle.path.front(), colour, size + (hot ? 4.0f : 0.0f)});
        return;
    }
    // The circles' rims and the stand-in's body are already drawn, so they only need a highlight.
    if (handle.role >= HandleRole::WalkRim && handle.tip == HandleTip::None) {
        if (hot) {
            overlay.addPath(handle.path, {colourOf(handle.role), 5.0f, 0.0f, true});
        }
        return;
    }
    const Pen pen{colour, hot ? 4.5f : 3.0f, 0.0f, true};
    overlay.addPath(handle.path, pen);
    const Vec3& tip = handle.path.back();
    if (handle.tip == HandleTip::Knob) {
        overlay.dots.push_back({tip, colour, 12.0f});
    } else if (handle.tip == HandleTip::Arrow) {
        const Vec3 back = (handle.path.front() - tip).normalized() * 12.0f * view.metresPerPixel(tip);
        const Vec3 side = back.cross(view.sightOf(tip)).normalized() * back.norm() * 0.45f;
        overlay.addPath({tip + back + side, tip, tip + back - side}, pen);
    }
}

void drawRectangle(Overlay& overlay, const Pointer& pointer, const Vec2& corner) {
    Polyline frame;
    for (const Vec2& at :
         {corner, Vec2(corner.x(), pointer.at.y()), pointer.at, Vec2(pointer.at.x(), corner.y()), corner}) {
        Pointer moved = pointer;
        moved.at = at;
        frame.push_back(moved.ray().at(5.0f));
    }
    overlay.addPath(frame, {white, 1.5f, 8.0f, true});
}

} // namespace sightline
