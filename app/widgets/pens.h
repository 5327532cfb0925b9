#pragma once

#include "editing/palette.h"
#include "trace/gun_trace.h"

namespace sightline {

// These pens keep a meaning the same colour in the viewport, the timeline and the shot list.

inline constexpr Pen pathPenA{{255, 150, 70, 255}, 2.5f, 8.0f};
inline constexpr Pen pathPenB{{90, 215, 255, 255}, 2.5f};
/// A captured shot as the game traced it, where that differs from the editor's.
inline constexpr Pen gameShotPen{{255, 138, 122, 255}, 2.5f, 4.0f, true};

[[nodiscard]] inline Pen penOf(TraceKind kind) {
    constexpr std::array<Pen, 5> pens{{{{225, 228, 235, 255}, 2.0f, 6.0f},
                                       {{255, 92, 80, 255}, 5.0f, 0.0f},
                                       {{250, 225, 60, 255}, 3.0f, 0.0f},
                                       {{40, 225, 170, 255}, 3.0f, 18.0f},
                                       {{240, 120, 235, 255}, 5.0f, 9.0f}}};
    return pens[static_cast<std::size_t>(kind)];
}

} // namespace sightline
