#include "project/upgrades/patch_notes.h"

#include "base/text/numbers.h"
#include "project/tables/row_index.h"
#include "upgrades/tag.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <set>

namespace sightline {
namespace {

std::string percentRange(const std::vector<double>& changes) {
    if (changes.empty()) {
        return "";
    }
    const auto shown = [](double change) { return (change > 0.0 ? "+" : "") + formatRounded(100.0 * change, 1) + "%"; };
    const std::string low = shown(std::ranges::min(changes));
    const std::string high = shown(std::ranges::max(changes));
    return " (" + (low == high ? low : low + " to " + high) + ")";
}

/// Describes a row's change as "20/24 → 22/26.4 (+10%)", or returns an empty text if its values are the same.
std::string rowChange(const RowIndex& before, const RowIndex& after, std::string_view name, std::string_view format) {
    const auto old = before.rowNamed(name);
    const auto now = after.rowNamed(name);
    if (!old || !now) {
        return old ? "removed" : now ? "added" : "";
    }
    const Effect from = before.table().effectOf(*old);
    const Effect to = after.table().effectOf(*now);
    std::set<float> ranks(before.table().ranks.begin(), before.table().ranks.end());
    ranks.insert(after.table().ranks.begin(), after.table().ranks.end());
    std::vector<std::string> oldValues;
    std::vector<std::string> newValues;
    std::vector<std::string> changedRanks;
    std::vector<double> changes;
    const auto shown = [&](float value) {
        return formatValue(value, format.starts_with("plural") ? "" : format).value_or(formatNumber(value));
    };
    for (const float rank : ranks) {
        const float first = evaluateCurve(from.keys, rank, from.before, from.after);
        const float second = evaluateCurve(to.keys, rank, to.before, to.after);
        if (first == second) {
            continue;
        }
        oldValues.push_back(shown(first));
        newValues.push_back(shown(second));
        changedRanks.push_back(formatNumber(rank));
        if (first != 0.0f) {
            changes.push_back((double{second} - first) / std::abs(first));
        }
    }
    if (changedRanks.empty()) {
        return "";
    }
    return fmt::format("{} → {}{}{}", fmt::join(oldValues, "/"), fmt::join(newValues, "/"), percentRange(changes),
                       changedRanks.size() == ranks.size() ? ""
                                                           : fmt::format(" at rank {}", fmt::join(changedRanks, "/")));
}

const Upgrade* upgradeTagged(const CurveTable& table, std::string_view tag) {
    const auto found =
        std::ranges::find_if(table.upgrades, [&](const Upgrade& each) { return isSameTag(each.tag, tag); });
    return found != table.upgrades.end() ? &*found : nullptr;
}

} // namespace

std::string escapeMarkdown(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (std::string_view(R"(\`*_[]<>&|~#!)").find(letter) != std::string_view::npos) {
            escaped += '\\';
        }
        escaped += letter == '\n' ? ' ' : letter;
    }
    return escaped;
}

std::string patchNotes(const CurveTable& before, const CurveTable& after) {
    const RowIndex oldRows(before);
    const RowIndex newRows(after);
    std::string notes;
    const auto addLine = [&](const std::string& name, const std::string& tag, const std::string& change) {
        notes += change.empty() ? "" : fmt::format("- **{}**: {}\n", escapeMarkdown(name.empty() ? tag : name), change);
    };
    std::set<std::string> covered;
    for (const Upgrade& upgrade : after.upgrades) {
        const Upgrade* old = upgradeTagged(before, upgrade.tag);
        std::vector<std::string> changes;
        for (const Power& power : upgrade.powers) {
            covered.insert(lowerCase(power.row));
            if (const std::string change = rowChange(oldRows, newRows, power.row, power.format); !change.empty()) {
                changes.push_back(escapeMarkdown(power.name) + " " + change);
            }
        }
        if (old == nullptr) {
            changes.insert(changes.begin(), "new");
        } else if (old->topRank != upgrade.topRank) {
            changes.push_back(fmt::format("top rank {} → {}", old->topRank, upgrade.topRank));
        }
        addLine(upgrade.name, upgrade.tag, fmt::format("{}", fmt::join(changes, "; ")));
    }
    for (const Upgrade& upgrade : before.upgrades) {
        addLine(upgrade.name, upgrade.tag, upgradeTagged(after, upgrade.tag) == nullptr ? "removed" : "");
    }
    for (const CurveTable* table : {&after, &before}) {
        for (const CurveRow& row : table->rows) {
            if (covered.insert(lowerCase(row.name)).second) {
                addLine(row.style.label, row.name, rowChange(oldRows, newRows, row.name, ""));
            }
        }
    }
    return notes;
}

} // namespace sightline
