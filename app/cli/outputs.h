#pragma once

#include "math/vec.h"
#include "text/json.h"
#include "text/numbers.h"

namespace sightline {

/// Rounded to a tenth of a millimetre, which hides float noise.
[[nodiscard]] inline Json jsonVector(const Vec3& vector) {
    const auto rounded = [](float value) { return std::round(static_cast<double>(value) * 1e4) / 1e4 + 0.0; };
    return Json::array({rounded(vector.x()), rounded(vector.y()), rounded(vector.z())});
}

[[nodiscard]] inline std::string vectorText(const Vec3& vector) {
    return "(" + formatRounded(vector.x(), 2) + ", " + formatRounded(vector.y(), 2) + ", " +
           formatRounded(vector.z(), 2) + ")";
}

} // namespace sightline
