#include "project/takes/log_text.h"

#include "base/text/encoding.h"
#include "base/text/sheet.h"

#include <chrono>
#include <fmt/format.h>

namespace sightline {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::string_view digits = "0123456789";
constexpr std::string_view numberLetters = "0123456789+-.eE";

std::vector<std::string_view> runsOf(std::string_view text, std::string_view letters) {
    std::vector<std::string_view> runs;
    for (std::size_t from = 0; (from = text.find_first_of(letters, from)) != nowhere; from += runs.back().size()) {
        runs.push_back(text.substr(from, text.find_first_not_of(letters, from) - from));
    }
    return runs;
}

/// Returns the number after `key`, which ends in `=` and must start a word.
std::string_view numberAfter(std::string_view text, std::string_view key) {
    for (std::size_t at = text.find(key); at != nowhere; at = text.find(key, at + 1)) {
        if (at == 0 || std::string_view(" \t,;:([{\"|=").find(text[at - 1]) != nowhere) {
            const std::string_view rest = trimmed(text.substr(at + key.size()));
            return rest.substr(0, rest.find_first_not_of(numberLetters));
        }
    }
    return {};
}

/// A line's own time is more exact than the log's stamp, which is the wall clock's.
std::string timeOfLine(std::string_view line) {
    const std::string lower = lowerCase(line);
    for (const std::string_view key : {"t=", "time=", "time:"}) {
        if (const std::string_view number = numberAfter(lower, key); parsePlainNumber(number)) {
            return std::string(number);
        }
    }
    if (const std::string_view stamp = line.substr(1, line.find(']') - 1);
        line.starts_with('[') && parseClockTime(stamp)) {
        return std::string(stamp);
    }
    const std::string_view first = line.substr(0, line.find_first_not_of(numberLetters));
    return parsePlainNumber(first) ? std::string(first) : "";
}

/// Print String puts the actor's name in brackets after the log's category.
std::string_view actorOfLine(std::string_view line) {
    const std::size_t open = line.find(": [");
    const std::size_t close = line.find(']', open);
    return close < line.find("X=") ? line.substr(open + 3, close - open - 3) : std::string_view();
}

} // namespace

std::optional<Eigen::Vector3d> parseLoggedPosition(std::string_view text) {
    if (text.find('=') != nowhere) {
        const std::string lower = lowerCase(text);
        const auto x = parsePlainNumber(numberAfter(lower, "x="));
        const auto y = parsePlainNumber(numberAfter(lower, "y="));
        const auto z = parsePlainNumber(numberAfter(lower, "z="));
        return x && y && z ? std::optional(Eigen::Vector3d(*x, *y, *z)) : std::nullopt;
    }
    const std::vector<std::string_view> parts =
        runsOf(text.substr(text.find('(') == nowhere ? 0 : text.find('(')), numberLetters);
    if (parts.size() != 3 ||
        !std::ranges::all_of(parts, [](std::string_view part) { return parsePlainNumber(part).has_value(); })) {
        return std::nullopt;
    }
    return Eigen::Vector3d(*parsePlainNumber(parts[0]), *parsePlainNumber(parts[1]), *parsePlainNumber(parts[2]));
}

bool hasUnrealPosition(std::string_view text) {
    return !numberAfter(text, "X=").empty() && !numberAfter(text, "Y=").empty() && !numberAfter(text, "Z=").empty();
}

std::optional<double> parseClockTime(std::string_view text) {
    const std::vector<std::string_view> runs = runsOf(text, digits);
    const bool hasDate = runs.size() >= 6 && runs[0].size() == 4;
    const auto colons = static_cast<std::size_t>(std::ranges::count(text, ':'));
    const std::size_t first = hasDate ? 3 : 0;
    const std::size_t end = hasDate ? 6 : std::min<std::size_t>(colons, 2) + 1;
    if ((!hasDate && (colons == 0 || runs.size() > end + 1)) || runs.size() < end ||
        std::ranges::any_of(std::span(runs).first(end), [](std::string_view run) { return run.size() > 4; })) {
        return std::nullopt;
    }
    const auto number = [&](std::size_t index) { return parsePlainNumber(runs[index]).value_or(0.0); };
    double seconds = 0.0;
    for (std::size_t index = first; index < end; ++index) {
        seconds = seconds * 60.0 + number(index);
    }
    // What follows the seconds is their fraction, unless it is a time zone.
    if (runs.size() > end && std::string_view(".,:").find(*(runs[end].data() - 1)) != nowhere) {
        seconds += parsePlainNumber("0." + std::string(runs[end])).value_or(0.0);
    }
    if (hasDate) {
        using namespace std::chrono;
        const year_month_day date{year(static_cast<int>(number(0))), month(static_cast<unsigned>(number(1))),
                                  day(static_cast<unsigned>(number(2)))};
        if (!date.ok()) {
            return std::nullopt;
        }
        seconds += 86'400.0 * static_cast<double>(sys_days(date).time_since_epoch().count());
    }
    return seconds;
}

std::string unrealLogAsTable(std::string_view text) {
    std::string rows;
    std::optional<bool> hasTimes;
    for (int frame = 0; !text.empty(); rows += '\n') {
        const std::string_view line = trimmed(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
        if (!hasUnrealPosition(line) || line.starts_with('#')) {
            continue;
        }
        const std::string time = timeOfLine(line);
        hasTimes = hasTimes.value_or(!time.empty());
        rows += fmt::format("{},{},X={} Y={} Z={}", *hasTimes ? time : std::to_string(frame++),
                            escapeCsvCell(actorOfLine(line)), numberAfter(line, "X="), numberAfter(line, "Y="),
                            numberAfter(line, "Z="));
    }
    return fmt::format("{},Actor,Location\n{}", hasTimes.value_or(false) ? "Time" : "Frame", rows);
}

} // namespace sightline
