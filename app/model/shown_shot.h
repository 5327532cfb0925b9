#pragma once

#include "simulation/replay/captured_shots.h"

namespace sightline {

class Document;

/// The shot that is being debugged.
struct ShownShot {
    Shot shot;
    Vec3 feet;
    Aim aim;
    TraceSettings settings;
    std::vector<std::string> objects{};        ///< The name of the object that each segment hit.
    std::optional<Capture::GameShot> inGame{}; ///< In a capture, the same shot as the game traced it.
    std::optional<ShotDifference> difference{};
    std::optional<Vec3> imaginedTarget{}; ///< Its feet. See `ImaginedTarget`.
};

/// Returns the probe's shot while the probe is on, and otherwise the take's last shot before the playhead.
[[nodiscard]] std::optional<ShownShot> shownShot(const Document& document);

/// Returns the aim of the probe, which fires from the stand-in. It is the camera's aim until the user drags it.
[[nodiscard]] Aim probeAim(const Document& document);

/// Returns how to hit the target that the shot misses, or nothing if it misses none.
[[nodiscard]] std::string adviceForMiss(const Document& document, const ShownShot& shown);

} // namespace sightline
