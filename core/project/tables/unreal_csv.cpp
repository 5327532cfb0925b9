#include "project/tables/unreal_csv.h"

#include "base/text/encoding.h"
#include "base/text/sheet.h"

namespace sightline {
Result<CurveTable> parseUnrealCsv(std::string_view text, const std::string& file, Warnings& warnings,
                                  CsvLayout* layout) {
    return parseSheet(text, file).and_then([&](Sheet sheet) {
        return tableOfSheet(std::move(sheet), {}, warnings, layout);
    });
}

std::string formatUnrealCsv(const CurveTable& table) {
    std::string text = "---";
    for (const float rank : table.ranks) {
        text += "," + formatNumber(rank);
    }
    text += '\n';
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const Effect effect = table.effectOf(row);
        text += escapeCsvCell(effect.tag);
        for (const float rank : table.ranks) {
            text += "," + formatNumber(evaluateCurve(effect.keys, rank, effect.before, effect.after));
        }
        text += '\n';
    }
    // Without a BOM, Excel reads UTF-8 in the system's code page.
    return isAscii(text) ? text : "\uFEFF" + text;
}

} // namespace sightline
