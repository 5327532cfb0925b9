#include "cli/log_options.h"

#include "base/text/encoding.h"
#include "base/text/nearest_name.h"
#include "base/text/numbers.h"
#include "simulation/replay/log_fit.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sightline {
namespace {

constexpr std::array<std::string_view, 5> timeUnitNames{"s", "ms", "us", "ns", "frames"};
constexpr std::array<std::string_view, 4> unitNames{"m", "cm", "mm", "ft"};
constexpr std::array<std::string_view, 4> turnNames{"0", "90", "180", "270"};
constexpr std::array<std::string_view, 3> originNames{"feet", "centre", "center"};

/// Calls `use` with the index of an option's value among the names, if the option was given.
Result<void> withChoice(const Arguments& arguments, const std::string& option, std::span<const std::string_view> names,
                        const std::function<void(std::size_t)>& use) {
    if (!arguments.has(option)) {
        return {};
    }
    const auto found = std::ranges::find(names, lowerCase(arguments.one(option)));
    if (found == names.end()) {
        return fail("", option,
                    fmt::format("{} is not one of {}.", inQuotes(arguments.one(option)), fmt::join(names, ", ")));
    }
    use(static_cast<std::size_t>(found - names.begin()));
    return {};
}

Result<LogColumns> chosenColumns(const Arguments& arguments, const LogTable& table) {
    if (!arguments.has("--columns")) {
        return table.columns;
    }
    const auto typed = parseSheet(arguments.one("--columns"), "");
    const std::vector<std::string> names =
        typed && !typed->rows.empty() ? typed->rows.front().cells : std::vector<std::string>();
    std::vector<std::size_t> found;
    for (const std::string& name : names) {
        const double number = parsePlainNumber(name).value_or(0.0);
        const auto column = number >= 1.0 && number <= static_cast<double>(table.header.cells.size())
                                ? static_cast<std::size_t>(number) - 1
                                : columnNamed(table.header, {name});
        if (!column) {
            return fail(table.file, "--columns",
                        "it has no column " + inQuotes(name) + "." + suggestNearest(name, table.header.cells));
        }
        found.push_back(*column);
    }
    if (found.size() < 2 || found.size() > 5) {
        return fail(
            "", "--columns",
            "name the time, then x, y and z or one column of positions, and then the player if there are several.");
    }
    LogColumns columns = table.columns;
    columns.time = found[0];
    for (std::size_t axis = 0; axis < 3; ++axis) {
        columns.position[axis] = found[found.size() < 4 ? 1 : axis + 1];
    }
    if (found.size() % 2 == 1) {
        columns.player = found.back();
    }
    return columns;
}

Result<LogReading> chosenReading(const Arguments& arguments, const GameLog& log, const OpenedStage& opened) {
    LogReading reading = log.declared;
    std::optional<bool> isCentre;
    const auto setAxes = [&](std::size_t index) {
        reading.axes = static_cast<LogAxes>(index);
        reading.metresPerUnit = log.declaresUnit ? reading.metresPerUnit : usualMetresPerUnit(reading.axes);
    };
    const auto chosen =
        withChoice(arguments, "--from", logAxesNames, setAxes)
            .and_then([&] {
                return withChoice(arguments, "--unit", unitNames, [&](std::size_t index) {
                    reading.metresPerUnit = *metresPerUnitOf(unitNames[index]);
                });
            })
            .and_then([&] {
                return withChoice(arguments, "--time-unit", timeUnitNames,
                                  [&](std::size_t index) { reading.timeUnit = static_cast<TimeUnit>(index); });
            })
            .and_then([&] {
                return withChoice(arguments, "--origin", originNames, [&](std::size_t index) { isCentre = index > 0; });
            })
            .and_then([&] {
                const bool isFromGame = arguments.has("--from") || reading.axes != LogAxes::Godot;
                reading.turn = isFromGame ? opened.project.exporting.turnOfLogs() : 0.0f;
                return withChoice(arguments, "--turn", turnNames,
                                  [&](std::size_t index) { reading.turn = 90.0f * static_cast<float>(index); });
            })
            .and_then([&] {
                return parseArgument(arguments, {.key = "--frame-rate", .range = {"", 1, 10'000}});
            });
    if (!chosen) {
        return fail(chosen.error());
    }
    if (!chosen->automatic) {
        reading.frameRate = chosen->number;
        reading.timeUnit = arguments.has("--time-unit") ? reading.timeUnit : TimeUnit::Frames;
    } else if (reading.timeUnit == TimeUnit::Frames) {
        fmt::print(stderr, "note: {}: its frames are read at 60 a second. --frame-rate sets another rate.\n", log.file);
    }
    const auto height = capsuleCentreHeight(opened.stage, log, reading);
    if (isCentre.value_or(height && (arguments.has("--from") || reading.axes != LogAxes::Godot))) {
        reading.originHeight = height.value_or(opened.stage.setup.settings.character.height / 2.0f);
        fmt::print(stderr, "note: {}: it gives the capsule's centre, so the feet are {} m lower.\n", log.file,
                   formatRounded(reading.originHeight, 2));
    }
    return reading;
}

/// Returns the options that turn one reading into another.
std::string optionsFor(const LogReading& from, const LogReading& to) {
    std::string options;
    if (to.axes != from.axes) {
        options += fmt::format(" --from {}", logAxesNames.at(static_cast<std::size_t>(to.axes)));
    }
    if (to.metresPerUnit != (to.axes != from.axes ? usualMetresPerUnit(to.axes) : from.metresPerUnit)) {
        options += to.metresPerUnit == 1.0 ? " --unit m" : " --unit cm";
    }
    if (to.turn != from.turn) {
        options += fmt::format(" --turn {}", to.turn);
    }
    if (to.timeUnit != from.timeUnit) {
        options += fmt::format(" --time-unit {}", timeUnitNames.at(static_cast<std::size_t>(to.timeUnit)));
    }
    return options.empty() ? " --origin centre" : options;
}

} // namespace

std::vector<Parameter> withLogParameters(std::vector<Parameter> first) {
    constexpr ParameterKind optional = ParameterKind::Optional;
    first.insert(
        first.end(),
        {{"--from", "The axes and unit of a game's log: unreal, unity, godot or blender", optional, "ENGINE"},
         {"--time-unit", "The unit of its times: s, ms, us, ns or frames", optional, "UNIT"},
         {"--player-id", "The player to follow, if it has several", optional, "ID"},
         {"--unit", "The unit of its positions: m, cm, mm or ft", optional, "UNIT"},
         {"--frame-rate", "Its frames a second, if it counts frames; 60 by default", optional, "RATE"},
         {"--origin", "What its positions give: feet, or the capsule's centre", optional, "feet|centre"},
         {"--turn", "How far to the right the game's level is turned; export.turn by default", optional, "DEGREES"},
         {"--columns", "Its columns, by name or number, if they are not found", optional, "T,X,Y,Z[,PLAYER]"}});
    return first;
}

std::optional<std::string> givenLogOption(const Arguments& arguments) {
    const std::vector<Parameter> options = withLogParameters({});
    const auto given = std::ranges::find_if(options, [&](const Parameter& each) { return arguments.has(each.name); });
    return given != options.end() ? std::optional(given->name) : std::nullopt;
}

Result<PlayerPath> readLoggedPath(std::string_view text, const std::string& file, const Arguments& arguments,
                                  const OpenedStage& opened, double longest) {
    const auto log = openLog(text, file)
                         .and_then([&](const LogTable& table) {
                             return chosenColumns(arguments, table).and_then([&](const LogColumns& columns) {
                                 return readLog(table, columns);
                             });
                         })
                         .and_then([&](std::vector<GameLog> logs) {
                             return choosePlayer(std::move(logs), arguments.has("--player-id")
                                                                      ? std::optional(arguments.one("--player-id"))
                                                                      : std::nullopt);
                         });
    const auto reading = log.and_then([&](const GameLog& chosen) { return chosenReading(arguments, chosen, opened); });
    auto path = reading.and_then([&](const LogReading& how) { return pathOf(*log, how, longest); });
    if (const auto doubt = path ? checkLog(opened.stage, *log, *reading) : std::nullopt) {
        printWarnings(
            {{file, "", doubt->cause + (doubt->better ? " Try" + optionsFor(*reading, *doubt->better) + "." : "")}});
    }
    return path;
}

} // namespace sightline
