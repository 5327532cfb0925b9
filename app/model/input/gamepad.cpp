#include "model/input/gamepad.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace sightline {
namespace {

constexpr std::array<std::pair<SDL_GameControllerButton, Button>, 8> padButtons{
    {{SDL_CONTROLLER_BUTTON_A, Button::Jump},
     {SDL_CONTROLLER_BUTTON_B, Button::Dash},
     {SDL_CONTROLLER_BUTTON_X, Button::Use},
     {SDL_CONTROLLER_BUTTON_Y, Button::Glide},
     {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Button::Glide},
     {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Button::Fire},
     {SDL_CONTROLLER_BUTTON_RIGHTSTICK, Button::Lock},
     {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Button::Switch}}};

float axisOf(SDL_GameController* pad, SDL_GameControllerAxis axis) {
    return static_cast<float>(SDL_GameControllerGetAxis(pad, axis)) / SDL_JOYSTICK_AXIS_MAX;
}

/// Reads a stick with a radial dead zone. The value rises from 0 at the edge of the dead zone.
Vec2 stickOf(SDL_GameController* pad, SDL_GameControllerAxis across, SDL_GameControllerAxis down) {
    const Vec2 raw(axisOf(pad, across), axisOf(pad, down));
    return raw.normalized() * linearStep(0.2f, 0.95f, raw.norm());
}

void addPad(PadInput& input, SDL_GameController* pad) {
    const Vec2 move = stickOf(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY);
    input.move += Vec2(move.x(), -move.y());
    input.look += stickOf(pad, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY);
    for (const auto& [onPad, button] : padButtons) {
        input.held[static_cast<std::size_t>(button)] |= SDL_GameControllerGetButton(pad, onPad) != 0;
    }
    input.held[static_cast<std::size_t>(Button::Glide)] |= axisOf(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT) > 0.6f;
    input.held[static_cast<std::size_t>(Button::Fire)] |= axisOf(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > 0.6f;
    input.connected = true;
}

} // namespace

Gamepads::Gamepads() {
    // Qt owns the window and the process's signals, so SDL must not depend on either.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    started_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

Gamepads::~Gamepads() {
    for (const SDL_JoystickID id : open_) {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(id));
    }
    if (started_) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

PadInput Gamepads::poll() {
    PadInput input;
    if (!started_) {
        return input;
    }
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        for (const auto& [onPad, button] : padButtons) {
            input.tapped[static_cast<std::size_t>(button)] |=
                event.type == SDL_CONTROLLERBUTTONDOWN && event.cbutton.button == onPad;
        }
    }
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
        if (std::find(open_.begin(), open_.end(), id) == open_.end() && SDL_IsGameController(device) == SDL_TRUE &&
            SDL_GameControllerOpen(device) != nullptr) {
            open_.push_back(id);
        }
    }
    for (const SDL_JoystickID id : open_) {
        if (SDL_GameController* pad = SDL_GameControllerFromInstanceID(id);
            SDL_GameControllerGetAttached(pad) == SDL_TRUE) {
            addPad(input, pad);
        }
    }
    return input;
}

} // namespace sightline
