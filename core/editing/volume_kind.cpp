#include "base/text/numbers.h"
#include "editing/creation.h"
#include "editing/object_edits.h"
#include "editing/palette.h"
#include "editing/placed_kind.h"
#include "editing/rig_handles.h"
#include "editing/volume_handles.h"

namespace sightline {
namespace {

void listVolumes(const Project& project, const Stage& /*stage*/, std::vector<Placed>& placed) {
    for (const Volume& volume : project.volumes) {
        placed.push_back({refOf(volume), volume.settings.shape});
    }
}

void placeVolume(Project& project, const Placed& placed) {
    forObject(project.volumes, placed.ref, [&](Volume& volume) {
        VolumeSettings& settings = volume.settings;
        if (settings.heading == Heading::Fixed && placed.shape.yaw != settings.shape.yaw) {
            settings.fixedYaw = roundedYaw(settings.fixedYaw + placed.shape.yaw - settings.shape.yaw);
        }
        settings.shape = placed.shape;
    });
}

Polyline loopOnFloor(const VolumeShape& shape, const std::vector<Vec2>& footprint) {
    Polyline loop;
    for (std::size_t index = 0; index <= footprint.size(); ++index) {
        loop.push_back(shape.toWorld(
            fromXZ(footprint[index % footprint.size()], guideHeightOf(shape) - shape.position.y() + 0.03f)));
    }
    return loop;
}

void drawGuide(Overlay& overlay, const VolumeSettings& volume, bool selected) {
    const Pen pen{faded(guideColour, selected ? 1.0f : 0.6f), selected ? 2.5f : 1.5f, 0.0f, selected};
    const Vec3 middle = flat(volume.shape.position) + up(guideHeightOf(volume.shape));
    if (volume.heading == Heading::Line) {
        const Polyline line = loopOnFloor(volume.shape, volume.line);
        for (std::size_t index = 1; index < volume.line.size(); ++index) {
            overlay.addArrow(line[index - 1], mix(line[index - 1], line[index], 0.75f), pen);
            overlay.lines.push_back({line[index - 1], line[index], pen});
        }
    } else if (volume.heading == Heading::Point) {
        overlay.lines.push_back({middle, volume.point, {pen.colour, 1.5f, 5.0f, selected}});
        overlay.dots.push_back({volume.point, pen.colour, 7.0f});
    } else if (volume.heading == Heading::Fixed) {
        overlay.addArrow(middle, middle + forwardOf(volume.fixedYaw) * 2.0f, pen);
        for (const float side : {-volume.yawRange, volume.yawRange}) {
            overlay.lines.push_back(
                {middle, middle + forwardOf(volume.fixedYaw + side) * 2.0f, {pen.colour, 1.2f, 5.0f, selected}});
        }
    }
}

void drawVolume(Overlay& overlay, const VolumeSettings& volume, bool selected, bool floorOnly) {
    const VolumeShape& shape = volume.shape;
    const Pen pen = selected ? Pen{selectionColour, 2.2f} : volumePen;
    const Pen shell{selected ? faded(selectionColour, 0.7f) : blendShellPen.colour, blendShellPen.width,
                    blendShellPen.dash};
    const std::vector<Vec2> footprint = footprintOf(shape);
    overlay.addPath(loopOnFloor(shape, footprint), pen);
    if (!floorOnly) {
        for (const Polyline& line : wireframeOf(shape)) {
            overlay.addPath(line, {faded(pen.colour, selected ? 0.9f : 0.5f), pen.width * 0.75f});
        }
    }
    if (volume.blendDistance > 0.0f) {
        overlay.addPath(loopOnFloor(shape, footprintOf(shape, volume.blendDistance)), shell);
        if (selected && !floorOnly) {
            const std::vector<Polyline> outer = wireframeOf(shape, volume.blendDistance);
            std::for_each(outer.begin() + 1, outer.end(), [&](const Polyline& line) {
                overlay.addPath(line, {faded(shell.colour, 0.5f), 1.0f, shell.dash});
            });
        }
    }

    drawGuide(overlay, volume, selected && !floorOnly);
}

/// Fills the floor and the far sides. The near sides stay clear, so that they do not veil what is inside.
void drawFaces(Overlay& overlay, const VolumeShape& shape, const Vec3& eye, float weight, bool selected) {
    const Colour colour = selected ? selectionColour : volumePen.colour;
    for (const auto& triangle : triangulate(footprintOf(shape))) {
        const Polyline corners = loopOnFloor(shape, {triangle.begin(), triangle.end()});
        overlay.fills.push_back({{corners[0], corners[1], corners[2]}, faded(colour, 0.12f + 0.08f * weight), true});
    }
    for (const auto& [a, b, c] : sidesOf(shape)) {
        if ((b - a).cross(c - a).dot(eye - a) < 0.0f) {
            overlay.fills.push_back({{a, b, c}, faded(colour, 0.11f)});
        }
    }
}

void drawVolumes(Overlay& overlay, const OverlayContext& context) {
    constexpr std::size_t maxDrawn = 200;
    constexpr std::size_t maxNamed = 30;
    std::vector<std::pair<float, const Volume*>> nearest;
    for (const Volume& volume : context.project.volumes) {
        const VolumeShape& shape = volume.settings.shape;
        if (context.filter.shows(refOf(volume)) && baseCentre(shape).y() < context.filter.slice.value_or(1e9f)) {
            nearest.emplace_back(context.selection.contains(refOf(volume)) ? -1.0f : shape.distanceTo(context.eye),
                                 &volume);
        }
    }
    std::sort(nearest.begin(), nearest.end());
    for (std::size_t rank = 0; rank < std::min(nearest.size(), maxDrawn); ++rank) {
        const Volume& volume = *nearest[rank].second;
        const VolumeShape& shape = volume.settings.shape;
        const bool selected = nearest[rank].first < 0.0f;
        const float weight = weightOf(context.weights, volume.identity.id);
        drawVolume(overlay, volume.settings, selected, context.isGameView);
        if (rank < maxNamed && !context.isGameView) {
            drawFaces(overlay, shape, context.eye, weight, selected);
        }
        drawRig(overlay, volume, context, selected);
        if (rank < maxNamed && (!context.isGameView || weight > 0.005f)) {
            overlay.labels.push_back(
                {shape.position + up(shape.size.y() / 2.0f + 0.3f) -
                     forwardOf(shape.yaw) * (selected ? -shape.size.z() / 2.0f : 0.0f),
                 volume.identity.name + (weight > 0.005f ? "  " + formatRounded(weight * 100.0f, 0) + "%" : ""),
                 selected ? selectionColour : Colour{210, 190, 255, 255}});
        }
    }
}

std::vector<Handle> selectedVolumeHandles(const Project& project, const Stage& stage, const ViewFilter& filter,
                                          const ObjectRef& object) {
    const Volume& volume = *onlyVolume(project, {object});
    std::vector<Handle> handles = volumeHandles(volume, stage, filter);
    std::ranges::move(rigHandles(volume, stage), std::back_inserter(handles));
    return handles;
}

CreationTool volumeTool(ShapeKind shape, const char* name, const char* label, char shortcut) {
    const bool isPrism = shape == ShapeKind::Prism;
    return {name,
            label,
            shortcut,
            isPrism ? Gesture::Outline : Gesture::DragTerrain,
            "add a volume",
            [=](Project& project, const Stroke& stroke) {
                VolumeSettings settings = isPrism ? drawnPrism({stroke.points.begin(), stroke.points.end()})
                                                  : VolumeSettings{drawnVolume(shape, stroke.from(), stroke.to())};
                if (stroke.world != nullptr) {
                    reachFloor(settings.shape, stroke.points, *stroke.world);
                }
                settings.priority = priorityFor(settings.shape, project);
                return addObject(project.volumes, Volume{{.name = "Volume", .id = stroke.id}, std::move(settings)});
            }};
}

std::vector<CreationTool> volumeTools() {
    return {volumeTool(ShapeKind::Box, "boxVolume", "&Box volume", '1'),
            volumeTool(ShapeKind::Sphere, "sphereVolume", "&Sphere volume", '2'),
            volumeTool(ShapeKind::Cylinder, "cylinderVolume", "&Cylinder volume", '3'),
            volumeTool(ShapeKind::Prism, "prismVolume", "&Prism volume, drawn corner by corner", '4')};
}

float sinkDepthOf(const VolumeShape& shape) {
    const float half = shape.size.y() / 2.0f;
    return shape.kind == ShapeKind::Sphere ? half : std::min(volumeSinkDepth, half);
}

} // namespace

const PlacedKind volumeKind{.type = ObjectType::Volume,
                            .section = "Camera volume",
                            .resizable = true,
                            .sinkDepth = sinkDepthOf,
                            .list = listVolumes,
                            .place = placeVolume,
                            .draw = drawVolumes,
                            .handles = selectedVolumeHandles,
                            .tools = volumeTools};

} // namespace sightline
