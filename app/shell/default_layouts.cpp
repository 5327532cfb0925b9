#include "shell/default_layouts.h"

#include <QDockWidget>
#include <QMainWindow>

namespace sightline {
namespace {

/// Docks that are tabs of each other, with the first in front. The groups of an area are stacked from the top.
struct DockGroup {
    Qt::DockWidgetArea area;
    QStringList names;
    int heightPercent;             ///< Of the window's height.
    qsizetype open = names.size(); ///< The docks after this many are closed.
};

std::vector<DockGroup> dockGroups(LayoutKind kind) {
    constexpr auto left = Qt::LeftDockWidgetArea;
    constexpr auto right = Qt::RightDockWidgetArea;
    constexpr auto bottom = Qt::BottomDockWidgetArea;
    switch (kind) {
    case LayoutKind::Author:
        return {{left, {"outliner", "signals", "loadout"}, 65, 2},
                {left, {"why", "history", "compare"}, 27, 2},
                {right, {"settings"}, 90},
                {bottom, {"audit", "suggest", "timeline", "shots", "upgrades", "balance"}, 30, 0}};
    case LayoutKind::DebugShots:
        return {{left, {"outliner", "loadout", "signals", "why", "history", "compare"}, 55, 0},
                {right, {"settings"}, 90},
                {bottom, {"shots", "timeline", "upgrades", "balance", "audit", "suggest"}, 36, 2}};
    case LayoutKind::Balance:
        return {{left, {"outliner", "signals", "why", "history"}, 90, 0},
                {right, {"loadout", "compare"}, 55},
                {right, {"settings"}, 38},
                {bottom, {"upgrades"}, 57},
                {bottom, {"balance", "timeline", "shots", "audit", "suggest"}, 36, 1}};
    case LayoutKind::Tune:
        break;
    }
    return {{left, {"outliner", "loadout", "signals"}, 62},
            {left, {"why", "history", "compare"}, 30},
            {right, {"settings"}, 60},
            {bottom, {"timeline", "shots", "upgrades", "balance", "audit", "suggest"}, 33}};
}

} // namespace

void arrangeDocks(QMainWindow& window, LayoutKind kind) {
    for (QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        dock->setFloating(false);
        window.removeDockWidget(dock);
    }
    const bool hasTallInspector = kind != LayoutKind::Tune;
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, hasTallInspector ? Qt::RightDockWidgetArea : Qt::BottomDockWidgetArea);
    const auto dockNamed = [&](const QString& name) { return window.findChild<QDockWidget*>(name + "Dock"); };
    const std::vector<DockGroup> groups = dockGroups(kind);
    QList<QDockWidget*> fronts;
    QList<int> heights;
    for (const DockGroup& group : groups) {
        fronts << dockNamed(group.names.front());
        heights << window.height() * group.heightPercent / 100;
        window.addDockWidget(group.area, fronts.back(), Qt::Vertical);
        fronts.back()->show();
    }
    for (const DockGroup& group : groups) {
        for (const QString& name : group.names.mid(1)) {
            window.tabifyDockWidget(dockNamed(group.names.front()), dockNamed(name));
            dockNamed(name)->show();
        }
        dockNamed(group.names.front())->raise();
    }
    window.resizeDocks({dockNamed("outliner"), dockNamed("settings")}, {270, 345}, Qt::Horizontal);
    window.resizeDocks(fronts, heights, Qt::Vertical);
    for (const DockGroup& group : groups) {
        for (const QString& name : group.names.mid(group.open)) {
            dockNamed(name)->hide();
        }
    }
}

} // namespace sightline
