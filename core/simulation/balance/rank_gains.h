#pragma once

#include "simulation/balance/balance.h"

namespace sightline {

/// What each rank of one upgrade does for a build, with its other ranks as they are.
struct RankGains {
    UpgradeHandle upgrade;
    std::vector<double> figures{}; ///< The chosen figure against the chosen enemy, from rank 0.
    /// The ranks that save no shot against any enemy, of an upgrade that changes the gun's damage.
    std::vector<int> wastedRanks{};
    double gainPerRank = 0.0; ///< The figure's mean change for each rank, from the first rank at which it has a value.
};

struct FightChoice {
    std::size_t build = 0;
    std::size_t enemy = 0;
    std::size_t figure = TimeToKill;
};

/// Returns the upgrades that matter to any figure, with the largest gain first.
[[nodiscard]] std::vector<RankGains> rankGains(const Balance& balance, const FightChoice& choice);

/// Describes each fight that is outside one of the project's bounds, or else why the bound cannot be checked.
[[nodiscard]] std::vector<std::string> breachesOf(const Bound& bound, const Balance& balance);

/// Returns whether a bound covers one figure of a fight, and the value is outside it.
[[nodiscard]] bool breaks(const Bound& bound, const Balance& balance, const FightChoice& choice, double value);

/// Formats a figure to four digits, or as a dash if it has no value.
[[nodiscard]] std::string formatFigure(double value);

} // namespace sightline
