#pragma once

#include "base/text/formula.h"
#include "simulation/stage/staged_upgrades.h"

namespace sightline {

/// The built-in figures of a fight. The project's metrics follow them.
enum Figure : std::uint8_t { Dps, ShotsToKill, TimeToKill, FirstMetric };

/// The value of each figure for one build against one enemy. One that has no value is not finite.
using Fight = std::vector<double>;

/// Works out fights from a project's upgrades, bindings and metrics. The project and the upgrades must outlive it.
class Balance {
public:
    Balance(const Project& project, const UpgradeSet& upgrades);

    /// Returns `dps`, `shots_to_kill` and `time_to_kill`, and then the metrics' names.
    [[nodiscard]] const std::vector<std::string>& figureNames() const { return names_; }
    [[nodiscard]] std::optional<std::size_t> findFigure(std::string_view name) const;
    /// Returns the project's builds, or else its loadout as the only one.
    [[nodiscard]] const std::vector<Build>& builds() const {
        return project_->builds.empty() ? ownBuild_ : project_->builds;
    }
    /// Returns the project's enemies, or else one with a target's usual health.
    [[nodiscard]] const std::vector<Enemy>& enemies() const {
        return project_->enemies.empty() ? usualEnemy_ : project_->enemies;
    }
    [[nodiscard]] const Loadout& loadoutOf(std::size_t build) const { return loadouts_[build]; }
    /// Returns a fight for each enemy.
    [[nodiscard]] std::vector<Fight> fights(const Loadout& loadout) const;

    /// Returns the upgrades that a binding or a metric uses, which are all that can change a figure.
    [[nodiscard]] std::vector<UpgradeHandle> upgradesInUse() const;
    /// Returns whether the upgrade is bound to the gun's damage.
    [[nodiscard]] bool changesDamage(UpgradeHandle upgrade) const;
    [[nodiscard]] const UpgradeSet& upgrades() const { return *upgrades_; }
    /// Lists bad formulas, and builds with unknown upgrades.
    [[nodiscard]] const Warnings& problems() const { return problems_; }

private:
    /// Where a name in a formula gets its value.
    struct Term {
        enum class Kind : std::uint8_t { Health, Armour, OtherFigure, Setting, Rank, PowerValue };

        Kind kind = Kind::Health;
        std::size_t index = 0; ///< Of the figure, the property or the power.
        UpgradeHandle upgrade{};
    };
    struct CompiledMetric {
        std::optional<Formula> formula{};
        std::vector<Term> terms{};
    };

    [[nodiscard]] std::optional<Term> findTerm(const std::string& name) const;
    [[nodiscard]] std::vector<std::string> knownNames() const;
    [[nodiscard]] Result<CompiledMetric> compile(const std::string& text) const;
    /// Returns the value of a term that is the same for every enemy, and otherwise 0.
    [[nodiscard]] double valueOf(const Term& term, const Loadout& loadout, const GameSettings& settings) const;

    const Project* project_;
    const UpgradeSet* upgrades_;
    std::vector<Build> ownBuild_{Build{{"Loadout"}}};
    std::vector<Enemy> usualEnemy_{Enemy{{"Target"}}};
    std::vector<std::string> names_{"dps", "shots_to_kill", "time_to_kill"};
    std::vector<PowerBinding> bindings_;
    std::vector<Loadout> loadouts_;
    std::vector<std::pair<double, double>> toughness_; ///< Each enemy's health and armour, as they were typed.
    std::vector<CompiledMetric> metrics_;
    Warnings problems_;
};

} // namespace sightline
