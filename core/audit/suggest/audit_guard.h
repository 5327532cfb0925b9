#pragma once

#include "audit/suggest/audit_check.h"
#include "audit/suggest/audit_memory.h"

#include <set>

namespace sightline {

/// Admits one set of drafts after another, as long as no audit rule flags more floor than it did without any.
class AuditGuard {
public:
    AuditGuard(const SearchSpace& space, const Audit& before, SearchWork& work);

    /// Returns false if earlier audits suggest that this draft would not be admitted. It takes next to no time.
    [[nodiscard]] bool mayAdmit(const Draft& draft) const;

    /// Gives the last draft the quickest blend that does not whip, and returns whether there is one.
    [[nodiscard]] bool chooseBlend(Drafts& drafts);

    [[nodiscard]] bool admit(const Drafts& drafts);

    /// Call this after a refusal of drafts whose last has a new look. It returns changes of them that may be admitted:
    /// with an exception over the few cells that got worse, and with a wider cutout.
    [[nodiscard]] std::vector<Drafts> repairRefused();

    /// Goes back to having no drafts, and keeps what it has learned.
    void startAgain();

    /// Returns the work so far, in audits of the whole floor.
    [[nodiscard]] double auditsSpent() const { return auditsSpent_; }

private:
    using SiteAndView = std::pair<std::size_t, int>;

    [[nodiscard]] SiteAndView keyOf(const Draft& draft) const {
        return {draft.site, space_->looks[draft.look].restingView};
    }
    [[nodiscard]] bool mayWiden() const;
    [[nodiscard]] std::optional<Drafts> withException();

    const SearchSpace* space_;
    const Audit* before_;
    SearchWork* work_;
    Audit admitted_;
    Drafts refusedDrafts_;
    Audit refusal_; ///< Of those drafts.
    AuditMemory memory_;
    WhipCheck whips_;
    std::set<SiteAndView> refused_;
    std::set<SiteAndView> whipping_; ///< These whip among the admitted drafts, whatever their blend.
    int widenings_ = 0;
    double auditsSpent_ = 0.0;
};

} // namespace sightline
