#include "upgrades/table_edits.h"

#include "editor/document.h"
#include "editor/qt_text.h"

#include <QRegularExpression>

namespace sightline {
namespace {

void addTable(Document& document, const Path& file, CurveTable table) {
    const auto& tables = document.project().tables;
    if (std::any_of(tables.begin(), tables.end(), [&](const ProjectTable& entry) { return entry.file == file; })) {
        document.report({textOf(file), "", "this table is already in the project."});
        return;
    }
    const auto shared = std::make_shared<const CurveTable>(std::move(table));
    document.edit(QObject::tr("add table"), [&](Project& project) {
        project.tables.push_back({file, shared, shared});
    });
}

} // namespace

bool editTable(Document& document, std::size_t index, const QString& name,
               const std::function<Result<void>(CurveTable&)>& change) {
    const auto& tables = document.project().tables;
    if (index >= tables.size() || !tables[index].table) {
        return false;
    }
    CurveTable table = *tables[index].table;
    if (const auto changed = change(table); !changed) {
        document.report({textOf(tables[index].file), changed.error().place, changed.error().cause});
        return false;
    }
    if (table != *tables[index].table) {
        document.edit(
            name, [&](Project& project) { project.tables[index].table = std::make_shared<const CurveTable>(table); });
    }
    return true;
}

void addTableFile(Document& document, const Path& file) {
    Warnings warnings;
    auto table = readTable(file, warnings);
    if (!table) {
        document.report(table.error());
        return;
    }
    addTable(document, absolutePath(file), std::move(*table));
    if (!warnings.empty()) {
        document.report(warnings.front());
    }
}

void addNewTable(Document& document, const QString& name) {
    CurveTable table{{1.0f, 2.0f, 3.0f, 4.0f, 5.0f}, {}};
    table.insertRow(0);
    QString stem = name.trimmed().replace(QRegularExpression(R"([\\/:*?"<>|])"), "_");
    stem.chop(stem.endsWith(".csv") ? 4 : 0);
    addTable(document, pathFromQt(stem + ".csv"), std::move(table));
}

} // namespace sightline
