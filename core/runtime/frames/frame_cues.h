#pragma once

#include "camera/signal.h"
#include "camera/subject.h"

#include <span>

namespace sightline {

/// Spreads the subjects and signals that a host gives once a frame over the ticks, so that every frame rate gives the
/// camera the same ones. Times are in ticks.
class FrameCues {
public:
    using Signals = FixedList<Signal, 16>;

    void restart(double time, std::span<const Subject> subjects);
    /// A frame at the same time as the last one replaces it.
    void addFrame(double time, std::span<const Subject> subjects);
    /// They take effect on the first tick after `time`.
    void addSignals(double time, std::span<const Signal> fired);
    void dropSignalsBefore(double time);
    void shift(const Vec3& offset);

    /// Interpolates between the last two frames, and extrapolates past the last.
    void subjectsAt(double tick, Subjects& subjects) const;
    /// Gives the signals for the tick that runs from `from` to `to`.
    void signalsBetween(double from, double to, Signals& fired) const;

private:
    struct Frame {
        double time = 0.0;
        Subjects subjects{};
    };
    struct TimedSignal {
        double time = 0.0;
        Signal signal;
    };

    Frame before_;
    Frame latest_;
    FixedList<TimedSignal, 32> signals_;
};

} // namespace sightline
