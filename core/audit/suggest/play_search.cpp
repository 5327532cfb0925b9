#include "audit/suggest/play_search.h"

#include "audit/suggest/finishing.h"

namespace sightline {
namespace {

constexpr std::size_t maxReplays = 240;
/// In a level that is tight everywhere, the gain comes from small places, which a running player soon leaves.
constexpr DraftBlend briskBlend{1.5f, 0.5f, 0.7f};

class PlaySearch {
public:
    PlaySearch(SearchSpace& space, const Trials& trials, const Audit& before, std::size_t maxVolumes, SearchWork& work)
        : space_(&space), trials_(&trials), work_(&work), table_(space, trials, work),
          unchanged_(trials.figuresOf(trials.unchanged())), improver_(space, trials, before, maxVolumes, work) {}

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
        if (outside() > (isTight ? 0.5 * unchanged_.outside() : goodEnough_)) {
            tryOtherStart();
        }
        if (looksOverWalls_) {
            tryRaisedLooks();
            if (!isTuning && outside() > single.outside()) {
                tryInsteadOfEachLook(bestLook);
            }
        }
        finishDrafts(improver_, *space_, *trials_, table_);
        return improver_.current().drafts;
    }

private:
    using Checkpoint = DraftImprover::Checkpoint;

    /// Where most of a level is tight, it is better to give all of it one look, and then find the exceptions.
    enum class Start : std::uint8_t { Places, WholeLevel };

    [[nodiscard]] double outside() const { return improver_.current().figures.outside(); }
    [[nodiscard]] std::size_t replays() const { return improver_.replays(); }

    [[nodiscard]] bool isShortOfDistance(const CameraFigures& figures) const {
        return figures.distance() < 0.65 * unchanged_.distance();
    }

    /// Returns whether the designer's camera is outside for more than this in most of the floor that was toured.
    [[nodiscard]] bool isOutsideEverywhere(double fraction) const {
        std::size_t cells = 0;
        std::size_t tightCells = 0;
        for (const Site& site : space_->sites) {
            if (site.place.kind == PlaceKind::Area) {
                continue;
            }
            if (const CameraFigures figures = trials_->figuresOf(trials_->unchanged(), &site.shape);
                figures.seconds > 0.0) {
                cells += site.place.cells.size();
                tightCells += figures.outside() > fraction ? site.place.cells.size() : 0;
            }
        }
        return 5 * tightCells > 4 * cells;
    }

    void descendFrom(Start start) {
        start_ = start;
        if (start == Start::Places) {
            lastAudit_ = improver_.auditsSpent() + 0.3 * maxAudits;
            descend({0.7, 0.4, 0.24, 0.15, 0.09, 0.05, 0.025}, 0.25f);
            // Local changes with a small gain keep more of the designer's camera than one look for the whole level.
            if (outside() > goodEnough_) {
                lastAudit_ += 0.2 * maxAudits;
                descend({0.01, 0.004, 0.0015}, 0.1f);
            }
            return;
        }
        lastAudit_ = maxAudits;
        descend({0.4 * goal_}, 0.1f);
        if (isShortOfDistance(improver_.current().figures)) {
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
        const double rate = outside() * unchanged_.distance() / improver_.current().figures.distance();
        for (const double worth : {rate, 0.5 * rate}) {
            improver_.setCosts(improver_.costs().payingForDistance(worth));
            descend({0.15 * goal_}, 0.05f);
        }
        improver_.setCosts(improver_.costs().payingForDistance(0.0));
    }

    /// Goes back unless the current attempt's time outside is at most this many times the checkpoint's.
    void returnTo(Checkpoint checkpoint, double ratio) {
        if (outside() > ratio * checkpoint.attempt.figures.outside()) {
            improver_.returnTo(std::move(checkpoint));
        }
    }

    /// The second descent must be clearly better, unless the first has given up the designer's distance too.
    void tryOtherStart() {
        const double ratio = isShortOfDistance(improver_.current().figures) ? 1.0 : 0.95;
        Checkpoint first = improver_.checkpoint();
        improver_.startAgain();
        descendFrom(start_ == Start::Places ? Start::WholeLevel : Start::Places);
        returnTo(std::move(first), ratio);
    }

    /// Where a view from above does best, a raised pivot may clear the walls that are left. It comes last, because it
    /// changes the designer's look the most.
    void tryRaisedLooks() {
        constexpr double oneTickAMinute = 1.0 / (60.0 * ticksPerSecond);
        if (outside() <= oneTickAMinute || work_->isCancelled()) {
            return;
        }
        addRaisedLooks(space_->looks, space_->view.camera, space_->scenario->stage.setup.settings.trace);
        table_.addNewLooks(*space_);
        if (work_->isCancelled()) {
            return;
        }
        goal_ = std::max(0.65 * trials_->figuresOf(table_.byLook()[bestSingleLook()]).outside(), oneTickAMinute);
        start_ = Start::Places;
        lastAudit_ = improver_.auditsSpent() + 0.2 * maxAudits;
        std::vector prices{0.09, 0.025, 0.004, 0.0015, 0.0005};
        // A higher price than the last descent's would undo that descent.
        std::erase_if(prices, [&](double price) { return price > std::max(improver_.costs().price(), 0.004); });
        descend(prices, 0.05f);
    }

    /// Changes all the drafts that share a look at once. One by one, the first would have to pay for another preset.
    void tryInsteadOfEachLook(std::size_t look) {
        setPrice(0.0015);
        for (const std::size_t used : looksOf(improver_.current().drafts)) {
            Drafts drafts = improver_.current().drafts;
            for (Draft& draft : drafts) {
                if (draft.look == used && !draft.isException) {
                    draft.look = look;
                }
            }
            if (drafts != improver_.current().drafts) {
                improver_.adoptBest({{.drafts = std::move(drafts)}});
            }
        }
        improver_.dropNeedlessDrafts();
    }

    /// Makes the changes that pay at each price in turn, until the goal is reached or its part of the effort is spent.
    void descend(const std::vector<double>& prices, float progressGain) {
        const std::size_t lastReplay = replays() + (start_ == Start::Places ? maxReplays : maxReplays / 4);
        const auto shouldContinue = [&] { return outside() > goal_ && improver_.hasEffortLeft(lastAudit_); };
        for (std::size_t step = 0; step < prices.size() && replays() < lastReplay && shouldContinue(); ++step) {
            setPrice(prices[step]);
            const std::size_t limit =
                replays() + (lastReplay - replays()) / std::min<std::size_t>(prices.size() - step, 3);
            const int patience = start_ == Start::WholeLevel ? 3 : step + 2 < prices.size() ? 1 : 2;
            for (int failures = 0; failures < patience && replays() < limit && shouldContinue();) {
                const bool needsWholeLevel = start_ == Start::WholeLevel && improver_.current().drafts.empty();
                const std::size_t firstSite = needsWholeLevel ? space_->sites.size() - 1 : 0;
                failures = improver_.tryPromisingLooks(table_, {.firstSite = firstSite}) ? 0 : failures + 1;
                if (improver_.costs().paysForDistance() &&
                    (!bestTrade_ || outside() < bestTrade_->attempt.figures.outside())) {
                    bestTrade_ = improver_.checkpoint();
                }
            }
            improver_.dropNeedlessDrafts();
            progress_ = std::min(progress_ + progressGain / static_cast<float>(prices.size()), 0.85f);
            work_->reach(progress_);
        }
    }

    void setPrice(double price) {
        improver_.setCosts(improver_.costs().atPrice(price, outside(), start_ == Start::WholeLevel ? 0.003 : 0.007));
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

    SearchSpace* space_;
    const Trials* trials_;
    SearchWork* work_;
    LookTable table_;
    CameraFigures unchanged_;
    DraftImprover improver_;
    double goal_ = 0.0;                   ///< The fraction of time outside at which to stop.
    double goodEnough_ = 0.0;             ///< The fraction at which no further descent begins.
    std::optional<Checkpoint> bestTrade_; ///< The attempt with the least time outside during `tradeDistance`.
    bool looksOverWalls_ = false;         ///< A view from high above does better than coming near.
    Start start_ = Start::Places;
    double lastAudit_ = 0.0; ///< The audits spent at which this descent stops.
    float progress_ = 0.25f;
};

} // namespace

Drafts searchByPlay(SearchSpace& space, const Trials& trials, const Audit& before, std::size_t maxVolumes,
                    SearchWork& work) {
    return PlaySearch(space, trials, before, maxVolumes, work).run();
}

} // namespace sightline
