#pragma once

#include "audit/audit.h"
#include "audit/suggest/suggestion.h"

namespace sightline {

/// A part of the level, which reaches 3 m above and below its centre.
struct SuggestRegion {
    Vec3 centre = Vec3::Zero();
    float radius = 15.0f;
};

/// At most one of `region`, `volume` and `finding` is set. Without any, the search covers the whole level.
struct SuggestOptions {
    std::size_t maxVolumes = 12;
    std::optional<SuggestRegion> region{};
    std::optional<VolumeId> volume{}; ///< This volume gets new values, and none is added.
    std::optional<Finding> finding{}; ///< It must come from an audit of the same floor.
    unsigned threads = 0;             ///< 0 uses every core. The number does not affect the result.
    Progress progress{};              ///< It is called only on the calling thread.
};

/// Proposes camera volumes that keep the eye inside the level, and change the designer's camera as little as they can.
/// It plays the project's takes that have been read, and a bot's tours. `known` is an earlier audit to reuse. If
/// cancelled, it returns `failAsCancelled()`.
[[nodiscard]] Result<Suggestion> suggestVolumes(const std::shared_ptr<const Scenario>& scenario,
                                                const SuggestOptions& options = {}, const Audit* known = nullptr);

/// Returns whether a camera volume could clear this rule's findings.
[[nodiscard]] inline bool canSuggestFor(AuditRule rule) {
    return rule == AuditRule::VoidInView || rule == AuditRule::SurroundingsHidden || rule == AuditRule::PlayerHidden ||
           rule == AuditRule::FloorCut || rule == AuditRule::PlayerOutOfFrame;
}

} // namespace sightline
