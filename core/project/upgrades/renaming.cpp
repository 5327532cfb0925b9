#include "project/upgrades/renaming.h"

#include "base/file.h"
#include "base/text/encoding.h"
#include "upgrades/tag.h"

#include <set>

namespace sightline {
namespace {

template <class NewName> void renamePlaceholders(std::string& text, const NewName& newName) {
    const std::string old = text;
    const std::vector<Placeholder> placeholders = placeholdersIn(old);
    std::for_each(placeholders.rbegin(), placeholders.rend(), [&](const Placeholder& each) {
        text.replace(static_cast<std::size_t>(each.name.data() - old.data()), each.name.size(), newName(each.name));
    });
}

template <class List, class TagOf>
Result<void> checkTagsAreUnique(const List& items, const TagOf& tagOf, const std::string& what) {
    std::set<std::string> seen;
    for (const auto& item : items) {
        if (!seen.insert(lowerCase(tagOf(item))).second) {
            return fail("", "", "there is already " + what + " " + inQuotes(tagOf(item)) + ".");
        }
    }
    return {};
}

void renameUpgradeReferences(Project& project, const std::string& from, const std::string& to) {
    const auto follow = [&](std::string& tag) {
        if (isSameTag(tag, from)) {
            tag = to;
        }
    };
    for (BoundProperty& binding : project.bindings) {
        follow(binding.upgrade);
    }
    for (OwnedUpgrade& owned : project.loadout) {
        follow(owned.identity.name);
    }
    for (Build& build : project.builds) {
        for (auto& [tag, rank] : build.ranks) {
            follow(tag);
        }
    }
    for (ProjectTake& entry : project.takes) {
        if (entry.take && entry.take->loadout) {
            Take take = *entry.take;
            for (auto& [tag, rank] : *take.loadout) {
                follow(tag);
            }
            if (take.loadout != entry.take->loadout) {
                entry.take = std::make_shared<const Take>(std::move(take));
            }
        }
    }
}

} // namespace

Result<void> renameTag(Project& project, std::size_t table, std::string_view from, std::string_view to,
                       RenameScope scope) {
    to = trimmed(to);
    if (to.empty() || to.find_first_of("{}:") != std::string_view::npos) {
        return fail("", "", "a tag cannot be empty, or hold a brace or a colon.");
    }
    const auto renamed = [&](std::string_view tag, RenameScope kind) {
        const bool matches = scope == RenameScope::EverythingUnder
                                 ? !from.empty() && !from.ends_with('.') && isUnderTag(tag, from)
                                 : scope == kind && isSameTag(tag, from);
        return matches ? std::string(to).append(tag.substr(from.size())) : std::string(tag);
    };
    const auto old = project.tables[table].table;
    CurveTable changed = *old;
    for (CurveRow& row : changed.rows) {
        row.name = renamed(row.name, RenameScope::Row);
    }
    for (Upgrade& upgrade : changed.upgrades) {
        upgrade.tag = renamed(upgrade.tag, RenameScope::Upgrade);
        for (Power& power : upgrade.powers) {
            power.row = renamed(power.row, RenameScope::Row);
        }
        renamePlaceholders(upgrade.description, [&](std::string_view name) {
            return upgrade.findPower(name) ? std::string(name) : renamed(name, RenameScope::Row);
        });
    }
    return checkTagsAreUnique(
               changed.rows, [](const CurveRow& row) { return row.name; }, "a row")
        .and_then([&] {
            return checkTagsAreUnique(
                changed.upgrades, [](const Upgrade& upgrade) { return upgrade.tag; }, "an upgrade");
        })
        .map([&] {
            for (std::size_t index = 0; index < changed.upgrades.size(); ++index) {
                if (changed.upgrades[index].tag != old->upgrades[index].tag) {
                    renameUpgradeReferences(project, old->upgrades[index].tag, changed.upgrades[index].tag);
                }
            }
            project.tables[table].table =
                changed == *old ? old : std::make_shared<const CurveTable>(std::move(changed));
        });
}

void setPowers(Project& project, std::size_t table, std::size_t upgrade, std::vector<Power> powers,
               const std::vector<std::optional<std::size_t>>& sources) {
    CurveTable changed = *project.tables[table].table;
    const Upgrade old = changed.upgrades[upgrade];
    const auto follow = [&](std::string_view name) {
        const auto was = old.findPower(name);
        const auto now = static_cast<std::size_t>(std::find(sources.begin(), sources.end(), was) - sources.begin());
        if (!was) {
            return std::string(name);
        }
        // A deleted power is referred to by its old name, so that it shows as a problem instead of taking another's
        // value.
        if (now == sources.size()) {
            return old.powers[*was].name;
        }
        return isSameTag(name, old.powers[*was].name) ? powers[now].name : std::to_string(now);
    };
    renamePlaceholders(changed.upgrades[upgrade].description, follow);
    for (BoundProperty& binding : project.bindings) {
        if (isSameTag(binding.upgrade, old.tag)) {
            binding.power = follow(binding.power);
        }
    }
    changed.upgrades[upgrade].powers = std::move(powers);
    project.tables[table].table = std::make_shared<const CurveTable>(std::move(changed));
}

} // namespace sightline
