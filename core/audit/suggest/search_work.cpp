#include "audit/suggest/search_work.h"

#include <tbb/parallel_for.h>

namespace sightline {

void SearchWork::forEach(std::size_t count, const std::function<void(std::size_t)>& work, float progressGain) {
    const float start = std::this_thread::get_id() == owner_ ? fraction_ : 0.0f;
    std::atomic<std::size_t> begun = 0;
    tbb::parallel_for(
        std::size_t{0}, count,
        [&](std::size_t index) {
            if (reach(start + progressGain * static_cast<float>(begun++) / static_cast<float>(count))) {
                work(index);
            }
        },
        tbb::simple_partitioner());
}

bool SearchWork::reach(float fraction) {
    if (std::this_thread::get_id() == owner_ && progress_ && !isCancelled_) {
        fraction_ = std::max(fraction_, fraction);
        isCancelled_ = !progress_(fraction_);
    }
    return !isCancelled_;
}

} // namespace sightline
