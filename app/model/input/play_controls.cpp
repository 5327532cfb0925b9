#include "model/input/play_controls.h"

#include <QObject>
#include <fmt/ranges.h>

namespace sightline {

void PlayControls::poll() {
    if (!pads_) {
        pads_.emplace();
    }
    const auto waiting = pad_.tapped;
    pad_ = pads_->poll();
    std::transform(waiting.begin(), waiting.end(), pad_.tapped.begin(), pad_.tapped.begin(), std::logical_or<>());
}

void PlayControls::start() {
    poll();
    pad_ = {};
    stick_ = {};
    releaseAll();
}

void PlayControls::setKeyDown(PressedKey key, bool isDown) {
    if (const auto control = bindings_.controlFor(key)) {
        held_.setDown(static_cast<int>(*control), isDown);
    }
}

void PlayControls::setMouseDown(bool isDown) { held_.setDown(mouseButton, isDown); }

TakeInput PlayControls::takeInput(const CameraRig& rig, const CharacterSettings& character) {
    constexpr float keyTurnRate = 110.0f;
    constexpr float stickTurnRate = 170.0f;
    const auto holds = [&](Control control) { return held_.has(static_cast<int>(control)); };
    const auto axis = [&](Control negative, Control positive) {
        return held_.axis(static_cast<int>(negative), static_cast<int>(positive));
    };

    const float walk = std::clamp(rig.mixed.camera.walkSpeed / std::max(character.runSpeed, 1e-3f), 0.1f, 1.0f);
    const Vec2 byKeys = Vec2(axis(Control::Left, Control::Right), axis(Control::Back, Control::Forward)).normalized() *
                        (holds(Control::Walk) ? walk : 1.0f);
    usesPad_ = pad_.connected && byKeys.isZero() && (usesPad_ || !pad_.move.isZero());
    const Vec2 move = byKeys + pad_.move;
    // Squaring the stick's tilt leaves room for fine aim.
    const Vec2 look =
        Vec2(axis(Control::TurnLeft, Control::TurnRight), axis(Control::LookUp, Control::LookDown)) * keyTurnRate +
        pad_.look * (pad_.look.norm() * stickTurnRate);

    const bool aimsWithFacing = rig.mixed.camera.aimSource == AimSource::Facing && !rig.framing.lock.target;
    TakeInput input{.move = toXZ(clampLength(stick_.direction(move, rig.camera.view), 1.0f)),
                    .look = {look.x(), look.y() / 2.0f},
                    .aim = aimsWithFacing ? std::nullopt : std::optional(rig.camera.view.aim)};
    for (const auto& [button, control] : {std::pair(Button::Jump, Control::Jump),
                                          {Button::Dash, Control::Dash},
                                          {Button::Use, Control::Use},
                                          {Button::Glide, Control::Glide},
                                          {Button::Fire, Control::Fire},
                                          {Button::Lock, Control::Lock},
                                          {Button::Switch, Control::Switch}}) {
        const auto index = static_cast<std::size_t>(button);
        input.set(button, holds(control) || pad_.held[index] || pad_.tapped[index] ||
                              (button == Button::Fire && held_.has(mouseButton)));
    }
    held_.forgetTaps();
    pad_.tapped = {};
    return input;
}

QString PlayControls::nameOf(Control control) const {
    return usesPad_ ? QObject::tr(controlInfos[static_cast<std::size_t>(control)].onPad) : bindings_.keyName(control);
}

std::vector<std::string> PlayControls::help(bool isBrief) const {
    const QString running = usesPad_ ? nameOf(Control::Forward)
                                     : QStringList{nameOf(Control::Forward), nameOf(Control::Left),
                                                   nameOf(Control::Back), nameOf(Control::Right)}
                                           .join(' ');
    const QString turning = usesPad_ ? nameOf(Control::TurnLeft) : QObject::tr("Right mouse");
    const auto entry = [&](const QString& input, const QString& brief, const QString& full) {
        return (isBrief ? input + " " + brief : input + " · " + full).toStdString();
    };
    std::vector<std::string> lines{entry(running, QObject::tr("run"), QObject::tr("Run"))};
    for (const Control control : {Control::Walk, Control::Jump, Control::Dash, Control::Use, Control::Glide,
                                  Control::Fire, Control::Lock, Control::Switch}) {
        const ControlInfo& info = controlInfos[static_cast<std::size_t>(control)];
        lines.push_back(entry(nameOf(control), QObject::tr(info.key), QObject::tr(info.name)));
    }
    lines.push_back(entry(turning, QObject::tr("turn"), QObject::tr("Turn the camera")));
    if (!isBrief) {
        return lines;
    }
    constexpr std::size_t longestRow = 48; // The overlay would cut a longer label short.
    std::vector<std::string> rows;
    for (const std::string& line : lines) {
        if (rows.empty() || rows.back().size() + line.size() > longestRow) {
            rows.push_back(line);
        } else {
            rows.back() += " · " + line;
        }
    }
    return rows;
}

} // namespace sightline
