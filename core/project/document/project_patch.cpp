#include "project/document/project_patch.h"

#include "project/document/list_patch.h"

namespace sightline {
namespace {

void swapLists(Project& a, Project& b) {
    forEachListMember([&](auto list) { std::swap(a.*list, b.*list); });
}

} // namespace

ProjectPatch::ProjectPatch(const Project& from, const Project& to) {
    forEachListMember([&]<class Object>(std::vector<Object> Project::*list) {
        ListPatch<Object> patch(from.*list, to.*list, [](const Object& object) { return object.identity.id; });
        if (!patch.isEmpty()) {
            parts_.emplace_back(
                [list, patch = std::move(patch)](Project& project) mutable { patch.toggle(project.*list); });
        }
    });
    rest_ = to;
    forEachListMember([&]<class Object>(std::vector<Object> Project::*list) { rest_.*list = std::vector<Object>(); });

    for (std::size_t index = 0; index < std::min(from.tables.size(), to.tables.size()); ++index) {
        const ProjectTable& before = from.tables[index];
        const ProjectTable& after = to.tables[index];
        if (before.id != after.id || !before.table || !after.table) {
            continue;
        }
        rest_.tables[index].table = nullptr;
        TablePatch& patch = tables_.emplace_back(TablePatch{index});
        if (before.table != after.table) {
            patch.differs = true;
            patch.ranks = after.table->ranks;
            patch.link = after.table->link;
            patch.rows = {before.table->rows, after.table->rows,
                          [](const CurveRow& row) { return std::string_view(row.name); }};
            patch.upgrades = {before.table->upgrades, after.table->upgrades,
                              [](const Upgrade& each) { return std::string_view(each.tag); }};
            patch.whole = after.table;
        }
    }
}

void ProjectPatch::toggle(Project& project) {
    std::swap(project, rest_);
    swapLists(project, rest_);
    for (const auto& part : parts_) {
        part(project);
    }
    for (TablePatch& patch : tables_) {
        auto& table = project.tables[patch.index].table;
        table = std::exchange(rest_.tables[patch.index].table, nullptr);
        if (!patch.differs) {
            continue;
        }
        auto other = std::make_shared<CurveTable>(*table);
        std::swap(other->link, patch.link);
        std::swap(other->ranks, patch.ranks);
        patch.rows.toggle(other->rows);
        patch.upgrades.toggle(other->upgrades);
        const auto same = std::exchange(patch.whole, table).lock();
        table = same ? same : other;
    }
}

} // namespace sightline
