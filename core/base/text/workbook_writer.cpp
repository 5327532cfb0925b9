#include "base/text/workbook.h"

#include <QString>
#include <QTemporaryDir>
#include <set>
#include <xlsxwriter.h>

namespace sightline {
namespace {

/// Excel allows 31 characters, without those that formulas use, and ignores case.
std::string sheetNameFor(const std::string& wanted, std::set<QString>& taken) {
    QString stem = QString::fromStdString(wanted).left(26);
    for (const QChar letter : QString(R"([]:*?/\')")) {
        stem.replace(letter, '_');
    }
    QString name = stem;
    for (int number = 2; name.isEmpty() || name.toLower() == "history" || !taken.insert(name.toLower()).second;
         ++number) {
        name = stem + " " + QString::number(number);
    }
    return name.toStdString();
}

lxw_error writeCells(lxw_worksheet* page, const WorkbookSheet& sheet) {
    worksheet_set_column(page, 0, 0, 40.0, nullptr);
    worksheet_freeze_panes(page, 1, 1);
    for (std::size_t row = 0; row < sheet.rows.size(); ++row) {
        for (std::size_t column = 0; column < sheet.rows[row].size(); ++column) {
            const auto& [text, number] = sheet.rows[row][column];
            const auto down = static_cast<lxw_row_t>(row);
            const auto across = static_cast<lxw_col_t>(column);
            if (const lxw_error error = number ? worksheet_write_number(page, down, across, *number, nullptr)
                                               : worksheet_write_string(page, down, across, text.c_str(), nullptr);
                error != LXW_NO_ERROR) {
                return error;
            }
        }
    }
    return LXW_NO_ERROR;
}

} // namespace

Result<std::string> formatWorkbook(std::span<const WorkbookSheet> sheets) {
    const QTemporaryDir folder; // The library writes only to a file.
    const std::string file = folder.filePath("book.xlsx").toStdString();
    lxw_workbook* book = folder.isValid() ? workbook_new(file.c_str()) : nullptr;
    if (book == nullptr) {
        return fail("", "", "a workbook needs a temporary folder, and none could be made.");
    }
    std::set<QString> names;
    lxw_error error = LXW_NO_ERROR;
    for (const WorkbookSheet& sheet : sheets) {
        lxw_worksheet* page = workbook_add_worksheet(book, sheetNameFor(sheet.name, names).c_str());
        error = std::max(error, page != nullptr ? writeCells(page, sheet) : LXW_ERROR_PARAMETER_VALIDATION);
    }
    if (error = std::max(error, workbook_close(book)); error != LXW_NO_ERROR) {
        return fail("", "", std::string("the workbook could not be made: ") + lxw_strerror(error));
    }
    return readFile(pathFromUtf8(file));
}

} // namespace sightline
