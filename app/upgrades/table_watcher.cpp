#include "upgrades/table_watcher.h"

#include "editor/background.h"
#include "editor/document.h"
#include "editor/qt_text.h"
#include "upgrades/change_preview.h"
#include "upgrades/table_edits.h"

namespace sightline {

TableWatcher::TableWatcher(Document& document, QObject* parent) : QObject(parent), document_(&document) {
    timer_.setInterval(500);
    connect(&timer_, &QTimer::timeout, this, &TableWatcher::poll);
    connect(&document, &Document::replaced, this, [this] { files_.clear(); });
    timer_.start();
}

void TableWatcher::poll() {
    if (document_->isDragging() || isBusy()) {
        return;
    }
    for (std::size_t index = 0; index < document_->project().tables.size(); ++index) {
        const Path file = document_->project().tables[index].file;
        const FileStamp now = file.is_absolute() ? stampOf(file) : FileStamp();
        // Once it has stopped changing.
        if (Seen& seen = files_[file]; std::exchange(seen.last, now) == now &&
                                       std::exchange(seen.handled, now) != now &&
                                       document_->written().hasChanged(file)) {
            follow(index);
        }
    }
}

void TableWatcher::follow(std::size_t index) {
    const ProjectTable entry = document_->project().tables[index];
    const auto known = document_->written().onDisk(entry);
    const auto read = readTableInBackground(entry.file);
    if (!read) {
        document_->report(read.error());
        return;
    }
    const auto& table = read->table;
    document_->setTableOnDisk(entry.file, read->checksum, table);
    if ((known && *table == *known) || (entry.table && *table == *entry.table)) {
        return;
    }
    const QString name = qPath(entry.file.filename());
    if (entry.table && (!known || *entry.table != *known) &&
        !confirmChanges(tr("%1 changed on disk").arg(name),
                        tr("You have edited it here too. OK takes the file's values, and can be undone. Cancel keeps "
                           "yours, and saving will replace the file."),
                        *entry.table, *table)) {
        return;
    }
    document_->edit(tr("reload %1").arg(name), [&](Project& project) { project.tables[index].table = table; });
    document_->note(tr("Reloaded %1, which changed on disk.").arg(name));
}

} // namespace sightline
