#include "editor/main_window.h"

#include "editor/actions.h"
#include "editor/file_actions.h"
#include "editor/message_bar.h"
#include "inspector/settings_panel.h"
#include "upgrades/tables_panel.h"
#include "view/scene_panel.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>
#include <QWindow>

namespace sightline {

MainWindow::MainWindow(OpenedProject opened) : document_(std::move(opened)) {
    auto* scene = new ScenePanel(document_);
    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new MessageBar(document_));
    layout->addWidget(scene, 1);
    setCentralWidget(centre);

    files_ = new FileActions(document_, *this, *menuBar()->addMenu(tr("&File")));
    setAcceptDrops(true);
    installEventFilter(files_);
    scene->window3d().installEventFilter(files_);
    addHistoryActions(*menuBar()->addMenu(tr("&Edit")));
    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addActions(scene->viewActions());
    view->addSeparator();
    menuBar()->addMenu(tr("&Play"))->addActions(scene->playActions());

    QToolBar* tools = addToolBar(tr("Toolbar"));
    tools->setObjectName("toolbar");
    tools->setMovable(false);
    tools->setIconSize({18, 18});
    for (const QString name : {"open", "save", "undo", "redo"}) {
        tools->addAction(findChild<QAction*>(name));
    }
    tools->addSeparator();
    tools->addAction(scene->playActions().front());
    qobject_cast<QToolButton*>(tools->widgetForAction(scene->playActions().front()))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    auto* settings =
        addDock("settingsDock", tr("Inspector"), new SettingsPanel(document_), Qt::RightDockWidgetArea, *view);
    auto* tables = addDock("upgradesDock", tr("Upgrades"), new TablesPanel(document_), Qt::BottomDockWidgetArea, *view);
    resize(QSize(1500, 920).boundedTo(screen()->availableSize()));
    resizeDocks({settings}, {340}, Qt::Horizontal);
    resizeDocks({tables}, {height() / 5}, Qt::Vertical);
    view->addAction(makeAction(this, "resetLayout", tr("Reset &layout"), {},
                               [this, standard = saveState()] { restoreState(standard); }));
    restoreGeometry(QSettings().value("geometry").toByteArray());
    restoreState(QSettings().value("layout").toByteArray());

    connect(&document_, &Document::replaced, this, &MainWindow::updateTitle);
    connect(&document_, &Document::saved, this, &MainWindow::updateTitle);
    connect(&document_.history(), &QUndoStack::cleanChanged, this, &MainWindow::updateTitle);
    updateTitle();
    scene->setFocus();
}

MainWindow::~MainWindow() {
    // The panels refer to the document, and QWidget would delete them only after it is gone.
    document_.history().disconnect();
    document_.disconnect();
    delete centralWidget();
    qDeleteAll(findChildren<QDockWidget*>());
}

QDockWidget* MainWindow::addDock(const QString& name, const QString& title, QWidget* panel, Qt::DockWidgetArea area,
                                 QMenu& menu) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(panel);
    addDockWidget(area, dock);
    menu.addAction(dock->toggleViewAction());
    return dock;
}

void MainWindow::addHistoryActions(QMenu& menu) {
    QAction* undo = makeAction(this, "undo", tr("&Undo"), QKeySequence::Undo, [this] { document_.undo(); });
    QAction* redo = makeAction(this, "redo", tr("&Redo"), QKeySequence("Ctrl+Shift+Z"), [this] { document_.redo(); });
    redo->setShortcuts({redo->shortcut(), QKeySequence("Ctrl+Y")});
    menu.addActions({undo, redo});
    const auto update = [this, undo, redo] {
        const QUndoStack& history = document_.history();
        undo->setEnabled(history.canUndo() || document_.isDragging());
        redo->setEnabled(history.canRedo());
        undo->setText(tr("&Undo %1").arg(history.undoText().replace('&', "&&")));
        redo->setText(tr("&Redo %1").arg(history.redoText().replace('&', "&&")));
    };
    connect(&document_.history(), &QUndoStack::indexChanged, this, update);
    connect(&document_, &Document::changed, this, update);
    update();
}

void MainWindow::updateTitle() {
    setWindowTitle(document_.title() + "[*] – Sightline");
    setWindowModified(document_.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->confirmLeaving());
    if (event->isAccepted()) {
        QSettings settings;
        settings.setValue("geometry", saveGeometry());
        settings.setValue("layout", saveState());
    }
}

} // namespace sightline
