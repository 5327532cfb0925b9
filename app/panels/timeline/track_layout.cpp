#include "panels/timeline/track_layout.h"

#include "simulation/replay/graphs.h"

namespace sightline {

int TrackLayout::lanes() const { return firstGraph() + static_cast<int>(graphs().size()); }

QRect TrackLayout::lane(int index) const {
    if (index == Ruler) {
        return {gutter, 0, size.width() - gutter, rulerHeight};
    }
    const int strip = lineHeight + 1;
    const int room = size.height() - rulerHeight;
    const int graphCount = lanes() - firstGraph();
    const int tall = std::clamp(room, 6 * strip, 14 * strip);
    const int tallCount = static_cast<int>(enlarged.size());
    const int spare = room - (firstGraph() - State) * strip - tallCount * tall;
    const int plain = std::max(spare / std::max(graphCount - tallCount, 1), strip);
    const auto topOf = [&](int which) {
        const int graphsAbove = std::max(which - firstGraph(), 0);
        const auto tallAbove = static_cast<int>(std::distance(enlarged.begin(), enlarged.lower_bound(graphsAbove)));
        return rulerHeight - scroll + (std::min(which, firstGraph()) - State) * strip + tallAbove * tall +
               (graphsAbove - tallAbove) * plain;
    };
    return {gutter, topOf(index), size.width() - gutter, topOf(index + 1) - topOf(index)};
}

int TrackLayout::laneAt(int y) const {
    int index = Ruler;
    while (index < lanes() && lane(index).bottom() < y) {
        ++index;
    }
    return index;
}

int TrackLayout::maxScroll() const { return std::max(lane(lanes() - 1).bottom() + 1 + scroll - size.height(), 0); }

double TrackLayout::tickToX(double tick) const {
    return gutter + 4 + (tick - firstTick) / (lastTick - firstTick) * std::max(size.width() - gutter - 12, 1);
}

double TrackLayout::xToTick(double x) const {
    return firstTick + (x - tickToX(firstTick)) / (tickToX(lastTick) - tickToX(firstTick)) * (lastTick - firstTick);
}

std::vector<VolumeId> volumesInRun(const Run& run) {
    std::multimap<int, VolumeId> byStart;
    for (const WeightSpan& span : run.camera->weights) {
        byStart.emplace(span.firstTick, span.volume);
    }
    std::set<VolumeId> seen;
    std::vector<VolumeId> volumes;
    for (const auto& [tick, volume] : byStart) {
        if (seen.insert(volume).second) {
            volumes.push_back(volume);
        }
    }
    return volumes;
}

GraphScale scaleFor(double low, double high, double minRange, int steps) {
    if (const double missing = minRange - (high - low); missing > 0.0) {
        // A value that is never negative gets no negative axis, and a percentage none above 100.
        low =
            low >= 0.0 ? std::max(high - minRange + (minRange < high ? missing / 2.0 : 0.0), 0.0) : low - missing / 2.0;
        high = low + minRange;
    }
    const double wanted = (high - low) / steps;
    const double power = std::pow(10.0, std::floor(std::log10(wanted)));
    constexpr std::array factors{1.0, 2.0, 5.0, 10.0};
    const double step = power * *std::find_if(factors.begin(), factors.end() - 1,
                                              [&](double each) { return each * power >= wanted * 0.999; });
    constexpr double rounding = 0.01; // Of a step. Rounding error must not add one.
    return {std::floor(low / step + rounding) * step + 0.0, std::ceil(high / step - rounding) * step + 0.0, step};
}

} // namespace sightline
