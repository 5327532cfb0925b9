#include "audit/suggest/look_table.h"

namespace sightline {
namespace {

TrialResult replayEverywhere(const Trials& trials, const SearchSpace& space, const Look& look) {
    const SearchSpace everywhere{.scenario = space.scenario,
                                 .view = space.view,
                                 .sites = {{{}, boxAroundLevel(space.scenario->stage)}},
                                 .looks = {look},
                                 .blends = space.blends,
                                 .topPriority = space.topPriority,
                                 .tuned = space.tuned};
    return trials.run(everywhere.proposalsOf({Draft()}));
}

} // namespace

LookTable::LookTable(const SearchSpace& space, const Trials& trials, SearchWork& work)
    : trials_(&trials), work_(&work), momentsOfSite_(space.sites.size()) {
    addNewLooks(space);
    work.forEach(space.sites.size(), [&](std::size_t site) {
        for (std::uint32_t moment = 0; moment < trials.moments().size(); ++moment) {
            if (space.sites[site].shape.distanceTo(trials.moments()[moment].feet) <= 0.0f) {
                momentsOfSite_[site].push_back(moment);
            }
        }
    });
}

const TrialResult& LookTable::probe(const SearchSpace& space, const Look& look) {
    probed_ = look.overrides;
    probeResult_ = replayEverywhere(*trials_, space, look);
    return probeResult_;
}

void LookTable::addNewLooks(const SearchSpace& space) {
    const std::size_t first = byLook_.size();
    byLook_.resize(space.looks.size());
    work_->forEach(
        byLook_.size() - first,
        [&](std::size_t added) {
            const Look& look = space.looks[first + added];
            byLook_[first + added] = look.overrides == probed_ ? probeResult_ : replayEverywhere(*trials_, space, look);
        },
        0.05f);
}

std::vector<Forecast> LookTable::forecast(const Drafts& drafts, const TrialResult& current, double price) const {
    const std::vector<TrialMoment>& moments = trials_->moments();
    std::vector<std::size_t> topSite(moments.size(), momentsOfSite_.size());
    for (const Draft& draft : drafts) {
        for (const std::uint32_t moment : momentsOfSite_[draft.site]) {
            topSite[moment] = std::min(topSite[moment], draft.site);
        }
    }
    const auto isCounted = [](const TrialMoment& moment) { return moment.isTypical && moment.isInScope; };
    const auto counted = static_cast<double>(std::max<std::ptrdiff_t>(std::ranges::count_if(moments, isCounted), 1));
    std::vector<Forecast> forecasts(momentsOfSite_.size() * byLook_.size());
    work_->forEach(forecasts.size(), [&](std::size_t index) {
        Forecast forecast{index / byLook_.size(), index % byLook_.size()};
        for (const std::uint32_t moment : momentsOfSite_[forecast.site]) {
            if (topSite[moment] >= forecast.site) {
                const CameraSample& now = current.samples[moment];
                const CameraSample& then = byLook_[forecast.look].samples[moment];
                forecast.gain += costOf(moments[moment], now, price) - costOf(moments[moment], then, price);
                forecast.outsideGain += costOf(moments[moment], now, 0.0) - costOf(moments[moment], then, 0.0);
                forecast.distanceChange += isCounted(moments[moment]) ? (then.distance - now.distance) / counted : 0.0;
            }
        }
        forecasts[index] = forecast;
    });
    return forecasts;
}

} // namespace sightline
