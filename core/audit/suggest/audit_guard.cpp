#include "audit/suggest/audit_guard.h"

namespace sightline {

AuditGuard::AuditGuard(const SearchSpace& space, const Audit& before, SearchWork& work)
    : space_(&space), before_(&before), work_(&work), admitted_(before), memory_(space, before), whips_(before, work) {}

bool AuditGuard::mayWiden() const {
    // On a level where it has failed twice, it is not worth more audits.
    return failedWidenings_ < 2 && space_->view.cutout.clearRadius > 0.0f;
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

bool AuditGuard::admitNewLook(Drafts& drafts) {
    std::vector<AuditRule> worse = audit(drafts);
    if (worse == std::vector{AuditRule::SurroundingsHidden} && mayWiden()) {
        drafts.back().widensCutout = true;
        worse = audit(drafts);
        failedWidenings_ += worse.empty() ? 0 : 1;
    }
    if (!worse.empty()) {
        refused_.insert(keyOf(drafts.back()));
    }
    return worse.empty();
}

void AuditGuard::startAgain() {
    admitted_ = *before_;
    memory_.learn({}, admitted_, true);
    whipping_.clear();
    failedWidenings_ = 0;
}

std::vector<AuditRule> AuditGuard::audit(const Drafts& drafts) {
    auto after = auditWith(*space_->scenario, space_->proposalsOf(drafts), admitted_, *work_);
    if (!after) {
        return {}; // The search has been cancelled, so its result is never used.
    }
    const auto checks = std::ranges::count_if(auditRules(), [](const Rule& rule) { return rule.check != nullptr; });
    auditsSpent_ += static_cast<double>(after->checksRun) / static_cast<double>(std::ssize(before_->tiles) * checks);
    std::vector<AuditRule> worse = findWorseRules(*before_, *after);
    memory_.learn(drafts, *after, worse.empty());
    if (worse.empty()) {
        admitted_ = std::move(*after);
        whipping_.clear();
    }
    return worse;
}

} // namespace sightline
