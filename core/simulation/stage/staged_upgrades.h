#pragma once

#include "project/document/project.h"

namespace sightline {

/// The upgrades of all the project's tables.
struct StagedUpgrades {
    std::vector<std::shared_ptr<const CurveTable>> tables;
    UpgradeSet set{};
    Warnings warnings{};
};

/// Returns `previous` itself if the tables have not changed.
[[nodiscard]] std::shared_ptr<const StagedUpgrades>
stageUpgrades(const Project& project, const std::shared_ptr<const StagedUpgrades>& previous);

/// In these two functions, an entry that refers to something unknown gets a warning.
[[nodiscard]] Loadout loadoutOf(const Project& project, const UpgradeSet& upgrades, Warnings& warnings);
[[nodiscard]] std::vector<PowerBinding> bindingsOf(const Project& project, const UpgradeSet& upgrades,
                                                   Warnings& warnings);

/// Returns the project's settings with its bindings applied at its loadout's ranks.
[[nodiscard]] GameSettings boundSettings(const Project& project, const UpgradeSet& upgrades, Warnings& warnings);

/// Finding the nearest tag means comparing with every upgrade, so only the first few warnings suggest one.
[[nodiscard]] Result<UpgradeHandle> findUpgrade(const UpgradeSet& upgrades, const std::string& tag,
                                                const Warnings& earlier);

} // namespace sightline
