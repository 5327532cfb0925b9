#include "editor/latest_job.h"

namespace sightline {

void LatestJob::start(Job job) {
    const std::lock_guard lock(mutex_);
    running_.request_stop();
    next_ = std::move(job);
    wake_.notify_one();
}

void LatestJob::work(const std::stop_token& quit) {
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, quit, [this] { return next_ != nullptr; })) {
        const Job job = std::exchange(next_, nullptr);
        running_ = {};
        const std::stop_token cancelled = running_.get_token();
        lock.unlock();
        job(cancelled);
        lock.lock();
    }
}

} // namespace sightline
