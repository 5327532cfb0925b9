#pragma once

#include "math/vec.h"

#include <span>
#include <string_view>

namespace sightline {

struct ActorState;
struct GameSettings;
struct GameTick;

/// The size of an actor's capsule, in metres.
struct ActorSize {
    float radius = 0.4f;
    float height = 1.8f;
};

/// Describes one kind of actor to the game, the project file and the editor.
struct ActorType {
    std::string_view name;  ///< The `kind` in project files. It also names the editor's tool and its icon.
    std::string_view label; ///< Its text in the editor's Add menu. An ampersand marks the access key.
    ActorSize (*size)(const GameSettings& settings);
    /// Gives a newly placed actor this kind's state.
    void (*start)(ActorState& actor);
    /// Runs one tick of an actor that is neither asleep, carried nor ridden.
    void (*tick)(const GameTick& tick, std::uint32_t index);
    bool usable = false;       ///< Whether the use button acts on it.
    bool followsRoute = false; ///< Whether it walks along `ActorSettings::route`.

    /// The keys of the `ActorSettings` that apply to this kind alone.
    std::span<const std::string_view> ownKeys{};
    /// The key prefix of the settings that all actors of this kind share. It is empty if there are none.
    std::string_view sharedPrefix{};
};

} // namespace sightline
