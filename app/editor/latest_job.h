#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace sightline {

/// A thread that runs only the latest job that it was given. A newer job cancels the one that is running.
class LatestJob {
public:
    using Job = std::function<void(const std::stop_token&)>;

    LatestJob() = default;
    LatestJob(const LatestJob&) = delete;
    LatestJob& operator=(const LatestJob&) = delete;
    ~LatestJob() { start({}); }

    /// An empty job only cancels.
    void start(Job job);

private:
    void work(const std::stop_token& quit);

    std::mutex mutex_;
    std::condition_variable_any wake_;
    Job next_;
    std::stop_source running_;
    std::jthread thread_{[this](const std::stop_token& quit) { work(quit); }};
};

} // namespace sightline
