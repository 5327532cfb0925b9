#include "project/tables/row_rules.h"

#include "base/text/numbers.h"
#include "upgrades/tag.h"

namespace sightline {
namespace {

/// "Upgrade.Sword.ManaCost" has the words upgrade, sword, mana and cost.
bool hasWord(std::string_view name, std::initializer_list<std::string_view> wanted) {
    std::size_t start = 0;
    for (std::size_t at = 0; at <= name.size(); ++at) {
        const char letter = at < name.size() ? name[at] : '.';
        const bool parts = letter == '.' || letter == '_' || letter == ' ' || letter == '-';
        if (parts || (at > 0 && letter >= 'A' && letter <= 'Z' && name[at - 1] >= 'a' && name[at - 1] <= 'z')) {
            const std::string_view word = name.substr(start, at - start);
            if (std::ranges::any_of(wanted, [&](std::string_view each) { return isSameTag(each, word); })) {
                return true;
            }
            start = parts ? at + 1 : at;
        }
    }
    return false;
}

template <class Test> bool everyValue(const CurveRow& row, const Test& test) {
    return std::ranges::all_of(row.cells.list(),
                               [&](const std::optional<float>& cell) { return !cell || test(*cell); });
}

std::optional<Better> betterByName(std::string_view name) {
    if (hasWord(name, {"reduction", "recovery", "refund", "resistance"})) {
        return Better::Higher;
    }
    const bool isWait =
        hasWord(name, {"time", "duration"}) && hasWord(name, {"charge", "cast", "reload", "draw", "respawn", "swap"});
    if (isWait || hasWord(name, {"taken", "received", "penalty"}) ||
        (hasWord(name, {"self"}) && hasWord(name, {"damage"})) ||
        (hasWord(name, {"cooldown", "cost", "delay", "interval", "recoil", "windup", "price"}) &&
         !hasWord(name, {"rate", "speed", "damage"}))) {
        return Better::Lower;
    }
    if (hasWord(name, {"damage", "dmg",     "dps",   "health",      "hp",    "heal",     "chance", "range",  "reach",
                       "radius", "speed",   "rate",  "armour",      "armor", "shield",   "power",  "attack", "strength",
                       "crit",   "targets", "shots", "projectiles", "ammo",  "capacity", "bonus"})) {
        return Better::Higher;
    }
    return std::nullopt;
}

} // namespace

std::optional<Better> guessBetter(const CurveRow& row) {
    std::optional<float> last;
    bool rises = false;
    bool falls = false;
    for (const std::optional<float>& cell : row.cells.list()) {
        if (cell) {
            rises = rises || (last && *cell > *last);
            falls = falls || (last && *cell < *last);
            last = cell;
        }
    }
    // A cost often rises with the rank, but damage that only falls is probably not what its name says.
    if (const auto named = betterByName(row.name)) {
        return named == Better::Higher && falls && !rises ? std::nullopt : named;
    }
    return rises == falls ? std::nullopt : std::optional(rises ? Better::Higher : Better::Lower);
}

Better CurveRow::better() const { return style.better ? *style.better : guessBetter(*this).value_or(Better::Higher); }

float CurveRow::neutral() const {
    return (style.neutral ? style.neutral == Neutral::One
                          : hasWord(name, {"multiplier", "mult", "mul", "scale", "factor"}))
               ? 1.0f
               : 0.0f;
}

RowRules rulesOf(const CurveRow& row) {
    const RowStyle& style = row.style;
    const auto exact = [](const std::optional<float>& value) {
        return value ? std::optional(withoutFloatNoise(*value)) : std::nullopt;
    };
    RowRules rules{exact(style.min), exact(style.max), exact(style.step)};
    const std::string_view lastWord = std::string_view(row.name).substr(row.name.rfind('.') + 1);
    const bool isCount =
        hasWord(lastWord, {"count", "num", "targets", "shots", "projectiles", "pellets", "charges", "stacks", "bounces",
                           "echoes", "hits", "jumps", "slots", "ammo", "magazine", "pierce"}) &&
        !hasWord(lastWord, {"damage", "speed", "rate", "per", "range"}) && row.neutral() == 0.0f &&
        everyValue(row, [](float value) { return value == std::round(value); });
    if (style.whole.value_or(isCount)) {
        rules.step = std::max(std::round(rules.step.value_or(1.0)), 1.0);
    }
    if (!rules.max && row.neutral() == 0.0f && hasWord(lastWord, {"chance", "probability"})) {
        rules.max = everyValue(row, [](float value) { return value < 2.0f; }) ? 1.0 : 100.0;
    }
    return rules;
}

double RowRules::nearestAllowed(double value) const {
    const auto toStep = [&](double number, double (*rounding)(double)) {
        return step ? rounding(number / *step) * *step : number;
    };
    value = toStep(value, [](double steps) { return std::round(steps * (1.0 + 1e-9)); });
    if (max) {
        value = std::min(value, toStep(*max, [](double steps) { return std::floor(steps + 1e-6); }));
    }
    return min ? std::max(value, toStep(*min, [](double steps) { return std::ceil(steps - 1e-6); })) : value;
}

std::string RowRules::breach(float value) const {
    const auto shown = [](double number) { return formatNumber(static_cast<float>(number)); };
    if (min && value < static_cast<float>(*min)) {
        return "is below its minimum of " + shown(*min);
    }
    if (max && value > static_cast<float>(*max)) {
        return "is above its maximum of " + shown(*max);
    }
    if (step && std::abs(std::remainder(withoutFloatNoise(value), *step)) > 1e-4 * *step) {
        return *step == 1.0 ? "is not a whole number" : "is not a multiple of " + shown(*step);
    }
    return "";
}

} // namespace sightline
