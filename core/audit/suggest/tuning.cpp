#include "audit/suggest/tuning.h"

#include "audit/fix_trial.h"

#include <tbb/task_arena.h>

#include <set>

namespace sightline {
namespace {

/// Half is the promise. The rest allows for play that differs from the trials'.
constexpr double leastDistanceRatio = 0.54;

bool isProposed(const Draft& draft) { return draft.look != 0 || draft.isCalm; }

std::vector<bool> flaggedCells(const Audit& audit, AuditRule rule) {
    std::vector<bool> flagged(audit.floor->cells().size());
    for (const Finding& finding : audit.findings) {
        for (const std::uint32_t cell : finding.cells) {
            flagged[cell] = flagged[cell] || (finding.rule == rule && finding.status == FindingStatus::Open);
        }
    }
    return flagged;
}

std::optional<AuditRule> findWorseRule(const Audit& before, const Audit& after) {
    for (const Rule& rule : auditRules()) {
        if (openArea(after, rule.kind) > openArea(before, rule.kind)) {
            return rule.kind;
        }
    }
    return std::nullopt;
}

class PlayTuner {
public:
    PlayTuner(const SearchSpace& space, const Trials& trials, SearchWork& work)
        : space_(&space), trials_(&trials), work_(&work), table_(space, trials, work), result_(trials.unchanged()) {}

    /// Lowers the price of changing the camera until the eye is inside enough, or the camera would be too near.
    void choosePrice(std::size_t maxVolumes) {
        constexpr std::array prices{1.2, 0.9, 0.7, 0.55, 0.42, 0.32, 0.24, 0.18, 0.13, 0.09, 0.06, 0.03};
        std::vector<std::vector<Draft>> plans(prices.size());
        work_->forEach(prices.size(),
                       [&](std::size_t index) { plans[index] = table_.plan(prices.at(index), maxVolumes); });
        const std::vector<TrialResult> results = runAll(plans);
        const double goal = goalForTimeOutside();
        for (std::size_t index = 0; index < prices.size() && result_.typical.secondsOutside > goal; ++index) {
            if (isFarEnough(results[index]) && results[index].typical.secondsOutside < result_.typical.secondsOutside) {
                price_ = prices.at(index);
                drafts_ = plans[index];
                result_ = results[index];
            }
        }
        for (const Draft& draft : drafts_) {
            presets_.insert(draft.look);
        }
    }

    /// The table ignores blends and overlaps, so each draft now tries the other looks and blends among its neighbours.
    void refine(float fromProgress, float toProgress) {
        for (std::size_t index = 0; index < drafts_.size(); ++index) {
            std::vector<std::vector<Draft>> options;
            for (const std::size_t look : presets_) {
                if (look != drafts_[index].look) {
                    options.emplace_back(drafts_)[index].look = look;
                }
            }
            adoptBest(std::exchange(options, {}));
            for (const std::size_t blend : {0U, 2U}) {
                options.emplace_back(drafts_)[index].blend = blend;
            }
            adoptBest(options);
            work_->reach(
                mix(fromProgress, toProgress, static_cast<float>(index + 1) / static_cast<float>(drafts_.size())));
        }
    }

    /// Collision is the last resort, for a place where the eye is still often outside.
    void addCalmCollision() {
        if (space_->scenario->project.game.view.camera.collision.mode != CollisionMode::Off) {
            return;
        }
        for (std::size_t index = 0; index < drafts_.size(); ++index) {
            CameraFigures figures;
            for (const std::size_t place : drafts_[index].places) {
                figures.add(result_.byPlace[place]);
            }
            if (figures.outside() > 0.12) {
                std::vector<std::vector<Draft>> options(1, drafts_);
                options[0][index].isCalm = true;
                adoptBest(options);
            }
        }
    }

    /// Softens, and in the end drops, the drafts that make the audit worse or the camera uncomfortable.
    void repair(const Audit& before) {
        for (int round = 0; std::ranges::any_of(drafts_, isProposed); ++round) {
            const auto after = auditWith(before, space_->proposalsOf(drafts_), *work_);
            const auto rule = after ? findWorseRule(before, *after) : std::nullopt;
            if (!rule && isComfortable(trials_->run(space_->proposalsOf(drafts_)))) {
                return;
            }
            if (work_->isCancelled()) {
                return;
            }
            const std::vector<float> blame = rule ? blameFor(*rule, before, *after) : std::vector(drafts_.size(), 1.0f);
            const float worst = *std::ranges::max_element(blame);
            for (std::size_t index = 0; index < drafts_.size(); ++index) {
                if (blame[index] >= 0.3f * worst) {
                    soften(drafts_[index], rule.value_or(AuditRule::CameraWhip), round >= 7);
                }
            }
        }
    }

    [[nodiscard]] std::vector<Draft> drafts() const {
        std::vector<Draft> kept;
        std::ranges::copy_if(drafts_, std::back_inserter(kept), isProposed);
        return kept;
    }

private:
    [[nodiscard]] bool isFarEnough(const TrialResult& result) const {
        return result.typical.distance() >= leastDistanceRatio * trials_->unchanged().typical.distance();
    }

    [[nodiscard]] bool isComfortable(const TrialResult& result) const {
        const CameraWhipSettings& limits = space_->scenario->project.audit.cameraWhip;
        const Comfort& was = trials_->unchanged().comfort;
        const Comfort& now = result.comfort;
        return now.yawRate.value <= std::max(limits.maxYawRate, 1.05f * was.yawRate.value) &&
               now.acceleration.value <= std::max(limits.maxAcceleration, 1.05f * was.acceleration.value) &&
               now.pops.value <= was.pops.value && now.outOfFrame.value <= was.outOfFrame.value + 0.5f;
    }

    /// Volumes are worth having only if they do better than the best single setting for the whole level.
    [[nodiscard]] double goalForTimeOutside() const {
        double goal = 0.33 * trials_->unchanged().typical.secondsOutside;
        for (const TrialResult& single : table_.byLook()) {
            if (space_->tuned == nullptr &&
                single.typical.distance() >= 0.5 * trials_->unchanged().typical.distance()) {
                goal = std::min(goal, 0.8 * single.typical.secondsOutside);
            }
        }
        return goal;
    }

    [[nodiscard]] std::vector<TrialResult> runAll(const std::vector<std::vector<Draft>>& options) const {
        std::vector<TrialResult> results(options.size());
        work_->forEach(options.size(),
                       [&](std::size_t index) { results[index] = trials_->run(space_->proposalsOf(options[index])); });
        return results;
    }

    void adoptBest(const std::vector<std::vector<Draft>>& options) {
        const std::vector<TrialResult> results = runAll(options);
        for (std::size_t index = 0; index < options.size(); ++index) {
            // The price was chosen to reach the goal, so less of it is charged here, or this would undo that.
            if (results[index].cost(price_ / 2.0) < 0.997 * result_.cost(price_ / 2.0) && isFarEnough(results[index]) &&
                (isComfortable(results[index]) || !isComfortable(result_))) {
                drafts_ = options[index];
                result_ = results[index];
            }
        }
    }

    /// Returns how much of a rule's newly flagged floor each draft covers.
    [[nodiscard]] std::vector<float> blameFor(AuditRule rule, const Audit& before, const Audit& after) const {
        const std::vector<bool> was = flaggedCells(before, rule);
        const std::vector<bool> now = flaggedCells(after, rule);
        std::vector<float> blame(drafts_.size());
        for (std::size_t index = 0; index < drafts_.size(); ++index) {
            for (const Proposal& proposal : space_->proposalsOf(std::span(drafts_).subspan(index, 1))) {
                blame[index] = 1e-3f;
                for (std::size_t cell = 0; cell < now.size(); ++cell) {
                    if (now[cell] && !was[cell]) {
                        blame[index] += proposal.volume.settings.weightAt(before.floor->cells()[cell].feet);
                    }
                }
            }
        }
        return blame;
    }

    void soften(Draft& draft, AuditRule rule, bool givesUp) {
        if (givesUp) {
            draft.look = 0;
            draft.isCalm = false;
        } else if (rule == AuditRule::CameraWhip && draft.blend + 1 < draftBlends.size()) {
            ++draft.blend;
        } else if (draft.isCalm) {
            draft.isCalm = false;
        } else {
            // The looks are in order of departure, so an earlier one changes less.
            std::size_t best = 0;
            for (std::size_t look = 1; look < draft.look; ++look) {
                const auto cost = [&](std::size_t each) {
                    return table_.costOf(draft, each, price_) * (presets_.contains(each) ? 1.0 : 1.15);
                };
                if (cost(look) < cost(best)) {
                    best = look;
                }
            }
            presets_.insert(draft.look = best);
        }
    }

    const SearchSpace* space_;
    const Trials* trials_;
    SearchWork* work_;
    LookTable table_;
    double price_ = 0.0;
    std::set<std::size_t> presets_{0};
    std::vector<Draft> drafts_;
    TrialResult result_;
};

} // namespace

Result<Audit> auditWith(const Audit& before, std::span<const Proposal> proposals, SearchWork& work) {
    return auditLevel(
        withProposals(*before.scenario, proposals),
        {static_cast<unsigned>(tbb::this_task_arena::max_concurrency()), [&](float) { return work.poll(); }}, &before);
}

std::vector<Draft> tuneForPlay(const SearchSpace& space, const Trials& trials, const Audit& before,
                               std::size_t maxVolumes, SearchWork& work) {
    PlayTuner tuner(space, trials, work);
    if (!work.reach(0.4f)) {
        return {};
    }
    tuner.choosePrice(maxVolumes);
    tuner.refine(0.45f, 0.7f);
    tuner.addCalmCollision();
    work.reach(0.75f);
    tuner.repair(before);
    return work.isCancelled() ? std::vector<Draft>() : tuner.drafts();
}

std::vector<Draft> tuneForFinding(const SearchSpace& space, const Audit& before, const Finding& finding,
                                  SearchWork& work) {
    constexpr float calmDeparture = 0.3f;
    std::vector<Draft> drafts;
    for (std::size_t place = 0; place < space.places.size(); ++place) {
        drafts.push_back({.places = {place}, .blend = 2, .shape = boxAround(*space.floor, space.places[place].cells)});
    }
    // Each try is an audit, so only some of the looks are tried.
    std::vector<std::tuple<float, std::size_t, bool>> tries;
    for (std::size_t look = 0; look < space.looks.size(); look += 3) {
        tries.emplace_back(space.looks[look].departure, look, false);
        if (look % 2 == 0) {
            tries.emplace_back(space.looks[look].departure + calmDeparture, look, true);
        }
    }
    std::ranges::sort(tries);
    std::vector<Draft> best;
    float bestCost = 0.9f;
    for (std::size_t index = 1; index < tries.size(); ++index) {
        const auto [departure, look, isCalm] = tries[index];
        const float price = 0.4f * departure;
        if (price >= bestCost ||
            !work.reach(mix(0.2f, 0.9f, static_cast<float>(index) / static_cast<float>(tries.size())))) {
            break;
        }
        for (Draft& draft : drafts) {
            draft.look = look;
            draft.isCalm = isCalm;
        }
        const auto after = auditWith(before, space.proposalsOf(drafts), work);
        if (!after || findWorseRule(before, *after)) {
            continue;
        }
        const std::vector<bool> flagged = flaggedCells(*after, finding.rule);
        const auto left = std::ranges::count_if(finding.cells, [&](std::uint32_t cell) { return flagged[cell]; });
        if (const float cost = static_cast<float>(left) / static_cast<float>(finding.cells.size()) + price;
            cost < bestCost) {
            bestCost = cost;
            best = drafts;
        }
    }
    return best;
}

} // namespace sightline
