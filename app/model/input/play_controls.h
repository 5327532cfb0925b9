#pragma once

#include "camera/held_stick.h"
#include "model/input/gamepad.h"
#include "model/input/held_keys.h"
#include "model/input/key_bindings.h"

namespace sightline {

/// Turns the keyboard, the mouse and the gamepads into a tick's input.
class PlayControls {
public:
    [[nodiscard]] KeyBindings& bindings() { return bindings_; }

    void setKeyDown(PressedKey key, bool isDown);
    /// The left mouse button fires.
    void setMouseDown(bool isDown);
    void releaseAll() { held_.clear(); }

    /// Reads the gamepads. Call it before each step of play. The first call starts SDL.
    void poll();
    /// Forgets any presses from before play started.
    void start();
    /// Returns the input for one tick. Every press counts for at least one tick, however short it was.
    [[nodiscard]] TakeInput takeInput(const CameraRig& rig, const CharacterSettings& character);

    /// Returns a line of help for each control, for the device that was used last.
    [[nodiscard]] std::vector<std::string> help(bool isBrief) const;
    [[nodiscard]] QString nameOf(Control control) const;

private:
    static constexpr int mouseButton = -1;

    KeyBindings bindings_ = KeyBindings::saved();
    HeldKeys held_; ///< This holds `Control` values, and `mouseButton`.
    std::optional<Gamepads> pads_;
    PadInput pad_;
    HeldStick stick_;
    bool usesPad_ = false;
};

} // namespace sightline
