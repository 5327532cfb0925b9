#pragma once

#include "model/job.h"
#include "simulation/replay/log_fit.h"
#include "simulation/replay/run.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;

namespace sightline {

class PathPreview;

/// Asks how to read a game's log, and previews the path on the level. It starts with the reading that fits best.
class LogDialog final : public QDialog {
    Q_OBJECT

public:
    LogDialog(std::shared_ptr<const Scenario> scenario, LogTable table, QWidget* parent);

    /// Returns the path as it is read now.
    [[nodiscard]] const PlayerPath& path() const { return path_; }
    /// Returns the chosen player's name, if the log has several.
    [[nodiscard]] std::string player() const;

private:
    QComboBox* addChoice(const QString& name, const QString& label, const QStringList& choices,
                         void (LogDialog::*onChosen)());
    void readColumns();
    void showLogs();
    void chooseAxes();
    void showReading(const LogReading& reading);
    [[nodiscard]] LogReading chosenReading(const GameLog& log) const;
    void preview();
    void showStatus(const QString& text, bool isProblem);

    std::shared_ptr<const Scenario> scenario_;
    std::shared_ptr<const LogTable> table_;
    std::vector<GameLog> logs_;
    PlayerPath path_;
    std::optional<LogReading> better_;

    QFormLayout* form_;
    std::array<QComboBox*, 5> columns_{}; ///< The time, x, y, z and the player.
    QComboBox* player_ = nullptr;
    QComboBox* timeUnit_ = nullptr;
    QDoubleSpinBox* frameRate_;
    QComboBox* axes_ = nullptr;
    QComboBox* unit_ = nullptr;
    QComboBox* turn_ = nullptr;
    QComboBox* origin_ = nullptr;
    PathPreview* preview_;
    QLabel* status_;
    QPushButton* fix_ = nullptr;
    QPushButton* import_ = nullptr;
    LatestJob job_;
};

} // namespace sightline
