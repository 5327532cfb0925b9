#include "model/suggester.h"

#include "model/document.h"

namespace sightline {

Suggester::Suggester(Document& document) : document_(&document) {
    connect(&document, &Document::replaced, this, &Suggester::clear);
    connect(&document.history(), &QUndoStack::indexChanged, this, &Suggester::reopenUndone);
    connect(&document, &Document::changed, this, [this] {
        if (tunedVolume_ && findVolume(document_->project(), *tunedVolume_) == nullptr) {
            clear();
        }
    });
}

void Suggester::start(SuggestOptions options) {
    suggestion_.reset();
    tunedVolume_ = options.volume;
    accepted_.clear();
    searched_ = document_->scenario();
    job_.start<Suggestion>(
        [options = std::move(options), scenario = searched_,
         audit = document_->auditor().audit()](const JobControl& control) {
            SuggestOptions watched = options;
            watched.progress = [&](float fraction) { return control.reportProgress(fraction); };
            return suggestVolumes(scenario, watched, audit.get());
        },
        [this](Result<Suggestion> outcome) {
            if (outcome) {
                suggestion_ = std::move(*outcome);
            } else {
                document_->report(outcome.error());
            }
            emit changed();
        });
    emit changed();
    document_->workspace().setActivePanel(PanelId::Suggest);
}

void Suggester::clear() {
    job_.cancel();
    suggestion_.reset();
    searched_.reset();
    accepted_.clear();
    tunedVolume_.reset();
    emit changed();
}

void Suggester::accept(const std::vector<std::size_t>& indexes) {

    const std::vector<Proposal> all = suggestion_.value().proposals;
    std::vector<Proposal> chosen = take(indexes);
    const auto acceptEach = [&](Project& project) {
        for (const Proposal& proposal : chosen) {
            acceptProposal(project, proposal);
        }
    };
    if (document_->edit(chosen.size() == 1 ? tr("accept a proposal") : tr("accept %1 proposals").arg(chosen.size()),
                        acceptEach)) {
        for (Proposal& proposal : chosen) {
            accepted_.emplace_back(document_->history().index(), std::move(proposal));
        }
    } else {
        suggestion_->proposals = all;
    }
    emit changed();
}

void Suggester::discard(const std::vector<std::size_t>& indexes) {
    take(indexes);
    emit changed();
}

std::vector<Proposal> Suggester::take(const std::vector<std::size_t>& indexes) {
    std::vector<Proposal> taken;
    std::vector<Proposal>& open = suggestion_.value().proposals;
    for (std::size_t index = 0; Proposal & proposal : std::exchange(open, {})) {
        (std::ranges::count(indexes, index++) > 0 ? taken : open).push_back(std::move(proposal));
    }
    return taken;
}

void Suggester::reopenUndone(int historyIndex) {
    if (!suggestion_) {
        return;
    }
    std::vector<Proposal>& open = suggestion_->proposals;
    // After a redo, the volumes of reopened proposals are back in the project.
    const auto isRedone = [&](const Proposal& proposal) {
        return !tunedVolume_ && findVolume(document_->project(), proposal.volume.identity.id) != nullptr;
    };
    const std::size_t before = open.size();
    for (Proposal& proposal : std::exchange(open, {})) {
        if (isRedone(proposal)) {
            accepted_.emplace_back(historyIndex, std::move(proposal));
        } else {
            open.push_back(std::move(proposal));
        }
    }
    for (auto& [index, proposal] : std::exchange(accepted_, {})) {
        if (index > historyIndex) {
            open.push_back(std::move(proposal));
        } else {
            accepted_.emplace_back(index, std::move(proposal));
        }
    }
    if (open.size() != before) {
        emit changed();
    }
}

bool Suggester::isOutOfDate() const {
    Project expected = searched_ ? searched_->project : document_->project();
    for (const auto& [index, proposal] : accepted_) {
        acceptProposal(expected, proposal);
    }
    const Project& now = document_->project();
    return std::tie(expected.game, expected.volumes, expected.presets, expected.props) !=
           std::tie(now.game, now.volumes, now.presets, now.props);
}

} // namespace sightline
