#include "audit/suggest/audit_memory.h"

namespace sightline {

AuditMemory::AuditMemory(const SearchSpace& space, const Audit& before)
    : space_(&space), cellsOfSite_(space.sites.size()) {
    static_assert(auditRuleNames.size() <= std::numeric_limits<RuleMask>::digits);
    for (std::size_t site = 0; site < space.sites.size(); ++site) {
        const VolumeShape& shape = space.sites[site].shape;
        const Box3 bounds = shape.bounds();
        for (std::uint32_t cell = 0; cell < before.floor->cells().size(); ++cell) {
            if (const Vec3& feet = before.floor->cells()[cell].feet;
                bounds.contains(feet) && shape.distanceTo(feet) <= 0.0f) {
                cellsOfSite_[site].push_back(cell);
            }
        }
    }
    learn({}, before, true);
    allowed_ = counts_;
}

void AuditMemory::learn(const Drafts& drafts, const Audit& audit, bool isAdopted) {
    std::vector<RuleMask> flagged(audit.floor->cells().size());
    RuleCounts counts{};
    for (const Finding& finding : audit.findings) {
        // A whip belongs to a volume's edge, and not to a view.
        if (finding.status == FindingStatus::Open && finding.rule != AuditRule::CameraWhip) {
            counts.at(static_cast<std::size_t>(finding.rule)) += static_cast<int>(finding.cells.size());
            for (const std::uint32_t cell : finding.cells) {
                flagged[cell] |= static_cast<RuleMask>(1U << static_cast<unsigned>(finding.rule));
            }
        }
    }
    std::vector<std::size_t> topSite(flagged.size(), cellsOfSite_.size());
    Drafts inOrder = drafts;
    std::ranges::sort(inOrder, {}, &Draft::site);
    for (const Draft& draft : inOrder) {
        auto& known = byView_.try_emplace(space_->looks[draft.look].restingView, flagged.size()).first->second;
        for (const std::uint32_t cell : cellsOfSite_[draft.site]) {
            if (topSite[cell] > draft.site) {
                topSite[cell] = draft.site;
                // A refused draft's blend reaches into its neighbours, whose own views are not to blame.
                if (isAdopted || !known[cell]) {
                    known[cell] = flagged[cell];
                }
            }
        }
    }
    if (isAdopted) {
        flagged_ = std::move(flagged);
        topSite_ = std::move(topSite);
        counts_ = counts;
    }
}

bool AuditMemory::expectsWorse(const Draft& draft, bool mayWidenCutout) const {
    const auto known = byView_.find(space_->looks[draft.look].restingView);
    if (known == byView_.end()) {
        return false;
    }
    RuleCounts counts = counts_;
    for (const std::uint32_t cell : cellsOfSite_[draft.site]) {
        const unsigned now = flagged_[cell];
        const unsigned then = topSite_[cell] >= draft.site ? known->second[cell].value_or(now) : now;
        for (std::size_t rule = 0; now != then && rule < counts.size(); ++rule) {
            counts.at(rule) += static_cast<int>((then >> rule) & 1U) - static_cast<int>((now >> rule) & 1U);
        }
    }
    // A wider cutout may yet show the surroundings of a few cells.
    constexpr auto surroundings = static_cast<std::size_t>(AuditRule::SurroundingsHidden);
    counts[surroundings] -= mayWidenCutout ? 16 : 0;
    return !std::ranges::equal(counts, allowed_, std::less_equal());
}

} // namespace sightline
