#pragma once

#include "controls/gamepad.h"
#include "controls/key_bindings.h"
#include "view/held_keys.h"

namespace sightline {

/// Turns the keyboard, the mouse and the gamepads into a tick's input.
class PlayControls {
public:
    /// The key under which the left mouse button is held.
    static constexpr int fireButton = -1;

    [[nodiscard]] KeyBindings& bindings() { return bindings_; }

    /// Once a frame in play. Gamepads are first looked for then.
    void poll();
    /// Forgets presses from before the play.
    void start();
    /// Each press counts in one tick at least, however short it was.
    [[nodiscard]] TakeInput takeInput(HeldKeys& keys, const CameraRig& rig, const CharacterSettings& character);

    /// A line for each control, for the device that was used last.
    [[nodiscard]] std::vector<std::string> help(bool isBrief) const;
    [[nodiscard]] QString nameOf(Control control) const;

private:
    KeyBindings bindings_ = KeyBindings::saved();
    std::optional<Gamepads> pads_;
    PadInput pad_;
    bool usesPad_ = false;
};

} // namespace sightline
