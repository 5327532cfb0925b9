#include "simulation/checks/differences.h"

#include "base/text/numbers.h"
#include "project/document/overrides.h"
#include "project/document/project_properties.h"
#include "project/upgrades/table_diff.h"

namespace sightline {
namespace {

constexpr const char* absent = "–";

template <class Owner>
void compareOwners(const Owner& a, const Owner& b, const std::string& prefix, std::vector<Difference>& found) {
    for (const Property& property : schemaOf<Owner>().properties()) {
        const PropertyValue first = Schema<Owner>::get(a, property);
        const PropertyValue second = Schema<Owner>::get(b, property);
        if (first != second && !property.editorOnly) {
            found.push_back({prefix + property.key, property.format(first), property.format(second)});
        }
    }
    if constexpr (HasOverrides<Owner>) {
        for (const Property& property : schemaOf<ViewSettings>().properties()) {
            const auto shown = [&](const Owner& owner) {
                const auto value = findOverride(overridesOf(owner), slotOf(property));
                return value ? property.format({.number = *value}) : absent;
            };
            if (shown(a) != shown(b)) {
                found.push_back({prefix + property.key, shown(a), shown(b)});
            }
        }
    }
}

template <class Object>
void compareLists(const std::vector<Object>& a, const std::vector<Object>& b, std::vector<Difference>& found) {
    std::map<std::uint32_t, const Object*> unmatched;
    for (const Object& object : a) {
        unmatched[object.identity.id] = &object;
    }
    for (const Object& object : b) {
        const auto old = unmatched.extract(object.identity.id);
        if (!old) {
            found.push_back({object.identity.name, absent, "added"});
        } else if (*old.mapped() != object) {
            compareOwners(*old.mapped(), object, object.identity.name + ": ", found);
        }
    }
    for (const auto& [id, object] : unmatched) {
        found.push_back({object->identity.name, "present", absent});
    }
}

void compareCells(const CurveTable& a, const CurveTable& b, std::vector<Difference>& found) {
    constexpr std::size_t maxCells = 200;
    const TableDiff diff = diffTables(a, b, maxCells);
    for (const CellChange& cell : diff.cells) {
        found.push_back({cell.row + ", rank " + formatNumber(cell.rank),
                         cell.before ? formatNumber(*cell.before) : absent,
                         cell.after ? formatNumber(*cell.after) : absent});
    }
    if (diff.count > maxCells) {
        found.push_back({std::to_string(diff.count - maxCells) + " more cells", absent, "changed"});
    }
    for (const std::string& other : diff.others) {
        found.push_back({other, absent, "changed"});
    }
}

void compareTables(const std::vector<ProjectTable>& a, const std::vector<ProjectTable>& b,
                   std::vector<Difference>& found) {
    for (const ProjectTable& entry : b) {
        const auto old = std::ranges::find(a, entry.id, &ProjectTable::id);
        if (old == a.end()) {
            found.push_back({toUtf8(entry.file.filename()), absent, "added"});
        } else if (old->table && entry.table && old->table != entry.table) {
            compareCells(*old->table, *entry.table, found);
        }
    }
    for (const ProjectTable& entry : a) {
        if (std::ranges::count(b, entry.id, &ProjectTable::id) == 0) {
            found.push_back({toUtf8(entry.file.filename()), "present", absent});
        }
    }
}

} // namespace

std::vector<Difference> differencesBetween(const Project& a, const Project& b) {
    std::vector<Difference> found;
    compareOwners(a, b, "", found);
    forEachListMember([&]<class Object>(std::vector<Object> Project::*list) {
        if constexpr (Object::info.affectsPlay) {
            compareLists(a.*list, b.*list, found);
        }
    });
    compareTables(a.tables, b.tables, found);
    return found;
}

} // namespace sightline
