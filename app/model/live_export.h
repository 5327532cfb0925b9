#pragma once

#include "model/job.h"

#include <QTimer>

namespace sightline {

class Document;

/// Exports after every edit while the project's Live switch is on. The runtime data is written first, so a running game
/// need not wait for the takes to be simulated.
class LiveExport final : public QObject {
    Q_OBJECT

public:
    LiveExport(Document& document, QObject* parent);

    [[nodiscard]] bool isBusy() const { return timer_.isActive() || job_.isRunning(); }

private:
    void start();

    Document* document_;
    QTimer timer_; ///< This merges a burst of changes into one export.
    LatestJob job_;
};

} // namespace sightline
