#pragma once

#include "simulation/stage/stage.h"

#include <QComboBox>

namespace sightline {

/// Returns the motion whose clip a property chooses, if it is one of those.
[[nodiscard]] std::optional<Motion> motionOfKey(std::string_view key);

/// Fills a combo box with the automatic match and the model's clips, and selects `chosen`. Each item's data is the
/// property's value.
void listClips(QComboBox& box, const Stage& stage, Motion motion, const std::string& chosen);

} // namespace sightline
