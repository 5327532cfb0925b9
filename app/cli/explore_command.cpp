#include "audit/explore/explore.h"
#include "base/text/numbers.h"
#include "cli/inputs.h"
#include "project/takes/take_file.h"

#include <charconv>
#include <fmt/format.h>

namespace sightline {
namespace {

Result<ExploreOptions> parseExploreOptions(const Arguments& arguments) {
    const auto seconds = parseArgument(arguments, {.key = "--seconds", .range = {"s", 0.1f, maxTakeSeconds}});
    if (!seconds) {
        return fail(seconds.error());
    }
    ExploreOptions options;
    if (!seconds->automatic) {
        options.ticks = tickAt(seconds->number);
    }
    if (arguments.has("--seed")) {
        const std::string text = arguments.one("--seed");
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), options.seed);
        if (error != std::errc() || end != text.data() + text.size()) {
            return fail("", "--seed",
                        fmt::format("\"{}\" is not a whole number from 0 to {}.", text,
                                    std::numeric_limits<std::uint32_t>::max()));
        }
    }
    return options;
}

Result<void> exploreFile(const Arguments& arguments) {
    const auto options = checkOutput(arguments, "-o", ".csv").and_then([&] { return parseExploreOptions(arguments); });
    auto opened = options.and_then([&](const ExploreOptions&) { return openStage(arguments); });
    if (!opened) {
        return fail(opened.error());
    }
    const std::string output = arguments.one("-o");
    return explore({std::move(opened->project), std::move(opened->stage)}, *options)
        .map_error([&](const Problem& problem) {
            return Problem{arguments.one("FILE"), problem.place, problem.cause};
        })
        .and_then([&](const Take& take) { return writeFile(pathFromUtf8(output), formatTake(take)); })
        .map([&] { fmt::print("Wrote {}, a tour of {} s.\n", output, formatRounded(secondsAt(options->ticks), 1)); });
}

} // namespace

Command exploreCommand() {
    return {
        "explore", "Record a take in which a bot tours the reachable floor as a player would",
        "sightline explore keep.sightline --seconds 120 --seed 2 -o tour.csv",
        projectParameters({{"--seconds", "The take's length; 60 by default", ParameterKind::Optional, "N"},
                           {"--seed", "Another number gives another tour; 1 by default", ParameterKind::Optional, "S"},
                           {"-o", "The take to write", ParameterKind::Required, "TAKE"}}),
        exploreFile};
}

} // namespace sightline
