#pragma once

#include <cstddef>

namespace sightline {

/// A hint that fresh memory is about to be filled. With small pages, a large level spends a quarter of its opening in
/// page faults.
void preferLargePages(void* start, std::size_t bytes);

template <class List> void reserveLarge(List& list, std::size_t count) {
    list.reserve(count);
    preferLargePages(list.data(), count * sizeof(list[0]));
}

} // namespace sightline
