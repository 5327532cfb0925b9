#include "model/autosave.h"

#include "model/document.h"
#include "model/qt_text.h"
#include "project/document/snapshot.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace sightline {
namespace {

QDir autosaveFolder() {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/autosaves");
}

std::unique_ptr<QLockFile> makeLockFile(const Path& file) {
    auto lock = std::make_unique<QLockFile>(qPath(file) + ".lock");
    lock->setStaleLockTime(0); // The lock is stale only when its process has died.
    return lock;
}

} // namespace

Autosave::Autosave(Document& document) : document_(&document) {
    autosaveFolder().mkpath(".");
    adopt(pathFromQt(autosaveFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".autosave")));
    timer_.setSingleShot(true);
    timer_.setInterval(700);
    const auto soon = [this] {
        if (!timer_.isActive()) {
            timer_.start();
        }
    };
    connect(&timer_, &QTimer::timeout, this, &Autosave::write);
    connect(&document, &Document::changed, this, soon);
    connect(&document, &Document::saved, this, &Autosave::write);
    soon();
}

Autosave::~Autosave() { job_.wait(); }

void Autosave::adopt(const Path& file) {
    discard();
    file_ = file;
    lock_ = makeLockFile(file);
    lock_->tryLock();
}

void Autosave::discard() {
    timer_.stop();
    job_.cancel();
    job_.wait();
    if (!file_.empty()) {
        QFile::remove(qPath(file_));
    }
}

void Autosave::write() {
    std::optional<WorkSnapshot> snapshot;
    if (document_->isModified()) {
        snapshot = WorkSnapshot{document_->project(), document_->file(), document_->written()};
    }
    job_.start<void>(
        [file = file_, snapshot = std::move(snapshot)](const JobControl&) -> Result<void> {
            if (snapshot) {
                return writeFile(file, formatSnapshot(*snapshot));
            }
            QFile::remove(qPath(file));
            return {};
        },
        [this](const Result<void>& outcome) {
            if (!outcome && !hasWarned_) {
                document_->report({"Autosave", "", "it is not working, so save by hand. " + outcome.error().text()});
            } else if (outcome && hasWarned_) {
                emit document_->withdrawn("Autosave");
            }
            hasWarned_ = !outcome;
        });
}

std::vector<Path> Autosave::orphans() {
    std::vector<Path> files;
    for (const QFileInfo& entry : autosaveFolder().entryInfoList({"*.autosave"}, QDir::Files, QDir::Time)) {
        if (makeLockFile(pathFromQt(entry.filePath()))->tryLock()) {
            files.push_back(pathFromQt(entry.filePath()));
        }
    }
    return files;
}

} // namespace sightline
