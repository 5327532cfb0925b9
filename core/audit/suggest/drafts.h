#pragma once

#include "audit/suggest/floor_places.h"
#include "audit/suggest/looks.h"
#include "audit/suggest/suggestion.h"

#include <set>

namespace sightline {

/// A place that may get a volume.
struct Site {
    Place place;
    VolumeShape shape;
    VolumeId id = newId(); ///< It stays the same during the search, so that an audit rechecks only what has changed.
};

struct DraftBlend {
    float distance = 0.0f;
    float inTime = 0.0f;
    std::optional<float> outTime{};
};

/// A volume that the search is still working on. Its members are indexes into the `SearchSpace`.
struct Draft {
    std::size_t site = 0;
    std::size_t look = 0;
    std::size_t blend = 0;
    bool isCalm = false;
    bool widensCutout = false; ///< A steeper or nearer camera has more in its way, which a wider cutout makes up for.
    bool isException = false;  ///< It is there only because a larger draft would make the audit worse without it.

    bool operator==(const Draft&) const = default;
};

using Drafts = std::vector<Draft>;

/// Returns the drafts with this one at the end, in place of any at the same site.
[[nodiscard]] Drafts withDraft(Drafts drafts, const Draft& draft);

[[nodiscard]] std::set<std::size_t> looksOf(const Drafts& drafts);

/// Returns a box that holds the level with room to spare, so that a player who falls off is still in it.
[[nodiscard]] VolumeShape boxAroundLevel(const Stage& stage);

/// What the search chooses among.
struct SearchSpace {
    const Scenario* scenario = nullptr;
    ViewSettings view; ///< The designer's camera and cutout: the project's, or those of the volume that is tuned.
    std::vector<Site> sites{}; ///< From the smallest to the largest. Where two overlap, the earlier one wins.
    std::vector<Look> looks{};
    /// From the quickest to the gentlest. The camera leaves slowly, so that it does not fall back from a running
    /// player.
    std::vector<DraftBlend> blends{
        {1.5f, 0.8f, 1.2f}, {2.0f, 1.2f, 2.0f}, {2.5f, 1.5f, 3.0f}, {4.0f, 2.2f, 3.5f}, {5.0f, 3.5f, 5.0f}};
    float topPriority = -1.0f;     ///< That of the smallest site. Each larger one has a lower one.
    const Volume* tuned = nullptr; ///< The designer's volume whose values are searched. It is then the only site.

    /// Returns a proposal for each draft, in their order.
    [[nodiscard]] std::vector<Proposal> proposalsOf(const Drafts& drafts) const;

    /// Returns proposals that play the same but read better: they have presets, consecutive priorities, and no value
    /// that none of them changes.
    [[nodiscard]] std::vector<Proposal> finalProposalsOf(const Drafts& drafts) const;
};

} // namespace sightline
