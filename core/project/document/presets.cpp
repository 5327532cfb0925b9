#include "project/document/presets.h"

#include <map>

namespace sightline {
namespace {

/// A property of both circles, such as "radius", or the full key of any other property, which uses only `walk`.
struct PresetValue {
    std::string key;
    float walk = 0.0f;
    float run = 0.0f;
};

Overrides presetOf(std::initializer_list<PresetValue> values) {
    const Schema<ViewSettings>& schema = schemaOf<ViewSettings>();
    Overrides overrides;
    for (const PresetValue& value : values) {
        if (const Property* walk = schema.find(std::string(walkPrefix) + value.key)) {
            setOverride(overrides, slotOf(*walk), value.walk);
            setOverride(overrides, slotOf(*runCircleProperty(schema, *walk)), value.run);
        } else {
            setOverride(overrides, slotOf(*schema.find(value.key)), value.walk);
        }
    }
    return overrides;
}

} // namespace

const std::vector<BuiltInPreset>& builtInPresets() {
    static const std::vector<BuiltInPreset> presets{
        {"Corridor", "Close and low, with small circles, for tight spaces.",
         presetOf({{"radius", 0.3f, 0.6f},
                   {"distance", 3.2f, 4.0f},
                   {"pitch", 12.0f, 12.0f},
                   {"fov", 66.0f, 70.0f},
                   {"cutout.player_radius", 1.0f}})},
        {indoorPresetName, "Near and wide, with calm collision, for rooms with a ceiling.",
         presetOf({{"radius", 0.4f, 0.7f},
                   {"rotation_tightness", 80.0f, 90.0f},
                   {"distance", 3.6f, 4.4f},
                   {"pitch", 16.0f, 16.0f},
                   {"fov", 68.0f, 70.0f},
                   {"camera.collision.mode", static_cast<float>(CollisionMode::Calm)},
                   {"camera.collision.min_distance", 2.2f},
                   {"camera.collision.pull_in_time", 0.7f},
                   {"camera.collision.hold_time", 1.0f},
                   {"camera.collision.ease_out_time", 3.0f},
                   {"cutout.clear_radius", 4.0f}})},
        {"Arena", "High and wide, with large circles that hold still in a fight.",
         presetOf({{"radius", 3.0f, 4.0f},
                   {"rotation_tightness", 220.0f, 260.0f},
                   {"distance", 13.0f, 15.0f},
                   {"pitch", 36.0f, 38.0f},
                   {"fov", 55.0f, 57.0f}})},
        {"Vista", "Far back and nearly level, to show off a view. Add a point of interest.",
         presetOf({{"radius", 1.5f, 2.0f},
                   {"distance", 9.0f, 10.0f},
                   {"pitch", 8.0f, 8.0f},
                   {"fov", 50.0f, 52.0f},
                   {"height", 2.0f, 2.0f},
                   {"rotation_smoothing", 1.2f, 1.2f}})},
        {"Top-down", "Steep and steady, for puzzles and mazes.",
         presetOf({{"radius", 1.0f, 1.5f},
                   {"rotation_tightness", 100'000.0f, 100'000.0f},
                   {"distance", 16.0f, 18.0f},
                   {"pitch", 68.0f, 68.0f},
                   {"fov", 42.0f, 42.0f}})},
        {"Shoulder", "Pinned behind the right shoulder.",
         presetOf({{"radius", 0.0f, 0.2f},
                   {"distance", 2.6f, 3.2f},
                   {"pitch", 10.0f, 10.0f},
                   {"fov", 60.0f, 65.0f},
                   {"offset.right", 0.6f, 0.5f},
                   {"position_smoothing", 0.15f, 0.15f}})},
        {sideOnPresetName, "A rail beside the path. Shots follow the character's facing.",
         presetOf({{"fov", 45.0f, 45.0f}, {"camera.shots_follow", static_cast<float>(AimSource::Facing)}})}};
    return presets;
}

void useIndoorCamera(Project& project) {
    const Overrides& overrides = std::ranges::find(builtInPresets(), indoorPresetName, &BuiltInPreset::name)->overrides;
    for (const Property& property : schemaOf<ViewSettings>().properties()) {
        if (const auto value = findOverride(overrides, slotOf(property))) {
            Schema<ViewSettings>::set(project.game.view, property, {*value});
        }
    }
}

void adoptBuiltInPresets(Project& project) {
    for (const BuiltInPreset& supplied : builtInPresets()) {
        const auto usesIt = [&](const Volume& volume) { return volume.preset == supplied.name; };
        if (std::any_of(project.volumes.begin(), project.volumes.end(), usesIt) &&
            findNamed(project.presets, supplied.name) == nullptr) {
            project.presets.push_back({{supplied.name}, supplied.overrides});
        }
    }
}

Overrides effectiveOverrides(const Project& project, const Volume& volume) {
    const Preset* preset = findNamed(project.presets, volume.preset);
    return preset != nullptr ? mergeOverrides(preset->overrides, volume.settings.overrides) : volume.settings.overrides;
}

StateCamera starterCamera(PlayerState state) {
    StateCamera camera{{labelOf(nameOf(state)) + " camera"}, state};
    if (state == PlayerState::Dash) {
        camera.overrides = presetOf({{"fov", 70.0f, 72.0f}});
        camera.blendTime = 0.3f;
        camera.blendOutTime = 0.8f;
    } else if (state == PlayerState::Glide) {
        camera.overrides = presetOf({{"fov", 72.0f, 74.0f}, {"pitch", 28.0f, 28.0f}});
    } else if (state == PlayerState::Ride) {
        camera.overrides = presetOf({{"distance", 10.0f, 12.5f}, {"height", 0.8f, 0.8f}});
        camera.blendTime = 2.0f;
    }
    return camera;
}

std::string nameOfVolume(const Project& project, VolumeId id) {
    std::string name;
    const auto look = [&](const auto& objects) {
        for (const auto& object : objects) {
            if (object.identity.id == id) {
                name = object.identity.name;
            }
        }
    };
    look(project.volumes);
    look(project.stateCameras);
    return name;
}

std::vector<PlacedVolume> placedVolumes(const Project& project) {
    std::map<std::string_view, std::vector<std::uint32_t>> actors;
    if (std::ranges::any_of(project.volumes, [](const Volume& volume) { return !volume.frame.empty(); })) {
        for (std::uint32_t index = 0; index < project.actors.size(); ++index) {
            actors[project.actors[index].identity.name].push_back(index);
        }
    }
    std::vector<PlacedVolume> placed;
    for (const Volume& volume : project.volumes) {
        placed.push_back({volume.identity.id, volume.settings});
        placed.back().settings.overrides = effectiveOverrides(project, volume);
        for (const std::string& name : volume.frame) {
            std::ranges::copy(actors[name], std::back_inserter(placed.back().settings.frame));
        }
    }
    for (const StateCamera& camera : project.stateCameras) {
        placed.push_back({camera.identity.id,
                          {.priority = camera.priority,
                           .blendTime = camera.blendTime,
                           .blendOutTime = camera.blendOutTime,
                           .overrides = camera.overrides,
                           .state = camera.state}});
    }
    return placed;
}

} // namespace sightline
