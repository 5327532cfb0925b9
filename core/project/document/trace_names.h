#pragma once

#include "trace/shot.h"

#include <string_view>

namespace sightline {

[[nodiscard]] constexpr std::string_view nameOf(TraceKind kind) {
    constexpr std::array<std::string_view, 5> names{"ground", "direct", "forward", "elevation", "ramp"};
    return names[static_cast<std::size_t>(kind)];
}

} // namespace sightline
