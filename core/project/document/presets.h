#pragma once

#include "project/document/overrides.h"
#include "project/document/project.h"

namespace sightline {

struct BuiltInPreset {
    std::string name;
    std::string purpose;
    Overrides overrides;
};

[[nodiscard]] const std::vector<BuiltInPreset>& builtInPresets();

inline constexpr const char* indoorPresetName = "Indoor";
inline constexpr const char* sideOnPresetName = "Side-on";

/// Gives the project's own camera the values of the Indoor preset.
void useIndoorCamera(Project& project);

/// Copies each built-in preset that a volume uses into the project, so that a later release cannot change what was
/// tuned.
void adoptBuiltInPresets(Project& project);

/// Returns the preset's overrides merged with the volume's own, which win.
[[nodiscard]] Overrides effectiveOverrides(const Project& project, const Volume& volume);

/// Returns the volumes and state cameras in the runtime's form.
[[nodiscard]] std::vector<PlacedVolume> placedVolumes(const Project& project);

/// Returns a new state camera, with starting overrides that suit the state.
[[nodiscard]] StateCamera starterCamera(PlayerState state);

/// Returns the name of the volume or state camera with this id, or an empty string.
[[nodiscard]] std::string nameOfVolume(const Project& project, VolumeId id);

} // namespace sightline
