#include "project/takes/log_columns.h"

#include "base/file.h"

#include <algorithm>

namespace sightline {
namespace {

using Words = std::vector<std::string>;

/// Returns whether a list of words, separated by spaces, has this one.
bool isAmong(std::string_view word, std::string_view list) {
    return (" " + std::string(list) + " ").find(" " + std::string(word) + " ") != std::string::npos;
}

/// "playerPos.X (cm)" has the words player, pos, x and cm.
Words wordsOf(std::string_view heading) {
    Words words(1);
    char before = 0;
    for (const char letter : heading) {
        const bool parts = std::string_view(" _.-()[]/:#").find(letter) != std::string_view::npos;
        if (parts || (letter >= 'A' && letter <= 'Z' && before >= 'a' && before <= 'z')) {
            words.emplace_back();
        }
        words.back() += parts ? "" : lowerCase({&letter, 1});
        before = letter;
    }
    std::erase(words, "");
    return words;
}

/// A heading matches if it has one of the `needed` words, and no word that is neither needed nor `allowed`.
struct HeadingPattern {
    std::string needed;
    std::string allowed;

    [[nodiscard]] bool matches(const Words& words) const {
        return std::ranges::any_of(words, [&](const std::string& word) { return isAmong(word, needed); }) &&
               std::ranges::all_of(words,
                                   [&](const std::string& word) { return isAmong(word, needed + " " + allowed); });
    }
};

constexpr std::array<std::pair<std::string_view, TimeUnit>, 5> timeUnitWords{
    {{"ms msec millis milliseconds timems", TimeUnit::Milliseconds},
     {"us usec µs microseconds", TimeUnit::Microseconds},
     {"ns nanoseconds", TimeUnit::Nanoseconds},
     {"s sec secs seconds", TimeUnit::Seconds},
     {"frame frames tick framecount framenumber", TimeUnit::Frames}}};

constexpr std::array<std::pair<std::string_view, double>, 4> lengthUnitWords{
    {{"m metres meters", 1.0}, {"cm uu centimetres centimeters", 0.01}, {"mm", 0.001}, {"ft", 0.3048}}};

template <class Table> auto unitIn(std::string_view heading, const Table& table) {
    const Words words = wordsOf(heading);
    const auto found = std::ranges::find_if(table, [&](const auto& unit) {
        return std::ranges::any_of(words, [&](const std::string& word) { return isAmong(word, unit.first); });
    });
    return found != table.end() ? std::optional(found->second) : std::nullopt;
}

HeadingPattern playerPattern() {
    return {"player playerid playername pawn actor character entity client user peer", "id name index guid uid net"};
}

} // namespace

LogColumns guessLogColumns(const SheetRow& header) {
    std::vector<Words> headings(header.cells.size());
    std::ranges::transform(header.cells, headings.begin(), wordsOf);
    // The first pattern that matches wins, and of its columns the one with the fewest words.
    const auto find = [&](std::initializer_list<HeadingPattern> patterns) {
        std::optional<std::size_t> best;
        for (const HeadingPattern* pattern = patterns.begin(); pattern != patterns.end() && !best; ++pattern) {
            for (std::size_t column = 0; column < headings.size(); ++column) {
                if (pattern->matches(headings[column]) && (!best || headings[column].size() < headings[*best].size())) {
                    best = column;
                }
            }
        }
        return best;
    };
    const std::string times = "t time timestamp ts elapsed epoch datetime gametime worldtime seconds secs sec "
                              "milliseconds millis msec ms timems";
    const std::string places = "pos position loc location translation";
    std::string aboutPlaces = "p player actor pawn character char world global transform origin feet coord local in";
    for (const auto& [words, unit] : lengthUnitWords) {
        aboutPlaces.append(" ").append(words);
    }
    LogColumns columns;
    columns.time =
        find({{"t time", "s"},
              {times, "s us usec µs microseconds ns nanoseconds stamp game world real unix utc date sim server ticks "
                      "since start startup level load unscaled in"},
              {"frame frames tick framecount framenumber", "count counter number num no index id physics game"}});
    const std::string aboutAxes = places + " " + aboutPlaces;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const std::string letter(1, "xyz"[axis]);
        std::string names = letter;
        for (const char* joined : {"p", "pos", "position", "loc", "location", "world", "player"}) {
            names.append(" ").append(joined).append(letter).append(" ").append(letter).append(joined);
        }
        columns.position[axis] = find({{letter, "m"}, {names, aboutAxes}});
    }
    if (!columns.position[0] && !columns.position[1] && !columns.position[2]) {
        columns.position.fill(find({{places, aboutPlaces}}));
    }
    columns.player = find({playerPattern(), {"id name uid guid", "net"}});
    columns.grounded = find({{"grounded", ""}, {"grounded isgrounded onground onfloor", "is b"}});
    return columns;
}

std::optional<TimeUnit> timeUnitOf(std::string_view heading) { return unitIn(heading, timeUnitWords); }

std::optional<double> metresPerUnitOf(std::string_view heading) { return unitIn(heading, lengthUnitWords); }

bool namesOnlyPlayers(std::string_view heading) { return playerPattern().matches(wordsOf(heading)); }

} // namespace sightline
