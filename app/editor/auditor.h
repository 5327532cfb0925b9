#pragma once

#include "audit/audit.h"
#include "editor/latest_job.h"

#include <QObject>
#include <QTimer>

#include <atomic>

namespace sightline {

class Document;

/// Audits the open project in the background. Once started it follows every edit, until it is cancelled.
class Auditor final : public QObject {
    Q_OBJECT

public:
    explicit Auditor(Document& document);

    void start();
    void cancel();

    [[nodiscard]] bool isBusy() const { return busy_; }
    [[nodiscard]] float progress() const { return *progress_; }
    /// Whether the result is that of the project as it stands.
    [[nodiscard]] bool isCurrent() const { return current_; }

    /// The latest that finished. Null before the first.
    [[nodiscard]] const std::shared_ptr<const Audit>& audit() const { return audit_; }
    [[nodiscard]] const std::optional<Problem>& problem() const { return problem_; }

signals:
    void stateChanged();
    void resultChanged();

private:
    void finish(Result<Audit> outcome);

    Document* document_;
    std::shared_ptr<const Audit> audit_;
    std::optional<Problem> problem_;
    std::shared_ptr<std::atomic<float>> progress_ = std::make_shared<std::atomic<float>>(0.0f);
    bool follows_ = false;
    bool busy_ = false;
    bool current_ = false;
    int request_ = 0;
    QTimer pause_;
    LatestJob job_;
};

} // namespace sightline
