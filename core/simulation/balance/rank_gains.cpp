#include "simulation/balance/rank_gains.h"

#include "base/text/encoding.h"
#include "base/text/nearest_name.h"
#include "base/text/numbers.h"

#include <fmt/format.h>

namespace sightline {
namespace {

RankGains gainsOf(const Balance& balance, const FightChoice& choice, UpgradeHandle upgrade) {
    RankGains gains{upgrade};
    Loadout loadout = balance.loadoutOf(choice.build);
    std::vector<Fight> before;
    for (int rank = 0; rank <= balance.upgrades().upgrade(upgrade).topRank; ++rank) {
        loadout.setRank(upgrade, rank);
        std::vector<Fight> now = balance.fights(loadout);
        gains.figures.push_back(now[choice.enemy][choice.figure]);
        if (rank > 0) {
            if (std::ranges::equal(now, before,
                                   [](const Fight& a, const Fight& b) { return a[ShotsToKill] >= b[ShotsToKill]; })) {
                gains.wastedRanks.push_back(rank);
            }
        }
        before = std::move(now);
    }
    if (!balance.changesDamage(upgrade)) {
        gains.wastedRanks.clear();
    }
    const auto first = std::ranges::find_if(gains.figures, [](double value) { return std::isfinite(value); });
    if (const auto ranks = gains.figures.end() - first - 1; ranks > 0 && std::isfinite(gains.figures.back())) {
        gains.gainPerRank = (gains.figures.back() - *first) / static_cast<double>(ranks);
    }
    return gains;
}

template <class Object> std::string unknownName(const std::vector<Object>& objects, const std::string& name) {
    std::vector<std::string> names(objects.size());
    std::ranges::transform(objects, names.begin(), [](const Object& each) { return each.identity.name; });
    return name.empty() || std::ranges::count(names, name) > 0
               ? ""
               : fmt::format("there is no {} {}.{}", Object::info.name, inQuotes(name), suggestNearest(name, names));
}

} // namespace

std::vector<RankGains> rankGains(const Balance& balance, const FightChoice& choice) {
    std::vector<RankGains> all;
    for (const UpgradeHandle upgrade : balance.upgradesInUse()) {
        all.push_back(gainsOf(balance, choice, upgrade));
    }
    std::ranges::stable_sort(all, std::greater<>(), [](const RankGains& each) { return std::abs(each.gainPerRank); });
    return all;
}

bool breaks(const Bound& bound, const Balance& balance, const FightChoice& choice, double value) {
    const auto single = static_cast<float>(value);
    return (bound.build.empty() || bound.build == balance.builds()[choice.build].identity.name) &&
           (bound.enemy.empty() || bound.enemy == balance.enemies()[choice.enemy].identity.name) &&
           (std::isnan(value) || single < bound.min.value_or(single) || single > bound.max.value_or(single)) &&
           balance.findFigure(bound.figure) == choice.figure;
}

std::vector<std::string> breachesOf(const Bound& bound, const Balance& balance) {
    const auto figure = balance.findFigure(bound.figure);
    if (!figure) {
        return {"there is no figure " + inQuotes(bound.figure) + "." +
                suggestNearest(bound.figure, balance.figureNames())};
    }
    if (std::string unknown = unknownName(balance.builds(), bound.build) + unknownName(balance.enemies(), bound.enemy);
        !unknown.empty()) {
        return {std::move(unknown)};
    }
    std::vector<std::string> breaches;
    for (std::size_t build = 0; build < balance.builds().size(); ++build) {
        const std::vector<Fight> fights = balance.fights(balance.loadoutOf(build));
        for (std::size_t enemy = 0; enemy < fights.size(); ++enemy) {
            if (const double value = fights[enemy][*figure]; breaks(bound, balance, {build, enemy, *figure}, value)) {
                const bool isLow = bound.min && value < *bound.min;
                breaches.push_back(fmt::format(
                    "{} of {} against {} {}", bound.figure, balance.builds()[build].identity.name,
                    balance.enemies()[enemy].identity.name,
                    std::isnan(value) ? "has no value"
                                      : fmt::format("is {}, {} {}", formatFigure(value), isLow ? "below" : "above",
                                                    formatNumber((isLow ? bound.min : bound.max).value_or(0.0f)))));
            }
        }
    }
    return breaches;
}

std::string formatFigure(double value) {
    return std::isfinite(value)
               ? formatRounded(
                     value,
                     value == 0.0 ? 0 : std::clamp(3 - static_cast<int>(std::floor(std::log10(std::abs(value)))), 0, 6))
               : "–";
}

} // namespace sightline
