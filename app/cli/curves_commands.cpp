#include "cli/inputs.h"
#include "tables/table_file.h"
#include "text/numbers.h"

#include <fmt/core.h>

namespace sightline {
namespace {

Result<CurveTable> readTableArgument(const std::string& file) {
    Warnings warnings;
    auto table = readTable(pathFromText(file), warnings);
    printWarnings(warnings);
    return table;
}

Result<void> printCurveValue(const Arguments& arguments) {
    const auto rank = parseArgument(arguments, {.key = "RANK", .measure = {"", -1e9f, 1e9f}});
    const auto interpolation = parseArgument(
        arguments, {.key = "--interp", .type = PropertyType::Choice, .choices = {"constant", "linear", "cubic"}});
    if (!rank || !interpolation) {
        return fail(rank ? interpolation.error() : rank.error());
    }
    const std::string file = arguments.one("TABLE");
    const auto table = readTableArgument(file);
    if (!table) {
        return fail(table.error());
    }
    const auto row = table->findRow(arguments.one("ROW"));
    if (!row) {
        return fail(file, "", row.error().cause);
    }
    const auto mode =
        interpolation->automatic ? Interpolation::Linear : static_cast<Interpolation>(interpolation->number);
    // A float holds seven digits. The rest is noise from interpolating.
    fmt::print("{:.7g}\n", table->evaluate(*row, rank->number, mode));
    return {};
}

Result<void> convertTable(const Arguments& arguments) {
    const Path output = pathFromText(arguments.one("OUT"));
    const Property formats{.key = "--format", .type = PropertyType::Choice, .choices = {"unreal-csv", "unreal-json"}};
    const auto format = parseArgument(arguments, formats).and_then([&](const PropertyValue& chosen) {
        return chosen.automatic ? tableFormatOf(output) : static_cast<TableFormat>(chosen.number);
    });
    if (!format) {
        return fail(format.error());
    }
    Warnings warnings;
    return readTableArgument(arguments.one("IN"))
        .and_then([&](const CurveTable& table) { return writeTable(table, output, *format, warnings); })
        .map([&] { printWarnings(warnings); });
}

} // namespace

Command curvesEvalCommand() {
    return {"curves eval",
            "Print a row's value at a rank",
            "sightline curves eval sword.csv Upgrade.Sword.Damage 2.5",
            {{"TABLE", "A curve table, as CSV or JSON"},
             {"ROW", "The row's tag, in any letter case"},
             {"RANK", "Any number. Outside the table's ranks the end values hold"},
             {"--interp", "constant, linear (the default) or cubic", ParameterKind::Optional, "MODE"}},
            printCurveValue};
}

Command curvesConvertCommand() {
    return {
        "curves convert",
        "Write a table cleanly, in one of Unreal's layouts",
        "sightline curves convert sword.csv sword.json",
        {{"IN", "A curve table, as CSV or JSON"},
         {"OUT", "The table to write"},
         {"--format", "unreal-csv or unreal-json; by default from OUT's extension", ParameterKind::Optional, "FORMAT"}},
        convertTable};
}

} // namespace sightline
