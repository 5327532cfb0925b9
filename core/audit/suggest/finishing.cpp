#include "audit/suggest/finishing.h"

namespace sightline {
namespace {

/// Tries each look that several drafts share in one of the largest sites, in place of all the drafts there. One change
/// at a time never finds this, because the large draft gains little until the small ones go.
void tryOneVolumeForSeveral(DraftImprover& improver, const SearchSpace& space) {
    constexpr std::size_t largestSites = 3;
    const std::vector<Site>& sites = space.sites;
    const Drafts& current = improver.current().drafts;
    std::vector<Attempt> attempts;
    for (const std::size_t look : looksOf(current)) {
        if (std::ranges::count(current, look, &Draft::look) < 2) {
            continue;
        }
        for (std::size_t site = sites.size() - std::min(largestSites, sites.size()); site < sites.size(); ++site) {
            Drafts drafts = current;
            std::erase_if(drafts, [&](const Draft& draft) {
                return sites[site].shape.distanceTo(sites[draft.site].shape.position) <= 0.0f;
            });
            drafts.push_back({site, look});
            if (drafts.size() < current.size() && improver.prepareLastDraft(drafts)) {
                attempts.push_back({.drafts = std::move(drafts)});
            }
        }
    }
    improver.adoptBest(std::move(attempts));
}

/// Goes back toward the designer's camera wherever that costs no time outside. The descent ends at so low a price that
/// this would not pay for a volume.
void giveLookBack(DraftImprover& improver, const LookTable& table) {
    constexpr double noticeableDeparture = 0.015; // As for 14° of pitch, for a tenth of the time.
    const AttemptCosts usual = improver.costs();
    improver.setCosts(usual.holdingTimeOutside(noticeableDeparture));
    const double lastAudit = improver.auditsSpent() + 0.1 * maxAudits;
    for (int failures = 0; failures < 2 && improver.hasEffortLeft(lastAudit);) {
        // With a slow blend, the camera is still low when the player has dropped back among the walls. That is too rare
        // to show on a few tours.
        failures = improver.tryPromisingLooks(table, {.needsQuickestBlend = true}) ? 0 : failures + 1;
    }
    improver.dropNeedlessDrafts();
    improver.setCosts(usual);
}

void tryGentlerBlends(DraftImprover& improver, const SearchSpace& space) {
    improver.setCosts(improver.costs().countingNearJolts());
    for (Draft draft : Drafts(improver.current().drafts)) {
        std::vector<Attempt> attempts;
        while (attempts.size() < 2 && ++draft.blend < space.blends.size() && improver.hasEffortLeft(1.2 * maxAudits)) {
            attempts.push_back({withDraft(improver.current().drafts, draft), draft.site});
        }
        improver.adoptBest(std::move(attempts));
    }
}

/// Collision is the last resort, for a place where the eye is still often outside.
void tryCalmCollision(DraftImprover& improver, const SearchSpace& space, const Trials& trials) {
    constexpr double often = 0.15;
    if (space.view.camera.collision.mode != CollisionMode::Off) {
        return;
    }
    for (Draft draft : Drafts(improver.current().drafts)) {
        if (trials.figuresOf(improver.current().result, &space.sites[draft.site].shape).outside() > often) {
            draft.isCalm = true;
            improver.adoptBest({{withDraft(improver.current().drafts, draft), draft.site}});
        }
    }
}

} // namespace

void finishDrafts(DraftImprover& improver, const SearchSpace& space, const Trials& trials, const LookTable& table) {
    tryOneVolumeForSeveral(improver, space);
    tryGentlerBlends(improver, space);
    giveLookBack(improver, table); // Its blends must stay quick.
    tryCalmCollision(improver, space, trials);
}

} // namespace sightline
