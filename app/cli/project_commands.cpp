#include "cli/inputs.h"
#include "cli/outputs.h"
#include "project/document/project_file.h"
#include "project/document/property_reference.h"
#include "viewport/picture/textures.h"

#include <fmt/format.h>

namespace sightline {
namespace {

Result<void> createProject(const Arguments& arguments) {
    const Path output = pathFromUtf8(arguments.one("-o"));
    if (isLevelFile(output)) {
        return fail(toUtf8(output), "", "this is a level's name. A project's name ends in .sightline.");
    }
    if (isFile(output) && !arguments.has("--force")) {
        return fail(toUtf8(output), "", "this file exists. Add --force to replace it.");
    }
    auto opened = openStage(arguments);
    if (!opened) {
        return fail(opened.error());
    }
    if (auto checked = checkIsNotShared(opened->project, output); !checked) {
        return checked;
    }
    const Vec3 spawn = opened->stage.setup.spawn;
    opened->project.spawn.position = spawn;
    return writeFile(output, formatProject(opened->project, realPath(output))).map([&] {
        fmt::print("Wrote {}, with the spawn at {}.\n", toUtf8(output), vectorText(spawn));
    });
}

Result<void> printInfo(const Arguments& arguments) {
    auto opened = openStage(arguments);
    if (!opened) {
        return fail(opened.error());
    }
    auto& [project, stage, warnings] = *opened;
    Warnings more = textureWarnings(stage.level);
    readTakes(project, more);

    printWarnings(more);
    warnings.insert(warnings.end(), more.begin(), more.end());

    const Box3 bounds = stage.bounds();
    const std::size_t objects = stage.level.level ? stage.level.level->objects.size() : 0;
    const std::size_t textures = stage.level.level ? stage.level.level->textures.size() : 0;
    const std::vector<std::string> skipped =
        stage.level.level ? stage.level.level->skipped : std::vector<std::string>();
    if (!arguments.has("--json")) {
        fmt::print(
            "Triangles  {}\nObjects    {} imported, {} volumes, {} props, {} actors\nTextures   {}\nSize       {} m\n"
            "Bounds     {} to {}\nSpawn      {}, yaw {}\n",
            stage.triangles(), objects, project.volumes.size(), project.props.size(), project.actors.size(), textures,
            vectorText(bounds.sizes()), vectorText(bounds.min()), vectorText(bounds.max()),
            vectorText(stage.setup.spawn), stage.setup.spawnYaw);
        for (const std::string& each : skipped) {
            fmt::print("Left out   {}\n", each);
        }
        return {};
    }
    Json messages = Json::array();
    for (const Problem& warning : warnings) {
        messages.push_back(warning.text());
    }
    fmt::print(
        "{}",
        formatJson({{"triangles", stage.triangles()},
                    {"objects", objects},
                    {"volumes", project.volumes.size()},
                    {"textures", textures},
                    {"bounds", {{"min", jsonVector(bounds.min())}, {"max", jsonVector(bounds.max())}}},
                    {"spawn", {{"position", jsonVector(stage.setup.spawn)}, {"yaw", jsonNumber(stage.setup.spawnYaw)}}},
                    {"skipped", skipped},
                    {"warnings", messages}}));
    return {};
}

} // namespace

Command newCommand() {
    return {"new", "Make a project for a level, with a spawn on a sensible floor",
            "sightline new yard.glb -o yard.sightline",
            projectParameters({{"-o", "The project to write", ParameterKind::Required, "PROJECT"},
                               {"--force", "Replace the project if it exists", ParameterKind::Flag}}),
            createProject};
}

Command infoCommand() {
    return {"info", "Show a level's size, spawn and warnings", "sightline info yard.glb --json",
            projectParameters({jsonParameter()}), printInfo};
}

Command propertiesCommand() {
    return {"properties",
            "List every property, with its default and range",
            "sightline properties",
            {{"--runtime", "Print the table of keys that the runtime is built with", ParameterKind::Flag}},
            [](const Arguments& arguments) {
                fmt::print("{}", arguments.has("--runtime") ? runtimeKeyTable() : propertyReference());
                return Result<void>();
            }};
}

} // namespace sightline
