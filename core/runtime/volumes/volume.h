#pragma once

#include "camera/camera_settings.h"
#include "cutout/cutout.h"
#include "volumes/volume_shape.h"

#include "character/player_state.h"
#include <array>
#include <cstddef>

namespace sightline {

/// All that a volume can override. Every field is four bytes wide, and is known by its slot: its place among them.
struct ViewSettings {
    CameraSettings camera{};
    CutoutSettings cutout{};

    bool operator==(const ViewSettings&) const = default;
};

using Slot = std::uint16_t;

[[nodiscard]] constexpr Slot slotAt(std::size_t byteOffset) { return static_cast<Slot>(byteOffset / sizeof(float)); }

inline constexpr Slot settingSlots = slotAt(sizeof(ViewSettings));

/// These hold an enum. They are not blended: the value with the largest share wins.
inline constexpr std::array choiceSlots{slotAt(offsetof(ViewSettings, cutout) + offsetof(CutoutSettings, mode)),
                                        slotAt(offsetof(ViewSettings, cutout) + offsetof(CutoutSettings, dither)),
                                        slotAt(offsetof(ViewSettings, cutout) + offsetof(CutoutSettings, opens))};
[[nodiscard]] inline bool isChoice(Slot slot) {
    return std::find(choiceSlots.begin(), choiceSlots.end(), slot) != choiceSlots.end();
}

/// Volumes share these two out by priority as they do a setting.
inline constexpr Slot headingSlot = settingSlots;
inline constexpr Slot pitchLimitSlot = settingSlots + 1;
inline constexpr Slot allSlots = settingSlots + 2;

/// A choice gives its index.
[[nodiscard]] float valueAt(const ViewSettings& settings, Slot slot);

struct Override {
    Slot slot = 0;
    float value = 0.0f; ///< For a choice, its index.

    bool operator==(const Override&) const = default;
};

enum class Easing : std::uint8_t { Smooth, Linear, EaseIn, EaseOut };

/// Where a volume points the camera.
enum class Heading : std::uint8_t { Free, Fixed, Line, Point };

struct VolumeSettings {
    VolumeShape shape{};
    float priority = 0.0f;
    float blendDistance = 2.0f;          ///< m outside the shape over which the weight eases to 0.
    float blendTime = 1.0f;              ///< s for the weight to go 99% of the way. 0 pops.
    std::optional<float> blendOutTime{}; ///< s. The same as `blendTime` when not given.
    Easing easing = Easing::Smooth;
    Heading heading = Heading::Free;
    float fixedYaw = 0.0f;
    float yawRange = 0.0f;     ///< Degrees that the camera may turn to either side of the heading.
    std::vector<Vec2> line{};  ///< x and z in the shape's own space. The camera looks along it.
    Vec3 point = Vec3::Zero(); ///< In the world. The camera frames it with the player.
    float minPitch = -90.0f;
    float maxPitch = 90.0f;
    std::vector<Override> overrides{};  ///< In the order of their slots, each at most once.
    std::optional<PlayerState> state{}; ///< With one, it acts wherever the player is in that state, and has no place.

    /// What the weight settles at with the player here.
    [[nodiscard]] float weightAt(const Vec3& feet) const { return weightOutside(shape.distanceTo(feet)); }
    [[nodiscard]] float weightOutside(float metres) const;

    bool operator==(const VolumeSettings&) const = default;
};

} // namespace sightline
