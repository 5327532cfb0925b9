#pragma once

#include "editing/selection.h"

#include <QString>

namespace sightline {

struct OutlinerRow {
    ObjectRef object;
    std::string name;
    std::string_view icon;
    bool hasFlags = false; ///< Whether it can be hidden and locked.
    bool hidden = false;
    bool locked = false;
    bool off = false; ///< This is set for a level object that is not drawn or does not collide.
    bool inherited = false;
};

struct OutlinerGroup {
    QString title;
    std::vector<OutlinerRow> rows;
};

/// Returns the outliner's contents. The groups and their order never change.
[[nodiscard]] std::vector<OutlinerGroup> outlinerGroups(const Project& project, const Stage& stage);

} // namespace sightline
