#include "cli/inputs.h"
#include "data/runtime_data.h"
#include "export/export.h"
#include "project/document/project_file.h"
#include "project/document/project_properties.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// Overrides the project's export settings with the command line's options.
Result<void> takeExportOptions(const Arguments& arguments, Project& project) {
    for (const auto& [option, key] : {std::pair("--engine", "export.engine"), {"--turn", "export.turn"}}) {
        Property property = *schemaOf<Project>().find(key);
        property.key = option;
        const auto value = parseArgument(arguments, property);
        if (!value) {
            return fail(value.error());
        }
        if (!value->automatic) {
            Schema<Project>::set(project, property, *value);
        }
    }
    ExportSettings& settings = project.exporting;
    if (settings.folder.empty() && !(arguments.has("--engine") && arguments.has("-o"))) {
        return fail("", "", "give --engine and -o, because the project has no export settings of its own.");
    }
    if (arguments.has("-o")) {
        settings.folder = pathFromUtf8(arguments.one("-o"));
    }
    settings.collision = settings.collision || arguments.has("--collision");
    return {};
}

Result<void> exportFile(const Arguments& arguments) {
    auto opened = openStage(arguments);
    if (auto ready = opened.and_then([&](OpenedStage& open) { return takeExportOptions(arguments, open.project); });
        !ready) {
        return ready;
    }
    Warnings warnings;
    readTakes(opened->project, warnings);
    const ExportSettings settings = opened->project.exporting;
    auto files = makeExport(
        std::make_shared<const Scenario>(Scenario{std::move(opened->project), std::move(opened->stage)}), warnings);
    printWarnings(warnings);
    return files.and_then([&](ExportFiles& made) {
        const std::size_t count = made.size();
        const std::string revision = revisionText(revisionOf(made.at(runtimeDataName)));
        return writeExport(std::move(made), settings.folder).map([&] {
            fmt::print("Exported {} files for {} to {}.\nRevision {}.\n", count, nameOf(settings.engine),
                       toUtf8(settings.folder), revision);
        });
    });
}

} // namespace

Command exportCommand() {
    return {"export", "Write everything that the game needs, in an engine's axes and units",
            "sightline export yard.sightline --engine unreal -o Game/Sightline",
            projectParameters(
                {{"--engine", "Defaults to the project's engine if the project has an export folder",
                  ParameterKind::Optional, "unreal|unity|godot"},
                 {"-o", "The folder to write to", ParameterKind::Optional, "DIR"},
                 {"--turn", "Degrees to the right by which the engine's importer rotated the level",
                  ParameterKind::Optional, "engine|0|90|180|270"},
                 {"--collision", "Also write the collision geometry, for checking a port", ParameterKind::Flag}}),
            exportFile};
}

} // namespace sightline
