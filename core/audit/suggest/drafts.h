#pragma once

#include "audit/suggest/floor_places.h"
#include "audit/suggest/looks.h"
#include "audit/suggest/trials.h"

namespace sightline {

struct DraftBlend {
    float distance = 0.0f;
    float inTime = 0.0f;
    float outTime = 0.0f;
};

/// From the quickest to the gentlest. The camera leaves slowly, so that it does not fall back from a running player.
inline constexpr std::array<DraftBlend, 4> draftBlends{
    {{1.0f, 1.0f, 3.0f}, {2.5f, 1.5f, 3.5f}, {4.5f, 2.0f, 4.0f}, {6.0f, 3.5f, 6.0f}}};

/// A volume that the search is still working on.
struct Draft {
    std::vector<std::size_t> places;
    std::size_t look = 0; ///< Look 0 changes nothing, so such a draft is not proposed.
    std::size_t blend = 1;
    bool isCalm = false;
    VolumeShape shape{};
};

/// What the search chooses among.
struct SearchSpace {
    const Scenario* scenario = nullptr;
    const FloorMap* floor = nullptr;
    std::vector<Place> places{};
    std::vector<Look> looks{};
    const Volume* tuned = nullptr; ///< The designer's volume whose values are searched, instead of adding any.

    [[nodiscard]] std::vector<std::uint32_t> cellsOf(const Draft& draft) const;
    /// Returns a proposal for each draft with a look, in their order. Smaller volumes get higher priorities, and all
    /// are below the designer's own.
    [[nodiscard]] std::vector<Proposal> proposalsOf(std::span<const Draft> drafts) const;
};

/// How each look does in each place, when it is used everywhere.
class LookTable {
public:
    LookTable(const SearchSpace& space, const Trials& trials, SearchWork& work);

    [[nodiscard]] const std::vector<TrialResult>& byLook() const { return byLook_; }
    [[nodiscard]] double costOf(const Draft& draft, std::size_t look, double price) const;

    /// Chooses a few looks, and groups the places into at most `maxVolumes` drafts that use them. At a higher `price`,
    /// the camera stays nearer to the designer's.
    [[nodiscard]] std::vector<Draft> plan(double price, std::size_t maxVolumes) const;

private:
    [[nodiscard]] std::vector<std::size_t> choosePresets(double price) const;

    const SearchSpace* space_;
    std::vector<TrialResult> byLook_;
};

} // namespace sightline
