#include "project/upgrades/table_problems.h"

#include "base/text/encoding.h"
#include "base/text/nearest_name.h"
#include "base/text/numbers.h"
#include "project/tables/row_index.h"
#include "project/tables/row_rules.h"
#include "project/tables/sheet_words.h"
#include "project/tables/unreal_losses.h"
#include "upgrades/tag.h"

#include <fmt/format.h>

#include <set>

namespace sightline {
namespace {

std::string notAFormat(std::string_view format) {
    return inQuotes(format) + " is not a format. They are number, whole, percent, bonus, multiplier, seconds, a count "
                              "of decimals such as .2, and plural(one,many).";
}

void addTypedNumbers(const Upgrade& upgrade, Warnings& problems) {
    const std::string words = fillPlaceholders(upgrade.description, [](const Placeholder&) { return " "; });
    if (const std::size_t digit = words.find_first_of("0123456789"); digit != std::string::npos) {
        std::string number = words.substr(digit, words.find_first_not_of("0123456789.,%", digit) - digit);
        number.erase(number.find_last_not_of(".,") + 1);
        problems.push_back(
            {"", upgrade.tag,
             "its description has " + number + " typed in, which will not follow the table. Use a placeholder."});
    }
}

/// Finding the nearest name means comparing with every row, so only the first few problems get a suggestion.
class Suggestions {
public:
    explicit Suggestions(const CurveTable& table) : table_(&table) {}

    std::string nearest(std::string_view wanted, std::span<const Power> powers = {}) {
        constexpr int maxSuggestions = 20;
        if (++given_ > maxSuggestions) {
            return {};
        }
        std::vector<std::string> names(powers.size() + table_->rows.size());
        const auto rest = std::ranges::transform(powers, names.begin(), &Power::name).out;
        std::ranges::transform(table_->rows, rest, &CurveRow::name);
        return suggestNearest(wanted, names);
    }

private:
    const CurveTable* table_;
    int given_ = 0;
};

std::vector<std::string> unfilledPlaceholders(std::string_view text, const Upgrade& upgrade, const RowIndex& rows,
                                              Suggestions& suggestions) {
    std::vector<std::string> causes;
    for (const Placeholder& placeholder : placeholdersIn(text)) {
        const std::string written = inQuotes(text.substr(placeholder.begin, placeholder.end - placeholder.begin));
        const auto power = upgrade.findPower(placeholder.name);
        if (!placeholder.isClosed) {
            causes.push_back(written + " has no closing brace. Write `{ for a plain one.");
        } else if (!rows.rowNamed(power ? upgrade.powers[*power].row : placeholder.name)) {
            causes.push_back("the placeholder " + written + " has no row." +
                             (power ? "" : suggestions.nearest(placeholder.name, upgrade.powers)));
        } else if (!formatValue(1.0f, placeholder.format)) {
            causes.push_back(notAFormat(placeholder.format));
        }
    }
    return causes;
}

/// Reports a text such as "1 echoes".
void addWrongPlural(const Upgrade& upgrade, const RowIndex& rows, Warnings& problems) {
    const std::string_view text = upgrade.description;
    for (const Placeholder& placeholder : placeholdersIn(text)) {
        const std::string_view rest = text.substr(placeholder.end);
        const std::string_view word =
            rest.starts_with(' ') ? rest.substr(1, rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz", 1) - 1) : "";
        if (word.size() < 4 || !word.ends_with('s') || word.ends_with("ss") || word.ends_with("us") ||
            isOneOf(word, {"this", "does", "always", "towards"})) {
            continue;
        }
        const std::string_view alone = text.substr(placeholder.begin, placeholder.end - placeholder.begin);
        const std::vector<Effect> effects = rows.effectsFor(upgrade, alone);
        for (int rank = 1; rank <= upgrade.topRank; ++rank) {
            if (describeAt(alone, upgrade, effects, static_cast<float>(rank)) == "1") {
                problems.push_back(
                    {"", upgrade.tag,
                     fmt::format(
                         R"(at rank {} its description reads "1 {}". Use {{{}:plural(one,many)}} for that word.)", rank,
                         word, placeholder.name)});
                break;
            }
        }
    }
}

void addBrokenRule(const CurveTable& table, const CurveRow& row, Warnings& problems) {
    const RowRules rules = rulesOf(row);
    for (std::size_t column = 0; column < table.ranks.size(); ++column) {
        if (const std::string breach = row.cells[column] ? rules.breach(*row.cells[column]) : ""; !breach.empty()) {
            problems.push_back({"", row.name,
                                fmt::format("rank {} ({}) {}.", formatNumber(table.ranks[column]),
                                            formatNumber(*row.cells[column]), breach)});
            return;
        }
    }
}

void addUpgradeProblems(const CurveTable& table, Warnings& problems) {
    const RowIndex rows(table);
    Suggestions suggestions(table);
    std::set<std::string> used;
    for (const Upgrade& upgrade : table.upgrades) {
        for (const Power& power : upgrade.powers) {
            used.insert(lowerCase(power.row));
            if (const auto row = rows.rowNamed(power.row); !row || !formatValue(1.0f, power.format)) {
                problems.push_back(
                    {"", upgrade.tag,
                     "its power " + inQuotes(power.name) + ": " +
                         (row ? notAFormat(power.format)
                              : "there is no row " + inQuotes(power.row) + "." + suggestions.nearest(power.row))});
            }
        }
        for (const Placeholder& placeholder : placeholdersIn(upgrade.description)) {
            used.insert(lowerCase(placeholder.name));
        }
        for (const std::string& cause : unfilledPlaceholders(upgrade.description, upgrade, rows, suggestions)) {
            problems.push_back({"", upgrade.tag, cause});
        }
        addTypedNumbers(upgrade, problems);
        addWrongPlural(upgrade, rows, problems);
    }
    for (const CurveRow& row : table.rows) {
        if (!table.upgrades.empty() && !used.contains(lowerCase(row.name))) {
            problems.push_back({"", row.name, "no upgrade uses this row."});
        }
    }
}

/// Calls `visit(parent, word)` for each word of a tag.
template <class Visit> void forEachWord(std::string_view tag, const Visit& visit) {
    for (std::size_t from = 0; from <= tag.size();) {
        const std::size_t dot = std::min(tag.find('.', from), tag.size());
        visit(lowerCase(tag.substr(0, from)), tag.substr(from, dot - from));
        from = dot + 1;
    }
}

/// Reports a word that is a typo away from a more common word under the same parent tag. Words with digits are skipped.
void addTypos(const CurveTable& table, Warnings& problems) {
    struct Use {
        std::string_view spelling;
        int rows = 0;
    };
    std::map<std::string, std::map<std::string, Use>> children;
    for (const CurveRow& row : table.rows) {
        forEachWord(row.name, [&](const std::string& parent, std::string_view word) {
            if (word.size() >= 4 && word.find_first_of("0123456789") == std::string_view::npos) {
                ++children[parent].try_emplace(lowerCase(word), Use{word}).first->second.rows;
            }
        });
    }
    std::map<std::pair<std::string, std::string>, std::string_view> meant;
    for (const auto& [parent, words] : children) {
        constexpr std::size_t maxComparedWords = 500;
        for (const auto& [common, commonUse] : words) {
            if (commonUse.rows == 1 || words.size() > maxComparedWords) {
                continue;
            }
            for (const auto& [rare, rareUse] : words) {
                if (rareUse.rows < commonUse.rows && editDistance(rare, common) <= (common.size() >= 8 ? 2U : 1U)) {
                    meant[{parent, rare}] = commonUse.spelling;
                }
            }
        }
    }
    if (meant.empty()) {
        return;
    }
    for (const CurveRow& row : table.rows) {
        forEachWord(row.name, [&](const std::string& parent, std::string_view word) {
            if (const auto found = meant.find({parent, lowerCase(word)}); found != meant.end()) {
                problems.push_back({"", row.name,
                                    fmt::format("{} looks like a typo of {}, which its neighbours have.",
                                                inQuotes(word), inQuotes(found->second))});
            }
        });
    }
}

void addRankRegression(const CurveTable& table, const CurveRow& row, Warnings& problems) {
    const float sign = row.better() == Better::Higher ? 1.0f : -1.0f;
    std::optional<std::size_t> last;
    for (std::size_t column = 0; column < table.ranks.size(); ++column) {
        if (row.cells[column] && last && sign * *row.cells[column] < sign * *row.cells[*last]) {
            problems.push_back({"", row.name,
                                fmt::format("rank {} ({}) is worse than rank {} ({}), where {} is better.",
                                            formatNumber(table.ranks[column]), formatNumber(*row.cells[column]),
                                            formatNumber(table.ranks[*last]), formatNumber(*row.cells[*last]),
                                            sign > 0.0f ? "higher" : "lower")});
            return;
        }
        if (row.cells[column]) {
            last = column;
        }
    }
}

} // namespace

std::vector<std::string> findUnfilledPlaceholders(std::string_view text, const Upgrade& upgrade,
                                                  const CurveTable& table) {
    Suggestions suggestions(table);
    return unfilledPlaceholders(text, upgrade, RowIndex(table), suggestions);
}

Warnings findProblems(const CurveTable& table) {
    Warnings problems;
    addUpgradeProblems(table, problems);
    addTypos(table, problems);
    for (const CurveRow& row : table.rows) {
        addRankRegression(table, row, problems);
        addBrokenRule(table, row, problems);
    }
    // JSON keeps blank cells. Losses that concern the whole file are reported on export instead.
    for (Problem& loss : findLosses(table, TableFormat::UnrealJson)) {
        if (!loss.place.empty()) {
            problems.push_back(std::move(loss));
        }
    }
    return problems;
}

} // namespace sightline
