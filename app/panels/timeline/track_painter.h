#pragma once

#include "panels/timeline/track_layout.h"

class QPainter;

namespace sightline {

/// Paints everything that does not depend on the playhead. `a` may be null.
void paintTracks(QPainter& painter, const TrackLayout& layout, const Run& run, const Run* a);

/// Paints each lane's name and its value at a tick.
void paintGutter(QPainter& painter, const TrackLayout& layout, const Run& run, const Run* a, int tick);

/// Returns the events within `reach` ticks of `tick`, such as "fire, hit:Dummy".
[[nodiscard]] QString eventsNear(const Run& run, int tick, int reach);

} // namespace sightline
