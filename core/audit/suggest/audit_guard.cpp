#include "audit/suggest/audit_guard.h"

namespace sightline {

AuditGuard::AuditGuard(const SearchSpace& space, const Audit& before, SearchWork& work)
    : space_(&space), before_(&before), work_(&work), admitted_(before), memory_(space, before), whips_(before, work) {}

bool AuditGuard::mayWiden() const {
    // It seldom helps, so it is not worth many audits.
    return widenings_ < 3 && space_->view.cutout.clearRadius > 0.0f;
}

bool AuditGuard::mayAdmit(const Draft& draft) const {
    return !refused_.contains(keyOf(draft)) && !whipping_.contains(keyOf(draft)) &&
           !memory_.expectsWorse(draft, mayWiden());
}

bool AuditGuard::chooseBlend(Drafts& drafts) {
    Draft& draft = drafts.back();
    const auto passesWith = [&](std::size_t blend) {
        draft.blend = blend;
        return whips_.passes(space_->proposalsOf(drafts));
    };
    const std::size_t gentlest = space_->blends.size() - 1;
    if (passesWith(0)) {
        return true;
    }
    if (!passesWith(gentlest)) {
        whipping_.insert(keyOf(draft));
        return false;
    }
    std::size_t blend = 1;
    while (blend < gentlest && !passesWith(blend)) {
        ++blend;
    }
    draft.blend = blend;
    return true;
}

std::optional<Drafts> AuditGuard::withException() {
    constexpr std::size_t fewCells = 40;
    std::vector<Vec3> worse;
    for (const AuditRule rule : findWorseRules(*before_, refusal_)) {
        const std::vector<float> was = admitted_.heatValues(rule);
        for (const Finding& finding : refusal_.findings) {
            for (const std::uint32_t cell : finding.cells) {
                if (finding.rule == rule && was[cell] == 0.0f) {
                    worse.push_back(before_->floor->cells()[cell].feet);
                }
            }
        }
    }
    const Draft refused = refusedDrafts_.back();
    std::optional<std::size_t> best;
    std::ptrdiff_t mostCovered = 0;
    for (std::size_t site = 0; site < refused.site && worse.size() <= fewCells; ++site) {
        const Site& each = space_->sites[site];
        const auto covered =
            std::ranges::count_if(worse, [&](const Vec3& feet) { return each.shape.distanceTo(feet) <= 0.0f; });
        if (covered > mostCovered && 4 * each.place.cells.size() < space_->sites[refused.site].place.cells.size() &&
            std::ranges::count(refusedDrafts_, site, &Draft::site) == 0) {
            best = site;
            mostCovered = covered;
        }
    }
    // The exception keeps the distance, and goes back to the designer's pitch.
    const auto plain = std::ranges::min_element(space_->looks, {}, [&](const Look& look) {
        return std::abs(look.variation.distanceScale - space_->looks[refused.look].variation.distanceScale) +
               std::abs(look.variation.runPitchChange);
    });
    if (!best || plain->restingView == space_->looks[refused.look].restingView) {
        return std::nullopt;
    }
    Drafts drafts = refusedDrafts_;
    drafts.push_back(
        {.site = *best, .look = static_cast<std::size_t>(plain - space_->looks.begin()), .isException = true});
    return chooseBlend(drafts) ? std::optional(drafts) : std::nullopt;
}

std::vector<Drafts> AuditGuard::repairRefused() {
    refused_.insert(keyOf(refusedDrafts_.back()));
    std::vector<Drafts> repairs;
    if (auto excepted = withException()) {
        repairs.push_back(std::move(*excepted));
    }
    if (findWorseRules(*before_, refusal_) == std::vector{AuditRule::SurroundingsHidden} && mayWiden()) {
        ++widenings_;
        repairs.emplace_back(refusedDrafts_).back().widensCutout = true;
    }
    return repairs;
}

void AuditGuard::startAgain() {
    admitted_ = *before_;
    memory_.learn({}, admitted_, true);
    whipping_.clear();
    widenings_ = 0;
}

bool AuditGuard::admit(const Drafts& drafts) {
    const bool addsToRefused = !refusedDrafts_.empty() && drafts.size() > refusedDrafts_.size() &&
                               std::equal(refusedDrafts_.begin(), refusedDrafts_.end(), drafts.begin());
    auto after =
        auditWith(*space_->scenario, space_->proposalsOf(drafts), addsToRefused ? refusal_ : admitted_, *work_);
    if (!after) {
        return true; // The search has been cancelled, so its result is never used.
    }
    const auto checks = std::ranges::count_if(auditRules(), [](const Rule& rule) { return rule.check != nullptr; });
    auditsSpent_ += static_cast<double>(after->checksRun) / static_cast<double>(std::ssize(before_->tiles) * checks);
    const bool isSound = findWorseRules(*before_, *after).empty();
    memory_.learn(drafts, *after, isSound);
    (isSound ? admitted_ : refusal_) = std::move(*after);
    refusedDrafts_ = isSound ? Drafts() : drafts;
    if (isSound) {
        whipping_.clear();
    }
    return isSound;
}

} // namespace sightline
