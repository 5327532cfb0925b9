#include "cli/take_input.h"

#include "base/text/encoding.h"
#include "base/text/nearest_name.h"
#include "cli/log_options.h"
#include "project/document/signals.h"
#include "project/takes/capture_file.h"
#include "project/takes/take_file.h"

namespace sightline {
namespace {

Result<Take> readTakeOrLog(const Path& path, const Arguments& arguments, const OpenedStage& opened,
                           Warnings& warnings) {
    const std::string file = toUtf8(path);
    if (isCaptureFile(path)) {
        const auto option = givenLogOption(arguments);
        return option ? fail(file, *option, "this option is for a game's log of positions, and this is a capture.")
                      : readTake(path, warnings);
    }
    return readTextFile(path).and_then([&](const std::string& text) -> Result<Take> {
        const CsvKind kind = detectCsvKind(text);
        const auto option = givenLogOption(arguments);
        if (kind == CsvKind::Inputs && option) {
            return fail(file, *option, "this option is for a game's log of positions, and this is a take of inputs.");
        }
        if (kind != CsvKind::LoggedPath && !option) {
            return parseTake(text, file, warnings);
        }
        return readLoggedPath(text, file, arguments, opened, maxTakeSeconds).and_then([&](PlayerPath logged) {
            return takeOfPath(std::move(logged), text, file, warnings);
        });
    });
}

} // namespace

Result<Run> runTake(const std::string& given, const Arguments& arguments, const OpenedStage& opened) {
    const ProjectTake* listed = isFile(pathFromUtf8(given)) ? nullptr : findNamed(opened.project.takes, given);
    if (const auto& takes = opened.project.takes; listed == nullptr && !isFile(pathFromUtf8(given))) {
        std::vector<std::string> names(takes.size());
        std::transform(takes.begin(), takes.end(), names.begin(),
                       [](const ProjectTake& take) { return take.identity.name; });
        return fail(given, "", "there is no such file or take." + suggestNearest(given, names));
    }
    Warnings warnings;
    return readTakeOrLog(listed != nullptr ? listed->file : pathFromUtf8(given), arguments, opened, warnings)
        .map([&](Take take) {
            warnOfUnheardSignals(take, given, opened.project, warnings);
            std::erase_if(warnings,
                          [&](const Problem& warning) { return std::ranges::count(opened.warnings, warning) > 0; });
            printWarnings(warnings);
            // A teammate's own take is played once, as the player.
            const auto run = simulate(std::make_shared<const Scenario>(Scenario{opened.project, opened.stage}),
                                      listed != nullptr && listed->take && *listed->take == take
                                          ? listed->take
                                          : std::make_shared<const Take>(std::move(take)));
            for (const Problem& unresolved : run->scenario->stage.unresolved) {
                if (std::find(opened.warnings.begin(), opened.warnings.end(), unresolved) == opened.warnings.end()) {
                    printWarnings({unresolved});
                }
            }
            return *run;
        });
}

} // namespace sightline
