#include "model/document.h"

#include "model/editor_message.h"
#include "model/qt_text.h"
#include "project/document/consistency.h"
#include "project/document/inheritance.h"
#include "project/document/outline.h"
#include "project/document/project_patch.h"

namespace sightline {

namespace {

Problem stillLoading() { return {"", "", "the level is still loading. Try again when it has finished."}; }

} // namespace

/// The one undo command. It holds what an edit changed, and moves the document's `atHistoryIndex_` across that edit.
class Document::Step final : public QUndoCommand {
public:
    Step(Document& document, const QString& name, const Version& after, Selection selectedBefore)
        : QUndoCommand(name), document_(&document), patch_(document.atHistoryIndex_.project, after.project),
          otherAssets_(after.assets), indexBefore_(document.history_.index()), selection_(std::move(selectedBefore)) {}

    void undo() override { cross(indexBefore_, std::exchange(selection_, document_->selection())); }
    void redo() override {
        // The edit itself leaves the selection as its caller set it.
        const bool isNew = std::exchange(isNew_, false);
        cross(indexBefore_ + 1, isNew ? document_->selection() : std::exchange(selection_, document_->selection()));
    }

private:
    void cross(int historyIndex, const Selection& selection) {
        Version& version = document_->atHistoryIndex_;
        patch_.toggle(version.project);
        std::swap(version.assets, otherAssets_);
        document_->restore(historyIndex, selection);
    }

    Document* document_;
    ProjectPatch patch_;
    std::shared_ptr<LevelAssets> otherAssets_;
    int indexBefore_;
    Selection selection_; ///< The selection to restore when this step is next undone or redone.
    bool isNew_ = true;
};

Document::Document(OpenedProject opened) {
    connect(&workspace_, &Workspace::changed, this, &Document::updateFilter);
    replace(std::move(opened));
    replay_ = std::make_unique<Replay>(*this);
    playback_ = std::make_unique<Playback>(*this);
    auditor_ = std::make_unique<Auditor>(*this);
    suggester_ = std::make_unique<Suggester>(*this);
}

std::shared_ptr<const Scenario> Document::scenario() const {
    return std::make_shared<const Scenario>(Scenario{project(), stage_});
}

QString Document::title() const {
    const Path& named = file_.empty() ? project().level.file : file_;
    return named.empty() ? tr("Untitled") : qPath(named.stem());
}

Warnings Document::warnings() const {
    Warnings all = stage_.warnings();
    if (!project().level.file.empty() && !stage_.level.level) {
        all.insert(all.begin(),
                   {toUtf8(project().level.file), "", "the level was not found. Use File ▸ Relink the level."});
    }
    all.insert(all.end(), current_.assets->warnings.begin(), current_.assets->warnings.end());
    all.insert(all.end(), openingWarnings_.begin(), openingWarnings_.end());
    return all;
}

void Document::replace(OpenedProject opened) {
    Version version{std::move(opened.project), std::make_shared<LevelAssets>(std::move(opened.level.assets))};
    loadJob_.cancel();
    preparedStage_ = std::move(opened.level.stage);
    shownIndex_ = 0;
    beforeDrag_.reset();
    history_.clear();
    if (opened.edited) {
        history_.resetClean();
    }
    file_ = std::move(opened.file);
    written_ = std::move(opened.written);
    movedFiles_.clear();
    openingWarnings_ = std::move(opened.warnings);
    workspace_.select({});
    workspace_.setReplayState(std::nullopt);
    workspace_.change([](WorkState& state) {
        const WorkState kept = std::exchange(state, WorkState());
        state.gizmo = kept.gizmo;
        state.snaps = kept.snaps;
        state.linksCircles = kept.linksCircles;
        state.quality = kept.quality;
        state.fillsScreen = kept.fillsScreen;
    });
    atHistoryIndex_ = version;
    show(std::move(version));
    emit replaced();
}

void Document::recordMovedFile(std::uint32_t id, const Path& from, const Path& to) {
    for (auto& [key, place] : movedFiles_) {
        if (key.first == id && place == from) {
            place = to;
        }
    }
    movedFiles_[{id, from}] = to;
}

void Document::noteSharedFilesRead(Project& project) {
    for (const SharedFile* shared : sharedFilesOf(project)) {
        written_.checksums[shared->file] = shared->checksum;
        written_.sharedTexts.erase(shared->file);
    }
    for (const ProjectTable& entry : project.tables) {
        if (!entry.table) {
            written_.remember(entry.file);
            written_.tables.erase(entry.file);
        }
    }
    Warnings warnings;
    readTables(project, warnings);
    if (!warnings.empty()) {
        emit warned(warnings);
    }
}

void Document::withdrawProblems(const Path& file) {
    std::erase_if(openingWarnings_, [&](const Problem& warning) { return warning.file == toUtf8(file); });
    emit withdrawn(toUtf8(file));
}

Result<void> Document::save(const Path& file, LinkedFiles linked) {
    if (isLoading()) {
        return fail(stillLoading());
    }
    cancelDrag();
    Warnings warnings;
    auto written = saveProject(project(), written_, {file, linked}, warnings);
    if (!written) {
        return fail(written.error());
    }
    for (std::size_t index = 0; index < written->tables.size(); ++index) {
        recordMovedFile(written->tables[index].id, project().tables[index].file, written->tables[index].file);
    }
    for (std::size_t index = 0; index < written->takes.size(); ++index) {
        recordMovedFile(written->takes[index].identity.id, project().takes[index].file, written->takes[index].file);
    }
    file_ = linked == LinkedFiles::Alone ? file_ : absolutePath(file);
    history_.setClean();
    show(current_);
    emit saved();
    for (const Problem& warning : warnings) {
        report(warning);
    }
    return {};
}

void Document::startLoad(const Version& version, const std::optional<MeshFileList>& meshFiles, LoadHandler onFinished) {
    const auto work = [project = version.project, assets = *version.assets, meshFiles,
                       previous = stage_](const JobControl& control) {
        auto loaded = meshFiles ? loadAssets(project.level, *meshFiles, assets, control) : Result<LevelAssets>(assets);
        return std::move(loaded).and_then(
            [&](LevelAssets ready) { return prepareLevel(project, std::move(ready), previous); });
    };
    onLoadFinished_ = std::move(onFinished);
    loadJob_.start<PreparedLevel>(work, [this](Result<PreparedLevel> prepared) {
        std::exchange(onLoadFinished_, {})(std::move(prepared).map([this](PreparedLevel level) {
            preparedStage_ = std::move(level.stage);
            return std::move(level.assets);
        }));
    });
    emit loadStarted(meshFiles ? loadingLabel(version.project.level, *meshFiles)
                               : tr("Building the level's collision…"),
                     loadJob_.future());
}

void Document::cancelLoad() {
    if (isLoading()) {
        loadJob_.cancel();
        std::exchange(onLoadFinished_, {})(failAsCancelled());
    }
}

bool Document::isSlowToShow(const Version& version) const {
    return isSlowToStage(version.project, version.assets->level, preparedStage_ ? *preparedStage_ : stage_);
}

void Document::restore(int historyIndex, const Selection& selection) {
    const auto showVersion = [this, historyIndex, selection] {
        shownIndex_ = historyIndex;
        show(atHistoryIndex_);
        workspace_.select(stillPresent(selection, project(), stage_));
    };
    beforeDrag_.reset();
    loadJob_.cancel();
    if (!isSlowToShow(atHistoryIndex_)) {
        showVersion();
        return;
    }
    startLoad(atHistoryIndex_, std::nullopt, [this, showVersion](const Result<LevelAssets>& loaded) {
        if (loaded) {
            showVersion();
        } else {
            history_.setIndex(shownIndex_);
            report(loaded.error());
        }
    });
}

void Document::show(Version version) {
    current_ = std::move(version);
    const auto update = [&](std::uint32_t id, Path& file) {
        if (const auto moved = movedFiles_.find({id, file}); moved != movedFiles_.end()) {
            file = moved->second;
        }
    };
    for (ProjectTable& entry : current_.project.tables) {
        update(entry.id, entry.file);
    }
    for (ProjectTake& entry : current_.project.takes) {
        update(entry.identity.id, entry.file);
    }
    const Stage& previous = preparedStage_ ? *preparedStage_ : stage_;
    stage_ = buildStage(current_.project, current_.assets->level, previous.scene ? &previous : nullptr);
    preparedStage_.reset();
    workspace_.dropRemovedObjects(current_.project, stage_);
    updateFilter();
    emit changed();
}

void Document::updateFilter() {
    const WorkState& state = workspace_.state();
    ViewFilter filter{hiddenObjects(project(), stage_, state.isolated), state.slice};
    if (!state.showsVolumes) {
        for (const Volume& volume : project().volumes) {
            filter.hidden.insert(refOf(volume));
        }
    }
    if (filter.hidden != filter_.hidden || filter.slice != filter_.slice) {
        filter_ = std::move(filter);
        emit filterChanged();
    }
}

void Document::reloadMeshes(const MeshFileList& meshFiles, const std::function<void(Result<void>)>& onFinished) {
    if (isLoading()) {
        onFinished(fail(stillLoading()));
        return;
    }
    cancelDrag();
    startLoad(current_, meshFiles, [this, onFinished](Result<LevelAssets> loaded) {
        onFinished(std::move(loaded).map([this](LevelAssets assets) {
            *current_.assets = std::move(assets);
            show(current_);
            emit reloaded();
        }));
    });
}

Result<Document::Version> Document::applyChange(const Change& change, const Version& before) const {
    Version after = before;
    change(after.project);
    // Freeze an automatic spawn, which would otherwise move whenever the props change.
    if (!after.project.spawn.position && after.project.level == before.project.level &&
        (after.project.props != before.project.props || after.project.imported != before.project.imported)) {
        after.project.spawn.position = stage_.setup.spawn;
    }
    propagateEdit(before.project, after.project);
    return assignEditToFile(before.project, after.project, workspace_.state().editedFile)
        .and_then([&] { return checkProject(after.project, &before.project); })
        .and_then([&] {
            return after.project.level == before.project.level ? checkTriangleTotal(after.project, before.assets->level)
                                                               : Result<void>();
        })
        .map([&] { return std::move(after); });
}

bool Document::commit(const QString& name, const Version& before, const Version& after) {
    if (after.project == before.project) {
        return false;
    }
    const MeshFileList meshFiles = meshFilesOf(after.project);
    const bool hasNewLevel = after.project.level != before.project.level;
    const bool needsFiles = hasNewLevel || !meshFiles.isKnownTo(before.assets->level);
    if (!needsFiles && !isSlowToShow(after)) {
        history_.push(new Step(*this, name, after, selection()));
        return true;
    }
    const auto finish = [this, name, before, after, hasNewLevel,
                         selectedBefore = selection()](Result<LevelAssets> loaded) {
        if (!loaded) {
            show(before);
            report(loaded.error());
            return;
        }
        const auto assets = hasNewLevel ? std::make_shared<LevelAssets>() : before.assets;
        *assets = std::move(*loaded);
        history_.push(new Step(*this, name, {after.project, assets}, selectedBefore));
    };
    startLoad(after, needsFiles ? std::optional(meshFiles) : std::nullopt, finish);
    return true;
}

bool Document::edit(const QString& name, const Change& change) {
    cancelDrag();
    auto after = isLoading() ? Result<Version>(fail(stillLoading())) : applyChange(change, current_);
    if (!after) {
        report(after.error());
        emit changed(); // This resets the fields to the project's values.
        return false;
    }
    return commit(name, current_, *after);
}

void Document::beginDrag(const QString& name) {
    if (isLoading()) {
        return;
    }
    cancelDrag();
    beforeDrag_ = current_;
    dragName_ = name;
    lastDragUpdate_ = {};
}

Result<void> Document::updateDrag(const Change& change) {
    if (beforeDrag_) {
        lastDragUpdate_ = applyChange(change, *beforeDrag_).map([&](Version dragged) { show(std::move(dragged)); });
    }
    return lastDragUpdate_;
}

void Document::endDrag() {
    if (const auto before = std::exchange(beforeDrag_, std::nullopt)) {
        commit(dragName_, *before, current_);
        if (!lastDragUpdate_) {
            note(tr("The drag stopped at its last valid value, because %1")
                     .arg(editorMessage(lastDragUpdate_.error().cause).text));
        }
    }
}

void Document::cancelDrag() {
    if (auto before = std::exchange(beforeDrag_, std::nullopt)) {
        show(std::move(*before));
    }
}

void Document::undo() {
    if (isDragging()) {
        cancelDrag();
    } else {
        history_.undo();
    }
}

void Document::redo() {
    if (isDragging()) {
        cancelDrag();
    } else {
        history_.redo();
    }
}

} // namespace sightline
