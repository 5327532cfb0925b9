#pragma once

#include "math/vec.h"

#include <cstdint>
#include <optional>

namespace sightline {

enum class AuditRule : std::uint8_t {
    PlayerHidden,
    VoidInView,
    FloorCut,
    ShotStopsShort,
    CameraWhip,
    VolumeConflict,
    VolumeUnreachable,
    SurroundingsHidden,
    PlayerOutOfFrame,
    FloorUnseen,
    RailInGeometry,
    SubjectUnframed
};

/// In the order of `AuditRule`.
inline constexpr std::array<const char*, 12> auditRuleNames{
    "player-hidden",       "void-in-view",    "floor-cut",          "shot-stops-short",
    "camera-whip",         "volume-conflict", "volume-unreachable", "surroundings-hidden",
    "player-out-of-frame", "floor-unseen",    "rail-in-geometry",   "subject-unframed"};

[[nodiscard]] constexpr const char* nameOf(AuditRule rule) { return auditRuleNames[static_cast<std::size_t>(rule)]; }

enum class Severity : std::uint8_t { Error, Warning, Off };

inline constexpr std::array<const char*, 3> severityNames{"error", "warning", "off"};

[[nodiscard]] constexpr const char* nameOf(Severity severity) {
    return severityNames[static_cast<std::size_t>(severity)];
}

struct PlayerHiddenSettings {
    Severity severity = Severity::Error;
    float minVisible = 0.5f;

    bool operator==(const PlayerHiddenSettings&) const = default;
};

struct VoidInViewSettings {
    Severity severity = Severity::Warning;
    float maxFraction = 0.6f;

    bool operator==(const VoidInViewSettings&) const = default;
};

struct FloorCutSettings {
    Severity severity = Severity::Error;
    float maxFraction = 0.25f;

    bool operator==(const FloorCutSettings&) const = default;
};

struct ShortShotSettings {
    Severity severity = Severity::Warning;
    float distance = 10.0f;  ///< m
    float maxRise = 2.5f;    ///< m
    float minSpread = 45.0f; ///< Degrees of heading that must fail.

    bool operator==(const ShortShotSettings&) const = default;
};

struct CameraWhipSettings {
    Severity severity = Severity::Warning;
    float maxYawRate = 180.0f;      ///< Degrees a second.
    float maxAcceleration = 150.0f; ///< m/s²
    float maxBackward = 1.0f;       ///< m

    bool operator==(const CameraWhipSettings&) const = default;
};

struct VolumeConflictSettings {
    Severity severity = Severity::Warning;

    bool operator==(const VolumeConflictSettings&) const = default;
};

struct VolumeUnreachableSettings {
    Severity severity = Severity::Warning;
    float minWeight = 0.5f;

    bool operator==(const VolumeUnreachableSettings&) const = default;
};

struct SurroundingsHiddenSettings {
    Severity severity = Severity::Warning;
    float radius = 4.0f; ///< m
    float minVisible = 0.6f;

    bool operator==(const SurroundingsHiddenSettings&) const = default;
};

/// The settings of a rule that has no limits to tune.
struct PlainRuleSettings {
    Severity severity = Severity::Warning;

    bool operator==(const PlainRuleSettings&) const = default;
};

struct AuditSettings {
    float spacing = 0.5f; ///< m
    float headings = 16.0f;
    float minArea = 1.0f;               ///< m²
    std::optional<Vec3> regionCentre{}; ///< The default is the spawn.
    float regionRadius = 0.0f;          ///< m. 0 is the whole level.
    PlayerHiddenSettings playerHidden{};
    VoidInViewSettings voidInView{};
    FloorCutSettings floorCut{};
    ShortShotSettings shortShot{};
    CameraWhipSettings cameraWhip{};
    VolumeConflictSettings volumeConflict{};
    VolumeUnreachableSettings volumeUnreachable{};
    SurroundingsHiddenSettings surroundingsHidden{};
    PlainRuleSettings playerOutOfFrame{};
    PlainRuleSettings floorUnseen{};
    PlainRuleSettings railInGeometry{};
    PlainRuleSettings subjectUnframed{};

    [[nodiscard]] std::size_t headingCount() const { return static_cast<std::size_t>(std::lround(headings)); }

    bool operator==(const AuditSettings&) const = default;
};

} // namespace sightline
