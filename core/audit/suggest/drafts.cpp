#include "audit/suggest/drafts.h"

namespace sightline {
namespace {

Proposal proposalOf(const SearchSpace& space, const Draft& draft, const Overrides& overrides, float priority) {
    const Site& site = space.sites[draft.site];
    Proposal proposal{.volume = {{"Proposal"}, {.shape = site.shape, .priority = priority}},
                      .summary = space.looks[draft.look].name + (draft.isCalm ? "; calm collision" : "") +
                                 (draft.widensCutout ? "; wider cutout" : "") +
                                 (draft.isException ? "; avoids a new finding" : "")};
    proposal.volume.identity.id = site.id;
    if (space.tuned != nullptr) {
        proposal.volume = *space.tuned;
    }
    Overrides& changed = proposal.changedValues = overrides;
    if (draft.isCalm) {
        changed = mergeOverrides(changed, {calmCollisionOverride()});
    }
    if (draft.widensCutout) {
        changed = mergeOverrides(changed, {widerCutoutOverride(space.view.cutout)});
    }
    VolumeSettings& settings = proposal.volume.settings;
    settings.overrides = mergeOverrides(settings.overrides, changed);
    proposal.changesBlend = draft.blend > 0;
    const DraftBlend& blend = space.blends[draft.blend];
    settings.blendDistance = blend.distance;
    settings.blendTime = blend.inTime;
    settings.blendOutTime = blend.outTime;
    return proposal;
}

} // namespace

Drafts withDraft(Drafts drafts, const Draft& draft) {
    std::erase_if(drafts, [&](const Draft& each) { return each.site == draft.site; });
    drafts.push_back(draft);
    return drafts;
}

std::set<std::size_t> looksOf(const Drafts& drafts) {
    std::set<std::size_t> looks;
    for (const Draft& draft : drafts) {
        looks.insert(draft.look);
    }
    return looks;
}

VolumeShape boxAroundLevel(const Stage& stage) {
    const Box3 level = stage.bounds();
    return {ShapeKind::Box, level.center(), level.sizes() + Vec3::Constant(100.0f)};
}

std::vector<Proposal> SearchSpace::proposalsOf(const Drafts& drafts) const {
    std::vector<Proposal> proposals;
    for (const Draft& draft : drafts) {
        proposals.push_back(
            proposalOf(*this, draft, looks[draft.look].overrides, topPriority - static_cast<float>(draft.site)));
    }
    return proposals;
}

std::vector<Proposal> SearchSpace::finalProposalsOf(const Drafts& drafts) const {
    const auto isNeverChanged = [&](const Override& value) {
        return std::ranges::all_of(drafts, [&](const Draft& draft) {
            return findOverride(looks[draft.look].overrides, value.slot) ==
                   findOverride(looks.front().overrides, value.slot);
        });
    };
    std::vector<Proposal> proposals;
    for (const Draft& draft : drafts) {
        Overrides overrides = looks[draft.look].overrides;
        std::erase_if(overrides, isNeverChanged);
        const auto above = std::ranges::count_if(drafts, [&](const Draft& other) { return other.site < draft.site; });
        proposals.push_back(proposalOf(*this, draft, tuned != nullptr ? overrides : Overrides(),
                                       topPriority - static_cast<float>(above)));
        if (tuned == nullptr && !overrides.empty()) {
            proposals.back().preset = Preset{{looks[draft.look].name}, overrides};
        }
    }
    return proposals;
}

} // namespace sightline
