#include "audit/suggest/suggest.h"
#include "base/text/encoding.h"
#include "cli/inputs.h"
#include "cli/outputs.h"
#include "project/document/project_file.h"

#include <fmt/format.h>

namespace sightline {
namespace {

Result<std::size_t> parseCount(const Arguments& arguments, const char* option, float max, std::size_t absent) {
    return parseArgument(arguments, {.key = option, .range = {"", 1, max}})
        .and_then([&](const PropertyValue& value) -> Result<std::size_t> {
            if (value.number != std::round(value.number)) {
                return fail("", option, "this must be a whole number.");
            }
            return value.automatic ? absent : static_cast<std::size_t>(value.number);
        });
}

Result<SuggestOptions> parseSuggestOptions(const Arguments& arguments) {
    if (std::ranges::count_if(std::array{"--at", "--volume", "--finding"},
                              [&](const char* each) { return arguments.has(each); }) > 1) {
        return fail("", "", "give only one of --at, --volume and --finding.");
    }
    if (arguments.has("--radius") && !arguments.has("--at")) {
        return fail("", "--radius", "it needs --at, the centre of the region.");
    }
    SuggestOptions options;
    const auto maxVolumes = parseCount(arguments, "--max-volumes", 1000, options.maxVolumes);
    const auto threads = maxVolumes.and_then([&](std::size_t) { return parseCount(arguments, "--threads", 1024, 0); });
    const auto centre = threads.and_then([&](std::size_t) {
        return parseArgument(arguments, {.key = "--at", .type = PropertyType::Vector, .range = metres(-1e6f, 1e6f)});
    });
    const auto radius = centre.and_then(
        [&](const auto&) { return parseArgument(arguments, {.key = "--radius", .range = metres(1, 1e6f)}); });
    return radius.map([&](const PropertyValue& given) {
        options.maxVolumes = *maxVolumes;
        options.threads = static_cast<unsigned>(*threads);
        if (!centre->automatic) {
            options.region = {centre->vector, given.automatic ? SuggestRegion().radius : given.number};
        }
        return options;
    });
}

/// Searches the volume or the finding that the arguments name, if they name one.
Result<Suggestion> suggestInScope(const Arguments& arguments, const std::shared_ptr<const Scenario>& scenario,
                                  SuggestOptions options) {
    if (arguments.has("--volume")) {
        const Volume* volume = findNamed(scenario->project.volumes, arguments.one("--volume"));
        if (volume == nullptr) {
            return fail("", "--volume", "there is no volume called " + inQuotes(arguments.one("--volume")) + ".");
        }
        options.volume = volume->identity.id;
    }
    if (!arguments.has("--finding")) {
        return suggestVolumes(scenario, options);
    }
    const auto number = parseCount(arguments, "--finding", 1e6f, 0);
    const auto audit = number.and_then([&](std::size_t) { return auditLevel(scenario, {options.threads}); });
    if (!audit) {
        return fail(audit.error());
    }

    if (*number > audit->findings.size()) {
        return fail("", "--finding", fmt::format("the audit has only {} findings.", audit->findings.size()));
    }
    options.finding = audit->findings[*number - 1];
    if (!canSuggestFor(options.finding->rule)) {
        return fail("", "--finding",
                    fmt::format("no camera volume clears a finding of {}.", nameOf(options.finding->rule)));
    }
    return suggestVolumes(scenario, options, &*audit);
}

Json figuresJson(const CameraFigures& figures) {
    return {{"outside", jsonNumber(static_cast<float>(figures.outside()))},
            {"distance", jsonNumber(static_cast<float>(figures.distance()))},
            {"angle", jsonNumber(static_cast<float>(figures.angle()))}};
}

Json suggestionJson(const Suggestion& suggestion) {
    Json volumes = Json::array();
    for (const Proposal& proposal : suggestion.proposals) {
        volumes.push_back({{"name", proposal.volume.identity.name},
                           {"camera", proposal.summary},
                           {"position", jsonVector(proposal.viewpoint)},
                           {"yaw", jsonNumber(proposal.viewYaw)},
                           {"before", figuresJson(proposal.before)},
                           {"after", figuresJson(proposal.after)}});
    }
    Json rules = Json::array();
    for (const RuleChange& change : suggestion.rules) {
        rules.push_back({{"rule", nameOf(change.rule)},
                         {"before", jsonNumber(change.before)},
                         {"after", jsonNumber(change.after)}});
    }
    return {{"volumes", volumes},
            {"why_none", suggestion.proposals.empty() ? Json(suggestion.whyNone) : Json()},
            {"before", figuresJson(suggestion.before)},
            {"after", figuresJson(suggestion.after)},
            {"rules", rules},
            {"limit", suggestion.limit.empty() ? Json() : Json(suggestion.limit)}};
}

void printSuggestion(const Suggestion& suggestion, const std::string& output) {
    if (!suggestion.limit.empty()) {
        fmt::print("{}\n", suggestion.limit);
    }
    if (suggestion.proposals.empty()) {
        fmt::print("Nothing to propose. {}\nWrote {} with no new volume.\n", suggestion.whyNone, output);
        return;
    }
    for (const Proposal& proposal : suggestion.proposals) {
        const std::string figures = fmt::format("; eye outside {:.0f}% → {:.0f}%", 100.0 * proposal.before.outside(),
                                                100.0 * proposal.after.outside());
        fmt::print("{:<32} {}{}\n", proposal.volume.identity.name, proposal.summary,
                   proposal.before.seconds > 0.0 ? figures : "");
    }
    fmt::print("\n{}\nWrote {}.\n", fmt::join(summaryOf(suggestion), "\n"), output);
}

Result<void> suggestForFile(const Arguments& arguments) {
    const Path output = pathFromUtf8(arguments.one("-o"));
    if (isLevelFile(output)) {
        return fail(toUtf8(output), "", "this is a level's name. A project's name ends in .sightline.");
    }
    const auto options =
        checkOutput(arguments, "-o", projectExtension).and_then([&] { return parseSuggestOptions(arguments); });
    auto opened = options.and_then([&](const SuggestOptions&) { return openStage(arguments); });
    if (auto checked = opened.and_then([&](const OpenedStage& each) { return checkIsNotShared(each.project, output); });
        !checked) {
        return checked;
    }
    Project project = opened->project;
    Warnings warnings;
    readTakes(opened->project, warnings);
    printWarnings(warnings);
    const auto scenario =
        std::make_shared<const Scenario>(Scenario{std::move(opened->project), std::move(opened->stage)});
    const auto suggestion = suggestInScope(arguments, scenario, *options);
    if (!suggestion) {
        return fail(arguments.one("FILE"), suggestion.error().place, suggestion.error().cause);
    }
    for (const Proposal& proposal : suggestion->proposals) {
        acceptProposal(project, proposal);
    }
    return writeFile(output, formatProject(project, realPath(output))).map([&] {
        if (arguments.has("--json")) {
            fmt::print("{}", formatJson(suggestionJson(*suggestion)));
        } else {
            printSuggestion(*suggestion, toUtf8(output));
        }
    });
}

} // namespace

Command suggestCommand() {
    return {"suggest", "Search for camera volumes that keep the eye inside the level, and write the project with them",
            "sightline suggest keep.sightline -o keep-proposed.sightline",
            projectParameters(
                {{"-o", "The project to write, which also keeps what --set changes", ParameterKind::Required, "OUT"},
                 {"--max-volumes", "12 by default", ParameterKind::Optional, "N"},
                 {"--at", "Search only the region around this point", ParameterKind::Optional, "X,Y,Z"},
                 {"--radius", "That region's radius; 15 by default", ParameterKind::Optional, "METRES"},
                 {"--volume", "Tune only this volume, and add none", ParameterKind::Optional, "NAME"},
                 {"--finding", "Work on only this finding of the audit, counted from 1", ParameterKind::Optional, "N"},
                 {"--threads", "One for each core by default", ParameterKind::Optional, "N"},
                 jsonParameter()}),
            suggestForFile};
}

} // namespace sightline
