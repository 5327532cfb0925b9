#include "shell/main_window.h"

#include "panels/audit/audit_panel.h"
#include "panels/inspector/settings_panel.h"
#include "panels/inspector/why_panel.h"
#include "panels/outliner/outliner_panel.h"
#include "panels/shots/shots_panel.h"
#include "panels/suggest/suggest_panel.h"
#include "panels/timeline/compare_panel.h"
#include "panels/timeline/signals_panel.h"
#include "panels/timeline/timeline_panel.h"
#include "panels/upgrades/balance_panel.h"
#include "panels/upgrades/loadout_panel.h"
#include "panels/upgrades/table_import.h"
#include "panels/upgrades/tables_panel.h"
#include "panels/viewport/scene_panel.h"
#include "shell/file_actions.h"
#include "shell/indoor_offer.h"
#include "shell/layouts.h"
#include "shell/message_bar.h"
#include "shell/search_box.h"
#include "shell/selection_actions.h"
#include "shell/shortcut_list.h"
#include "shell/show_field.h"
#include "shell/tool_actions.h"
#include "widgets/actions.h"
#include "widgets/progress.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QScreen>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>
#include <QUndoView>
#include <QVBoxLayout>
#include <QWindow>

namespace sightline {

namespace {

/// It asks for the height that its wrapped text needs at its present width, and not at some narrower one.
class FittedColumn final : public QWidget {
public:
    [[nodiscard]] QSize sizeHint() const override {
        const QSize hint = QWidget::sizeHint();
        return hasHeightForWidth() ? QSize(hint.width(), heightForWidth(std::max(width(), hint.width()))) : hint;
    }
};

QWidget* stacked(QWidget* upper, QWidget* lower, int lowerStretch) {
    auto* both = new FittedColumn;
    auto* layout = new QVBoxLayout(both);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(upper);
    layout->addWidget(lower, lowerStretch);
    return both;
}

void addGroups(QMenu& menu, std::initializer_list<QList<QAction*>> groups) {
    for (const QList<QAction*>& group : groups) {
        menu.addSeparator();
        menu.addActions(group);
    }
}

} // namespace

MainWindow::MainWindow(OpenedProject opened) : document_(std::move(opened)) {
    auto* scene = new ScenePanel(document_);
    scene->setObjectName("scene");
    auto* indoorOffer = new IndoorOffer(document_);
    QWidget* messages = stacked(new MessageBar(document_), indoorOffer, 0);
    setCentralWidget(stacked(messages, scene, 1));

    files_ = new FileActions(document_, *this, autosave_, *menuBar()->addMenu(tr("&File")));
    setAcceptDrops(true);
    installEventFilter(files_);
    scene->window3d().installEventFilter(files_);

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    const QList<QAction*> undoAndRedo = makeHistoryActions();
    edit->addActions(undoAndRedo);
    const QList<QAction*> onSelection = makeSelectionActions(document_, *this);
    const ToolActions tools = makeToolActions(document_, *this);
    QAction* search = makeSearchAction();
    addGroups(*edit, {onSelection, tools.gizmos, {indoorOffer->action()}, {search}});
    QMenu* add = menuBar()->addMenu(tr("&Add"));
    for (const ToolSection& section : tools.sections) {
        add->addActions(section.actions);
        add->addSeparator();
    }
    add->addAction(tools.stateCameras);
    add->addAction(tools.shake);
    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addActions(scene->viewActions());
    menuBar()->addMenu(tr("&Play"))->addActions(scene->playActions());
    auto* timeline = new TimelinePanel(document_);
    auto* shots = new ShotsPanel(document_);
    menuBar()->addMenu(tr("&Take"))->addActions(timeline->menuActions());
    menuBar()->addMenu(tr("&Shots"))->addActions(shots->menuActions());
    auto* audit = new AuditPanel(document_);
    auto* suggest = new SuggestPanel(document_);
    menuBar()->addMenu(tr("A&udit"))->addActions(audit->menuActions() + suggest->menuActions());
    QMenu* windowMenu = menuBar()->addMenu(tr("&Window"));
    menuBar()->addMenu(tr("&Help"))->addAction(makeAction(this, "shortcuts", tr("&Shortcuts"), Qt::Key_F1, [this] {
        showShortcutList(*this);
    }));
    addTools(tools, files_->toolbarActions() + undoAndRedo, scene->playActions().front());

    constexpr QSize roomForFrame(10, 40);
    resize(QSize(1560, 920).boundedTo(screen()->availableSize() - roomForFrame));
    addPanels(*windowMenu, onSelection, timeline, shots, *audit, suggest);
    layouts_ = new Layouts(*this, document_, *scene, *messages);
    addLayoutActions(*windowMenu, search);
    addActions(menuBar()->actions()); // This keeps their shortcuts working while the menu bar is hidden.
    connect(&document_, &Document::noted, statusBar(),
            [this](const QString& text) { statusBar()->showMessage(text, 10'000); });
    connect(&document_.workspace(), &Workspace::fieldRequested, this, [this](const FieldRef& field) {
        layouts_->showPanels();
        showField(*this, document_, field);
    });

    // This is queued, so that the wait starts after the edit that needs it has returned.
    connect(&document_, &Document::loadStarted, this, &MainWindow::waitForLoad, Qt::QueuedConnection);
    connect(&document_.workspace(), &Workspace::entryFinished, scene, [this, scene] {
        if (QWidget* field = QApplication::focusWidget()) { // The viewport may be hidden, and unable to take the focus.
            field->clearFocus();
        }
        activateWindow(); // The field may be in a floating dock.
        scene->setFocus();
    });
    connect(&document_, &Document::replaced, this, &MainWindow::updateTitle);
    connect(&document_, &Document::saved, this, &MainWindow::updateTitle);
    connect(&document_.history(), &QUndoStack::cleanChanged, this, &MainWindow::updateTitle);
    updateTitle();
    scene->setFocus();
}

MainWindow::~MainWindow() {
    // The panels refer to the document, and QWidget would delete them only after the document is destroyed.
    document_.history().disconnect();
    document_.disconnect();
    document_.workspace().disconnect();
    document_.replay().disconnect();
    delete files_;
    delete layouts_;

    for (const QDockWidget* dock : findChildren<QDockWidget*>()) {
        dock->disconnect(dock->widget());
    }
    delete centralWidget();
    qDeleteAll(findChildren<QDockWidget*>());
}

void MainWindow::openTablesAlone(const Path& file) {
    layouts_->chooseForNow(LayoutKind::Balance);
    addTableFile(document_, file);
    document_.history().clear();
}

void MainWindow::addTools(const ToolActions& tools, const QList<QAction*>& fileAndHistory, QAction* play) {
    QToolBar* bar = addToolBar(tr("Toolbar"));
    bar->setObjectName("toolbar");
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    bar->addActions(fileAndHistory);
    bar->addSeparator();
    for (QAction* action : {play, files_->liveAction()}) {
        bar->addAction(action);
        qobject_cast<QToolButton*>(bar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    for (const auto& [title, group] : QList<ToolSection>{{{}, tools.gizmos}} + tools.sections) {
        bar->addSeparator();
        auto* label = new QLabel(title.isEmpty() ? title : title + " ");
        label->setObjectName("hint");
        bar->addWidget(label);
        bar->addActions(group);
    }
}

void MainWindow::addPanels(QMenu& menu, const QList<QAction*>& onSelection, QWidget* timeline, QWidget* shots,
                           AuditPanel& audit, QWidget* suggest) {
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);
    auto* steps = new QUndoView(&document_.history());
    steps->setObjectName("history");
    steps->setEmptyLabel(tr("As opened"));
    steps->setFrameShape(QFrame::NoFrame);

    addDock("outlinerDock", tr("Outliner"), new OutlinerPanel(document_, onSelection), menu);
    addDock("loadoutDock", tr("Loadout"), new LoadoutPanel(document_), menu);
    addDock("signalsDock", tr("Signals"), new SignalsPanel(document_), menu);
    QDockWidget* why = addDock("whyDock", tr("Why this value"), new WhyPanel(document_), menu);
    addDock("historyDock", tr("History"), steps, menu);
    QDockWidget* compare = addDock("compareDock", tr("A / B"), new ComparePanel(document_), menu);
    addDock("settingsDock", tr("Inspector"), new SettingsPanel(document_), menu);
    addDock("timelineDock", tr("Timeline"), timeline, menu);
    addDock("shotsDock", tr("Shots"), shots, menu);
    QDockWidget* upgrades = addDock("upgradesDock", tr("Upgrades"), new TablesPanel(document_), menu);
    addDock("balanceDock", tr("Balance"), new BalancePanel(document_), menu);
    QDockWidget* audits = addDock("auditDock", tr("Audit"), &audit, menu);
    QDockWidget* proposals = addDock("suggestDock", tr("Suggest"), suggest, menu);

    // The heat map stays while the viewport is maximised.
    connect(audits, &QDockWidget::visibilityChanged, &audit, [this, &audit](bool isVisible) {
        if (layouts_ == nullptr || !layouts_->hidesPanels()) {
            audit.setOnScreen(isVisible);
        }
    });
    const std::map<PanelId, QDockWidget*> docks{{PanelId::Why, why},
                                                {PanelId::Compare, compare},
                                                {PanelId::Upgrades, upgrades},
                                                {PanelId::Audit, audits},
                                                {PanelId::Suggest, proposals}};
    connect(&document_.workspace(), &Workspace::activePanelChanged, this,
            [this, docks] { showPanel(docks.at(document_.workspace().activePanel())); });
}

QDockWidget* MainWindow::addDock(const QString& name, const QString& title, QWidget* panel, QMenu& menu) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(panel);
    addDockWidget(Qt::LeftDockWidgetArea, dock);
    QAction* toggle = dock->toggleViewAction();
    menu.addAction(toggle);
    connect(toggle, &QAction::triggered, this, [this, dock](bool on) {
        if (on) {
            showPanel(dock);
        }
    });
    return dock;
}

void MainWindow::showPanel(QWidget* panel) {
    layouts_->showPanels();
    if (panel != nullptr) {
        bringToFront(*panel);
    }
}

void MainWindow::addLayoutActions(QMenu& menu, QAction* search) {
    menu.insertActions(menu.actions().front(), layouts_->layoutActions() + layouts_->otherLayoutActions() +
                                                   QList{makeSeparator(this), layouts_->maximiseAction(),
                                                         layouts_->fullScreenAction(), makeSeparator(this)});
    auto* bar = new QToolBar;
    bar->setObjectName("layoutBar");
    bar->setIconSize({16, 16});
    bar->addActions(layouts_->layoutActions());
    bar->addSeparator();
    bar->addActions({layouts_->maximiseAction(), search});
    menuBar()->setCornerWidget(bar);
}

QAction* MainWindow::makeSearchAction() {
    reserveShortcut(*this, Qt::CTRL | Qt::Key_K);
    return makeAction(this, "search", tr("Searc&h…"), QKeySequence("Ctrl+K"), [this] {
        auto* box = new SearchBox(*this, document_);
        connect(box, &SearchBox::panelNeeded, this, &MainWindow::showPanel);
        box->show();
    });
}

QList<QAction*> MainWindow::makeHistoryActions() {
    QAction* undo = makeAction(this, "undo", tr("&Undo"), QKeySequence::Undo, [this] { document_.undo(); });
    QAction* redo = makeAction(this, "redo", tr("&Redo"), QKeySequence("Ctrl+Shift+Z"), [this] { document_.redo(); });
    redo->setShortcuts({redo->shortcut(), QKeySequence("Ctrl+Y")});

    const auto update = [this, undo, redo] {
        const QUndoStack& history = document_.history();
        undo->setEnabled(history.canUndo() || document_.isDragging());
        redo->setEnabled(history.canRedo() || document_.isDragging());
        undo->setText(tr("&Undo %1").arg(history.undoText().replace('&', "&&")));
        redo->setText(tr("&Redo %1").arg(history.redoText().replace('&', "&&")));
    };
    connect(&document_.history(), &QUndoStack::indexChanged, this, update);
    connect(&document_, &Document::changed, this, update);
    update();
    return {undo, redo};
}

void MainWindow::waitForLoad(const QString& label, const QFuture<void>& progress) {
    if (progress.isCanceled()) { // A later load has replaced it, and shows its own dialog.
        return;
    }
    showProgressUntil(
        this, label, progress, [this] { return !document_.isLoading(); }, [this] { document_.cancelLoad(); });
}

void MainWindow::updateTitle() {
    setWindowTitle(document_.title() + "[*] – Sightline");
    setWindowModified(document_.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->confirmDiscardOrSave());
    if (event->isAccepted()) {
        autosave_.discard();
        layouts_->save();
    }
}

} // namespace sightline
