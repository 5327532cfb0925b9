#include "simulation/balance/balance.h"

#include "base/text/encoding.h"
#include "base/text/nearest_name.h"
#include "base/text/numbers.h"
#include "project/properties/game_properties.h"
#include "upgrades/tag.h"

#include <fmt/format.h>
#include <set>

namespace sightline {
namespace {

/// A formula cannot hold spaces, so it spells them as underscores.
std::string asIdentifier(std::string_view name) { return replaced(name, " ", "_"); }

} // namespace

Balance::Balance(const Project& project, const UpgradeSet& upgrades) : project_(&project), upgrades_(&upgrades) {
    Warnings known;
    bindings_ = bindingsOf(project, upgrades, known);
    for (const Enemy& enemy : enemies()) {
        toughness_.emplace_back(withoutFloatNoise(enemy.health), withoutFloatNoise(enemy.armour));
    }
    if (project.builds.empty()) {
        loadouts_.push_back(sightline::loadoutOf(project, upgrades, known));
    }
    for (const Build& build : project.builds) {
        Loadout& loadout = loadouts_.emplace_back();
        for (const auto& [tag, rank] : build.ranks) {
            if (const auto handle = findUpgrade(upgrades, tag, problems_)) {
                loadout.setRank(*handle, rank);
            } else {
                problems_.push_back({"", fmt::format("builds.{}.ranks", build.identity.name), handle.error().cause});
            }
        }
    }
    for (const Metric& metric : project.metrics) {
        auto compiled = compile(metric.formula);
        if (!compiled) {
            problems_.push_back({"", fmt::format("metrics.{}.formula", metric.identity.name), compiled.error().cause});
        }
        metrics_.push_back(compiled.value_or(CompiledMetric()));
        names_.push_back(metric.identity.name);
    }
}

std::optional<std::size_t> Balance::findFigure(std::string_view name) const {
    const auto found = std::ranges::find_if(
        names_, [&](const std::string& each) { return isSameTag(asIdentifier(each), asIdentifier(name)); });
    return found != names_.end() ? std::optional<std::size_t>(found - names_.begin()) : std::nullopt;
}

std::optional<Balance::Term> Balance::findTerm(const std::string& name) const {
    if (isSameTag(name, "health") || isSameTag(name, "armour")) {
        return Term{isSameTag(name, "health") ? Term::Kind::Health : Term::Kind::Armour};
    }
    if (const auto figure = findFigure(name)) {
        return Term{Term::Kind::OtherFigure, *figure};
    }
    const auto& settings = schemaOf<GameSettings>();
    if (const Property* property = settings.find(name)) {
        return Term{Term::Kind::Setting, static_cast<std::size_t>(property - settings.properties().data())};
    }
    if (const std::size_t dot = name.rfind('.'); dot != std::string::npos) {
        const auto handle = upgrades_->handleOf(name.substr(0, dot));
        const std::string word = name.substr(dot + 1);
        if (const auto power = handle ? upgrades_->upgrade(*handle).findPower(word) : std::nullopt) {
            return Term{Term::Kind::PowerValue, *power, *handle};
        }
        if (handle && isSameTag(word, "rank")) {
            return Term{Term::Kind::Rank, 0, *handle};
        }
    }
    for (std::uint32_t index = 0; index < upgrades_->size(); ++index) {
        const std::vector<Power>& powers = upgrades_->upgrade({index}).powers;
        for (std::size_t power = 0; power < powers.size(); ++power) {
            if (powers[power].row.size() == name.size() && isSameTag(asIdentifier(powers[power].row), name)) {
                return Term{Term::Kind::PowerValue, power, {index}};
            }
        }
    }
    return std::nullopt;
}

std::vector<std::string> Balance::knownNames() const {
    std::vector<std::string> names = schemaOf<GameSettings>().keys();
    names.insert(names.end(), {"health", "armour"});
    std::ranges::transform(names_, std::back_inserter(names), asIdentifier);
    for (std::uint32_t index = 0; index < upgrades_->size(); ++index) {
        const Upgrade& upgrade = upgrades_->upgrade({index});
        for (const Power& power : upgrade.powers) {
            names.insert(names.end(), {upgrade.tag + "." + power.name, asIdentifier(power.row)});
        }
    }
    return names;
}

Result<Balance::CompiledMetric> Balance::compile(const std::string& text) const {
    return Formula::parse(text).and_then([&](const Formula& formula) -> Result<CompiledMetric> {
        CompiledMetric metric{formula};
        for (const std::string& name : formula.names()) {
            const auto term = findTerm(name);
            if (!term) {
                return fail("", "",
                            fmt::format("{}, at character {}, is not a power, a property or an earlier figure.{}",
                                        inQuotes(name), text.find(name) + 1, suggestNearest(name, knownNames())));
            }
            metric.terms.push_back(*term);
        }
        return metric;
    });
}

double Balance::valueOf(const Term& term, const Loadout& loadout, const GameSettings& settings) const {
    switch (term.kind) {
    case Term::Kind::Health:
    case Term::Kind::Armour:
    case Term::Kind::OtherFigure:
        return 0.0;
    case Term::Kind::Setting:
        return withoutFloatNoise(
            Schema<GameSettings>::get(settings, schemaOf<GameSettings>().properties()[term.index]).number);
    case Term::Kind::Rank:
        return upgrades_->rankPower(loadout, term.upgrade).rank;
    case Term::Kind::PowerValue:
        break;
    }
    return withoutFloatNoise(upgrades_->rankPower(loadout, term.upgrade).values[term.index]);
}

std::vector<Fight> Balance::fights(const Loadout& loadout) const {
    const GameSettings settings = withBindings(project_->game, bindings_, *upgrades_, loadout);
    const double damage = withoutFloatNoise(settings.gun.damage);
    const double interval = std::max(withoutFloatNoise(settings.gun.interval), 1.0 / ticksPerSecond);
    std::vector<Fight> all;
    all.reserve(toughness_.size());
    for (const auto& [health, armour] : toughness_) {
        const double shots = std::ceil(health / damage * (1.0 - 1e-9));
        Fight& fight = all.emplace_back(names_.size(), NAN);
        fight[Dps] = damage / interval;
        fight[ShotsToKill] = shots;
        fight[TimeToKill] = (shots - 1.0) * interval;
    }
    for (std::size_t index = 0; index < metrics_.size(); ++index) {
        const CompiledMetric& metric = metrics_[index];
        std::vector<double> values(metric.terms.size());
        std::ranges::transform(metric.terms, values.begin(),
                               [&](const Term& term) { return valueOf(term, loadout, settings); });
        for (std::size_t enemy = 0; metric.formula && enemy < all.size(); ++enemy) {
            for (std::size_t place = 0; place < values.size(); ++place) {
                if (const Term& term = metric.terms[place]; term.kind == Term::Kind::OtherFigure) {
                    values[place] = all[enemy][term.index];
                } else if (term.kind <= Term::Kind::Armour) {
                    values[place] =
                        term.kind == Term::Kind::Health ? toughness_[enemy].first : toughness_[enemy].second;
                }
            }
            all[enemy][FirstMetric + index] = metric.formula->evaluate(values);
        }
    }
    return all;
}

std::vector<UpgradeHandle> Balance::upgradesInUse() const {
    std::set<std::uint32_t> used;
    for (const PowerBinding& binding : bindings_) {
        used.insert(binding.upgrade.index);
    }
    for (const CompiledMetric& metric : metrics_) {
        for (const Term& term : metric.terms) {
            if (term.kind >= Term::Kind::Rank) {
                used.insert(term.upgrade.index);
            }
        }
    }
    std::vector<UpgradeHandle> handles(used.size());
    std::ranges::transform(used, handles.begin(), [](std::uint32_t index) { return UpgradeHandle{index}; });
    return handles;
}

bool Balance::changesDamage(UpgradeHandle upgrade) const {
    const std::size_t offset = schemaOf<GameSettings>().find("gun.damage")->offset;
    return std::ranges::any_of(bindings_, [&](const PowerBinding& each) {
        return each.offset == offset && each.upgrade.index == upgrade.index;
    });
}

} // namespace sightline
