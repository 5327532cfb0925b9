#pragma once

#include "project/upgrades/table_diff.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace sightline {

/// Lists each cell that an edit would change, with its value before and after.
class ChangePreview final : public QWidget {
    Q_OBJECT

public:
    ChangePreview();

    /// Returns whether anything differs.
    bool showChanges(const TableDiff& diff);
    static constexpr std::size_t maxListed = 1000;
    void addToSummary(const QString& text);
    void showProblem(const QString& cause);

private:
    QLabel* summary_;
    QTreeWidget* list_;
};

/// Shows the changes in a dialog, and returns whether the user wants them.
[[nodiscard]] bool confirmChanges(const QString& title, const QString& explanation, const CurveTable& before,
                                  const CurveTable& after);

} // namespace sightline
