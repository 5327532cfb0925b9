#include "simulation/stage/staged_upgrades.h"

#include "base/text/encoding.h"
#include "base/text/nearest_name.h"
#include "project/properties/game_properties.h"
#include "project/tables/row_index.h"

namespace sightline {
namespace {

Result<PowerBinding> resolveBinding(const BoundProperty& binding, const UpgradeSet& upgrades, const Warnings& earlier) {
    const Property* property = schemaOf<GameSettings>().find(binding.property);
    if (property == nullptr || property->type != PropertyType::Number) {
        return fail("", "",
                    inQuotes(binding.property) + " is not a numeric gameplay property." +
                        suggestNearest(binding.property, schemaOf<GameSettings>().keys()));
    }
    return findUpgrade(upgrades, binding.upgrade, earlier).and_then([&](UpgradeHandle handle) -> Result<PowerBinding> {
        const auto power = upgrades.upgrade(handle).findPower(binding.power);
        if (!power) {
            return fail("", "", inQuotes(binding.upgrade) + " has no power " + inQuotes(binding.power) + ".");
        }
        return PowerBinding{property->offset, property->range.min, property->range.max, handle,
                            *power,           binding.operation};
    });
}

/// Updates the upgrades that use a few changed rows of a table. Returns false if more than that has changed.
bool updateValues(UpgradeSet& set, const CurveTable& before, const CurveTable& after) {
    constexpr std::size_t maxChangedRows = 8;
    if (before.ranks != after.ranks || before.upgrades != after.upgrades ||
        !std::ranges::equal(before.rows, after.rows, {}, &CurveRow::name, &CurveRow::name)) {
        return false;
    }
    std::vector<Effect> changed;
    for (std::size_t row = 0; row < after.rows.size(); ++row) {
        if (before.rows[row] != after.rows[row]) {
            changed.push_back(after.effectOf(row));
        }
        if (changed.size() > maxChangedRows) {
            return false;
        }
    }
    for (const Upgrade& upgrade : after.upgrades) {
        const UpgradeHandle handle = set.handleOf(upgrade.tag).value();
        for (const Effect& effect : changed) {
            const auto isChanged = [&](const Effect& each) { return each.tag == effect.tag; };
            if (std::ranges::any_of(set.effectsOf(handle), isChanged)) {
                std::vector<Effect> effects = set.effectsOf(handle);
                std::ranges::replace_if(effects, isChanged, effect);
                set.setEffects(handle, effects);
            }
        }
    }
    return true;
}

/// Handles the usual edit, of a cell, without building every upgrade again.
bool updateValues(StagedUpgrades& staged, const StagedUpgrades& previous) {
    if (!previous.warnings.empty() || previous.tables.size() != staged.tables.size()) {
        return false;
    }
    UpgradeSet set = previous.set;
    for (std::size_t index = 0; index < staged.tables.size(); ++index) {
        const auto& before = previous.tables[index];
        const auto& after = staged.tables[index];
        if (before != after && (!before || !after || !updateValues(set, *before, *after))) {
            return false;
        }
    }
    staged.set = std::move(set);
    return true;
}

} // namespace

std::shared_ptr<const StagedUpgrades> stageUpgrades(const Project& project,
                                                    const std::shared_ptr<const StagedUpgrades>& previous) {
    StagedUpgrades staged{std::vector<std::shared_ptr<const CurveTable>>(project.tables.size())};
    std::transform(project.tables.begin(), project.tables.end(), staged.tables.begin(),
                   [](const ProjectTable& entry) { return entry.table; });
    if (previous && previous->tables == staged.tables) {
        return previous;
    }
    if (previous && updateValues(staged, *previous)) {
        return std::make_shared<const StagedUpgrades>(std::move(staged));
    }
    for (const ProjectTable& entry : project.tables) {
        if (!entry.table || entry.table->upgrades.empty()) {
            continue;
        }
        const RowIndex rows(*entry.table);
        for (const Upgrade& upgrade : entry.table->upgrades) {
            if (staged.set.handleOf(upgrade.tag)) {
                staged.warnings.push_back({toUtf8(entry.file), upgrade.tag,
                                           "an earlier table has an upgrade with this tag, so this one is not used."});
            } else if (!staged.set.add(upgrade, rows.effectsFor(upgrade, upgrade.description))) {
                staged.warnings.push_back(
                    {toUtf8(entry.file), upgrade.tag, "one of its powers has no row, so the game cannot use it."});
            }
        }
    }
    return std::make_shared<const StagedUpgrades>(std::move(staged));
}

Loadout loadoutOf(const Project& project, const UpgradeSet& upgrades, Warnings& warnings) {
    Loadout loadout;
    for (const OwnedUpgrade& owned : project.loadout) {
        if (const auto handle = findUpgrade(upgrades, owned.identity.name, warnings)) {
            loadout.setRank(*handle, static_cast<int>(owned.rank));
        } else {
            warnings.push_back({"", "loadout", handle.error().cause});
        }
    }
    return loadout;
}

std::vector<PowerBinding> bindingsOf(const Project& project, const UpgradeSet& upgrades, Warnings& warnings) {
    std::vector<PowerBinding> bindings;
    for (const BoundProperty& binding : project.bindings) {
        if (const auto resolved = resolveBinding(binding, upgrades, warnings)) {
            bindings.push_back(*resolved);
        } else {
            warnings.push_back({"", "bindings." + binding.identity.name, resolved.error().cause});
        }
    }
    return bindings;
}

GameSettings boundSettings(const Project& project, const UpgradeSet& upgrades, Warnings& warnings) {
    const Loadout loadout = loadoutOf(project, upgrades, warnings);
    return withBindings(project.game, bindingsOf(project, upgrades, warnings), upgrades, loadout);
}

Result<UpgradeHandle> findUpgrade(const UpgradeSet& upgrades, const std::string& tag, const Warnings& earlier) {
    constexpr std::size_t maxSuggestions = 5;
    const UpgradeLookup found =
        earlier.size() < maxSuggestions ? upgrades.find(tag) : UpgradeLookup{upgrades.handleOf(tag), {}};
    if (!found.handle) {
        return fail("", "",
                    "there is no working upgrade " + inQuotes(tag) + "." +
                        (found.nearest.empty() ? "" : " Did you mean " + inQuotes(found.nearest) + "?"));
    }
    return *found.handle;
}

} // namespace sightline
