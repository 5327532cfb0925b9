#include "audit/suggest/play_search.h"

#include "audit/suggest/attempt_costs.h"
#include "audit/suggest/audit_guard.h"

namespace sightline {
namespace {

constexpr std::size_t maxPresets = 5;
/// The effort is limited by counts and never by time, so that the result is repeatable.
constexpr std::size_t maxReplays = 240;
constexpr double maxAudits = 20.0;
/// In a level that is tight everywhere, the gain comes from small places, which a running player soon leaves.
constexpr DraftBlend briskBlend{1.5f, 0.5f, 0.7f};

/// An admitted attempt that the search can go back to.
struct Checkpoint {
    Attempt attempt;
    AuditGuard guard;
};

class PlaySearch {
public:
    PlaySearch(SearchSpace& space, const Trials& trials, const Audit& before, std::size_t maxVolumes, SearchWork& work)
        : space_(&space), trials_(&trials), work_(&work), maxVolumes_(maxVolumes), table_(space, trials, work),
          unchanged_(trials.figuresOf(trials.unchanged())), current_{{}, 0, trials.unchanged(), unchanged_},
          guard_(space, before, work), costs_(space, trials) {}

    [[nodiscard]] Drafts run() {
        if (work_->isCancelled()) {
            return {};
        }
        refineBestLook();
        if (work_->isCancelled()) {
            return {};
        }
        // It aims well below half the time outside and below the best single look, because new play does a little
        // worse. A descent with a smaller margin is still kept.
        const std::size_t bestLook = bestSingleLook();
        const bool isTuning = space_->tuned != nullptr; // One volume has one look, so there is no single look to beat.
        const CameraFigures single = isTuning ? unchanged_ : trials_->figuresOf(table_.byLook()[bestLook]);
        constexpr double lowest = 0.4 * negligibleOutside;
        goal_ = std::max(std::min(0.3 * unchanged_.outside(), 0.65 * single.outside()), lowest);
        goodEnough_ = std::max(std::min(0.42 * unchanged_.outside(), 0.85 * single.outside()), lowest);
        const bool isTight = isShortOfDistance(single) && isOutsideEverywhere(goodEnough_);
        if (isTight) {
            space_->blends.insert(space_->blends.begin(), briskBlend);
        }
        descendFrom(isTight ? Start::WholeLevel : Start::Places);
        if (current_.figures.outside() > (isTight ? 0.5 * unchanged_.outside() : goodEnough_)) {
            tryOtherStart();
        }
        if (looksOverWalls_) {
            tryRaisedLooks();
            if (!isTuning && current_.figures.outside() > single.outside()) {
                tryInsteadOfEachLook(bestLook);
            }
        }
        tryGentlerBlends();
        tryCalmCollision();
        return current_.drafts;
    }

private:
    /// Where most of a level is tight, it is better to give all of it one look, and then find the exceptions.
    enum class Start : std::uint8_t { Places, WholeLevel };

    [[nodiscard]] bool isShortOfDistance(const CameraFigures& figures) const {
        return figures.distance() < 0.65 * unchanged_.distance();
    }

    /// Returns whether the designer's camera is outside for more than this in most of the floor that was toured.
    [[nodiscard]] bool isOutsideEverywhere(double outside) const {
        std::size_t cells = 0;
        std::size_t tightCells = 0;
        for (const Site& site : space_->sites) {
            if (site.place.kind == PlaceKind::Area) {
                continue;
            }
            if (const CameraFigures figures = trials_->figuresOf(trials_->unchanged(), &site.shape);
                figures.seconds > 0.0) {
                cells += site.place.cells.size();
                tightCells += figures.outside() > outside ? site.place.cells.size() : 0;
            }
        }
        return 5 * tightCells > 4 * cells;
    }

    void descendFrom(Start start) {
        start_ = start;
        if (start == Start::Places) {
            lastAudit_ = guard_.auditsSpent() + 0.3 * maxAudits;
            descend({0.7, 0.4, 0.24, 0.15, 0.09, 0.05, 0.025}, 0.25f);
            // Local changes with a small gain keep more of the designer's camera than one look for the whole level.
            if (current_.figures.outside() > goodEnough_) {
                lastAudit_ += 0.2 * maxAudits;
                descend({0.01, 0.004, 0.0015}, 0.1f);
            }
            return;
        }
        lastAudit_ = maxAudits;
        descend({0.4 * goal_}, 0.1f);
        if (isShortOfDistance(current_.figures)) {
            tradeDistance();
        }
        descend({0.15 * goal_}, 0.1f);
        if (bestTrade_) { // Distance that was given back cannot always be spent again.
            returnTo(std::move(*bestTrade_), 1.03);
        }
    }

    /// At the limit of distance, no place can come nearer until another goes back out, which alone gains nothing. So
    /// distance is paid for a while, at about the rate at which one look for the whole level trades it for time inside.
    void tradeDistance() {
        const double rate = current_.figures.outside() * unchanged_.distance() / current_.figures.distance();
        for (const double worth : {rate, 0.5 * rate}) {
            costs_.setDistanceWorth(worth);
            descend({0.15 * goal_}, 0.05f);
        }
        costs_.setDistanceWorth(0.0);
    }

    /// Goes back unless the current attempt's time outside is at most this many times the checkpoint's.
    void returnTo(Checkpoint checkpoint, double ratio) {
        if (current_.figures.outside() > ratio * checkpoint.attempt.figures.outside()) {
            current_ = std::move(checkpoint.attempt);
            current_.cost = costs_.costOfAttempt(current_);
            guard_ = std::move(checkpoint.guard);
        }
    }

    /// The second descent must be clearly better, unless the first has given up the designer's distance too.
    void tryOtherStart() {
        const double ratio = isShortOfDistance(current_.figures) ? 1.0 : 0.95;
        Checkpoint first{std::exchange(current_, {{}, 0, trials_->unchanged(), unchanged_}), guard_};
        guard_.startAgain();
        descendFrom(start_ == Start::Places ? Start::WholeLevel : Start::Places);
        returnTo(std::move(first), ratio);
    }

    /// Where a view from above does best, a raised pivot may clear the walls that are left. It comes last, because it
    /// changes the designer's look the most.
    void tryRaisedLooks() {
        constexpr double oneTickAMinute = 1.0 / (60.0 * ticksPerSecond);
        if (current_.figures.outside() <= oneTickAMinute || work_->isCancelled()) {
            return;
        }
        addRaisedLooks(space_->looks, space_->view.camera, space_->scenario->stage.setup.settings.trace);
        table_.addNewLooks(*space_);
        if (work_->isCancelled()) {
            return;
        }
        goal_ = std::max(0.65 * trials_->figuresOf(table_.byLook()[bestSingleLook()]).outside(), oneTickAMinute);
        start_ = Start::Places;
        lastAudit_ = guard_.auditsSpent() + 0.2 * maxAudits;
        std::vector prices{0.09, 0.025, 0.004, 0.0015, 0.0005};
        // A higher price than the last descent's would undo that descent.
        std::erase_if(prices, [&](double price) { return price > std::max(costs_.price(), 0.004); });
        descend(prices, 0.05f);
    }

    /// Changes all the drafts that share a look at once. One by one, the first would have to pay for another preset.
    void tryInsteadOfEachLook(std::size_t look) {
        setPrice(0.0015);
        for (const std::size_t used : looksOf(current_.drafts)) {
            Drafts drafts = current_.drafts;
            for (Draft& draft : drafts) {
                if (draft.look == used && !draft.isException) {
                    draft.look = look;
                }
            }
            if (drafts != current_.drafts) {
                adoptBest({{.drafts = std::move(drafts)}});
            }
        }
        dropNeedlessDrafts();
    }

    /// Makes the changes that pay at each price in turn, until the goal is reached or its part of the effort is spent.
    void descend(const std::vector<double>& prices, float progressGain) {
        const std::size_t lastReplay = replays_ + (start_ == Start::Places ? maxReplays : maxReplays / 4);
        const auto shouldContinue = [&] {
            return current_.figures.outside() > goal_ && guard_.auditsSpent() < lastAudit_ && !work_->isCancelled();
        };
        for (std::size_t step = 0; step < prices.size() && replays_ < lastReplay && shouldContinue(); ++step) {
            setPrice(prices[step]);
            const std::size_t limit =
                replays_ + (lastReplay - replays_) / std::min<std::size_t>(prices.size() - step, 3);
            const int patience = start_ == Start::WholeLevel ? 3 : step + 2 < prices.size() ? 1 : 2;
            for (int failures = 0; failures < patience && replays_ < limit && shouldContinue();) {
                failures = tryPromisingLooks() ? 0 : failures + 1;
                if (costs_.paysForDistance() &&
                    (!bestTrade_ || current_.figures.outside() < bestTrade_->attempt.figures.outside())) {
                    bestTrade_ = {current_, guard_};
                }
            }
            dropNeedlessDrafts();
            progress_ = std::min(progress_ + progressGain / static_cast<float>(prices.size()), 0.85f);
            work_->reach(progress_);
        }
    }

    void setPrice(double price) {
        costs_.setPrice(price, current_.figures.outside(), start_ == Start::WholeLevel ? 0.003 : 0.007);
        current_.cost = costs_.costOfAttempt(current_);
        tried_.clear();
    }

    /// Returns the look that does best when it is used everywhere, which volumes must beat to be worth having.
    [[nodiscard]] std::size_t bestSingleLook() const {
        const auto best = std::ranges::min_element(table_.byLook(), {}, [&](const TrialResult& result) {
            const CameraFigures figures = trials_->figuresOf(result);
            return figures.distance() >= 0.5 * unchanged_.distance() ? figures.outside() : 1.0;
        });
        return static_cast<std::size_t>(best - table_.byLook().begin());
    }

    /// Adds finer looks around the best one, some of which use up all the distance that may be given away. If the
    /// camera can look over the walls, going farther out may help as well.
    void refineBestLook() {
        const std::size_t best = bestSingleLook();
        const CameraFigures figures = trials_->figuresOf(table_.byLook()[best]);
        const double toLimit = (minDistanceRatio + 0.008) * unchanged_.distance() / figures.distance();
        const double scale = space_->looks[best].variation.distanceScale * (isShortOfDistance(figures) ? toLimit : 1.0);
        const TraceSettings& trace = space_->scenario->stage.setup.settings.trace;
        addLooksNear(space_->looks, best, static_cast<float>(scale), space_->view.camera, trace);
        looksOverWalls_ = (!isShortOfDistance(figures) && space_->looks[best].variation.runPitchChange > 0.0f) ||
                          trials_->figuresOf(table_.probe(*space_, highestLook(space_->view.camera, trace))).outside() <
                              figures.outside();
        if (looksOverWalls_) {
            addFartherLooks(space_->looks, space_->view.camera, trace);
        }
        table_.addNewLooks(*space_);
    }

    /// Returns the box within which a change at one site can affect the camera.
    [[nodiscard]] Box3 reachOf(std::size_t site, const Drafts& drafts) const {
        const Vec3 blend = Vec3::Constant(std::max(space_->blends.front().distance, space_->blends.back().distance));
        Box3 bounds = space_->sites[site].shape.bounds();
        if (!drafts.empty()) { // An exception comes last, and may stick out of its site.
            bounds.extend(space_->sites[drafts.back().site].shape.bounds());
        }
        return {bounds.min() - blend, bounds.max() + blend};
    }

    /// Replays the attempts, and keeps those that improve on the current one, the best first.
    [[nodiscard]] std::vector<Attempt> keepBetter(std::vector<Attempt> attempts) {
        replays_ += attempts.size();
        work_->forEach(attempts.size(), [&](std::size_t index) {
            Attempt& attempt = attempts[index];
            const std::vector<Proposal> proposals = space_->proposalsOf(attempt.drafts);
            attempt.result = attempt.site
                                 ? trials_->run(proposals, current_.result, reachOf(*attempt.site, attempt.drafts))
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

    [[nodiscard]] bool areFewEnough(const Drafts& drafts) const {
        return drafts.size() <= maxVolumes_ && looksOf(drafts).size() <= maxPresets;
    }

    /// Returns the untried changes of one site's look that should pay, the best first.
    [[nodiscard]] std::vector<Attempt> findPromisingLooks() const {
        std::vector<Attempt> promising;
        const bool needsWholeLevel = start_ == Start::WholeLevel && current_.drafts.empty();
        for (const Forecast& forecast : table_.forecast(current_.drafts, current_.result, costs_.price())) {
            const auto isSame = [&](const Draft& draft) {
                return draft.site == forecast.site && draft.look == forecast.look;
            };
            if ((needsWholeLevel && forecast.site + 1 < space_->sites.size()) ||
                std::ranges::any_of(current_.drafts, isSame) || tried_.contains({forecast.site, forecast.look})) {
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

    /// Replays a few promising changes, and adopts the best. Returns whether any did well, even if the audit refused
    /// it.
    bool tryPromisingLooks() {
        constexpr std::size_t attemptsInRound = 6;
        const std::size_t lastTry = tried_.size() + 4 * attemptsInRound;
        std::vector<Attempt> attempts;
        for (Attempt& attempt : findPromisingLooks()) {
            if (attempts.size() == attemptsInRound || tried_.size() == lastTry) {
                break;
            }
            if ((space_->sites.size() == 1 || std::ranges::count(attempts, attempt.site, &Attempt::site) < 2) &&
                guard_.mayAdmit(attempt.drafts.back())) {
                tried_.emplace(attempt.drafts.back().site, attempt.drafts.back().look);
                if (guard_.chooseBlend(attempt.drafts)) {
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

    bool adoptBest(std::vector<Attempt> attempts) {
        std::vector<Attempt> better = keepBetter(std::move(attempts));
        if (better.empty() || !guard_.admit(better.front().drafts)) {
            return false;
        }
        current_ = std::move(better.front());
        return true;
    }

    void dropNeedlessDrafts() {
        for (const Draft& draft : Drafts(current_.drafts)) {
            Drafts others = current_.drafts;
            std::erase_if(others, [&](const Draft& each) { return each.site == draft.site; });
            adoptBest({{others, draft.site}});
        }
    }

    void tryGentlerBlends() {
        costs_.countNearJolts();
        current_.cost = costs_.costOfAttempt(current_);
        for (Draft draft : Drafts(current_.drafts)) {
            std::vector<Attempt> attempts;
            while (attempts.size() < 2 && ++draft.blend < space_->blends.size() &&
                   guard_.auditsSpent() < 1.1 * maxAudits) {
                attempts.push_back({withDraft(current_.drafts, draft), draft.site});
            }
            adoptBest(std::move(attempts));
        }
    }

    /// Collision is the last resort, for a place where the eye is still often outside.
    void tryCalmCollision() {
        constexpr double often = 0.15;
        if (space_->view.camera.collision.mode != CollisionMode::Off) {
            return;
        }
        for (Draft draft : Drafts(current_.drafts)) {
            if (trials_->figuresOf(current_.result, &space_->sites[draft.site].shape).outside() > often) {
                draft.isCalm = true;
                adoptBest({{withDraft(current_.drafts, draft), draft.site}});
            }
        }
    }

    SearchSpace* space_;
    const Trials* trials_;
    SearchWork* work_;
    std::size_t maxVolumes_;
    LookTable table_;
    CameraFigures unchanged_;
    Attempt current_;
    AuditGuard guard_;
    AttemptCosts costs_;
    double goal_ = 0.0;                                   ///< The fraction of time outside at which to stop.
    double goodEnough_ = 0.0;                             ///< The fraction at which no further descent begins.
    std::set<std::pair<std::size_t, std::size_t>> tried_; ///< The sites and looks that did not help at this price.
    std::optional<Checkpoint> bestTrade_; ///< The attempt with the least time outside during `tradeDistance`.
    bool looksOverWalls_ = false;         ///< A view from high above does better than coming near.
    Start start_ = Start::Places;
    double lastAudit_ = 0.0; ///< The audits spent at which this descent stops.
    float progress_ = 0.25f;
    std::size_t replays_ = 0;
};

} // namespace

Drafts searchByPlay(SearchSpace& space, const Trials& trials, const Audit& before, std::size_t maxVolumes,
                    SearchWork& work) {
    return PlaySearch(space, trials, before, maxVolumes, work).run();
}

} // namespace sightline
