#pragma once

#include "project/document/overrides.h"
#include "simulation/replay/run.h"

namespace sightline {

/// How a camera did over some play.
struct CameraFigures {
    double seconds = 0.0;
    double secondsOutside = 0.0;  ///< The first surface from the eye toward the player's head is a back face.
    double distanceSeconds = 0.0; ///< The distance from the eye to the player's head, summed over time.
    double angleSeconds = 0.0;    ///< The degrees by which the eye looks down to the player's head, summed over time.

    [[nodiscard]] double outside() const { return seconds > 0.0 ? secondsOutside / seconds : 0.0; }
    [[nodiscard]] double distance() const { return seconds > 0.0 ? distanceSeconds / seconds : 0.0; }
    [[nodiscard]] double angle() const { return seconds > 0.0 ? angleSeconds / seconds : 0.0; }

    bool operator==(const CameraFigures&) const = default;
};

/// One volume that the search proposes.
struct Proposal {
    Volume volume; ///< If it has the id of one of the project's volumes, it is that volume with new values.
    std::optional<Preset> preset{}; ///< Several proposals may share it.
    /// For a volume that is tuned, only these change, so that edits made during the search stay.
    Overrides changedValues{};
    bool changesBlend = false;
    std::string summary{}; ///< Its camera in a few words.
    CameraFigures before{};
    CameraFigures after{};
    Vec3 viewpoint = Vec3::Zero(); ///< The feet of a player whose view it improves.
    float viewYaw = 0.0f;
};

/// The floor of one audit rule's open findings, in m².
struct RuleChange {
    AuditRule rule = AuditRule::PlayerHidden;
    float before = 0.0f;
    float after = 0.0f;
};

struct Suggestion {
    std::vector<Proposal> proposals{}; ///< The one that helps most comes first.
    std::string whyNone{};             ///< A sentence, if there are no proposals.
    std::string limit{};               ///< A sentence, if the search had to leave out a part of the level.
    /// These are measured on tours that the search did not use.
    CameraFigures before{};
    CameraFigures after{};

    std::vector<RuleChange> rules{}; ///< The rules that flag any floor, before or after.
};

/// Adds the proposal's volume and its preset to a project, or updates the volume that it tunes.
void acceptProposal(Project& project, const Proposal& proposal);

/// Returns the scenario with all these proposals accepted.
[[nodiscard]] std::shared_ptr<const Scenario> withProposals(const Scenario& scenario,
                                                            std::span<const Proposal> proposals);

/// Returns lines such as "Mean distance: 9.5 → 6.1 m", for the whole suggestion.
[[nodiscard]] std::vector<std::string> summaryOf(const Suggestion& suggestion);

} // namespace sightline
