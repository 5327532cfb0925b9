#include "base/text/encoding.h"
#include "base/text/nearest_name.h"
#include "cli/inputs.h"
#include "cli/outputs.h"
#include "project/document/project_file.h"
#include "project/tables/row_index.h"
#include "project/tables/row_rules.h"
#include "project/tables/table_file.h"
#include "project/tables/unreal_losses.h"
#include "project/tables/weapon_file.h"
#include "project/upgrades/bulk_edits.h"
#include "project/upgrades/patch_notes.h"
#include "project/upgrades/table_diff.h"
#include "project/upgrades/table_problems.h"
#include "simulation/stage/staged_upgrades.h"
#include "upgrades/tag.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sightline {
namespace {

constexpr NumberRange anyRank{"", -1e9f, 1e9f};

Parameter tableParameter(const char* name = "TABLE") {
    return {name, "A curve table: .upgrades, CSV, JSON, .xlsx, .ods or an FModel dump"};
}

Result<SheetChoices> sheetChoicesOf(const Arguments& arguments) {
    SheetChoices choices;
    for (Property property : schemaOf<SheetChoices>().properties()) {
        property.key.insert(0, "--");
        const auto value = parseArgument(arguments, property);
        if (!value) {
            return fail(value.error());
        }
        Schema<SheetChoices>::set(choices, property, *value);
    }
    return choices;
}

Result<CurveTable> readTableArgument(const Arguments& arguments, const std::string& key, Warnings& warnings) {
    const Path file = pathFromUtf8(arguments.one(key));
    return sheetChoicesOf(arguments).and_then([&](SheetChoices choices) {
        if ((key == "A" || key == "B") && !isWorkbook(file)) {
            choices.sheet.clear(); // It is meant for the other table.
        }
        return readChosenTable(file, choices, warnings);
    });
}

Result<CurveTable> readTableArgument(const Arguments& arguments, const std::string& key = "TABLE") {
    Warnings warnings;
    auto table = readTableArgument(arguments, key, warnings);
    printWarnings(warnings);
    return table;
}

Result<void> printCurveValue(const Arguments& arguments) {
    const auto rank = parseArgument(arguments, {.key = "RANK", .range = anyRank});
    const auto interpolation = parseArgument(
        arguments, {.key = "--interp", .type = PropertyType::Choice, .choices = {"constant", "linear", "cubic"}});
    if (!rank || !interpolation) {
        return fail(rank ? interpolation.error() : rank.error());
    }
    const std::string file = arguments.one("TABLE");
    auto table = readTableArgument(arguments);
    if (!table) {
        return fail(table.error());
    }
    const auto row = table->findRow(arguments.one("ROW"));
    if (!row) {
        return fail(file, "", row.error().cause);
    }
    if (RowStyle& style = table->rows[*row].style; !interpolation->automatic) {
        style.interpolation = static_cast<Interpolation>(interpolation->number);
        for (auto& [at, shape] : style.shapes) {
            shape.mode.reset();
        }
    }
    // A float holds seven digits. The rest is noise from interpolating.
    fmt::print("{:.7g}\n", table->evaluate(*row, rank->number));
    return {};
}

Result<Upgrade> chosenUpgrade(const CurveTable& table, const Arguments& arguments) {
    std::vector<std::string> tags;
    for (const Upgrade& upgrade : table.upgrades) {
        if (arguments.has("--upgrade") ? isSameTag(upgrade.tag, arguments.one("--upgrade"))
                                       : table.upgrades.size() == 1) {
            return upgrade;
        }
        tags.push_back(upgrade.tag);
    }
    if (arguments.has("--upgrade")) {
        return fail(arguments.one("TABLE"), "",
                    "there is no upgrade " + inQuotes(arguments.one("--upgrade")) + "." +
                        suggestNearest(arguments.one("--upgrade"), tags));
    }
    return Upgrade();
}

Result<void> printFilledText(const Arguments& arguments) {
    const auto rank = parseArgument(arguments, {.key = "--rank", .range = {"", 0, anyRank.max}});
    const auto table = rank.and_then([&](const PropertyValue&) { return readTableArgument(arguments); });
    const auto upgrade = table.and_then([&](const CurveTable& read) { return chosenUpgrade(read, arguments); });
    if (!upgrade) {
        return fail(upgrade.error());
    }
    if (!arguments.has("TEXT") && upgrade->tag.empty()) {
        return fail("", "", "give a TEXT to fill, or an --upgrade whose description to print.");
    }
    const std::string text = arguments.has("TEXT") ? arguments.one("TEXT") : upgrade->description;
    if (const std::vector<std::string> unfilled = findUnfilledPlaceholders(text, *upgrade, *table); !unfilled.empty()) {
        return fail(arguments.one("TABLE"), "", unfilled.front());
    }
    fmt::print("{}\n", describeAt(text, *upgrade, RowIndex(*table).effectsFor(*upgrade, text), rank->number));
    return {};
}

/// Writes a table, but refuses to overwrite a file whose contents would be lost.
Result<void> writeOutputTable(const CurveTable& table, const Path& output, TableFormat format, Warnings& warnings) {
    if (isFile(output) && (isLevelFile(output) || extensionOf(output) == projectExtension)) {
        return fail(toUtf8(output), "",
                    "this is a level or a project, so it is not replaced. Give the table another name.");
    }
    Warnings ignored;
    if (const auto old = readTable(output, ignored);
        old && !old->isPlain() && (format != TableFormat::Weapon || table.isPlain())) {
        return fail(toUtf8(output), "",
                    "this file has upgrades or row settings that would be lost, so it is not replaced. Give the table "
                    "another name.");
    }
    return writeTable(table, output, format, warnings);
}

/// Sets the direction of the rows that `--higher` and `--lower` name.
Result<void> setDirections(CurveTable& table, const Arguments& arguments) {
    for (const auto& [option, better] : {std::pair("--higher", Better::Higher), {"--lower", Better::Lower}}) {
        for (const std::string& tag : arguments.all(option)) {
            const auto cells = cellsUnderTag(table, tag);
            if (!cells) {
                return fail(cells.error());
            }
            for (const RowCells& each : *cells) {
                table.rows[each.row].style.better = better;
            }
        }
    }
    return {};
}

void printDirections(const CurveTable& table, const CellSelection& cells) {
    for (const RowCells& each : cells) {
        if (const CurveRow& row = table.rows[each.row]; isDoubtful(row)) {
            printWarnings({{"", row.name,
                            "left as it is, because it is not clear which way is better. Say so with --higher or "
                            "--lower and its tag."}});
        } else {
            fmt::print("{}: {} is better, from {}\n", row.name, row.better() == Better::Higher ? "higher" : "lower",
                       row.neutral());
        }
    }
}

Result<void> editUnderTag(const Arguments& arguments, BulkKind kind, const char* amountKey) {
    std::string typed = arguments.one(amountKey);
    if (kind == BulkKind::Buff && typed.ends_with('%')) {
        typed.pop_back();
    }
    const auto amount = parsePlainNumber(typed);
    if (!amount) {
        return fail("", amountKey, inQuotes(typed) + " is not a number that a table can hold.");
    }
    const Path input = pathFromUtf8(arguments.one("TABLE"));
    const Path output = pathFromUtf8(arguments.one("-o"));
    const auto format = tableFormatOf(output);
    auto table = format.and_then([&](TableFormat) { return readTableArgument(arguments); });
    if (!table) {
        return fail(table.error());
    }
    const CurveTable before = *table;
    if (const auto set = kind == BulkKind::Buff ? setDirections(*table, arguments) : Result<void>(); !set) {
        return fail(toUtf8(input), "", set.error().cause);
    }
    const CurveTable directed = *table;
    const auto cells = cellsUnderTag(*table, arguments.one("--tag"));
    if (const auto edited = cells.and_then([&](const CellSelection& chosen) {
            return applyBulkEdit(*table, chosen, {kind, *amount});
        });
        !edited) {
        return fail(toUtf8(input), "", edited.error().cause);
    }
    for (std::size_t row = 0; row < before.rows.size(); ++row) {
        table->rows[row].style.better = before.rows[row].style.better;
    }
    Warnings warnings;
    const bool inPlace = absolutePath(input) == absolutePath(output);
    if (inPlace && !canHold(output, *table)) {
        return fail(toUtf8(output), "",
                    "writing over this file would lose part of it. Give -o a name that ends in .upgrades.");
    }
    return (inPlace ? updateTable(*table, output, warnings) : writeOutputTable(*table, output, *format, warnings))
        .map([&] {
            printWarnings(warnings);
            if (kind == BulkKind::Buff) {
                printDirections(directed, *cells);
            }
            if (kind == BulkKind::Buff && before.isPlain()) {
                fmt::print("Those are guesses. An .upgrades file can say each row's \"better\" and \"neutral\".\n");
            }
            fmt::print("Wrote {}. Cells changed: {}. Rows: {}.\n", toUtf8(output), diffTables(before, *table, 0).count,
                       cells->size());
        });
}

Result<void> convertTable(const Arguments& arguments) {
    const Path output = pathFromUtf8(arguments.one("OUT"));
    const Property formats{.key = "--format",
                           .type = PropertyType::Choice,
                           .choices = {"unreal-csv", "unreal-json", "spreadsheet", "upgrades"}};
    const auto format = parseArgument(arguments, formats).and_then([&](const PropertyValue& chosen) {
        return chosen.automatic ? tableFormatOf(output) : static_cast<TableFormat>(chosen.number);
    });
    if (!format) {
        return fail(format.error());
    }
    Warnings warnings;
    if (arguments.has("--link") && *format != TableFormat::Weapon) {
        return fail(toUtf8(output), "--link", "only an .upgrades file can stay linked to a sheet.");
    }
    return readTableArgument(arguments, "IN")
        .and_then([&](CurveTable table) {
            if (arguments.has("--link")) {
                table.link = linkTo(pathFromUtf8(arguments.one("IN")), sheetChoicesOf(arguments).value(), table);
            }
            return writeOutputTable(table, output, *format, warnings);
        })
        .map([&] { printWarnings(warnings); });
}

void printDiff(const TableDiff& diff, bool asJson) {
    Json cells = Json::array();
    for (const CellChange& change : diff.cells) {
        const auto json = [](const std::optional<float>& value) { return value ? jsonNumber(*value) : Json(); };
        const auto text = [](const std::optional<float>& value) { return value ? formatNumber(*value) : "none"; };
        if (asJson) {
            cells.push_back({{"row", change.row},
                             {"rank", jsonNumber(change.rank)},
                             {"before", json(change.before)},
                             {"after", json(change.after)}});
        } else {
            fmt::print("{}, rank {}: {} → {}\n", change.row, formatNumber(change.rank), text(change.before),
                       text(change.after));
        }
    }
    if (asJson) {
        fmt::print("{}", formatJson({{"cells", cells}, {"others", diff.others}}));
    } else if (!diff.others.empty() || diff.count == 0) {
        fmt::print("{}\n",
                   diff.others.empty() ? "The tables are the same." : fmt::format("{}", fmt::join(diff.others, "\n")));
    }
}

Result<Warnings> problemsOfTable(const Arguments& arguments, const Path& file) {
    Warnings problems;
    return readTableArgument(arguments, "TABLE", problems).map([&](const CurveTable& table) {
        const std::string text = isWorkbook(file) ? "" : readTextFile(file).value_or("");
        for (const Warnings& more : {findProblems(table), looksLikeJson(text) ? Warnings() : unrealMisreads(text)}) {
            problems.insert(problems.end(), more.begin(), more.end());
        }
        for (Problem& problem : problems) {
            problem.file = toUtf8(file);
        }
        return problems;
    });
}

Result<Warnings> problemsOfProject(const Path& file) {
    Warnings ignored;
    return openProject(file, {}, ignored).map([](Project project) {
        Warnings problems;
        readTables(project, problems);
        for (const ProjectTable& entry : project.tables) {
            for (const Problem& problem : entry.table ? findProblems(*entry.table) : Warnings()) {
                problems.push_back({toUtf8(entry.file), problem.place, problem.cause});
            }
        }
        const auto upgrades = stageUpgrades(project, nullptr);
        problems.insert(problems.end(), upgrades->warnings.begin(), upgrades->warnings.end());
        std::ignore = boundSettings(project, upgrades->set, problems);
        return problems;
    });
}

Result<void> checkTable(const Arguments& arguments) {
    const Path file = pathFromUtf8(arguments.one("TABLE"));
    auto found = extensionOf(file) == projectExtension ? problemsOfProject(file) : problemsOfTable(arguments, file);
    if (!found) {
        return fail(found.error());
    }
    Warnings& problems = *found;
    std::erase_if(problems, [&](const Problem& problem) { return !matchesTag(problem.place, arguments.one("--tag")); });
    Json listed = Json::array();
    for (const Problem& problem : problems) {
        if (arguments.has("--json")) {
            listed.push_back({{"place", problem.place}, {"message", problem.cause}, {"file", problem.file}});
        } else {
            fmt::print("{}\n", problem.text());
        }
    }
    if (arguments.has("--json") || problems.empty()) {
        fmt::print("{}", arguments.has("--json") ? formatJson({{"problems", listed}}) : "No problems.\n");
    }
    return problems.empty() ? Result<void>() : checkFailed();
}

} // namespace

std::vector<Command> curvesCommands() {
    const Parameter tag{"--tag",
                        "Every row at or under this tag, in which * is any one word. Without it, the whole table",
                        ParameterKind::Optional, "PREFIX"};
    const Parameter output{"-o", "The table to write. If it is TABLE itself, a CSV keeps its layout",
                           ParameterKind::Required, "OUT"};
    std::vector<Command> commands{
        {"curves eval",
         "Print a row's value at a rank",
         "sightline curves eval sword.csv Upgrade.Sword.Damage 2.5",
         {tableParameter(),
          {"ROW", "The row's tag, in any letter case"},
          {"RANK", "Any number"},
          {"--interp", "constant, linear or cubic. Linear where the file does not say", ParameterKind::Optional,
           "MODE"}},
         printCurveValue},
        {"curves text",
         "Fill a text's placeholders from a table",
         "sightline curves text sword.csv --rank 2 \"{Upgrade.Sword.Bleed.Chance:percent} to bleed\"",
         {tableParameter(),
          {"--rank", "0 is not owned, and gives the neutral values", ParameterKind::Required, "N"},
          {"--upgrade", "The upgrade that supplies {0} and {Name}. Its description is the default text",
           ParameterKind::Optional, "TAG"},
          {"TEXT", "With placeholders in braces", ParameterKind::Optional}},
         printFilledText},
        {"curves scale",
         "Multiply every row under a tag by a factor",
         "sightline curves scale sword.csv --tag Upgrade.Sword --by 1.1 -o out.csv",
         {tableParameter(), tag, {"--by", "The factor", ParameterKind::Required, "X"}, output},
         [](const Arguments& arguments) { return editUnderTag(arguments, BulkKind::Multiply, "--by"); }},
        {"curves buff",
         "Improve every row under a tag, whether higher or lower is better",
         "sightline curves buff sword.csv --tag Upgrade.Sword --percent 10 -o out.csv",
         {tableParameter(),
          tag,
          {"--percent", "Below 0 it is a nerf", ParameterKind::Required, "N"},
          output,
          {"--higher", "Higher is better for the rows under this tag", ParameterKind::Repeated, "TAG"},
          {"--lower", "Lower is better for the rows under this tag", ParameterKind::Repeated, "TAG"}},
         [](const Arguments& arguments) { return editUnderTag(arguments, BulkKind::Buff, "--percent"); }},
        {"curves convert",
         "Write a table cleanly in another format",
         "sightline curves convert sword.csv sword.json",
         {tableParameter("IN"),
          {"OUT", "The table to write"},
          {"--format", "unreal-csv, unreal-json, spreadsheet or upgrades; by default from OUT's extension",
           ParameterKind::Optional, "FORMAT"},
          {"--link", "An .upgrades file keeps following IN's numbers", ParameterKind::Flag}},
         convertTable},
        {"curves diff",
         "List the cells that differ between two tables",
         "sightline curves diff old.csv new.csv",
         {tableParameter("A"),
          tableParameter("B"),
          jsonParameter(),
          {"--markdown", "Print patch notes: a line for each upgrade, with percentages", ParameterKind::Flag}},
         [](const Arguments& arguments) {
             return readTableArgument(arguments, "A").and_then([&](const CurveTable& a) {
                 return readTableArgument(arguments, "B").map([&](const CurveTable& b) {
                     if (arguments.has("--markdown")) {
                         fmt::print("{}", patchNotes(a, b));
                     } else {
                         printDiff(diffTables(a, b), arguments.has("--json"));
                     }
                 });
             });
         }},
        {"curves check",
         "List the problems of a table, or of a project's tables, and exit with 1 if there are any",
         "sightline curves check sword.csv",
         {tableParameter(), tag, jsonParameter()},
         checkTable}};
    for (Command& command : commands) {
        for (const Property& choice : schemaOf<SheetChoices>().properties()) {
            command.parameters.push_back(
                {"--" + choice.key, choice.help, ParameterKind::Optional, choice.choices.empty() ? "NAME" : "CHOICE"});
        }
    }
    return commands;
}

} // namespace sightline
