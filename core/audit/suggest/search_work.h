#pragma once

#include "level/import/import_level.h"

#include <atomic>
#include <thread>

namespace sightline {

/// Runs a search's parallel loops, reports its progress from the thread that made it, and notes a cancellation.
class SearchWork {
public:
    explicit SearchWork(Progress progress) : progress_(std::move(progress)) {}

    /// Once the search is cancelled it skips the remaining indices, so their results keep their default values.
    /// Progress rises by `progressGain` as it goes.
    void forEach(std::size_t count, const std::function<void(std::size_t)>& work, float progressGain = 0.0f);

    /// Sets the fraction of the search that is done. Returns false once it is cancelled.
    bool reach(float fraction);
    [[nodiscard]] bool poll() { return reach(0.0f); }
    [[nodiscard]] bool isCancelled() const { return isCancelled_; }

private:
    Progress progress_;
    std::thread::id owner_ = std::this_thread::get_id();
    float fraction_ = 0.0f;
    std::atomic<bool> isCancelled_ = false;
};

} // namespace sightline
