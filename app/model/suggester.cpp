#include "model/suggester.h"

#include "model/document.h"

namespace sightline {

Suggester::Suggester(Document& document) : document_(&document) {
    connect(&document, &Document::replaced, this, &Suggester::clear);
    connect(&document, &Document::changed, this, [this] {
        isOutOfDate_ = true;
        if (tunedVolume_ && findVolume(document_->project(), *tunedVolume_) == nullptr) {
            clear();
        }
    });
}

void Suggester::start(SuggestOptions options) {
    suggestion_.reset();
    tunedVolume_ = options.volume;
    isOutOfDate_ = false;
    job_.start<Suggestion>(
        [options = std::move(options), scenario = document_->scenario(),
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
    tunedVolume_.reset();
    emit changed();
}

void Suggester::accept(const std::vector<std::size_t>& indexes) {
    const bool wasOutOfDate = isOutOfDate_;
    const auto acceptEach = [&](Project& project) {
        for (const std::size_t index : indexes) {
            acceptProposal(project, suggestion_.value().proposals.at(index));
        }
    };
    if (document_->edit(indexes.size() == 1 ? tr("accept a proposal") : tr("accept %1 proposals").arg(indexes.size()),
                        acceptEach)) {
        isOutOfDate_ = wasOutOfDate;
        discard(indexes);
    }
}

void Suggester::discard(const std::vector<std::size_t>& indexes) {
    std::vector<Proposal>& proposals = suggestion_.value().proposals;
    for (std::size_t index = proposals.size(); index-- > 0;) {
        if (std::ranges::count(indexes, index) > 0) {
            proposals.erase(proposals.begin() + static_cast<std::ptrdiff_t>(index));
        }
    }
    if (proposals.empty()) {
        suggestion_.reset();
    }
    emit changed();
}

} // namespace sightline
