#include "base/text/encoding.h"
#include "cli/inputs.h"
#include "level/import/import_level.h"
#include "project/merge/merge.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// Git gives an empty file as the base of one that both sides added.
Result<MergeText> readMergeSide(const Arguments& arguments, const std::string& side) {
    const Path file = pathFromUtf8(arguments.one(side));
    const std::string name =
        arguments.has("--name") ? fmt::format("{} ({})", arguments.one("--name"), lowerCase(side)) : toUtf8(file);
    std::error_code error;
    if (side == "BASE" &&
        (std::filesystem::is_character_file(file, error) || (isFile(file) && std::filesystem::is_empty(file, error)))) {
        return MergeText{name, ""};
    }
    return readTextFile(file)
        .map([&](std::string text) {
            return MergeText{name, std::move(text)};
        })
        .map_error([&](const Problem& problem) {
            return Problem{name, problem.place, problem.cause};
        });
}

Result<void> mergeFiles(const Arguments& arguments) {
    const Path output = pathFromUtf8(arguments.one("-o"));
    if (isLevelFile(output)) {
        return fail(toUtf8(output), "", "this is a level's name. A project's name ends in .sightline.");
    }
    auto sides = Sides<std::string>{"BASE", "OURS", "THEIRS"}.map(
        [&](const std::string& side) { return readMergeSide(arguments, side); });
    for (const Result<MergeText>* side : sides.all()) {
        if (!*side) {
            return fail(side->error());
        }
    }
    const auto merged = mergeTexts({*sides.base, *sides.ours, *sides.theirs});
    if (!merged) {
        return fail(merged.error());
    }
    if (auto written = writeFile(output, merged->text); !written) {
        return written;
    }
    const std::string name = arguments.has("--name") ? arguments.one("--name") : toUtf8(output);
    const std::size_t count = merged->conflicts.size();
    if (count == 0) {
        fmt::print("Merged {}, with no conflicts.\n", name);
        return {};
    }
    for (const MergeConflict& conflict : merged->conflicts) {
        fmt::print("conflict: {}: {}\n", conflict.place, conflict.cause);
    }
    fmt::print("Merged {}, with {} {}. The file opens, and has both sides' values under \"{}\".\n"
               "Settle a project's conflicts on the inspector's Level tab, or edit the file and delete that list.\n",
               name, count, count == 1 ? "conflict" : "conflicts", conflictsKey);
    return checkFailed();
}

} // namespace

Command mergeCommand() {
    return {
        "merge",
        "Merge two edited copies of a project, object by object",
        "sightline merge base.sightline mine.sightline theirs.sightline -o merged.sightline",
        {{"BASE", "The version that both sides started from; an empty file if there is none"},
         {"OURS", "Our version of the project, or of an .upgrades table. Its value is used in a conflict"},
         {"THEIRS", "Their version"},
         {"-o", "The file to write, which may be OURS", ParameterKind::Required, "OUT"},
         {"--name", "What messages call the file, in place of git's temporary names", ParameterKind::Optional, "PATH"}},
        mergeFiles};
}

} // namespace sightline
