#include "model/table_edits.h"

#include "model/document.h"
#include "model/qt_text.h"
#include "project/tables/linked_table.h"

#include <QRegularExpression>

namespace sightline {
namespace {

QString fileStemOf(const QString& name) { return name.trimmed().replace(QRegularExpression(R"([\\/:*?"<>|{}])"), "_"); }

void changeFormatIfNeeded(const Document& document, ProjectTable& entry) {
    if (!canHold(entry.file, *entry.table)) {
        const Path sheet = entry.file;
        if (const auto onDisk = document.written().onDisk(entry); onDisk && sheet.is_absolute() && !entry.table->link) {
            CurveTable linked = *entry.table;
            linked.link = linkTo(sheet, {}, *onDisk);
            entry.table = std::make_shared<const CurveTable>(std::move(linked));
        }
        entry.file = sheet.filename().replace_extension(weaponExtension);
        document.note(QObject::tr("The table's file format cannot store this, so the table will be saved as %1.")
                          .arg(qPath(entry.file)) +
                      (entry.table->link ? QObject::tr(" Its numbers still follow %1.").arg(qPath(sheet.filename()))
                                         : QString()));
    }
}

Result<void> applyTo(ProjectTable& entry, const TableChange& change) {
    CurveTable table = *entry.table;
    return change(table).map([&] {
        if (table != *entry.table) {
            entry.table = std::make_shared<const CurveTable>(std::move(table));
        }
    });
}

} // namespace

Result<TableAsRead> readTableWithChecksum(const Path& file) {
    const auto checksum = checksumOfFile(file);
    Warnings warnings;
    return readTable(file, warnings).map([&](CurveTable table) {
        return TableAsRead{std::make_shared<const CurveTable>(std::move(table)), checksum, warnings};
    });
}

void addTable(Document& document, const Path& file, const TableAsRead& read) {
    const auto& tables = document.project().tables;
    if (std::any_of(tables.begin(), tables.end(), [&](const ProjectTable& entry) { return entry.file == file; })) {
        document.report({toUtf8(file), "", "this table is already in the project."});
        return;
    }
    document.setTableOnDisk(file, read.checksum, read.table);
    document.edit(QObject::tr("add table"), [&](Project& project) {
        project.tables.push_back({file, read.table, read.table});
    });
}

bool editTables(Document& document, std::size_t index, const QString& name, const ProjectChange& change) {
    document.cancelDrag();
    Project changed = document.project();
    if (index >= changed.tables.size() || !changed.tables[index].table) {
        return false;
    }
    if (const auto outcome = change(changed); !outcome) {
        document.report({toUtf8(changed.tables[index].file), outcome.error().place, outcome.error().cause});
        return false;
    }
    if (changed != document.project()) {
        for (std::size_t each = 0; each < changed.tables.size(); ++each) {
            if (each == index || changed.tables[each].table != document.project().tables[each].table) {
                changeFormatIfNeeded(document, changed.tables[each]);
            }
        }
        document.edit(name, [&](Project& project) { project = changed; });
    }
    return true;
}

bool editTable(Document& document, std::size_t index, const QString& name, const TableChange& change) {
    return editTables(document, index, name, [&](Project& project) { return applyTo(project.tables[index], change); });
}

void changeTable(const Document& document, Project& project, std::size_t index, const TableChange& change) {
    if (applyTo(project.tables[index], change)) {
        changeFormatIfNeeded(document, project.tables[index]);
    }
}

void addNewTable(Document& document, const QString& name) {
    const QString stem = fileStemOf(name);
    const std::string tag = "Upgrade." + labelOf(QString(stem).remove(' ').toStdString()) + ".Damage";
    const CurveTable table{{1.0f, 2.0f, 3.0f, 4.0f, 5.0f}, {{tag, {10.0f, 12.0f, 14.0f, 16.0f, 18.0f}}}};
    addTable(document, pathFromQt(stem + qText(weaponExtension)), {std::make_shared<const CurveTable>(table), {}, {}});
}

void addLinkedTables(Document& document, const std::vector<CurveTable>& tables) {
    document.edit(QObject::tr("add table"), [&](Project& project) {
        for (const CurveTable& table : tables) {
            const SheetLink& link = *table.link;
            const auto followsSame = [&](const ProjectTable& entry) {
                return entry.table && entry.table->link && entry.table->link->file == link.file &&
                       entry.table->link->choices.sheet == link.choices.sheet;
            };
            if (std::ranges::none_of(project.tables, followsSame)) {
                const QString stem =
                    link.choices.sheet.empty() ? qPath(link.file.stem()) : fileStemOf(qText(link.choices.sheet));
                project.tables.push_back(
                    {pathFromQt(stem + qText(weaponExtension)), std::make_shared<const CurveTable>(table)});
            }
        }
    });
}

} // namespace sightline
