#pragma once

#include "project/document/list_patch.h"
#include "project/document/project.h"

#include <functional>

namespace sightline {

/// The difference between two versions of a project. Its size follows the edit's, not the project's.
class ProjectPatch {
public:
    /// Makes the patch that turns `from` into `to`.
    ProjectPatch(const Project& from, const Project& to);

    /// Turns `project` into the other version, and this patch into the one that turns it back.
    void toggle(Project& project);

private:
    /// Covers a table that both versions have at the same index.
    struct TablePatch {
        std::size_t index = 0;
        bool differs = false;
        std::vector<float> ranks{};
        ListPatch<CurveRow> rows{};
        ListPatch<Upgrade> upgrades{};
        std::optional<SheetLink> link{};
        /// Projects compare their tables by address, so the other version's is reused for as long as it exists.
        std::weak_ptr<const CurveTable> whole{};
    };

    Project rest_; ///< The other version, without its objects and the tables that have a patch.
    std::vector<std::function<void(Project&)>> parts_; ///< Each toggles one list of objects.
    std::vector<TablePatch> tables_;
};

} // namespace sightline
