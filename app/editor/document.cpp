#include "editor/document.h"

#include "editor/qt_text.h"

#include <QApplication>

namespace sightline {

/// Every edit is the same command: the project before and after. The bulky parts are shared between versions.
class Document::Step final : public QUndoCommand {
public:
    Step(Document& document, const QString& name, Version before, Version after)
        : QUndoCommand(name), document_(&document), before_(std::move(before)), after_(std::move(after)) {}

    void undo() override { goTo(before_); }
    void redo() override { goTo(after_); }

private:
    void goTo(const Version& version) {
        document_->beforeDrag_.reset();
        document_->show(version);
    }

    Document* document_;
    Version before_;
    Version after_;
};

Document::Document(OpenedProject opened) { replace(std::move(opened)); }

QString Document::title() const {
    const Path& named = file_.empty() ? project().level.file : file_;
    return named.empty() ? tr("Untitled") : qPath(named.stem());
}

Warnings Document::warnings() const {
    Warnings all = stage_.warnings();
    all.insert(all.end(), now_.assets->warnings.begin(), now_.assets->warnings.end());
    all.insert(all.end(), openingWarnings_.begin(), openingWarnings_.end());
    return all;
}

void Document::replace(OpenedProject opened) {
    beforeDrag_.reset();
    history_.clear();
    if (opened.edited) {
        history_.resetClean();
    }
    file_ = std::move(opened.file);
    writtenTables_.clear();
    tablePlaces_.clear();
    openingWarnings_ = std::move(opened.warnings);
    show({std::move(opened.project), std::make_shared<const LevelAssets>(std::move(opened.assets))});
    emit replaced();
}

Result<void> Document::save(const Path& file) {
    cancelDrag();
    Warnings warnings;
    auto written = saveProject(project(), writtenTables_, file, warnings);
    if (!written) {
        return fail(written.error());
    }
    for (std::size_t index = 0; index < written->tables.size(); ++index) {
        tablePlaces_[project().tables[index].file] = written->tables[index].file;
    }
    file_ = absolutePath(file);
    history_.setClean();
    show(now_);
    emit saved();
    for (const Problem& warning : warnings) {
        report(warning);
    }
    return {};
}

void Document::show(Version version) {
    now_ = std::move(version);
    for (ProjectTable& entry : now_.project.tables) {
        if (const auto place = tablePlaces_.find(entry.file); place != tablePlaces_.end()) {
            entry.file = place->second;
        }
    }
    stage_ = buildStage(now_.project, now_.assets->level, stage_.scene ? &stage_ : nullptr);
    emit changed();
}

void Document::commit(const QString& name, Version before, Version after) {
    if (after.project == before.project) {
        return;
    }
    if (after.project.level != before.project.level) {
        auto assets = loadInBackground(QApplication::activeWindow(), after.project.level);
        if (!assets) {
            report(assets.error());
            show(std::move(before));
            return;
        }
        after.assets = std::make_shared<const LevelAssets>(std::move(*assets));
    }
    history_.push(new Step(*this, name, std::move(before), std::move(after)));
}

void Document::edit(const QString& name, const Change& change) {
    cancelDrag();
    Version after = now_;
    change(after.project);
    commit(name, now_, std::move(after));
}

void Document::beginDrag(const QString& name) {
    cancelDrag();
    beforeDrag_ = now_;
    dragName_ = name;
}

void Document::updateDrag(const Change& change) {
    if (beforeDrag_) {
        Version dragged = *beforeDrag_;
        change(dragged.project);
        show(std::move(dragged));
    }
}

void Document::endDrag() {
    if (auto before = std::exchange(beforeDrag_, std::nullopt)) {
        commit(dragName_, std::move(*before), now_);
    }
}

void Document::cancelDrag() {
    if (auto before = std::exchange(beforeDrag_, std::nullopt)) {
        show(std::move(*before));
    }
}

void Document::undo() { isDragging() ? cancelDrag() : history_.undo(); }

void Document::redo() { isDragging() ? cancelDrag() : history_.redo(); }

void Document::report(const Problem& problem) {
    if (!problem.cause.empty()) {
        emit reported(problem);
    }
}

} // namespace sightline
