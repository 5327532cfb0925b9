#include "widgets/view_options.h"

#include "model/document.h"
#include "widgets/actions.h"

#include <QMenu>
#include <QSettings>

namespace sightline {
namespace {

/// Creates an action that is checked while the field equals `value`. Triggering it again sets the field to `otherwise`.
template <class T>
QAction* makeStateAction(Document& document, QObject& owner, const QString& name, const QString& text,
                         const QKeySequence& keys, T WorkState::*field, T value, T otherwise) {
    Workspace* workspace = &document.workspace();
    QAction* action = makeAction(&owner, name, text, keys, [=] {
        workspace->change([&](WorkState& state) { state.*field = state.*field == value ? otherwise : value; });
    });
    action->setCheckable(true);
    const auto update = [=] { action->setChecked(workspace->state().*field == value); };
    QObject::connect(workspace, &Workspace::changed, action, update);
    QObject::connect(action, &QAction::triggered, action, update);
    update();
    return action;
}

} // namespace

QList<QAction*> makeCutoutViewActions(Document& document, QObject& owner, bool withShortcuts) {
    const auto keys = [&](const char* sequence) { return withShortcuts ? QKeySequence(sequence) : QKeySequence(); };
    QList<QAction*> actions{makeStateAction(document, owner, "compareModes", QObject::tr("Compare cutout &modes"),
                                            keys("M"), &WorkState::view, ViewKind::Modes, ViewKind::Editor),
                            makeStateAction(document, owner, "compareMasks", QObject::tr("Each cutout mas&k alone"),
                                            keys("Shift+M"), &WorkState::view, ViewKind::Masks, ViewKind::Editor),
                            makeStateAction(document, owner, "cutoutHandles", QObject::tr("Cutout &handles"), keys("X"),
                                            &WorkState::showsCutout, true, false)};
    actions[0]->setIconText(QObject::tr("Compare modes"));
    actions[1]->setIconText(QObject::tr("Masks"));
    actions[2]->setIconText(QObject::tr("Handles"));
    return actions;
}

QList<QAction*> makeViewOptions(Document& document, QWidget& owner) {
    QAction* watch = makeStateAction(document, owner, "watch", QObject::tr("Look through the g&ame camera"), Qt::Key_B,
                                     &WorkState::view, ViewKind::Game, ViewKind::Editor);
    watch->setIconText(QObject::tr("Game view"));
    watch->setToolTip(QObject::tr("Fill the viewport with the game's view, or with A and B side by side (B)"));
    QAction* clean = makeStateAction(document, owner, "cleanView", QObject::tr("C&lean game view, with no overlays"),
                                     QKeySequence("Ctrl+H"), &WorkState::isClean, true, false);
    clean->setIconText(QObject::tr("Clean"));
    QObject::connect(clean, &QAction::triggered, clean, [&document] {
        document.workspace().change([&](WorkState& state) {
            if (state.view != ViewKind::Game && document.playback().session() == nullptr) {
                state.view = ViewKind::Game;
                state.isClean = true;
            }
        });
    });

    const auto endCleanView = [&document] {
        document.workspace().change([&](WorkState& state) {
            state.isClean = state.isClean && (state.view == ViewKind::Game || document.playback().session() != nullptr);
        });
    };
    QObject::connect(&document.workspace(), &Workspace::changed, clean, endCleanView, Qt::QueuedConnection);
    QObject::connect(&document.playback(), &Playback::startedOrStopped, clean, endCleanView, Qt::QueuedConnection);

    auto* guides = new QMenu(QObject::tr("Aspect guide"), &owner);
    for (const auto& [name, ratio] : {std::pair("None", 0.0f),
                                      {"16:9", 16.0f / 9.0f},
                                      {"16:10", 1.6f},
                                      {"21:9", 21.0f / 9.0f},
                                      {"4:3", 4.0f / 3.0f},
                                      {"9:16", 9.0f / 16.0f}}) {
        guides->addAction(makeStateAction(document, owner, QString("aspect") + name, name, {}, &WorkState::aspectGuide,
                                          ratio, ratio));
    }

    Workspace* workspace = &document.workspace();
    workspace->change([](WorkState& state) {
        state.quality = static_cast<Quality>(std::clamp(QSettings().value("quality", 1).toInt(), 0, 2));
    });
    auto* qualities = new QMenu(QObject::tr("&Quality"), &owner);
    for (const auto& [name, quality] :
         {std::pair(QObject::tr("Low: no shadows, crease lines or anti-aliasing"), Quality::Low),
          {QObject::tr("Medium"), Quality::Medium},
          {QObject::tr("High: softer shadows and occlusion"), Quality::High}}) {
        qualities->addAction(makeStateAction(document, owner, QString("quality%1").arg(static_cast<int>(quality)), name,
                                             {}, &WorkState::quality, quality, quality));
    }
    QObject::connect(qualities, &QMenu::triggered, workspace,
                     [workspace] { QSettings().setValue("quality", static_cast<int>(workspace->state().quality)); });
    return QList{watch, clean,
                 makeStateAction(document, owner, "inset", QObject::tr("&Game camera inset"), Qt::Key_G,
                                 &WorkState::showsInsets, true, false),
                 makeStateAction(document, owner, "showVolumes", QObject::tr("V&olumes"), Qt::Key_V,
                                 &WorkState::showsVolumes, true, false)} +
           makeCutoutViewActions(document, owner, true) +
           QList{makeStateAction(document, owner, "showReach", QObject::tr("How far each move &reaches"), Qt::Key_J,
                                 &WorkState::showsReach, true, false),
                 makeStateAction(document, owner, "showFeelers", QObject::tr("Explain the &camera's collision"),
                                 Qt::Key_F10, &WorkState::showsFeelers, true, false),
                 makeStateAction(document, owner, "explainDash", QObject::tr("Explain the &dash's aim"), Qt::Key_F8,
                                 &WorkState::explainsDash, true, false),
                 makeStateAction(document, owner, "showControls", QObject::tr("List the co&ntrols in play"), Qt::Key_F9,
                                 &WorkState::showsControls, true, false),
                 guides->menuAction(),
                 qualities->menuAction()};
}

} // namespace sightline
