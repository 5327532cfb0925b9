#include "audit/suggest/draft_improver.h"

namespace sightline {
namespace {

Attempt attemptWithNoDrafts(const Trials& trials) {
    return {.drafts = {}, .result = trials.unchanged(), .figures = trials.figuresOf(trials.unchanged())};
}

} // namespace

DraftImprover::DraftImprover(const SearchSpace& space, const Trials& trials, const Audit& before,
                             std::size_t maxVolumes, SearchWork& work)
    : space_(&space), trials_(&trials), work_(&work), maxVolumes_(maxVolumes), current_(attemptWithNoDrafts(trials)),
      guard_(space, before, work), costs_(space, trials) {}

bool DraftImprover::hasEffortLeft(double lastAudit) const { return auditsSpent() < lastAudit && !work_->isCancelled(); }

void DraftImprover::setCosts(const AttemptCosts& costs) {
    costs_ = costs;
    current_.cost = costs_.costOfAttempt(current_);
    tried_.clear();
}

void DraftImprover::returnTo(Checkpoint checkpoint) {
    current_ = std::move(checkpoint.attempt);
    current_.cost = costs_.costOfAttempt(current_);
    guard_ = std::move(checkpoint.guard);
}

void DraftImprover::startAgain() {
    current_ = attemptWithNoDrafts(*trials_);
    current_.cost = costs_.costOfAttempt(current_);
    guard_.startAgain();
}

bool DraftImprover::prepareLastDraft(Drafts& drafts) {
    return guard_.mayAdmit(drafts.back()) && guard_.chooseBlend(drafts);
}

/// Returns the box within which a change at one site can affect the camera.
Box3 DraftImprover::reachOf(std::size_t site, const Drafts& drafts) const {
    const Vec3 blend = Vec3::Constant(std::max(space_->blends.front().distance, space_->blends.back().distance));
    Box3 bounds = space_->sites[site].shape.bounds();
    if (!drafts.empty()) { // An exception comes last, and may stick out of its site.
        bounds.extend(space_->sites[drafts.back().site].shape.bounds());
    }
    return {bounds.min() - blend, bounds.max() + blend};
}

/// Replays the attempts, and keeps those that improve on the current one, the best first.
std::vector<Attempt> DraftImprover::keepBetter(std::vector<Attempt> attempts) {
    replays_ += attempts.size();
    work_->forEach(attempts.size(), [&](std::size_t index) {
        Attempt& attempt = attempts[index];
        const std::vector<Proposal> proposals = space_->proposalsOf(attempt.drafts);
        attempt.result = attempt.site ? trials_->run(proposals, current_.result, reachOf(*attempt.site, attempt.drafts))
                                      : trials_->run(proposals);
        attempt.figures = trials_->figuresOf(attempt.result);
        attempt.cost = costs_.costOfAttempt(attempt);
    });
    std::erase_if(attempts, [&](const Attempt& attempt) {
        return work_->isCancelled() || !costs_.improvesOn(attempt, current_);
    });
    std::ranges::stable_sort(attempts, {}, &Attempt::cost);
    return attempts;
}

bool DraftImprover::areFewEnough(const Drafts& drafts) const {
    constexpr std::size_t maxPresets = 5;
    return drafts.size() <= maxVolumes_ && looksOf(drafts).size() <= maxPresets;
}

/// Returns the untried changes of one site's look that should pay, the best first.
std::vector<Attempt> DraftImprover::findPromisingLooks(const LookTable& table, std::size_t firstSite) const {
    std::vector<Attempt> promising;
    for (const Forecast& forecast : table.forecast(current_.drafts, current_.result, costs_.price())) {
        const auto isSame = [&](const Draft& draft) {
            return draft.site == forecast.site && draft.look == forecast.look;
        };
        if (forecast.site < firstSite || std::ranges::any_of(current_.drafts, isSame) ||
            tried_.contains({forecast.site, forecast.look})) {
            continue;
        }
        Drafts drafts = withDraft(current_.drafts, {forecast.site, forecast.look});
        if (const double gain = costs_.netGainOf(forecast, drafts, current_); gain > 0.0 && areFewEnough(drafts)) {
            promising.push_back({.drafts = std::move(drafts), .site = forecast.site, .cost = -gain});
        }
    }
    std::ranges::stable_sort(promising, {}, &Attempt::cost);
    return promising;
}

bool DraftImprover::tryPromisingLooks(const LookTable& table, const ChangeLimits& limits) {
    constexpr std::size_t attemptsInRound = 6;
    const std::size_t lastTry = tried_.size() + 4 * attemptsInRound;
    std::vector<Attempt> attempts;
    for (Attempt& attempt : findPromisingLooks(table, limits.firstSite)) {
        if (attempts.size() == attemptsInRound || tried_.size() == lastTry) {
            break;
        }
        if ((space_->sites.size() == 1 || std::ranges::count(attempts, attempt.site, &Attempt::site) < 2) &&
            guard_.mayAdmit(attempt.drafts.back())) {
            tried_.emplace(attempt.drafts.back().site, attempt.drafts.back().look);
            if (guard_.chooseBlend(attempt.drafts) &&
                (!limits.needsQuickestBlend || attempt.drafts.back().blend == 0)) {
                attempts.push_back(std::move(attempt));
            }
        }
    }
    std::vector<Attempt> better = keepBetter(std::move(attempts));
    if (better.empty()) {
        return false;
    }
    for (const Attempt& runnerUp : std::span(better).subspan(1)) {
        tried_.erase({runnerUp.drafts.back().site, runnerUp.drafts.back().look});
    }
    if (guard_.admit(better.front().drafts)) {
        current_ = std::move(better.front());
        return true;
    }
    for (Drafts& repaired : guard_.repairRefused()) {
        if (areFewEnough(repaired) && adoptBest({{std::move(repaired), better.front().site}})) {
            break;
        }
    }
    return true;
}

bool DraftImprover::adoptBest(std::vector<Attempt> attempts) {
    std::vector<Attempt> better = keepBetter(std::move(attempts));
    if (better.empty() || !guard_.admit(better.front().drafts)) {
        return false;
    }
    current_ = std::move(better.front());
    return true;
}

void DraftImprover::dropNeedlessDrafts() {
    for (const Draft& draft : Drafts(current_.drafts)) {
        Drafts others = current_.drafts;
        std::erase_if(others, [&](const Draft& each) { return each.site == draft.site; });
        adoptBest({{others, draft.site}});
    }
}

} // namespace sightline
