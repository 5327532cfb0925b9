#include "audit/suggest/search_work.h"

#include <tbb/parallel_for.h>

namespace sightline {

void SearchWork::forEach(std::size_t count, const std::function<void(std::size_t)>& work) {
    tbb::parallel_for(
        std::size_t{0}, count,
        [&](std::size_t index) {
            if (poll()) {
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
