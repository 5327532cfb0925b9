#include "text/json.h"

#include "text/encoding.h"
#include "text/numbers.h"

#include <fmt/core.h>

#include <set>

namespace sightline {
namespace {

constexpr int deepestNesting = 64;

std::string placeOfByte(std::string_view text, std::size_t byte) {
    const std::string_view before = text.substr(0, byte > 0 ? byte - 1 : 0);
    return fmt::format("line {}, column {}", std::count(before.begin(), before.end(), '\n') + 1,
                       before.size() - (before.rfind('\n') + 1) + 1);
}

void appendJson(std::string& text, const Json& json, std::size_t depth) {
    if (!json.is_structured() || json.empty()) {
        text += compactJson(json);
        return;
    }
    if (json.is_array() && std::all_of(json.begin(), json.end(), [](const Json& item) { return item.is_number(); })) {
        text += replaced(compactJson(json), ",", ", ");
        return;
    }
    text += json.is_array() ? "[" : "{";
    for (auto item = json.begin(); item != json.end(); ++item) {
        text.append(item == json.begin() ? "\n" : ",\n").append(2 * (depth + 1), ' ');
        if (json.is_object()) {
            text.append(compactJson(item.key())).append(": ");
        }
        appendJson(text, *item, depth + 1);
    }
    text.append("\n").append(2 * depth, ' ').append(json.is_array() ? "]" : "}");
}

} // namespace

Result<Json> parseJson(std::string_view text, const std::string& file) {
    std::string refusal;
    std::vector<std::set<std::string>> keysAtDepth(deepestNesting + 2);
    const auto watch = [&](int depth, Json::parse_event_t event, const Json& parsed) {
        const auto level = static_cast<std::size_t>(depth);
        if (depth > deepestNesting) {
            refusal = fmt::format("it is nested more than {} deep.", deepestNesting);
        } else if (event == Json::parse_event_t::object_start) {
            keysAtDepth[level + 1].clear();
        } else if (event == Json::parse_event_t::key && !keysAtDepth[level].insert(parsed.get<std::string>()).second) {
            refusal = fmt::format("the key {} stands twice in one object. Remove one.", compactJson(parsed));
        }
        return depth <= deepestNesting;
    };
    try {
        Json json = Json::parse(text, watch);
        if (!refusal.empty()) {
            return fail(file, "", refusal);
        }
        return json;
    } catch (const Json::parse_error& error) {
        const std::string_view message = error.what();
        const std::string_view detail =
            message.substr(message.find(" - ") == std::string_view::npos ? 0 : message.find(" - ") + 3, 160);
        return fail(
            file, placeOfByte(text, error.byte),
            error.byte > text.size()
                ? "the file is cut off here, or a closing bracket is missing."
                : fmt::format("this is not valid JSON, which has no comments or trailing commas ({}).", detail));
    } catch (const Json::exception&) {
        return fail(file, "", "it holds a number that is too large.");
    }
}

std::string formatJson(const Json& json) {
    std::string text;
    appendJson(text, json, 0);
    return text + "\n";
}

std::string compactJson(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

Json jsonNumber(float value) {
    const bool whole = std::abs(value) < 1e9f && value == std::floor(value);
    return whole ? Json(static_cast<std::int32_t>(value)) : Json(withoutFloatNoise(value));
}

} // namespace sightline
