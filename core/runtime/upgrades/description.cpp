#include "upgrades/description.h"

#include "upgrades/tag.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <utility>

namespace sightline {
namespace {

constexpr auto notFound = std::string_view::npos;

std::string_view withoutSpaces(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

int decimalsFor(double value, int digits) {
    return value == 0.0 ? 0 : std::clamp(digits - 1 - static_cast<int>(std::floor(std::log10(std::abs(value)))), 0, 6);
}

double roundedTo(double value, int decimals) {
    const double scale = std::pow(10.0, decimals);
    return std::round(value * scale * (1.0 + 1e-12)) / scale + 0.0;
}

std::string numberText(double value, std::optional<int> decimals) {
    const int places = decimals.value_or(decimalsFor(value, 5));
    std::array<char, 80> buffer{};
    std::string text(buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(),
                                                  roundedTo(value, places), std::chars_format::fixed, places)
                                        .ptr);
    if (!decimals && places > 0) {
        const std::size_t last = text.find_last_not_of('0');
        text.erase(text[last] == '.' ? last : last + 1);
    }
    return text;
}

/// Finds the first of some letters that is outside quotes and braces.
std::size_t findOutside(std::string_view text, std::string_view letters, std::size_t from = 0) {
    bool isQuoted = false;
    int depth = 0;
    for (std::size_t at = from; at < text.size(); ++at) {
        if (isQuoted) {
            isQuoted = text[at] != '"';
            at += text[at] == '\\' ? 1U : 0U;
        } else if (depth == 0 && letters.find(text[at]) != notFound) {
            return at;
        } else {
            isQuoted = text[at] == '"';
            depth = std::max(depth + (text[at] == '{' ? 1 : text[at] == '}' ? -1 : 0), 0);
        }
    }
    return notFound;
}

std::string unquoted(std::string_view form) {
    if (form.size() < 2 || !form.starts_with('"') || !form.ends_with('"')) {
        return std::string(form);
    }
    std::string text;
    for (std::size_t at = 1; at + 1 < form.size(); ++at) {
        text += form[form[at] == '\\' ? ++at : at];
    }
    return text;
}

/// Chooses as Unreal does in English, which has only the forms one and other.
std::optional<std::string> pluralOf(double value, std::string_view format) {
    const std::vector<PluralForm> forms = pluralFormsOf(format);
    for (const std::string_view category : {numberText(std::abs(value), {}) == "1" ? "one" : "other", "other"}) {
        if (const auto found = std::ranges::find(forms, category, &PluralForm::category); found != forms.end()) {
            return found->text;
        }
    }
    return std::nullopt;
}

/// Returns the double that prints like the float: 0.1, not 0.10000000149.
double asWritten(float value) {
    std::array<char, 32> text{};
    const char* end = std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::scientific).ptr;
    const auto digits =
        static_cast<int>(std::count_if(std::as_const(text).data(), std::find(std::as_const(text).data(), end, 'e'),
                                       [](char letter) { return letter >= '0' && letter <= '9'; }));
    return value == 0.0f || !std::isfinite(value)
               ? value
               : roundedTo(value, digits - 1 - static_cast<int>(std::floor(std::log10(std::abs(double{value})))));
}

void appendUnescaped(std::string& out, std::string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool escapes =
            text[at] == '`' && at + 1 < text.size() && std::string_view("{}`|").find(text[at + 1]) != notFound;
        out += text[escapes ? ++at : at];
    }
}

} // namespace

std::vector<PluralForm> pluralFormsOf(std::string_view format) {
    constexpr std::array<std::string_view, 6> categories{"zero", "one", "two", "few", "many", "other"};
    std::vector<PluralForm> forms;
    if (!format.starts_with("plural(") || !format.ends_with(')')) {
        return forms;
    }
    const std::string_view list = format.substr(7, format.size() - 8);
    bool areNamed = true;
    for (std::size_t from = 0; from <= list.size();) {
        const std::size_t end = std::min(findOutside(list, ",|", from), list.size());
        const std::string_view form = withoutSpaces(list.substr(from, end - from));
        const std::size_t equals = form.find('=');
        const auto* category = std::ranges::find(categories, withoutSpaces(form.substr(0, equals)));
        if (equals != notFound && category != categories.end()) {
            forms.push_back({*category, unquoted(withoutSpaces(form.substr(equals + 1)))});
        } else {
            areNamed = false;
            forms.push_back({forms.empty() ? "one" : "other", unquoted(form)});
        }
        from = end + 1;
    }
    const bool isValid =
        std::ranges::count(forms, "other", &PluralForm::category) == 1 && (areNamed || forms.size() == 2);
    return isValid ? forms : std::vector<PluralForm>();
}

std::vector<Placeholder> placeholdersIn(std::string_view text) {
    std::vector<Placeholder> found;
    for (std::size_t at = 0; (at = text.find_first_of("{`", at)) != notFound;) {
        if (text[at] == '`') {
            at += 2;
            continue;
        }
        const std::size_t close = std::min(text.find_first_of("{}", at + 1), text.size());
        const std::string_view inside = text.substr(at + 1, close - at - 1);
        const std::size_t colon = std::min(inside.find(':'), inside.size());
        const bool isClosed = close < text.size() && text[close] == '}';
        Placeholder each{at, isClosed ? close + 1 : close, withoutSpaces(inside.substr(0, colon)),
                         withoutSpaces(inside.substr(std::min(colon + 1, inside.size()))), isClosed};
        if (const std::size_t last =
                text.substr(each.end).starts_with("|plural(") ? findOutside(text, ")", each.end) : notFound;
            last != notFound) {
            each.format = text.substr(each.end + 1, last - each.end);
            each.end = last + 1;
        }
        found.push_back(each);
        at = each.end;
    }
    return found;
}

std::optional<std::string> formatValue(float value, std::string_view format) {
    const double clean = asWritten(value);
    if (format.starts_with("plural(") && format.ends_with(')')) {
        return pluralOf(clean, format);
    }
    std::optional<int> decimals;
    if (!format.empty() && format.back() >= '0' && format.back() <= '6') {
        decimals = format.back() - '0';
        format.remove_suffix(format.size() > 1 && format[format.size() - 2] == '.' ? 2 : 1);
    }
    if (format.empty() || isSameTag(format, "number")) {
        return numberText(clean, decimals);
    }
    if (isSameTag(format, "whole")) {
        return numberText(roundedTo(clean, decimalsFor(clean, 5)), 0);
    }
    if (isSameTag(format, "percent")) {
        return numberText(clean * 100.0, decimals) + "%";
    }
    if (isSameTag(format, "bonus")) {
        const std::string fraction = numberText((roundedTo(value, decimalsFor(value, 6)) - 1.0) * 100.0, decimals);
        return (fraction.starts_with('-') ? "" : "+") + fraction + "%";
    }
    if (isSameTag(format, "multiplier") || isSameTag(format, "seconds")) {
        return numberText(clean, decimals) + (isSameTag(format, "seconds") ? " s" : "×");
    }
    return std::nullopt;
}

std::string fillPlaceholders(std::string_view text,
                             const std::function<std::optional<std::string>(const Placeholder&)>& fill) {
    std::string filled;
    std::size_t done = 0;
    for (const Placeholder& placeholder : placeholdersIn(text)) {
        if (const auto value = placeholder.isClosed ? fill(placeholder) : std::nullopt) {
            appendUnescaped(filled, text.substr(done, placeholder.begin - done));
            filled += *value;
            done = placeholder.end;
        }
    }
    appendUnescaped(filled, text.substr(done));
    return filled;
}

} // namespace sightline
