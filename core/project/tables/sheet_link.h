#pragma once

#include "base/file.h"

#include <map>
#include <optional>

namespace sightline {

enum class HeaderRow : std::uint8_t { First, None };
enum class Totals : std::uint8_t { Skip, Keep };
enum class DecimalSign : std::uint8_t { Point, Comma };

/// The user's answers about a sheet that can be read in more than one way.
struct SheetChoices {
    std::string sheet{}; ///< The sheet's name in a workbook.
    std::optional<HeaderRow> header{};
    std::optional<Totals> totals{};
    std::optional<DecimalSign> decimal{};

    bool operator==(const SheetChoices&) const = default;
};

/// The sheet whose numbers a table follows.
struct SheetLink {
    Path file{};
    SheetChoices choices{};
    /// A checksum of each row when it was last read, by its name in lower case. Only a row that has changed since is
    /// taken again, so that edits made here last until then.
    std::map<std::string, std::uint32_t> seen{};

    bool operator==(const SheetLink&) const = default;
};

} // namespace sightline
