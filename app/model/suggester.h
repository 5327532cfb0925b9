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

    /// These take indexes into the proposals. Accepting is one undo step, and undoing it brings the proposals back.
    void accept(const std::vector<std::size_t>& indexes);
    void discard(const std::vector<std::size_t>& indexes);

    [[nodiscard]] bool isBusy() const { return job_.isRunning(); }
    [[nodiscard]] int percentDone() const { return job_.future().progressValue(); }

    /// Returns the last search's result with the proposals that are still open, if there is one.
    [[nodiscard]] const std::optional<Suggestion>& suggestion() const { return suggestion_; }
    /// Returns whether the project has had other edits since the search began.
    [[nodiscard]] bool isOutOfDate() const;

signals:
    void changed();

private:
    void reopenUndone(int historyIndex);
    std::vector<Proposal> take(const std::vector<std::size_t>& indexes);

    Document* document_;
    std::shared_ptr<const Scenario> searched_;
    std::optional<Suggestion> suggestion_;
    std::vector<std::pair<int, Proposal>> accepted_; ///< Each has the history's index just after it was accepted.
    std::optional<VolumeId> tunedVolume_;
    LatestJob job_;
};

} // namespace sightline
