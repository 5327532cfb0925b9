#include "project/takes/take.h"

#include "project/takes/capture_file.h"

#include <fmt/format.h>

namespace sightline {

GameInput TakeInput::forGame() const {
    return {.move = fromXZ(move, 0.0f),
            .jump = holds(Button::Jump),
            .dash = holds(Button::Dash),
            .use = holds(Button::Use),
            .glide = holds(Button::Glide),
            .fire = holds(Button::Fire),
            .aim = aim,
            .lock = holds(Button::Lock),
            .switchTarget = holds(Button::Switch)};
}

TakeInput TakeInput::rounded() const {
    const auto to = [](float value, float scale) { return std::round(value * scale) / scale + 0.0f; };
    TakeInput input{{to(move.x(), 1e3f), to(move.y(), 1e3f)}, {to(look.x(), 10.0f), to(look.y(), 10.0f)}, aim, buttons};
    if (aim) {
        input.aim = {to(aim->yaw, 100.0f), to(aim->pitch, 100.0f), to(aim->height, 100.0f)};
    }
    return input;
}

TakeInput Take::inputAt(int tick) const {
    const auto after = std::upper_bound(rows.begin(), rows.end(), tick,
                                        [](int wanted, const TakeRow& row) { return wanted < row.tick; });
    return after == rows.begin() ? TakeInput() : std::prev(after)->input;
}

std::span<const TakeSignal> Take::signalsAt(int tick) const {
    return {std::ranges::lower_bound(fired, tick, {}, &TakeSignal::tick),
            std::ranges::upper_bound(fired, tick, {}, &TakeSignal::tick)};
}

void Take::record(const TakeInput& input) {
    if (rows.empty() || rows.back().input != input) {
        rows.push_back({ticks, input});
    }
    ++ticks;
}

Take Take::between(int from, int to) const {
    if (capture) {
        return captureBetween(*this, from, to);
    }
    Take part{.start = start, .loadout = loadout, .notes = notes};
    if (isPath()) {
        const double origin = path.front().time;
        const auto isBefore = [&](const PathSample& sample, int tick) { return tickAt(sample.time - origin) < tick; };
        const auto first = std::min(std::lower_bound(path.begin(), path.end(), from, isBefore), path.end() - 1);
        part.path.assign(first, std::max(std::lower_bound(first, path.end(), to + 1, isBefore), first + 1));
        part.ticks = tickAt(part.path.back().time - part.path.front().time);
        return part;
    }
    for (int tick = from; tick < to; ++tick) {
        part.record(inputAt(tick));
        for (const TakeSignal& signal : signalsAt(tick)) {
            part.fired.push_back({tick - from, signal.name});
        }
    }
    return part;
}

std::string takeTooLongMessage(double seconds, double longest) {
    return fmt::format("this is {} s in, and a take is limited to {} s ({} hours). Times are in seconds.", seconds,
                       longest, longest / 3600.0);
}

} // namespace sightline
