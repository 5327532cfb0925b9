#pragma once

#include "viewport/picture/picture.h"
#include "widgets/pens.h"

/// This file draws the gameplay overlay. Each meaning has its own dash or width as well as its own colour.
namespace sightline {

inline constexpr Pen walkCirclePen{{86, 180, 233, 255}, 2.0f, 6.0f};
inline constexpr Pen runCirclePen{{240, 160, 40, 255}, 2.0f, 16.0f};
inline constexpr Pen blendedCirclePen{white, 3.5f};

void drawCircles(Overlay& overlay, const CameraSettings& settings, const CameraView& view);
inline constexpr Pen clearFeelerPen{{120, 235, 150, 255}, 1.5f, 5.0f, true};
inline constexpr Pen blockedFeelerPen{{255, 110, 90, 255}, 2.5f, 0.0f, true};

/// Draws collision's rays, and marks where the eye would be without it.
void drawFeelers(Overlay& overlay, const ArmState& arm);

void drawShot(Overlay& overlay, const Shot& shot, float opacity);
/// Marks the target that the player has locked on to.
void drawLockOn(Overlay& overlay, const CameraRig& rig);
/// Draws a crosshair where the shot would end.
void drawCrosshair(Overlay& overlay, const CameraPose& pose, const Shot& shot);

void drawHealth(Overlay& overlay, const Stage& stage, const GameState& game);

} // namespace sightline
