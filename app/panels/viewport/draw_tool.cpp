#include "panels/viewport/draw_tool.h"

#include "editing/creation.h"
#include "editing/rig_handles.h"
#include "editing/route_handles.h"
#include "model/document.h"
#include "model/qt_text.h"
#include "panels/viewport/edit_overlay.h"
#include "project/document/outline.h"

namespace sightline {
namespace {

constexpr float closingPixels = 10.0f;
constexpr float storey = 2.5f;

bool hasGesture(const Tool& tool, Gesture gesture) { return tool.creation && tool.creation->gesture == gesture; }

/// With the slice on, the user is working on one storey, and a lower floor is only what shows outside the room.
bool isFloorBelow(const Hit& surface, float height, const ViewFilter& filter) {
    constexpr float deepestDrop = 12.0f; // Anything lower is a pit that the pointer has strayed over.
    const float drop = height - surface.point.y();
    return !filter.slice && !surface.backFace && surface.normal.y() > 0.7f && drop > 0.0f && drop < deepestDrop;
}

bool isDraggedOut(const Tool& tool) {
    return hasGesture(tool, Gesture::DragSize) || hasGesture(tool, Gesture::DragTerrain);
}

} // namespace

const Tool& DrawTool::tool() const { return document_->workspace().state().tool; }

bool DrawTool::isPointByPoint() const {
    return isOpenPath() || tool().kind == ToolKind::Route || hasGesture(tool(), Gesture::Outline);
}

bool DrawTool::isOpenPath() const { return tool().kind == ToolKind::Line || tool().kind == ToolKind::Rail; }

Vec3 DrawTool::floorAt(const Pointer& pointer) const {
    // If the pointer strays outside the room, over the void or into a wall, stay at the height of the previous point.
    const Stage& stage = document_->stage();
    const float level =
        points_.empty() ? document_->workspace().state().standIn.value_or(stage.setup.spawn).y() : points_.back().y();
    const auto surface = pickSurface(stage, document_->filter(), pointer.ray());
    const auto floor = pickFloor(stage, document_->filter(), pointer.ray());
    if (surface && hasGesture(tool(), Gesture::Outline) && isFloorBelow(*surface, level, document_->filter())) {
        return pointer.snappedXZ(surface->point);
    }
    const bool isOffFloor = !floor || ((!points_.empty() || (surface->backFace && document_->filter().slice)) &&
                                       std::abs(floor->y() - level) > storey);
    return pointer.snappedXZ(isOffFloor ? pointer.onPlane(level) : *floor);
}

void DrawTool::press(const Pointer& pointer, bool adds) {
    if (isPointByPoint()) {
        addPoint(pointer);
    } else if (tool().kind == ToolKind::Frame) {
        frameActorAt(pointer, adds);
    } else if (tool().kind == ToolKind::Point) {
        constexpr float skyDistance = 60.0f;
        const auto surface = pickSurface(document_->stage(), document_->filter(), pointer.ray());
        document_->edit(QObject::tr("pick the point of interest"), [&](Project& project) {
            forSelected<Volume>(project, document_->selection(), [&](Volume& volume) {
                volume.settings.heading = Heading::Point;
                volume.settings.point = toMillimetres(surface ? surface->point : pointer.ray().at(skyDistance));
            });
        });
        finish(std::nullopt);
    } else {
        stroke_ = {floorAt(pointer), pointer.at};
        document_->beginDrag(tool().creation->undoText);
        move(pointer);
    }
}

void DrawTool::move(const Pointer& pointer) {
    if (stroke_) {
        const bool isClick = (pointer.at - stroke_->pressedAt).norm() < clickPixels;
        Vec3 to = isClick ? stroke_->from : pointer.snappedXZ(pointer.onPlane(stroke_->from.y()));
        if (!isClick && hasGesture(tool(), Gesture::DragTerrain)) {
            // Follow steps and slopes, and go down from a block, but do not climb walls or roofs.
            const auto floor = pickSurface(document_->stage(), document_->filter(), pointer.ray());
            if (floor && floor->normal.y() > 0.7f &&
                (std::abs(floor->point.y() - to.y()) < storey || isFloorBelow(*floor, to.y(), document_->filter()))) {
                to = pointer.snappedXZ(floor->point);
            }
        }
        // `endDrag` reports any error.
        std::ignore = document_->updateDrag([&](Project& project) {
            stroke_->made = tool().creation->create(
                project, {std::array{stroke_->from, to}, stroke_->id, document_->stage().scene.get()});
        });
    }
}

void DrawTool::release(const Pointer& /*pointer*/) {
    if (const auto stroke = std::exchange(stroke_, std::nullopt); stroke && document_->isDragging()) {
        document_->endDrag();
        finish(stroke->made);
    }
}

void DrawTool::frameActorAt(const Pointer& pointer, bool picksMore) {
    const std::vector<ObjectRef> picked =
        pickObjects(document_->project(), document_->stage(), document_->filter(), pointer);
    const auto actor = std::ranges::find(picked, ObjectType::Actor, &ObjectRef::type);
    if (actor == picked.end()) {
        return;
    }
    document_->edit(QObject::tr("pick an actor to frame"), [&](Project& project) {
        const std::string name = describe({*actor}, project);
        forSelected<Volume>(project, document_->selection(), [&](Volume& volume) {
            if (std::erase(volume.frame, name) == 0) {
                volume.frame.push_back(name);
            }
        });
    });
    if (!picksMore) {
        finish(std::nullopt);
    }
}

void DrawTool::addPoint(const Pointer& pointer) {
    const auto isNear = [&](const Vec3& point) { return pointer.pixelsFrom({&point, 1}) < closingPixels; };
    if (points_.size() >= (tool().kind == ToolKind::Route ? 1U : 2U) &&
        (isNear(points_.back()) || (!isOpenPath() && isNear(points_.front())))) {
        finishPoints();
    } else if (points_.empty() || !isNear(points_.back())) {
        points_.push_back(floorAt(pointer));
    }
}

void DrawTool::doubleClick(const Pointer& /*pointer*/) {
} // The second press has already landed on the last point and finished the shape.

void DrawTool::finishPoints() {
    if (tool().kind == ToolKind::Route) {
        document_->edit(QObject::tr("draw the route"), [&](Project& project) {
            forSelected<Actor>(project, document_->selection(), [&](Actor& actor) { setRoute(actor, points_); });
        });
        finish(std::nullopt);
        return;
    }
    std::optional<ObjectRef> made;
    const bool isLine = isOpenPath();
    const bool isRail = tool().kind == ToolKind::Rail;
    const bool done = document_->edit(
        isRail   ? QObject::tr("draw the rail")
        : isLine ? QObject::tr("draw the line")
                 : tool().creation->undoText,
        [&](Project& project) {
            if (isLine) {
                forSelected<Volume>(project, document_->selection(),
                                    [&](Volume& volume) { (isRail ? setRail : setLine)(volume.settings, points_); });
            } else {
                made = tool().creation->create(project, {points_, newId(), document_->stage().scene.get()});
            }
        });
    // An invalid outline is kept, so that the user can remove its last corners.
    if (done || isLine) {
        finish(made);
    }
}

void DrawTool::finish(const std::optional<ObjectRef>& made) {
    points_.clear();
    Workspace& workspace = document_->workspace();
    if (made) {
        workspace.select(stillPresent({*made}, document_->project(), document_->stage()));
    }
    workspace.change([&](WorkState& state) {
        state.tool = {};
        if (made && !state.isolated.empty()) {
            state.isolated.insert(*made);
        }
        state.showsVolumes = state.showsVolumes || (made && made->type == ObjectType::Volume);
        // Move the stand-in, so that the inset shows the effect of the new volume or spawn.
        if (const Volume* volume = made ? onlyVolume(document_->project(), workspace.selection()) : nullptr) {
            if (const auto inside = standingPlaceIn(volume->settings.shape, document_->stage())) {
                state.standIn = inside;
            }
        } else if (made == spawnRef()) {
            state.standIn.reset();
            state.standInYaw.reset();
        }
    });
}

bool DrawTool::keyPress(int key) {
    if (points_.empty()) {
        return key == Qt::Key_Delete && cancel();
    }
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        finishPoints();
    } else if (key == Qt::Key_Backspace || key == Qt::Key_Delete) {
        points_.pop_back();
    } else {
        return false;
    }
    return true;
}

bool DrawTool::cancel() {
    const bool wasBusy = stroke_ || !points_.empty();
    if (std::exchange(stroke_, std::nullopt)) {
        document_->cancelDrag();
    }
    points_.clear();
    return wasBusy;
}

void DrawTool::drawOverlay(Overlay& overlay, const Pointer& pointer) const {
    if (stroke_ || tool().kind == ToolKind::Point || tool().kind == ToolKind::Frame) {
        return;
    }
    Polyline drawn = points_;
    drawn.push_back(floorAt(pointer));
    if (tool().kind == ToolKind::Rail) {
        for (Vec3& point : drawn) {
            overlay.lines.push_back({point, point + up(drawnRailHeight), {selectionColour, 1.2f, 5.0f, true}});
            point += up(drawnRailHeight);
        }
    }
    overlay.addPath(drawn, {selectionColour, 2.5f, 0.0f, true});
    if (points_.size() >= 2 && !isOpenPath()) {
        overlay.lines.push_back({drawn.back(), drawn.front(), {selectionColour, 1.5f, 8.0f, true}});
    }
    for (const Vec3& point : drawn) {
        overlay.dots.push_back({point, selectionColour, 9.0f});
    }
}

QString DrawTool::status(const Pointer& /*pointer*/) const {
    if (const auto placed =
            stroke_ ? placedObjects(document_->project(), document_->stage(), {stroke_->made}) : std::vector<Placed>();
        !placed.empty() && kindOf(placed.front()).resizable) {
        const Vec3& size = placed.front().shape.size;
        return QObject::tr("%1 × %2 m · Ctrl snaps · Esc cancels").arg(size.x(), 0, 'f', 1).arg(size.z(), 0, 'f', 1);
    }
    if (isPointByPoint()) {
        return (tool().kind == ToolKind::Line    ? QObject::tr("Click points along the camera's path")
                : tool().kind == ToolKind::Rail  ? QObject::tr("Click the ground under each point of the rail")
                : tool().kind == ToolKind::Route ? QObject::tr("Click each point of the route; it returns by itself")
                                                 : QObject::tr("Click each corner on the floor")) +
               QObject::tr(" · double-click ends · Backspace undoes one");
    }
    if (tool().kind == ToolKind::Frame) {
        return QObject::tr("Click an actor to frame it, or to let it go · Shift picks several · Esc cancels");
    }
    if (tool().kind == ToolKind::Point) {
        return QObject::tr("Click what the camera should frame · Esc cancels");
    }
    return isDraggedOut(tool())
               ? QObject::tr("Drag it out on the floor, or click for the default size · Ctrl snaps · Esc cancels")
               : QObject::tr("Click to place it, or drag to rotate it too · Esc cancels");
}

} // namespace sightline
