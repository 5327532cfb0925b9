#include "level/import/object_names.h"

#include "base/file.h"

#include <charconv>
#include <unordered_map>

namespace sightline {
namespace {

constexpr std::string_view digits = "0123456789";

/// Returns the name in lower case, without Maya's namespace or the ".001" that Blender gives to a copy.
std::string plainName(std::string_view name) {
    name.remove_prefix(name.rfind(':') + 1);
    const std::size_t last = name.find_last_not_of(digits);
    const bool isCopy = last != std::string_view::npos && last + 1 < name.size() && name[last] == '.';
    return lowerCase(isCopy ? name.substr(0, last) : name);
}

std::string lettersOf(std::string_view name) {
    std::string letters = plainName(name);
    std::erase_if(letters, [](char letter) { return letter > 0 && (letter < 'a' || letter > 'z'); });
    return letters;
}

/// Godot takes the word after a `$` anywhere, or after a `-` or `_` at the end. It ignores trailing numbers.
bool hasGodotSuffix(std::string_view name, const std::string& word) {
    const std::string lower = lowerCase(name.substr(0, name.find_last_not_of("0123456789 _.") + 1));
    return lower.ends_with('-' + word) || lower.ends_with('_' + word) || lower.find('$' + word) != std::string::npos;
}

/// Returns what follows the prefix of an Unreal collision hull, or nothing if the name has no such prefix.
std::optional<std::string> afterHullPrefix(std::string_view name) {
    const std::string plain = plainName(name);
    for (const std::string_view prefix : {"ucx_", "ubx_", "usp_", "ucp_", "mcdcx_"}) {
        if (plain.starts_with(prefix)) {
            return plain.substr(prefix.size());
        }
    }
    return std::nullopt;
}

/// Copies of an object often share its name, and a collider replaces only the copy that is nearest to it.
LevelObject& nearestTo(const Vec3& point, const std::vector<LevelObject*>& objects) {
    return **std::ranges::min_element(objects, {}, [&](const LevelObject* object) {
        return std::pair(object->bounds.squaredExteriorDistance(point),
                         (object->bounds.center() - point).squaredNorm());
    });
}

/// The engines build a hull from its vertices alone, so its winding means nothing. Unreal exports it inside out.
void windHullsOutward(Level& level, const std::vector<bool>& isHull) {
    Mesh& mesh = level.mesh;
    for (const Surface& surface : level.surfaces) {
        if (!isHull[surface.object]) {
            continue;
        }
        const Vec3 centre = level.placementOf(surface).inverse() * level.objects[surface.object].bounds.center();
        double volume = 0.0;
        for (std::size_t index = surface.firstTriangle; index < surface.firstTriangle + surface.triangleCount;
             ++index) {
            volume += double{mesh.areaNormal(index).dot(mesh.corner(index, 0) - centre)};
        }
        if (volume < 0.0) {
            for (Triangle& corners : std::span(mesh.triangles).subspan(surface.firstTriangle, surface.triangleCount)) {
                std::swap(corners[1], corners[2]);
            }
        }
    }
}

} // namespace

bool isNeverImported(std::string_view name) { return hasGodotSuffix(name, "noimp"); }

bool isHelperMesh(std::string_view name) { return hasGodotSuffix(name, "navmesh") || hasGodotSuffix(name, "occonly"); }

bool isCollider(std::string_view name) {
    return afterHullPrefix(name) || hasGodotSuffix(name, "colonly") || hasGodotSuffix(name, "convcolonly");
}

bool isPlayerStart(std::string_view name) {
    constexpr std::array<std::string_view, 6> markers{"playerstart", "playerspawn", "playerspawnpoint",
                                                      "spawn",       "spawnpoint",  "infoplayerstart"};
    return std::ranges::find(markers, lettersOf(name)) != markers.end();
}

bool isNamedAsSky(std::string_view name) {
    const std::string letters = lettersOf(name);
    return letters == "sky" || letters == "smsky" ||
           std::ranges::any_of(std::array{"skybox", "skydome", "skysphere"},
                               [&](const char* word) { return letters.find(word) != std::string::npos; });
}

DetailName detailNameOf(std::string_view name) {
    DetailName detail{plainName(name)};
    const std::string_view whole = detail.object;
    const std::string_view head = whole.substr(0, whole.find_last_not_of(digits) + 1);
    const bool hasSuffix = head == "lod" || head.ends_with("_lod") || head.ends_with("-lod") || head.ends_with(".lod");
    if (hasSuffix &&
        std::from_chars(whole.data() + head.size(), whole.data() + whole.size(), detail.level).ec == std::errc()) {
        detail.object.resize(std::max<std::size_t>(head.size(), 4) - 4);
    }
    return detail;
}

void applyCollisionNames(Level& level) {
    std::unordered_map<std::string, std::vector<LevelObject*>> named;
    for (LevelObject& object : level.objects) {
        named[detailNameOf(object.name).object].push_back(&object);
    }
    std::vector<bool> isHull;
    for (LevelObject& object : level.objects) {
        const std::optional<std::string> owner = afterHullPrefix(object.name);
        isHull.push_back(owner || hasGodotSuffix(object.name, "convcolonly"));
        object.drawn = object.drawn && !isCollider(object.name);
        if (!owner || object.bounds.isEmpty()) {
            continue;
        }
        auto owners = named.find(detailNameOf(*owner).object);
        if (owners == named.end()) {
            owners = named.find(detailNameOf(owner->substr(0, owner->rfind('_'))).object);
        }
        if (owners != named.end()) {
            nearestTo(object.bounds.center(), owners->second).collides = false;
        }
    }
    windHullsOutward(level, isHull);
}

} // namespace sightline
