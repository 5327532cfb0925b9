#include "shell/balance_layout.h"

#include "widgets/actions.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QToolBar>
#include <memory>

namespace sightline {
namespace {

void arrangeForBalance(QMainWindow& window) {
    for (QDockWidget* each : window.findChildren<QDockWidget*>()) {
        window.removeDockWidget(each);
    }
    const auto place = [&](const char* name, Qt::DockWidgetArea area) {
        auto* dock = window.findChild<QDockWidget*>(name);
        dock->setFloating(false);
        window.addDockWidget(area, dock);
        dock->show();
        return dock;
    };
    QDockWidget* tables = place("upgradesDock", Qt::BottomDockWidgetArea);
    QDockWidget* balance = place("balanceDock", Qt::BottomDockWidgetArea);
    window.splitDockWidget(tables, balance, Qt::Vertical);
    QDockWidget* loadout = place("loadoutDock", Qt::RightDockWidgetArea);
    QDockWidget* inspector = place("settingsDock", Qt::RightDockWidgetArea);
    window.tabifyDockWidget(loadout, place("compareDock", Qt::RightDockWidgetArea));
    loadout->raise();
    window.resizeDocks({inspector}, {345}, Qt::Horizontal);
    window.resizeDocks({tables, balance, loadout, inspector},
                       {window.height() * 3 / 5, window.height() / 3, window.height() * 3 / 5, window.height() / 3},
                       Qt::Vertical);
}

} // namespace

QAction* makeBalanceLayoutAction(QMainWindow& window) {
    QAction* action =
        makeAction(&window, "balanceLayout", QObject::tr("&Balance layout"), QKeySequence("Ctrl+Shift+B"), [] {});
    action->setCheckable(true);
    QObject::connect(action, &QAction::toggled, &window, [&window, before = std::make_shared<QByteArray>()](bool on) {
        if (on) {
            *before = window.saveState();
        }
        // Only the message bar is left of the central widget.
        window.centralWidget()->findChild<QWidget*>("scene")->setHidden(on);
        window.centralWidget()->setSizePolicy(QSizePolicy::Preferred, on ? QSizePolicy::Fixed : QSizePolicy::Preferred);
        window.setCorner(Qt::BottomRightCorner, on ? Qt::RightDockWidgetArea : Qt::BottomDockWidgetArea);
        window.findChild<QToolBar*>("toolbar")->setHidden(on);
        if (on) {
            arrangeForBalance(window);
        } else {
            window.restoreState(*before);
        }
    });
    return action;
}

} // namespace sightline
