#pragma once

#include "editing/overlay.h"
#include "simulation/stage/stage.h"

/// These are the effects that a game would draw itself. They suit any camera.
namespace sightline {

/// The number of past frames that the glide and dash trails can use.
inline constexpr std::size_t trailFrames = 70;

/// Draws the turtles' steam, wind-ups and explosions.
void drawTurtles(Overlay& overlay, const Stage& stage, std::span<const ActorState> actors, int tick);

/// Draws the glide's particles and the dash's streak. The last of `frames` is the one at `tick`.
void drawTrails(Overlay& overlay, std::span<const PlayerFrame> frames, int tick, const Capsule& body);

/// Draws a blob shadow under a player, which helps to judge a jump.
void drawShadow(Overlay& overlay, const Stage& stage, const Vec3& feet);

} // namespace sightline
