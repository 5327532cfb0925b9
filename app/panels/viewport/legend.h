#pragma once

#include "editing/overlay.h"

#include <QWidget>

namespace sightline {

/// The strip under the viewport. It has a status line and a key to the overlay's colours.
class Legend final : public QWidget {
    Q_OBJECT

public:
    Legend();

    /// Chooses whether the key lists the trace colours, the camera paths and collision's feelers.
    void showFor(bool shots, bool path, bool pathA, bool feelers);
    void setStatus(const QString& status);
    [[nodiscard]] const QString& status() const { return status_; }

    /// Sets the reason for the camera's position. It is drawn to the right of the status, which makes room for it.
    void setExplanation(const QString& explanation);
    [[nodiscard]] const QString& explanation() const { return explanation_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Entry {
        QString name;
        Pen pen;
    };

    std::vector<Entry> entries_;
    QString status_;
    QString explanation_;
};

} // namespace sightline
