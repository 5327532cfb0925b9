#include "cli/inputs.h"

#include "base/text/encoding.h"
#include "model/cached_import.h"
#include "project/document/project_file.h"
#include "project/properties/game_properties.h"
#include "project/properties/measures.h"

#include <fmt/format.h>

namespace sightline {

std::vector<Parameter> projectParameters(std::vector<Parameter> more) {
    more.insert(more.begin(),
                {{"FILE", "A project, or a bare level mesh, which gets the defaults"},
                 {"--set", "Override a property for this run; may be repeated", ParameterKind::Repeated, "KEY=VALUE"}});
    return more;
}

std::vector<Parameter> playerParameters(std::vector<Parameter> more) {
    more.insert(
        more.begin(),
        {{"--player", "The player's feet, in metres", ParameterKind::Required, "X,Y,Z"},
         {"--yaw", "The camera's heading: 0 is along -Z, and 90 along +X", ParameterKind::Required, "DEGREES"},
         {"--pitch", "How far the camera looks down; the walk circle's by default", ParameterKind::Optional, "DEGREES"},
         {"--run", "Use the run circle", ParameterKind::Flag},
         jsonParameter()});
    return projectParameters(std::move(more));
}

Parameter jsonParameter() { return {"--json", "Print JSON, for scripts", ParameterKind::Flag}; }

Result<OpenedStage> openStage(const Arguments& arguments) {
    Warnings warnings;
    auto project = openProject(pathFromUtf8(arguments.one("FILE")), arguments.all("--set"), warnings);
    if (!project) {
        return fail(project.error());
    }
    readTables(*project, warnings);
    readTeammates(*project, warnings);
    auto level = loadLevel(project->level, meshFilesOf(*project), {}, {}, importWithCache);
    if (!level) {
        return fail(level.error());
    }
    if (const auto counted = checkTriangleTotal(*project, *level); !counted) {
        return fail(arguments.one("FILE"), counted.error().place, counted.error().cause);
    }
    Stage stage = buildStage(*project, std::move(*level));
    for (const std::string& assignment : arguments.all("--set")) {
        const std::string key(trimmed(std::string_view(assignment).substr(0, assignment.find('='))));
        if (const Property* property = schemaOf<GameSettings>().find(key);
            property != nullptr && Schema<GameSettings>::get(stage.setup.settings, *property) !=
                                       Schema<GameSettings>::get(project->game, *property)) {
            warnings.push_back({"", "--set " + key,
                                "an upgrade is bound to it, so the game uses " +
                                    property->format(Schema<GameSettings>::get(stage.setup.settings, *property)) +
                                    ". Set that upgrade's rank in the loadout to 0."});
        }
    }
    const Warnings stageWarnings = stage.warnings();
    warnings.insert(warnings.end(), stageWarnings.begin(), stageWarnings.end());
    printWarnings(warnings);
    return OpenedStage{std::move(*project), std::move(stage), std::move(warnings)};
}

Result<PropertyValue> parseArgument(const Arguments& arguments, const Property& kind) {
    if (!arguments.has(kind.key)) {
        return PropertyValue{.automatic = true};
    }
    return kind.parse(arguments.one(kind.key)).map_error([&](const Problem& problem) {
        return Problem{"", kind.key, problem.cause};
    });
}

Result<PlacedPlayer> openWithPlayer(const Arguments& arguments) {
    const auto player =
        parseArgument(arguments, {.key = "--player", .type = PropertyType::Vector, .range = worldRange});
    const auto yaw = parseArgument(arguments, {.key = "--yaw", .range = anyYaw});
    const auto pitch = parseArgument(arguments, {.key = "--pitch", .range = angles(-90, 90)});
    for (const auto* value : {&player, &yaw, &pitch}) {
        if (!*value) {
            return fail(value->error());
        }
    }
    return openStage(arguments).map([&](OpenedStage opened) {
        const CameraRig rig = rigAtRest(opened.stage, player->vector, yaw->number,
                                        pitch->automatic ? std::nullopt : std::optional(pitch->number),
                                        arguments.has("--run") ? 1.0f : 0.0f);
        return PlacedPlayer{std::move(opened), rig};
    });
}

Result<void> checkOutput(const Arguments& arguments, const std::string& option, std::string_view ending) {
    if (const Path file = pathFromUtf8(arguments.one(option));
        isFile(file) && !extensionOf(file).empty() && !extensionOf(file).starts_with(ending.substr(0, 4))) {
        return fail(
            toUtf8(file), option,
            fmt::format("this file exists and is of another kind, so it is not replaced. Give a name that ends in {}.",
                        ending));
    }
    return {};
}

void printWarnings(const Warnings& warnings) {
    for (const Problem& warning : warnings) {
        fmt::print(stderr, "warning: {}\n", warning.text());
    }
}

} // namespace sightline
