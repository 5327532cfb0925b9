#pragma once

#include "audit/suggest/suggest.h"
#include "model/job.h"

#include <QObject>

namespace sightline {

class Document;

/// Searches for camera volumes in the background, and holds the proposals until they are accepted or discarded.
class Suggester final : public QObject {
    Q_OBJECT

public:
    explicit Suggester(Document& document);

    void start(SuggestOptions options);
    /// Stops the search, and forgets its proposals.
    void clear();

    /// These take indexes into the proposals. Accepting is one undo step.
    void accept(const std::vector<std::size_t>& indexes);
    void discard(const std::vector<std::size_t>& indexes);

    [[nodiscard]] bool isBusy() const { return job_.isRunning(); }
    [[nodiscard]] int percentDone() const { return job_.future().progressValue(); }

    /// Returns the last search's result with the proposals that are still open, if there is one.
    [[nodiscard]] const std::optional<Suggestion>& suggestion() const { return suggestion_; }
    /// Returns whether the project has had other edits since the search began.
    [[nodiscard]] bool isOutOfDate() const { return isOutOfDate_; }

signals:
    void changed();

private:
    Document* document_;
    std::optional<Suggestion> suggestion_;
    std::optional<VolumeId> tunedVolume_;
    bool isOutOfDate_ = false;
    LatestJob job_;
};

} // namespace sightline
