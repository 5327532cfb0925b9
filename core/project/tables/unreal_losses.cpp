#include "project/tables/unreal_losses.h"

#include "base/text/encoding.h"
#include "base/text/numbers.h"

#include <fmt/format.h>

namespace sightline {
void addNameLosses(const CurveTable& table, Warnings& losses) {
    std::map<std::string, const CurveRow*> seen;
    for (const CurveRow& row : table.rows) {
        std::string name = lowerCase(row.name);
        if (std::erase_if(name, [](char letter) {
                return std::string_view(" \"',").find(letter) != std::string_view::npos;
            }) > 0) {
            losses.push_back({"", row.name, "Unreal removes spaces, quotes and commas from a row's name."});
        }
        if (name.ends_with('.') || name.starts_with('.')) {
            losses.push_back({"", row.name, "Unreal does not allow a gameplay tag to start or end with a dot."});
        }
        if (name == "none" || name.empty()) {
            losses.push_back({"", row.name, "Unreal treats this as an empty name and drops the row."});
        } else if (const auto [first, isNew] = seen.try_emplace(name, &row); !isNew) {
            losses.push_back(
                {"", row.name,
                 "to Unreal this is the same name as " + inQuotes(first->second->name) + ", so it drops the row."});
        }
    }
}

Warnings findLosses(const CurveTable& table, TableFormat format) {
    Warnings losses;
    if (format == TableFormat::Weapon) {
        return losses;
    }
    if (format != TableFormat::SpreadsheetCsv) {
        addNameLosses(table, losses);
    }
    bool hasDirections = false;
    for (const CurveRow& row : table.rows) {
        const RowStyle& style = row.style;
        const Cells::List& cells = row.cells.list();
        if (format == TableFormat::UnrealCsv && std::find(cells.begin(), cells.end(), std::nullopt) != cells.end()) {
            losses.push_back(
                {"", row.name,
                 "Unreal reads a blank cell as 0, so an export to CSV fills it from the curve. JSON keeps it blank."});
        }
        if (!style.shapes.empty() || style.before != Extrapolation::Constant ||
            style.after != Extrapolation::Constant) {
            losses.push_back(
                {"", row.name,
                 "its explicit tangents, key modes or extrapolation cannot be exported to Unreal or a spreadsheet."});
        }
        if (style.interpolation != table.rows.front().style.interpolation) {
            losses.push_back(
                {"", row.name,
                 "Unreal has one interpolation for a whole table, and this row's differs from the first row's."});
        }
        hasDirections = hasDirections || style.better || style.neutral || style.whole || style.min || style.max ||
                        style.step || !style.label.empty() || !style.notes.empty();
    }
    if (!table.rows.empty() && table.rows.front().style.interpolation != Interpolation::Linear) {
        losses.push_back(
            {"", "",
             fmt::format("the file does not say how rows interpolate. Choose {} when you import it.",
                         table.rows.front().style.interpolation == Interpolation::Cubic ? "cubic" : "constant")});
    }
    if (hasDirections || !table.upgrades.empty()) {
        losses.push_back({"", "",
                          "it holds the values alone. Upgrades, texts, rules, directions and neutral values stay in "
                          "the .upgrades file."});
    }
    return losses;
}

Warnings unrealMisreads(std::string_view csv) {
    Warnings found;
    std::optional<std::ptrdiff_t> commas;
    for (std::size_t number = 1; !csv.empty(); ++number) {
        const std::string_view line = csv.substr(0, csv.find('\n'));
        csv.remove_prefix(std::min(line.size() + 1, csv.size()));
        const std::string place = fmt::format("line {}", number);
        const auto count = std::count(line.begin(), line.end(), ',');
        if (trimmed(line).empty()) {
            continue;
        }
        if (!commas && (count == 0 || line.find_first_of(";|") != std::string_view::npos)) {
            return {{"", place,
                     "Unreal needs the ranks on the first line with commas between them, and would find none. "
                     "`sightline curves convert` writes a clean file."}};
        }
        if (commas && count != *commas) {
            found.push_back({"", place, "Unreal drops this row, because it is not as long as the first line."});
            continue;
        }
        commas = count;
        std::size_t column = 2;
        for (std::size_t from = line.find(','); from != std::string_view::npos;
             from = line.find(',', from + 1), ++column) {
            const std::string_view cell = trimmed(line.substr(from + 1, line.find(',', from + 1) - from - 1));
            if (!parsePlainNumber(replaced(cell, "\"", ""))) {
                const std::string digits(cell.substr(0, cell.find_first_not_of("+-.0123456789")));
                found.push_back({"", fmt::format("{}, column {}", place, column),
                                 fmt::format("Unreal reads {} as {}.", cell.empty() ? "a blank" : inQuotes(cell),
                                             parsePlainNumber(digits).value_or(0.0))});
                break;
            }
        }
    }
    return found;
}

} // namespace sightline
