#include "audit/suggest/drafts.h"

namespace sightline {
namespace {

bool areNeighbours(const SearchSpace& space, const Draft& a, const Draft& b) {
    return std::ranges::any_of(a.places, [&](std::size_t place) {
        return std::ranges::find_first_of(space.places[place].neighbours, b.places) !=
               space.places[place].neighbours.end();
    });
}

} // namespace

std::vector<std::uint32_t> SearchSpace::cellsOf(const Draft& draft) const {
    std::vector<std::uint32_t> cells;
    for (const std::size_t place : draft.places) {
        cells.insert(cells.end(), places[place].cells.begin(), places[place].cells.end());
    }
    return cells;
}

std::vector<Proposal> SearchSpace::proposalsOf(std::span<const Draft> drafts) const {
    float lowest = 0.0f;
    for (const Volume& volume : scenario->project.volumes) {
        lowest = std::min(lowest, volume.settings.priority);
    }
    std::vector<Proposal> proposals;
    for (const Draft& draft : drafts) {
        if (draft.look == 0 && !draft.isCalm) {
            continue;
        }
        const Look& look = looks[draft.look];
        Proposal proposal{.volume = tuned != nullptr ? *tuned : Volume{{"Proposal"}, {draft.shape}},
                          .summary = look.name + (draft.isCalm ? ", with calm collision" : "")};
        VolumeSettings& settings = proposal.volume.settings;
        if (tuned != nullptr) {
            settings.overrides = mergeOverrides(settings.overrides, look.overrides);
        } else {
            const auto isAbove = [&](const Draft& other) {
                return std::pair(other.shape.size.prod(), &other) < std::pair(draft.shape.size.prod(), &draft);
            };
            settings.priority = lowest - 1.0f - static_cast<float>(std::ranges::count_if(drafts, isAbove));
            if (draft.look > 0) {
                proposal.preset = Preset{{look.name}, look.overrides};
            }
        }
        if (draft.isCalm) {
            settings.overrides = mergeOverrides(settings.overrides, {calmCollisionOverride()});
        }
        const DraftBlend& blend = draftBlends.at(draft.blend);
        settings.blendDistance = blend.distance;
        settings.blendTime = blend.inTime;
        settings.blendOutTime = blend.outTime;
        proposals.push_back(std::move(proposal));
    }
    return proposals;
}

LookTable::LookTable(const SearchSpace& space, const Trials& trials, SearchWork& work)
    : space_(&space), byLook_(space.looks.size()) {
    const Box3 level = space.scenario->stage.bounds();
    const VolumeShape everywhere{ShapeKind::Box, level.center(), level.sizes() + Vec3::Constant(100.0f)};
    work.forEach(byLook_.size(), [&](std::size_t look) {
        byLook_[look] =
            trials.run(space.proposalsOf(std::array{Draft{.places = {}, .look = look, .shape = everywhere}}));
    });
}

double LookTable::costOf(const Draft& draft, std::size_t look, double price) const {
    double cost = 0.0;
    for (const std::size_t place : draft.places) {
        const CameraFigures& figures = byLook_[look].byPlace[place];
        cost += figures.secondsOutside + price * figures.departureSeconds;
    }
    return cost;
}

std::vector<std::size_t> LookTable::choosePresets(double price) const {
    constexpr std::size_t maxPresets = 4;
    std::vector<std::size_t> chosen{0};
    const auto costWith = [&](std::size_t added) {
        double total = 0.0;
        for (std::size_t place = 0; place < space_->places.size(); ++place) {
            const Draft draft{{place}};
            double best = costOf(draft, added, price);
            for (const std::size_t look : chosen) {
                best = std::min(best, costOf(draft, look, price));
            }
            total += best;
        }
        return total;
    };
    while (chosen.size() <= maxPresets) {
        std::vector<double> costs(byLook_.size());
        for (std::size_t look = 0; look < costs.size(); ++look) {
            costs[look] = costWith(look);
        }
        const auto best = std::ranges::min_element(costs);
        if (*best >= 0.99 * costs.front()) {
            break;
        }
        chosen.push_back(static_cast<std::size_t>(best - costs.begin()));
    }
    return chosen;
}

std::vector<Draft> LookTable::plan(double price, std::size_t maxVolumes) const {
    const std::vector<std::size_t> presets = choosePresets(price);
    const auto drafted = [&](std::vector<std::size_t> places) {
        Draft draft{std::move(places)};
        draft.look =
            *std::ranges::min_element(presets, {}, [&](std::size_t look) { return costOf(draft, look, price); });
        draft.shape = boxAround(*space_->floor, space_->cellsOf(draft));
        return draft;
    };
    const auto gainOf = [&](const Draft& draft) { return costOf(draft, 0, price) - costOf(draft, draft.look, price); };
    std::vector<Draft> drafts;
    double totalGain = 0.0;
    for (std::size_t place = 0; place < space_->places.size(); ++place) {
        if (Draft draft = drafted({place}); draft.look != 0) {
            totalGain += gainOf(draft);
            drafts.push_back(std::move(draft));
        }
    }
    // Each round drops a draft or joins two, whichever loses least. It goes on below the limit while that is almost
    // free.
    while (!drafts.empty()) {
        std::size_t gone = static_cast<std::size_t>(std::ranges::min_element(drafts, {}, gainOf) - drafts.begin());
        double leastLoss = gainOf(drafts[gone]);
        std::optional<std::pair<std::size_t, Draft>> joined;
        for (std::size_t a = 0; a < drafts.size(); ++a) {
            for (std::size_t b = a + 1; b < drafts.size(); ++b) {
                if (!areNeighbours(*space_, drafts[a], drafts[b])) {
                    continue;
                }
                std::vector<std::size_t> places = drafts[a].places;
                places.insert(places.end(), drafts[b].places.begin(), drafts[b].places.end());
                Draft both = drafted(std::move(places));
                // A box that is larger than its parts also changes the camera in other places.
                const double spill =
                    both.shape.size.prod() / (drafts[a].shape.size.prod() + drafts[b].shape.size.prod());
                const double parts = gainOf(drafts[a]) + gainOf(drafts[b]);
                if (const double loss = parts - gainOf(both) + 0.15 * parts * std::max(spill - 1.0, 0.0);
                    loss < leastLoss) {
                    leastLoss = loss;
                    gone = b;
                    joined = {a, std::move(both)};
                }
            }
        }
        if (drafts.size() <= maxVolumes && leastLoss > 0.005 * totalGain) {
            break;
        }
        if (joined) {
            drafts[joined->first] = std::move(joined->second);
        }
        drafts.erase(drafts.begin() + static_cast<std::ptrdiff_t>(gone));
    }
    std::ranges::stable_sort(drafts, std::greater(), gainOf);
    return drafts;
}

} // namespace sightline
