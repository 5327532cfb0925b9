#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <functional>
#include <malloc.h>
#include <string>
#include <vector>

namespace sightline {

struct Contender {
    std::string name;
    std::function<void()> run;
};

[[nodiscard]] inline double heapInUse() { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); }

enum class Clock : std::uint8_t { Processor, Wall };

/// Times the contenders in turn, round after round, so that a noisy machine slows them alike. Reports the first one's
/// rate, and the median of how many times as fast it is as each of the others.
inline void race(benchmark::State& state, const std::vector<Contender>& contenders, std::size_t itemsInARun,
                 Clock clock = Clock::Processor) {
    const auto now = [clock] {
        return clock == Clock::Wall
                   ? std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count()
                   : static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
    };
    std::vector<std::vector<double>> seconds(contenders.size());
    while (state.KeepRunning()) {
        for (std::size_t index = 0; index < contenders.size(); ++index) {
            const double start = now();
            contenders[index].run();
            seconds[index].push_back(now() - start);
        }
    }
    const auto median = [](std::vector<double> values) {
        std::sort(values.begin(), values.end());
        return values[values.size() / 2];
    };
    state.counters["per second"] = static_cast<double>(itemsInARun) / median(seconds[0]);
    for (std::size_t index = 1; index < contenders.size(); ++index) {
        std::transform(seconds[index].begin(), seconds[index].end(), seconds[0].begin(), seconds[index].begin(),
                       std::divides<>());
        state.counters["x " + contenders[index].name] = median(seconds[index]);
    }
}

} // namespace sightline
