#pragma once

#include "project/document/project.h"

#include <functional>

namespace sightline {

/// An edit to the project that the user can apply to fix a finding.
struct QuickFix {
    std::string label;
    std::function<void(Project&)> apply;
};

enum class FindingStatus : std::uint8_t { Open, Accepted, InBaseline };

/// A problem in the level, with the player position and heading that show it best.
struct Finding {
    AuditRule rule = AuditRule::PlayerHidden;
    Severity severity = Severity::Warning;
    Vec3 position = Vec3::Zero();
    Vec3 standPosition = position; ///< A point on reachable floor, which a volume's centre may not be.
    float yaw = 0.0f;
    bool runs = false;  ///< Whether the camera uses its running settings.
    float value = 0.0f; ///< The measurement that the message reports.
    std::string message{};
    std::optional<Vec3> target{}; ///< The feet of the target that a shot misses.
    std::vector<VolumeId> volumes{};
    std::optional<QuickFix> fix{};
    std::string advice{};               ///< What to try by hand, and why there is no quick fix.
    std::string place{};                ///< Such as: near "Gate", storey 2 of 3, height 4 m
    std::vector<std::uint32_t> cells{}; ///< Indices into `FloorMap::cells`.
    float area = 0.0f;                  ///< m²
    float score = 0.0f;                 ///< The worst cell's heat (0 to 1) times the square root of the area.
    FindingStatus status = FindingStatus::Open;
    std::string reason{}; ///< The user's reason for accepting the finding.

    [[nodiscard]] std::string fullMessage() const {
        return place.empty() ? message : message + " Place: " + place + ".";
    }
};

} // namespace sightline
