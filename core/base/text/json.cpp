#include "base/text/json.h"

#include "base/text/encoding.h"
#include "base/text/numbers.h"

#include <fmt/format.h>

#include <map>

namespace sightline {
namespace {

constexpr std::size_t maxJsonDepth = 64;
constexpr std::size_t maxJsonKeys = 20'000; // Key lookup in an ordered object takes linear time.
constexpr std::size_t maxJsonValues = 10'000'000;

std::string lineAndColumnAt(std::string_view text, std::size_t byte) {
    const std::string_view before = text.substr(0, byte > 0 ? byte - 1 : 0);
    return fmt::format("line {}, column {}", std::count(before.begin(), before.end(), '\n') + 1,
                       before.size() - (before.rfind('\n') + 1) + 1);
}

/// Lets the parser read a text while someone else watches how far it is.
struct WatchedReader {
    using iterator_category = std::input_iterator_tag; // NOLINT(readability-identifier-naming)
    using value_type = char;                           // NOLINT(readability-identifier-naming)
    using difference_type = std::ptrdiff_t;            // NOLINT(readability-identifier-naming)
    using pointer = const char*;                       // NOLINT(readability-identifier-naming)
    using reference = const char&;                     // NOLINT(readability-identifier-naming)

    const char** position;

    reference operator*() const { return **position; }
    WatchedReader& operator++() {
        ++*position;
        return *this;
    }
    bool operator==(const WatchedReader& other) const { return *position == *other.position; }
};

/// Rejects duplicate keys and oversized documents, which the parser would accept. This is a separate pass because the
/// parser's own callback takes quadratic time on a long list.
struct JsonGuard final : Json::json_sax_t {
    JsonGuard(std::string_view whole, std::span<const JsonListLimit> listLimits) : text(whole), limits(listLimits) {}

    std::string_view text;
    std::span<const JsonListLimit> limits;
    const char* position = text.data();
    std::string rejection;
    std::vector<std::map<std::string, const char*>> open; ///< The keys of each open object, and where they end.
    std::size_t values = 0;
    const JsonListLimit* limit = nullptr; ///< The limit of the top object's current member.
    std::size_t items = 0;

    [[nodiscard]] std::string lineAt(const char* place) const {
        return fmt::format("line {}", std::count(text.data(), place, '\n') + 1);
    }

    bool count() {
        if (++values > maxJsonValues) {
            rejection = fmt::format("it holds more than {} values, which is the limit.", maxJsonValues);
        }
        if (limit != nullptr && open.size() == 2 && ++items > limit->max) {
            rejection = fmt::format("it has more than {} {}, which is the limit. Split it into several files.",
                                    limit->max, limit->key);
        }
        return rejection.empty();
    }

    bool null() override { return count(); }
    bool boolean(bool /*value*/) override { return count(); }
    bool number_integer(number_integer_t /*value*/) override { return count(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count(); }
    bool string(string_t& /*value*/) override { return count(); }
    bool binary(binary_t& /*value*/) override { return count(); }
    bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& /*error*/) override {
        return false;
    }
    bool start_array(std::size_t size) override { return start_object(size); }
    bool end_array() override { return end_object(); }

    bool start_object(std::size_t /*size*/) override {
        count();
        open.emplace_back();
        if (open.size() > maxJsonDepth) {
            rejection = fmt::format("it is nested more than {} deep.", maxJsonDepth);
        }
        return rejection.empty();
    }

    bool end_object() override {
        open.pop_back();
        return true;
    }

    bool key(string_t& name) override {
        if (open.back().size() >= maxJsonKeys) {
            rejection = fmt::format("one object has more than {} keys, which is the limit.", maxJsonKeys);
            return false;
        }
        if (const auto [first, isNew] = open.back().try_emplace(name, position); !isNew) {
            rejection = fmt::format("{} is a duplicate key: its object has it on {} too. A merge can cause this. "
                                    "Combine the two into one, with what you need from each.",
                                    compactJson(name), lineAt(first->second));
        }
        if (open.size() == 1) {
            const auto found = std::ranges::find(limits, name, &JsonListLimit::key);
            limit = found != limits.end() ? &*found : nullptr;
            items = 0;
        }
        return rejection.empty();
    }
};

void appendJson(std::string& text, const Json& json, std::size_t depth) {
    if (!json.is_structured() || json.empty()) {
        text += compactJson(json);
        return;
    }
    if (json.is_array() &&
        std::all_of(json.begin(), json.end(), [](const Json& item) { return item.is_number() || item.is_null(); })) {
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

Result<Json> parseJson(std::string_view text, const std::string& file, std::span<const JsonListLimit> limits) {
    try {
        JsonGuard guard(text, limits);
        const char* end = text.data() + text.size();
        if (!Json::sax_parse(WatchedReader{&guard.position}, WatchedReader{&end}, &guard) && !guard.rejection.empty()) {
            return fail(file, guard.lineAt(guard.position), guard.rejection);
        }
        Json json = Json::parse(text);
        return json;
    } catch (const Json::parse_error& error) {
        const std::string_view message = error.what();
        const std::string_view detail =
            message.substr(message.find(" - ") == std::string_view::npos ? 0 : message.find(" - ") + 3, 160);
        return fail(
            file, lineAndColumnAt(text, error.byte),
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
