#include "panels/inspector/selection_notice.h"

#include "model/document.h"
#include "model/object_flags.h"
#include "model/qt_text.h"
#include "project/document/sharing.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace sightline {
namespace {

Selection lockedPartOf(const Selection& selection, const Project& project) {
    Selection locked;
    forEachSelected(project, selection, [&](const auto& object) {
        if (object.identity.locked) {
            locked.insert(refOf(object));
        }
    });
    return locked;
}

/// Where the one selected object stands, if it is of a kind that can be shared.
struct ObjectOrigin {
    bool canBeShared = false;
    const SharedFile* source = nullptr;
    bool replaces = false;
};

ObjectOrigin originOf(const Selection& selection, const Project& project) {
    ObjectOrigin origin;
    if (project.extends && selection.size() == 1) {
        forEachSharedList([&]<class Object>(std::vector<Object> Project::*list) {
            forSelected<Object>(project, selection, [&](const Object& object) {
                const Identity& identity = object.identity;
                origin = {true, sourceOfObject(project, list, identity.name),
                          !identity.inherited && findNamed(project.extends->project.*list, identity.name) != nullptr};
            });
        });
    }
    return origin;
}

QString describeOrigin(const ObjectOrigin& origin, const Document& document) {
    if (origin.source == nullptr) {
        return origin.replaces ? QObject::tr("This level's own copy replaces the one in %1.")
                                     .arg(qPath(document.project().extends->file.filename()))
                               : QObject::tr("Only this level has it.");
    }
    return (document.workspace().state().editedFile.empty()
                ? QObject::tr("Inherited from %1. An edit gives this level its own copy.")
                : QObject::tr(
                      "Inherited from %1. An edit changes it for every level. If you rename or delete it, other "
                      "levels that use it must be updated."))
        .arg(qPath(origin.source->file.filename()));
}

} // namespace

SelectionNotice::SelectionNotice(Document& document, QWidget* parent)
    : QFrame(parent), document_(&document), label_(new QLabel) {
    setObjectName("selectionNotice");
    label_->setTextFormat(Qt::PlainText);
    label_->setWordWrap(true);
    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const char* name, const QString& text, const auto& run) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, run);
        buttons->addWidget(button);
        return button;
    };
    unlock_ = addButton("unlockSelection", tr("Unlock"), [this] {
        setObjectsLocked(*document_, lockedPartOf(document_->selection(), document_->project()), false);
    });
    inherit_ = addButton("inheritSelection", tr("Use the shared one"), [this] { inheritSelection(); });
    share_ = addButton("shareSelection", tr("Move to the shared file"), [this] { moveSelectionToSharedFile(); });
    buttons->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 8, 6);
    layout->setSpacing(4);
    layout->addWidget(label_);
    layout->addLayout(buttons);
    connect(&document, &Document::changed, this, &SelectionNotice::refresh);
    connect(&document.workspace(), &Workspace::selectionChanged, this, &SelectionNotice::refresh);
    connect(&document.workspace(), &Workspace::editedFileChanged, this, &SelectionNotice::refresh);
    refresh();
}

void SelectionNotice::refresh() {
    const Selection& selection = document_->selection();
    const std::size_t locked = lockedPartOf(selection, document_->project()).size();
    const ObjectOrigin origin = originOf(selection, document_->project());
    setHidden(locked == 0 && !origin.canBeShared);
    unlock_->setHidden(locked == 0);
    inherit_->setHidden(!origin.replaces);
    share_->setHidden(!origin.canBeShared || origin.source != nullptr);
    if (origin.canBeShared) {
        label_->setText(describeOrigin(origin, *document_));
    } else {
        label_->setText(selection.size() == 1
                            ? tr("It is locked, so it cannot be edited.")
                            : tr("The selection cannot be edited while any of it is locked (%1 of %2).")
                                  .arg(locked)
                                  .arg(selection.size()));
    }
}

void SelectionNotice::moveSelectionToSharedFile() {
    const Selection selection = document_->selection();
    document_->edit(tr("share %1").arg(qText(describe(selection, document_->project()))), [&](Project& project) {
        forEachSharedList([&]<class Object>(std::vector<Object> Project::*list) {
            forSelected<Object>(document_->project(), selection,
                                [&](const Object& object) { moveObjectToSharedFile(project, list, object); });
        });
    });
}

void SelectionNotice::inheritSelection() {
    const Selection selection = document_->selection();
    document_->edit(tr("inherit %1").arg(qText(describe(selection, document_->project()))), [&](Project& project) {
        forEachSelected(project, selection, [](auto& object) { object.identity.inherited = true; });
        inherit(project);
    });
}

} // namespace sightline
