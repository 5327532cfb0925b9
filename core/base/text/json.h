#pragma once

#include "base/result.h"

#include <nlohmann/json.hpp>
#include <span>

namespace sightline {

using Json = nlohmann::ordered_json;

/// The most items that the list under a key of the top object may have.
struct JsonListLimit {
    std::string_view key;
    std::size_t max = 0;
};

/// Errors give the line and column. A duplicate key is an error, because one of its values would be lost. The limits
/// are checked before anything is built.
[[nodiscard]] Result<Json> parseJson(std::string_view text, const std::string& file,
                                     std::span<const JsonListLimit> limits = {});

/// Writes one value per line, so that files diff and merge well. A list of numbers stays on one line.
[[nodiscard]] std::string formatJson(const Json& json);

/// Writes the JSON on a single line.
[[nodiscard]] std::string compactJson(const Json& json);

/// Returns a number that prints as 0.1 rather than 0.10000000149, and as 2 rather than 2.0.
[[nodiscard]] Json jsonNumber(float value);

} // namespace sightline
