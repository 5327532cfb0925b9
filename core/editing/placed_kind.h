#pragma once

#include "editing/handle.h"
#include "editing/overlay.h"

namespace sightline {

/// How the designer uses a creation tool.
enum class Gesture : std::uint8_t {
    DragSize,    ///< Drag the object out on the floor, or click for its default size.
    DragTerrain, ///< The same, but the drag follows steps and slopes.
    ClickPlace,  ///< Click to place the object, or drag to rotate it too.
    Outline,     ///< Click each corner.
    ChooseMesh,  ///< Choose a mesh file first. The editor then continues with `meshPropTool`.
};

/// What the designer drew with a creation tool.
struct Stroke {
    std::span<const Vec3> points; ///< A drag's start and end, which are equal for a click, or an outline's corners.
    std::uint32_t id = 0;         ///< The id for the new object, which is created again as the drag goes on.
    const CollisionWorld* world = nullptr; ///< What it was drawn on. It may be null.

    [[nodiscard]] const Vec3& from() const { return points.front(); }
    [[nodiscard]] const Vec3& to() const { return points.back(); }
    [[nodiscard]] std::optional<float> yaw() const {
        return from() == to() ? std::nullopt : std::optional(std::round(yawOf(to() - from())));
    }
};

/// An entry of the Add menu and the toolbar.
struct CreationTool {
    std::string name;  ///< It names the action, and its icon in resources/icons.
    std::string label; ///< The menu's text. An ampersand marks the access key.
    char shortcut = 0; ///< 0 for none.
    Gesture gesture = Gesture::ClickPlace;
    const char* undoText = "";
    std::function<ObjectRef(Project&, const Stroke&)> create{};
};

struct OverlayContext {
    const Project& project;
    const Stage& stage;
    const Selection& selection;
    const ViewFilter& filter;
    const VolumeWeights& weights;
    Vec3 eye;
    bool isGameView = false; ///< The overlay is for the game camera, where most editing aids would be in the way.
};

/// Describes a kind of object that has a place in the level. Picking, the gizmos, framing, dropping to the floor and
/// the Add menu all work from this. The kind's data is described by its `ObjectInfo`.
struct PlacedKind {
    ObjectType type = ObjectType::Spawn;
    const char* section = ""; ///< The heading of its tools on the toolbar. Neighbouring kinds may use the same one.
    bool resizable = false;
    /// How far from its centre the floor is sampled when an object is dropped, as a fraction of its size.
    float supportSpread = 0.0f;
    /// Returns how far a dropped object reaches below the floor, in metres. If it is null, the object stands on it.
    float (*sinkDepth)(const VolumeShape& shape) = nullptr;
    /// Appends the space that each object of this kind takes up.
    void (*list)(const Project& project, const Stage& stage, std::vector<Placed>& placed) = nullptr;
    /// Moves an object to match a changed `Placed`.
    void (*place)(Project& project, const Placed& placed) = nullptr;
    /// Draws the editing aids for all objects of this kind. It may be null.
    void (*draw)(Overlay& overlay, const OverlayContext& context) = nullptr;
    /// Returns the extra handles of an object that is selected alone. It may be null.
    std::vector<Handle> (*handles)(const Project& project, const Stage& stage, const ViewFilter& filter,
                                   const ObjectRef& object) = nullptr;
    std::vector<CreationTool> (*tools)() = nullptr;
};

extern const PlacedKind volumeKind;
extern const PlacedKind propKind;
extern const PlacedKind actorKind;
extern const PlacedKind spawnKind;

/// Every kind, in the order of the Add menu.
inline constexpr std::array placedKinds{&volumeKind, &propKind, &actorKind, &spawnKind};

/// The object must be of a placed kind.
[[nodiscard]] inline const PlacedKind& kindOf(const Placed& placed) {
    return **std::ranges::find(placedKinds, placed.ref.type, &PlacedKind::type);
}

/// Returns the tool that places a mesh file as a prop of this size.
[[nodiscard]] CreationTool meshPropTool(const Path& file, const Vec3& size);

} // namespace sightline
