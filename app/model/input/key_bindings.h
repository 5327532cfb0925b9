#pragma once

#include "model/input/key_position.h"

#include <QString>

#include <array>
#include <cstdint>
#include <optional>

namespace sightline {

enum class Control : std::uint8_t {
    Forward,
    Back,
    Left,
    Right,
    Walk,
    Jump,
    Dash,
    Use,
    Glide,
    Fire,
    Lock,
    Switch,
    TurnLeft,
    TurnRight,
    LookUp,
    LookDown
};

struct ControlInfo {
    const char* key; ///< The control's key in QSettings.
    const char* name;
    int defaultKey;
    const char* onPad;
};

/// The entries are in the order of `Control`.
inline constexpr std::array<ControlInfo, 16> controlInfos{
    {{"forward", "Forward", Qt::Key_W, "Left stick"},
     {"back", "Back", Qt::Key_S, "Left stick"},
     {"left", "Left", Qt::Key_A, "Left stick"},
     {"right", "Right", Qt::Key_D, "Left stick"},
     {"walk", "Walk", Qt::Key_Shift, "Left stick, part way"},
     {"jump", "Jump, or leave a boulder", Qt::Key_Space, "A"},
     {"dash", "Dash", Qt::Key_Q, "B"},
     {"use", "Pick up, put down, ride", Qt::Key_E, "X"},
     {"glide", "Glide, while held", Qt::Key_C, "Left trigger"},
     {"fire", "Fire, or throw", Qt::Key_F, "Right trigger"},
     {"lock", "Lock on, or let go", Qt::Key_R, "Right stick, pressed"},
     {"switch", "Switch target", Qt::Key_X, "D-pad right"},
     {"turnLeft", "Turn left", Qt::Key_Left, "Right stick"},
     {"turnRight", "Turn right", Qt::Key_Right, "Right stick"},
     {"lookUp", "Look up", Qt::Key_Up, "Right stick"},
     {"lookDown", "Look down", Qt::Key_Down, "Right stick"}}};

/// Maps keys to the game's controls. It is saved in the user's settings, not in the project.
class KeyBindings {
public:
    KeyBindings();
    /// Returns the default bindings, overridden by the user's settings.
    [[nodiscard]] static KeyBindings saved();
    void save() const;

    /// Returns false for keys that the editor needs during play: Esc, the function keys and the shortcut modifiers.
    [[nodiscard]] static bool canBind(int key);
    /// Binds a control to a key's position. If another control had that key, it gets this one's old key and is
    /// returned.
    std::optional<Control> bind(Control control, PressedKey key);

    [[nodiscard]] std::optional<Control> controlFor(PressedKey key) const;
    [[nodiscard]] int keyOf(Control control) const { return keys_[static_cast<std::size_t>(control)].key; }
    [[nodiscard]] QString keyName(Control control) const;

private:
    struct BoundKey {
        int key = 0;
        bool byPosition = true; ///< This is false for a saved key that has no position, which follows the layout.
    };

    /// If `holder` is another control, it gets this control's old key.
    void assign(Control control, BoundKey key, std::optional<Control> holder);
    [[nodiscard]] std::optional<Control> find(int key, bool byPosition) const;

    std::array<BoundKey, controlInfos.size()> keys_{};
};

} // namespace sightline
