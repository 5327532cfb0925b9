#include "project/document/consistency.h"

#include "base/text/encoding.h"
#include "base/text/nearest_name.h"
#include "project/document/outline.h"
#include "project/document/presets.h"
#include "project/document/project_properties.h"
#include "project/document/signals.h"

#include <fmt/format.h>

#include <unordered_map>

namespace sightline {
namespace {

void followVolumeEdit(const VolumeSettings& before, VolumeSettings& volume) {
    VolumeShape& shape = volume.shape;
    // A size of 0 is left unchanged, so that validation rejects it.
    if (shape.size.minCoeff() > 0.0f) {
        if (shape.outline != before.shape.outline) {
            sizeFromOutline(shape);
        } else {
            outlineFromSize(shape);
        }
    }
    if (volume.heading == before.heading) {
        return;
    }
    if (volume.heading == Heading::Line && volume.line.empty()) {
        const Vec2 half =
            shape.size.x() > shape.size.z() ? Vec2(shape.size.x() / 2.0f, 0.0f) : Vec2(0.0f, -shape.size.z() / 2.0f);
        volume.line = {-half, half};
    } else if (volume.heading == Heading::Point && volume.point.isZero()) {
        volume.point = toMillimetres(shape.toWorld({0.0f, 2.0f, -shape.size.z() / 2.0f - 10.0f}));
    }
}

/// Returns a rail along the volume's longer side, from which the whole volume is seen side-on.
std::vector<Vec3> railBeside(const VolumeShape& shape) {
    constexpr float distance = 8.0f;
    const bool alongX = shape.size.x() >= shape.size.z();
    const Vec3 half = shape.size / 2.0f;
    const Vec3 along = alongX ? Vec3(half.x(), 0.0f, 0.0f) : Vec3(0.0f, 0.0f, half.z());
    const Vec3 aside =
        (alongX ? Vec3(0.0f, 0.0f, half.z() + distance) : Vec3(half.x() + distance, 0.0f, 0.0f)) + up(3.5f - half.y());
    return {toMillimetres(shape.toWorld(aside - along)), toMillimetres(shape.toWorld(aside + along))};
}

/// Gives a rig that was just chosen an eye or a rail to start from.
void followRigEdit(const Volume& before, Volume& volume) {
    RigSettings& rig = volume.settings.rig;
    const VolumeShape& shape = volume.settings.shape;
    if (volume.preset == sideOnPresetName && before.preset != volume.preset && rig.kind == RigKind::Follow) {
        rig.kind = RigKind::Rail;
    }
    if (rig.kind == before.settings.rig.kind) {
        return;
    }
    if (rig.kind == RigKind::Rail && rig.rail.empty()) {
        rig.rail = railBeside(shape);
    } else if (rig.kind == RigKind::Fixed && rig.eye.isZero()) {
        rig.eye = toMillimetres(shape.toWorld(0.45f * shape.size));
    }
}

void followPresetEdits(const Project& before, Project& after) {
    for (Volume& volume : after.volumes) {
        const Preset* old = findNamed(before.presets, volume.preset);
        if (old == nullptr) {
            continue;
        }
        const auto same = std::find_if(after.presets.begin(), after.presets.end(),
                                       [&](const Preset& each) { return each.identity.id == old->identity.id; });
        if (same != after.presets.end()) {
            volume.preset = same->identity.name;
        } else if (old->identity.inherited || !after.extends ||
                   findNamed(after.extends->project.presets, volume.preset) == nullptr) {
            volume.settings.overrides = mergeOverrides(old->overrides, volume.settings.overrides);
            volume.preset.clear();
        }
    }
}

/// Gives a renamed build, enemy or metric's new name to the bounds that name it.
template <class Object>
void followRenames(const std::vector<Object>& before, const std::vector<Object>& after, std::vector<Bound>& bounds,
                   std::string Bound::*member) {
    for (std::size_t index = 0; index < std::min(before.size(), after.size()); ++index) {
        for (Bound& bound : bounds) {
            if (before[index].identity.id == after[index].identity.id && bound.*member == before[index].identity.name) {
                bound.*member = after[index].identity.name;
            }
        }
    }
}

template <class Owner> Result<void> checkRanges(const Owner& owner) {
    for (const Property& property : schemaOf<Owner>().properties()) {
        if (property.type == PropertyType::Number || property.type == PropertyType::Vector ||
            property.type == PropertyType::Points || property.type == PropertyType::Curve) {
            if (const auto checked = property.check(Schema<Owner>::get(owner, property)); !checked) {
                return fail("", property.key, checked.error().cause);
            }
        }
    }
    return {};
}

Result<void> checkOverrides(const Overrides& overrides) {
    for (const Property& property : schemaOf<ViewSettings>().properties()) {
        const auto value =
            property.type == PropertyType::Number ? findOverride(overrides, slotOf(property)) : std::nullopt;
        if (const auto checked = value ? property.check({.number = *value}) : Result<void>(); !checked) {
            return fail("", "overrides." + property.key, checked.error().cause);
        }
    }
    return {};
}

Result<void> checkObject(const Volume& volume, const Project& project) {
    const VolumeSettings& settings = volume.settings;
    if (settings.shape.kind == ShapeKind::Prism) {
        if (const auto checked = checkOutline(settings.shape.outline); !checked) {
            return fail("", "outline", checked.error().cause);
        }
    }
    if (settings.heading == Heading::Line && (settings.line.size() < 2 || boundsOf(settings.line).sizes().isZero())) {
        return fail("", "line", "a heading that follows a line needs at least two different points.");
    }
    if (const std::vector<Vec3>& rail = settings.rig.rail;
        settings.rig.kind == RigKind::Rail && std::ranges::adjacent_find(rail, std::not_equal_to<>()) == rail.end()) {
        return fail("", "rail",
                    "a rail needs at least two different points. For a camera in one place, use the fixed rig.");
    }
    if (settings.minPitch > settings.maxPitch) {
        return fail("", "min_pitch", "it must not be above max_pitch.");
    }
    if (!volume.preset.empty() && findNamed(project.presets, volume.preset) == nullptr) {
        std::vector<std::string> names;
        names.reserve(project.presets.size() + builtInPresets().size());
        for (const Preset& preset : project.presets) {
            names.push_back(preset.identity.name);
        }
        for (const BuiltInPreset& preset : builtInPresets()) {
            names.push_back(preset.name);
        }
        return fail("", "preset",
                    fmt::format("there is no preset called {}.{}", inQuotes(volume.preset),
                                suggestNearest(volume.preset, names)));
    }
    return checkOverrides(settings.overrides);
}

Result<void> checkObject(const Preset& preset, const Project& project) {
    if (findNamed(project.presets, preset.identity.name) != &preset) {
        return fail("", "name", "another preset has this name, so volumes could not tell them apart.");
    }
    return checkOverrides(preset.overrides);
}

Result<void> checkObject(const StateCamera& camera, const Project& /*project*/) {
    return checkOverrides(camera.overrides);
}

Result<void> checkObject(const ProjectTake& take, const Project& project) {
    if (take.teammate &&
        static_cast<std::size_t>(std::ranges::count(project.takes, true, &ProjectTake::teammate)) > maxTeammates) {
        return fail("", "teammate", "at most three takes can play as teammates.");
    }
    return {};
}

template <class Object> Result<void> checkObject(const Object& /*object*/, const Project& /*project*/) { return {}; }

} // namespace

void propagateEdit(const Project& before, Project& after) {
    std::unordered_map<std::uint32_t, const Volume*> earlier;
    for (const Volume& volume : before.volumes) {
        earlier[volume.identity.id] = &volume;
    }
    for (Volume& volume : after.volumes) {
        const auto old = earlier.find(volume.identity.id);
        followVolumeEdit(old != earlier.end() ? old->second->settings : VolumeSettings(), volume.settings);
        if (old != earlier.end()) {
            followRigEdit(*old->second, volume);
        }
    }
    followPresetEdits(before, after);
    followActorRenames(before, after);
    followRenames(before.builds, after.builds, after.bounds, &Bound::build);
    followRenames(before.enemies, after.enemies, after.bounds, &Bound::enemy);
    followRenames(before.metrics, after.metrics, after.bounds, &Bound::figure);
    adoptBuiltInPresets(after);
    std::erase_if(after.imported,
                  [](const ImportedObject& object) { return object == ImportedObject{{object.identity.name}}; });
}

Result<void> checkProject(const Project& project, const Project* valid) {
    Result<void> outcome = checkRanges(project);
    const bool samePresets = valid != nullptr && valid->presets == project.presets;
    forEachListMember([&]<class Object>(std::vector<Object> Project::*member) {
        const char* list = Object::info.listKey;
        const std::vector<Object>& objects = project.*member;
        const auto known = samePresets ? std::span(valid->*member) : std::span<const Object>();
        if (outcome && objects.size() > Object::info.maxCount) {
            outcome = fail("", list,
                           fmt::format("that would make {}, and the limit is {}. Split the project.", objects.size(),
                                       Object::info.maxCount));
        }
        for (std::size_t index = 0; index < objects.size() && outcome; ++index) {
            const Object& object = objects[index];
            if (index < known.size() && known[index] == object) {
                continue;
            }
            if (object.identity.name.empty()) {
                outcome = fail("", fmt::format("{}.{}.name", list, index), "a name cannot be empty.");
                return;
            }
            outcome = checkRanges(object)
                          .and_then([&] { return checkObject(object, project); })
                          .map_error([&](const Problem& problem) {
                              return Problem{
                                  "", fmt::format("{}.{}.{} ({})", list, index, problem.place, object.identity.name),
                                  problem.cause};
                          });
        }
    });
    return outcome;
}

} // namespace sightline
