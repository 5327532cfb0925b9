#pragma once

#include "picture/overlay.h"

#include <QWidget>

namespace sightline {

/// A strip under the viewport: what its colours mean, and below that a line of help or of results.
class Legend final : public QWidget {
    Q_OBJECT

public:
    Legend();

    /// The traces' colours are listed only while there are shots to see.
    void showFor(bool shots);
    void setStatus(const QString& status);
    [[nodiscard]] const QString& status() const { return status_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Entry {
        QString name;
        Pen pen;
    };

    std::vector<Entry> entries_;
    QString status_;
};

} // namespace sightline
