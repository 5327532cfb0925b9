#include "panels/upgrades/table_import.h"

#include "base/text/encoding.h"
#include "model/document.h"
#include "model/qt_text.h"
#include "model/table_edits.h"
#include "panels/upgrades/change_preview.h"
#include "panels/upgrades/sheet_dialog.h"
#include "project/tables/sheet_table.h"
#include "project/upgrades/table_diff.h"
#include "widgets/progress.h"

#include <QApplication>

namespace sightline {

namespace {

template <class Value, class Read> Result<Value> readInJob(const Path& file, const Read& read) {
    return runWithProgress<Value>(QApplication::activeWindow(), QObject::tr("Reading %1…").arg(qPath(file.filename())),
                                  [file, read](const JobControl&) { return read(file); });
}

/// The warnings are queued, because the edit that follows clears the message bar.
void warnLater(Document& document, const Warnings& warnings) {
    if (!warnings.empty()) {
        QMetaObject::invokeMethod(
            &document, [&document, warnings] { emit document.warned(warnings); }, Qt::QueuedConnection);
    }
}

Result<std::vector<NamedSheet>> readSheets(const Path& file) {
    if (isWorkbook(file)) {
        return readWorkbook(file);
    }
    return readTextFile(file)
        .and_then([&](const std::string& text) { return parseSheet(text, toUtf8(file)); })
        .map([](Sheet sheet) {
            return std::vector<NamedSheet>{{"", std::move(sheet)}};
        });
}

/// Returns a linked table for each sheet that holds one, and asks about those that are ambiguous.
std::vector<CurveTable> readLinkedTables(Document& document, const Path& file) {
    std::vector<CurveTable> tables;
    const auto sheets = readInJob<std::vector<NamedSheet>>(file, readSheets);
    if (!sheets) {
        document.report(sheets.error());
        return tables;
    }
    Warnings warnings;
    for (const auto& [name, sheet] : *sheets) {
        std::optional choices = SheetChoices{name};
        auto table = tableOfSheet(sheet, *choices, warnings);
        if (!table && table.error().kind == ProblemKind::NeedsChoice) {
            choices = askHowToRead(sheet, *choices);
            if (!choices) {
                continue;
            }
            table = tableOfSheet(sheet, *choices, warnings);
        }
        if (table) {
            table->link = linkTo(file, *choices, *table);
            tables.push_back(std::move(*table));
        } else {
            warnings.push_back(
                {table.error().file, table.error().place, table.error().cause + " The sheet was left out."});
        }
    }
    warnLater(document, warnings);
    return tables;
}

/// Reads a file that holds one table and needs no answers. Any other file gives `NeedsChoice`, which is not reported.
Result<TableAsRead> readAndReport(Document& document, const Path& file) {
    auto read = isWorkbook(file) ? fail({"", "", "", ProblemKind::NeedsChoice})
                                 : readInJob<TableAsRead>(file, readTableWithChecksum);
    if (read) {
        warnLater(document, read->warnings);
    } else if (read.error().kind != ProblemKind::NeedsChoice) {
        document.report(read.error());
    }
    return read;
}

/// Of a workbook, it takes the only sheet, or else the one that has the table's name.
std::shared_ptr<const CurveTable> readOneTable(Document& document, const Path& file, const Path& name) {
    if (const auto read = readAndReport(document, file); read || read.error().kind != ProblemKind::NeedsChoice) {
        return read ? read->table : nullptr;
    }
    const std::vector<CurveTable> tables = readLinkedTables(document, file);
    for (const CurveTable& table : tables) {
        if (tables.size() == 1 || lowerCase(table.link->choices.sheet) == lowerCase(toUtf8(name))) {
            return std::make_shared<const CurveTable>(table);
        }
    }
    if (!tables.empty()) {
        document.report(
            {toUtf8(file), "", "it has several sheets, and none is called " + inQuotes(toUtf8(name)) + "."});
    }
    return nullptr;
}

} // namespace

void addTableFile(Document& document, const Path& file) {
    if (const auto read = readAndReport(document, file)) {
        addTable(document, absolutePath(file), *read);
    } else if (read.error().kind == ProblemKind::NeedsChoice) {
        addLinkedTables(document, readLinkedTables(document, file));
    }
}

void importOverTable(Document& document, std::size_t index, const Path& file) {
    if (const auto incoming = readOneTable(document, file, document.project().tables[index].file.stem())) {
        const auto before = document.project().tables[index].table;
        const CurveTable after = mergeImportedValues(*before, *incoming);
        if (confirmChanges(QObject::tr("Import %1").arg(qPath(file.filename())),
                           QObject::tr("Descriptions, interpolation and rows that are not in the file are kept."),
                           *before, after)) {
            editTable(document, index, QObject::tr("import values"), [&](CurveTable& table) {
                table = after;
                return Result<void>();
            });
        }
    }
}

} // namespace sightline
