#pragma once

#include "audit/suggest/attempt_costs.h"
#include "audit/suggest/audit_guard.h"

namespace sightline {

/// The effort of a search, in audits of the whole floor. It is limited by counts and never by time, so that the result
/// is repeatable.
inline constexpr double maxAudits = 20.0;

/// Narrows the changes that are tried.
struct ChangeLimits {
    std::size_t firstSite = 0; ///< Smaller sites are left out.
    bool needsQuickestBlend = false;
};

/// Holds the best drafts so far. It adopts a change only if a replay finds it cheaper and the audit admits it.
class DraftImprover {
public:
    /// An admitted attempt that the search can go back to.
    struct Checkpoint {
        Attempt attempt;
        AuditGuard guard;
    };

    DraftImprover(const SearchSpace& space, const Trials& trials, const Audit& before, std::size_t maxVolumes,
                  SearchWork& work);

    [[nodiscard]] const Attempt& current() const { return current_; }
    [[nodiscard]] const AttemptCosts& costs() const { return costs_; }
    [[nodiscard]] std::size_t replays() const { return replays_; }

    /// Returns false once the search is cancelled, or has spent this many audits.
    [[nodiscard]] bool hasEffortLeft(double lastAudit) const;
    [[nodiscard]] double auditsSpent() const { return guard_.auditsSpent(); }

    /// Changes that did not help at the old costs will be tried again.
    void setCosts(const AttemptCosts& costs);

    [[nodiscard]] Checkpoint checkpoint() const { return {current_, guard_}; }
    void returnTo(Checkpoint checkpoint);

    /// Goes back to having no drafts, and keeps what the audits have shown.
    void startAgain();

    /// Gives the last draft the quickest blend that does not whip. Returns false if there is none, or if the audit
    /// would probably refuse that draft.
    [[nodiscard]] bool prepareLastDraft(Drafts& drafts);

    /// Replays a few promising changes of one site's look, and adopts the best. Returns whether any did well, even if
    /// the audit refused it.
    bool tryPromisingLooks(const LookTable& table, const ChangeLimits& limits);

    /// Returns whether the cheapest of these was adopted.
    bool adoptBest(std::vector<Attempt> attempts);

    void dropNeedlessDrafts();

private:
    [[nodiscard]] bool areFewEnough(const Drafts& drafts) const;
    [[nodiscard]] Box3 reachOf(std::size_t site, const Drafts& drafts) const;
    [[nodiscard]] std::vector<Attempt> keepBetter(std::vector<Attempt> attempts);
    [[nodiscard]] std::vector<Attempt> findPromisingLooks(const LookTable& table, std::size_t firstSite) const;

    const SearchSpace* space_;
    const Trials* trials_;
    SearchWork* work_;
    std::size_t maxVolumes_;
    Attempt current_;
    AuditGuard guard_;
    AttemptCosts costs_;
    std::set<std::pair<std::size_t, std::size_t>> tried_; ///< The sites and looks that did not help at these costs.
    std::size_t replays_ = 0;
};

} // namespace sightline
