#pragma once

#include <cstddef>
#include <functional>

namespace sightline {

/// How many times this thread calls `new` while it does the work.
[[nodiscard]] std::size_t allocationsIn(const std::function<void()>& work);

} // namespace sightline
