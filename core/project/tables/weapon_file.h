#pragma once

#include "base/text/json.h"
#include "project/properties/schema.h"
#include "project/tables/curve_table.h"

namespace sightline {

/// A weapon file (.upgrades) is Sightline's own format, and the only one that stores everything in a table.

template <> const Schema<RowStyle>& schemaOf();
template <> const Schema<SheetChoices>& schemaOf();

[[nodiscard]] bool isWeaponFile(const Json& json);
[[nodiscard]] Result<CurveTable> readWeaponFile(Json json, const std::string& file);
/// The path of a linked sheet is written relative to `folder`.
[[nodiscard]] std::string formatWeaponFile(const CurveTable& table, const Path& folder = {});

} // namespace sightline
