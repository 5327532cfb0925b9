#include "audit/suggest/finding_search.h"

#include "audit/suggest/audit_check.h"

#include <set>

namespace sightline {
namespace {

/// A departure from the designer's camera, a look, and whether collision is calm.
using FindingTry = std::tuple<float, std::size_t, bool>;

/// Returns the looks that keep half the distance, the least changed first. Each costs an audit, so there are few.
std::vector<FindingTry> triesFor(const SearchSpace& space, const Finding& finding) {
    constexpr float calmDeparture = 0.3f;
    std::vector<FindingTry> tries;
    std::set<int> views;
    for (std::size_t index = 0; index < space.looks.size(); ++index) {
        const Look& look = space.looks[index];
        // Of the rules that a camera can help, only player-out-of-frame depends on the circle's size.
        if (look.variation.distanceScale < 0.5f ||
            (!views.insert(look.restingView).second && finding.rule != AuditRule::PlayerOutOfFrame)) {
            continue;
        }
        if (index > 0) {
            tries.emplace_back(look.departure, index, false);
        }
        if (const bool isEveryThird = views.size() % 3 == 1; isEveryThird) {
            tries.emplace_back(look.departure + calmDeparture, index, true);
        }
    }
    std::ranges::sort(tries);
    return tries;
}

/// Returns the fraction of a finding's cells that its rule still flags.
float fractionLeft(const Finding& finding, const Audit& audit) {
    const std::vector<float> heat = audit.heatValues(finding.rule);
    const auto left = std::ranges::count_if(finding.cells, [&](std::uint32_t cell) { return heat[cell] > 0.0f; });
    return static_cast<float>(left) / static_cast<float>(finding.cells.size());
}

} // namespace

Drafts searchForFinding(const SearchSpace& space, const Audit& before, const Finding& finding, SearchWork& work) {

    constexpr float price = 0.4f;
    const std::vector<FindingTry> tries = triesFor(space, finding);
    WhipCheck whips(before, work);
    Drafts best;
    float bestCost = 0.9f;
    for (std::size_t index = 0; index < tries.size(); ++index) {
        const auto [departure, look, isCalm] = tries[index];
        if (price * departure >= bestCost ||
            !work.reach(mix(0.2f, 0.9f, static_cast<float>(index) / static_cast<float>(tries.size())))) {
            break;
        }
        Drafts drafts;
        for (std::size_t site = 0; site < space.sites.size(); ++site) {
            drafts.push_back({site, look, 0, isCalm});
        }
        const auto passesWith = [&](std::size_t blend) {
            for (Draft& draft : drafts) {
                draft.blend = blend;
            }
            return whips.passes(space.proposalsOf(drafts));
        };
        // No replay judges these blends, so the two quickest are left out.
        if (std::ranges::none_of(std::array{2U, 3U, 4U}, passesWith)) {
            continue;
        }
        if (const auto after = auditWith(*space.scenario, space.proposalsOf(drafts), before, work);
            after && findWorseRules(before, *after).empty()) {
            if (const float cost = fractionLeft(finding, *after) + price * departure; cost < bestCost) {
                bestCost = cost;
                best = drafts;
            }
        }
    }
    return best;
}

} // namespace sightline
