#pragma once

#include "camera/camera_settings.h"
#include "cutout/cutout.h"
#include "volumes/volume_shape.h"

#include "character/player_state.h"
#include "properties/setting.h"
#include <array>
#include <cstddef>
#include <string>

namespace sightline {

/// The settings that a volume can override. Every field must start on its own four bytes, because it is identified by
/// its slot, which is its byte offset divided by four.
struct ViewSettings {
    CameraSettings camera{};
    CutoutSettings cutout{};

    void declare(SettingDeclarer& out) const {
        out.group("camera.", camera);
        out.group("cutout.", cutout);
    }

    bool operator==(const ViewSettings&) const = default;
};

using Slot = std::uint16_t;

[[nodiscard]] constexpr Slot slotAt(std::size_t byteOffset) { return static_cast<Slot>(byteOffset / sizeof(float)); }

inline constexpr Slot settingSlots = slotAt(sizeof(ViewSettings));

/// A volume's heading, pitch limits and rig are not settings, but they get their weight by the same rule.
inline constexpr Slot headingSlot = settingSlots;
inline constexpr Slot pitchLimitSlot = settingSlots + 1;
inline constexpr Slot rigSlot = settingSlots + 2;
inline constexpr Slot allSlots = settingSlots + 3;

/// Returns whether a volume can override a setting of `GameSettings`, whose first member is the `ViewSettings`.
[[nodiscard]] inline bool isOverridable(const Setting& setting) { return setting.offset < sizeof(ViewSettings); }

struct Override {
    Slot slot = 0;
    float value = 0.0f; ///< For a choice, this is its index.

    bool operator==(const Override&) const = default;
};

enum class Easing : std::uint8_t { Smooth, Linear, EaseIn, EaseOut };

/// How a volume controls the camera's yaw.
enum class Heading : std::uint8_t { Free, Fixed, Line, Point };

enum class RigKind : std::uint8_t { Follow, Fixed, Rail };
enum class RigAim : std::uint8_t { Pan, Hold };

/// A camera that the designer has placed, instead of the one that follows the player. Its points are in world space.
struct RigSettings {
    RigKind kind = RigKind::Follow;
    Vec3 eye = Vec3::Zero();
    RigAim aim = RigAim::Pan;
    /// The aim that it holds, or starts to pan from. Without it, that is the volume's centre or the player.
    std::optional<float> yaw{};
    std::optional<float> pitch{};
    float deadZone = 0.2f; ///< The fraction of the picture within which the player moves without a pan.
    float panTime = 0.6f;  ///< s
    std::vector<Vec3> rail{};
    float railLead = 0.0f;   ///< Metres along the rail from the place nearest to the player.
    float railSpeed = 15.0f; ///< m/s

    bool operator==(const RigSettings&) const = default;
};

struct VolumeSettings {
    VolumeShape shape{};
    float priority = 0.0f;
    float blendDistance = 2.0f;          ///< Metres outside the shape over which the weight eases to 0.
    float blendTime = 1.0f;              ///< Seconds for the weight to go 99% of the way. 0 is a cut.
    std::optional<float> blendOutTime{}; ///< Seconds on the way out. The default is `blendTime`.
    Easing easing = Easing::Smooth;
    Heading heading = Heading::Free;
    float fixedYaw = 0.0f;
    float yawRange = 0.0f;     ///< Degrees that the camera may turn to either side of the heading.
    std::vector<Vec2> line{};  ///< The camera looks along these x and z points, in local space.
    Vec3 point = Vec3::Zero(); ///< The point of interest, in world space.
    float minPitch = -90.0f;
    float maxPitch = 90.0f;
    std::vector<Override> overrides{}; ///< Sorted by slot, with no duplicates.
    /// If set, this is a state camera: it applies wherever the player is in that state, and its shape is ignored.
    std::optional<PlayerState> state{};
    RigSettings rig{};
    std::vector<std::uint32_t> frame{}; ///< The indexes of the actors to keep in view.
    /// If set, the volume acts for `duration` seconds after this signal, and its shape is ignored.
    std::string signal{};
    float duration = 3.0f;

    [[nodiscard]] bool cuts() const { return blendTime <= 0.0f && blendDistance <= 0.0f; }

    /// Returns the weight that the volume settles at with the player here.
    [[nodiscard]] float weightAt(const Vec3& feet) const { return weightOutside(shape.distanceTo(feet)); }
    [[nodiscard]] float weightOutside(float metres) const;

    bool operator==(const VolumeSettings&) const = default;
};

/// Gives a volume a new centre and yaw. Its heading, its point and its placed camera go with it.
void moveVolume(VolumeSettings& volume, const Vec3& position, float yaw);

} // namespace sightline
