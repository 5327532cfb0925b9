// This file passes the viewport's mouse and key events to the game, the navigator or the current tool.

#include "editing/picking.h"
#include "model/document.h"
#include "panels/viewport/legend.h"
#include "panels/viewport/scene_panel.h"
#include "viewport/surface/viewport_window.h"

#include <QMouseEvent>

namespace sightline {

Vec2 ScenePanel::toVec2(QPointF point) { return {static_cast<float>(point.x()), static_cast<float>(point.y())}; }

bool ScenePanel::eventFilter(QObject* watched, QEvent* event) {
    if (auto* key = dynamic_cast<QKeyEvent*>(event)) {
        return keyChanged(*key);
    }
    if (watched != viewport_) {
        return false;
    }
    if (const auto* mouse = dynamic_cast<QMouseEvent*>(event)) {
        mouseChanged(*mouse);
    } else if (const auto* wheel = dynamic_cast<QWheelEvent*>(event); wheel != nullptr && !isPlaying()) {
        cursor_ = toVec2(wheel->position());
        navigator_.wheel(*wheel, pointer(), isMouseLooking_);
        if (wheel->modifiers().testFlag(Qt::ControlModifier) && !camera().isOrthographic()) {
            showNote(tr("Field of view %1°").arg(camera().pose().fov));
        }
        viewport_->requestFrame();
    } else if (event->type() == QEvent::FocusOut) {
        flyKeys_.clear();
        document_->playback().controls().releaseAll();
    }
    return false;
}

bool ScenePanel::keyChanged(QKeyEvent& event) {
    // While flying or playing, keys without Ctrl or Alt are movement and not shortcuts.
    const int key = event.key();
    const PressedKey pressed = pressedKey(event);

    const bool isPlain = !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
                         (key < Qt::Key_F1 || key > Qt::Key_F35);
    const bool steers = isPlain && (isPlaying() || isMouseLooking_);
    if (event.type() == QEvent::ShortcutOverride) {
        event.setAccepted(steers || key == Qt::Key_Escape ||
                          (key == Qt::Key_Delete && knownTool_.kind != ToolKind::Select));
    } else if (event.isAutoRepeat()) {
        return steers;
    } else if (event.type() == QEvent::KeyRelease) {
        flyKeys_.setDown(pressed.position, false);
        document_->playback().controls().setKeyDown(pressed, false);
    } else if (key == Qt::Key_Escape) {
        escape();
        return true;
    } else if (steers && isPlaying()) {
        document_->playback().controls().setKeyDown(pressed, true);
    } else if (steers) {
        flyKeys_.setDown(pressed.position, true);
    } else if (tool().keyPress(key)) {
        viewport_->requestFrame();
        return true;
    }
    return steers;
}

void ScenePanel::escape() {
    Workspace& workspace = document_->workspace();
    if (isPlaying()) {
        document_->playback().stop();
    } else if (!isEditing() && !document_->isDragging()) {
        workspace.change([](WorkState& state) { state.view = ViewKind::Editor; });
    } else if (tool().cancel() || document_->isDragging()) {
        document_->cancelDrag();
        viewport_->requestFrame();
    } else if (workspace.state().tool.kind != ToolKind::Select) {
        workspace.change([](WorkState& state) { state.tool = {}; });
    } else if (workspace.state().fillsScreen) {
        workspace.change([](WorkState& state) { state.fillsScreen = false; });
    } else {
        workspace.select({});
    }
}

void ScenePanel::mousePressed(const QMouseEvent& event) {
    viewport_->requestActivate(); // Focusing the container instead would pass the focus on to the next widget.
    noteTimer_.stop();
    if (event.button() == Qt::RightButton) {
        isMouseLooking_ = true;
        viewport_->setCursor(Qt::BlankCursor);
        if (!isPlaying()) {
            sinceFrame_.restart();
        }
    } else if (isPlaying()) {
        if (event.button() == Qt::LeftButton) {
            document_->playback().controls().setMouseDown(true);
        }
    } else if (!isEditing()) {
        pressedTool_ = nullptr;
        if (const Picture shown = picture(viewport_->aspect());
            !shown.insetsFillFrame && event.button() == Qt::LeftButton) {
            const auto under = pickObjects(document_->project(), document_->stage(), {}, pointer(), shown.main.cutout);
            document_->workspace().select(under.empty() ? Selection() : Selection{under.front()});
        }
    } else if (Navigator::orbits(event)) {
        pressedTool_ = nullptr;
        navigator_.focusOnViewCentre();
    } else if (event.button() == Qt::LeftButton) {
        pressedTool_ = &tool();
        pressedTool_->press(pointer(), event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier));
    }
}

bool ScenePanel::moveInsets(const QMouseEvent& event, const Vec2& moved) {
    const bool isLeft = event.button() == Qt::LeftButton;
    if (insets_.isDragging()) {
        insets_.drag(moved);
        if (event.type() == QEvent::MouseButtonRelease && isLeft) {
            insets_.endDrag();
        }
        return true;
    }
    const InsetDragger::Part part = insets_.partAt(cursor_);
    if (event.type() != QEvent::MouseButtonPress || !isLeft || Navigator::orbits(event) ||
        knownTool_.kind != ToolKind::Select || part == InsetDragger::Part::None) {
        return false;
    }
    if (part == InsetDragger::Part::Body) {
        insets_.startDrag();
    } else {
        document_->workspace().change([](WorkState& state) { state.showsInsets = false; });
        showNote(tr("G shows the inset again."));
    }
    return true;
}

void ScenePanel::mouseChanged(const QMouseEvent& event) {
    const Vec2 moved = toVec2(event.position()) - cursor_;
    cursor_ = toVec2(event.position());
    controlHeld_ = event.modifiers().testFlag(Qt::ControlModifier);
    if (moveInsets(event, moved)) {
        viewport_->requestFrame();
        return;
    }
    const bool isToolsClick = event.button() == Qt::LeftButton && pressedTool_ != nullptr && !isPlaying();
    if (event.type() == QEvent::MouseButtonPress) {
        mousePressed(event);
    } else if (event.type() == QEvent::MouseButtonDblClick && isToolsClick) {
        pressedTool_->doubleClick(pointer());
    } else if (event.type() == QEvent::MouseButtonRelease && event.button() == Qt::RightButton) {
        isMouseLooking_ = false;
        viewport_->setCursor(knownTool_.kind == ToolKind::Select ? Qt::ArrowCursor : Qt::CrossCursor);
    } else if (event.type() == QEvent::MouseButtonRelease) {
        document_->playback().controls().setMouseDown(false);
        if (isToolsClick) {
            std::exchange(pressedTool_, nullptr)->release(pointer());
        }
    } else if (isPlaying()) {
        document_->playback().session()->look(isMouseLooking_ ? Vec2(moved * degreesPerPixel) : Vec2::Zero());
    } else if (isMouseLooking_ || (pressedTool_ == nullptr && Navigator::orbits(event))) {
        navigator_.drag(event, moved, static_cast<float>(viewport_->height()));
    } else if (const QString before = legend_->status();
               pressedTool_ == nullptr && knownTool_.kind == ToolKind::Select && status() == before) {
        return; // Hovering redraws only when the cursor moves to another handle.
    } else {
        tool().move(pointer());
    }
    viewport_->requestFrame();
}

} // namespace sightline
