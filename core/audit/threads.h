#pragma once

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <algorithm>

namespace sightline {

/// Calls `work`, whose parallel loops then use at most this many threads. 0 uses every core.
template <class Work> [[nodiscard]] auto withThreads(unsigned threads, const Work& work) {
    // TBB prints a warning if an arena asks for more threads than the process allows.
    const std::size_t allowed = tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
    tbb::task_arena arena(threads > 0 ? static_cast<int>(std::min<std::size_t>(threads, allowed))
                                      : tbb::task_arena::automatic);
    return arena.execute(work);
}

} // namespace sightline
