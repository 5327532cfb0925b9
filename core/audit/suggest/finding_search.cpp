#include "audit/suggest/finding_search.h"

#include "audit/suggest/audit_check.h"

#include <set>

namespace sightline {
namespace {

/// Returns the fraction of a finding's cells that its rule still flags.
float fractionLeft(const Finding& finding, const Audit& audit) {
    const std::vector<float> heat = audit.heatValues(finding.rule);
    const auto left = std::ranges::count_if(finding.cells, [&](std::uint32_t cell) { return heat[cell] > 0.0f; });
    return static_cast<float>(left) / static_cast<float>(finding.cells.size());
}

} // namespace

Drafts searchForFinding(const SearchSpace& space, const Audit& before, const Finding& finding, SearchWork& work) {
    constexpr float calmDeparture = 0.3f;
    constexpr float price = 0.4f;
    std::vector<std::tuple<float, std::size_t, bool>> tries;
    std::set<int> views;
    for (std::size_t look = 0; look < space.looks.size(); ++look) {
        // Only that one rule sees the circle's size.
        if (views.insert(space.looks[look].restingView).second || finding.rule == AuditRule::PlayerOutOfFrame) {
            tries.emplace_back(space.looks[look].departure, look, false);
            if (views.size() % 3 == 1) {
                tries.emplace_back(space.looks[look].departure + calmDeparture, look, true);
            }
        }
    }
    std::ranges::sort(tries);
    WhipCheck whips(before, work);
    Drafts best;
    float bestCost = 0.9f;
    for (std::size_t index = 1; index < tries.size(); ++index) {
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
