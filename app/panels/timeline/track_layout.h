#pragma once

#include "simulation/replay/run.h"

#include <QRect>

#include <set>

namespace sightline {

/// Maps ticks and lanes to pixels in the timeline. The ruler stays at the top, and the other lanes scroll under it.
struct TrackLayout {
    QSize size;
    double firstTick = 0.0;
    double lastTick = 1.0;
    int lineHeight = 14;
    int scroll = 0;                  ///< In pixels.
    std::vector<VolumeId> volumes{}; ///< Each has a lane. The graphs' lanes follow them.
    std::set<int> enlarged{};        ///< Indices into `graphs()`.

    static constexpr int rulerHeight = 17;
    static constexpr int namesWidth = 178;         ///< The width in pixels of the column of lane names and values.
    static constexpr int gutter = namesWidth + 56; ///< This adds the column of the graphs' scales.
    enum Lane : std::uint8_t { Ruler, State, Events, Shots, FirstVolume };

    [[nodiscard]] int firstGraph() const { return FirstVolume + static_cast<int>(volumes.size()); }
    [[nodiscard]] int lanes() const;
    [[nodiscard]] QRect lane(int index) const;
    /// Returns `lanes()` below the last lane.
    [[nodiscard]] int laneAt(int y) const;
    /// Returns the part of the view that the lanes scroll in.
    [[nodiscard]] QRect scrollingArea() const { return QRect({}, size).adjusted(0, rulerHeight, 0, 0); }
    [[nodiscard]] bool shows(int index) const { return lane(index).intersects(scrollingArea()); }
    [[nodiscard]] int maxScroll() const;
    [[nodiscard]] double tickToX(double tick) const;
    [[nodiscard]] double xToTick(double x) const;

    bool operator==(const TrackLayout&) const = default;
};

/// Returns the volumes and state cameras that act during a run, in the order in which they first do.
[[nodiscard]] std::vector<VolumeId> volumesInRun(const Run& run);

/// A graph's vertical axis. Its ends are multiples of `step`.
struct GraphScale {
    double low;
    double high;
    double step;
};

/// Returns a scale of round numbers that holds the values and spans at least `minRange`, in about `steps` steps.
[[nodiscard]] GraphScale scaleFor(double low, double high, double minRange, int steps);

} // namespace sightline
