#include "frames/frame_cues.h"

namespace sightline {

void FrameCues::restart(double time, std::span<const Subject> subjects) {
    addFrame(time, subjects);
    before_ = latest_;
    signals_.clear();
}

void FrameCues::addFrame(double time, std::span<const Subject> subjects) {
    if (time > latest_.time) {
        before_ = latest_;
    }
    latest_.time = time;
    latest_.subjects.clear();
    for (const Subject& subject : subjects) {
        latest_.subjects.push(subject);
    }
}

void FrameCues::addSignals(double time, std::span<const Signal> fired) {
    for (const Signal& signal : fired) {
        signals_.push({time, signal});
    }
}

void FrameCues::dropSignalsBefore(double time) {
    signals_.keepIf([time](const TimedSignal& each) { return each.time >= time; });
}

void FrameCues::shift(const Vec3& offset) {
    for (Frame* frame : {&before_, &latest_}) {
        for (Subject& subject : frame->subjects) {
            subject.body.feet += offset;
        }
    }
    for (TimedSignal& each : signals_) {
        if (each.signal.position) {
            *each.signal.position += offset;
        }
    }
}

void FrameCues::subjectsAt(double tick, Subjects& subjects) const {
    subjects.clear();
    for (const Subject& subject : latest_.subjects) {
        subjects.push(subject);
        if (const Subject* earlier = std::ranges::find(before_.subjects, subject.id, &Subject::id);
            earlier != before_.subjects.end() && latest_.time > before_.time && tick != latest_.time) {
            const double fraction = (tick - before_.time) / (latest_.time - before_.time);
            subjects.back().body.feet =
                mix(earlier->body.feet, subject.body.feet, static_cast<float>(std::min(fraction, 10.0)));
        }
    }
}

void FrameCues::signalsBetween(double from, double to, Signals& fired) const {
    fired.clear();
    for (const TimedSignal& each : signals_) {
        if (each.time >= from && each.time < to) {
            fired.push(each.signal);
        }
    }
}

} // namespace sightline
