#include "volumes/volume_weights.h"

#include <utility>

namespace sightline {
namespace {

/// Returns whether the other active volumes leave next to no weight for anything that this one overrides.
bool isOverruled(const VolumeWeights& weights, const VolumeSet& volumes, std::uint32_t index) {
    constexpr float crowd = 16.0f; // Among this many of equal priority, one hardly counts.
    const VolumeSet::Entry& entry = volumes.entries()[index];
    float taken = 0.0f;
    for (const ActiveVolume& active : weights) {
        const VolumeSet::Entry& other = volumes.entries()[active.index];
        if (active.index == index || other.settings.priority < entry.settings.priority ||
            (entry.claims & ~other.claims).any()) {
            continue;
        }
        taken += active.weight.value / (other.settings.priority > entry.settings.priority ? 1.0f : crowd);
        if (taken >= 1.0f) {
            return true;
        }
    }
    return false;
}

/// Removes the lowest volume that the camera will not miss, and returns whether there was one.
bool makeRoom(VolumeWeights& weights, const VolumeSet& volumes) {
    for (std::size_t place = weights.size(); place > 0; --place) {
        if (const std::uint32_t index = weights[place - 1].index;
            !weights[place - 1].forced && isOverruled(weights, volumes, index)) {
            weights.keepIf([&](const ActiveVolume& active) { return active.index != index; });
            return true;
        }
    }
    return false;
}

/// Returns the place of a volume in the list, or the place where it belongs.
ActiveVolume* findPlace(VolumeWeights& weights, const VolumeSet& volumes, ActiveVolume* from, std::uint32_t index) {
    return std::find_if(from, weights.end(),
                        [&](const ActiveVolume& active) { return !volumes.precedes(active.index, index); });
}

/// Finds or inserts a volume, searching on from `from`. Returns null if there is no room for it.
ActiveVolume* activate(VolumeWeights& weights, const VolumeSet& volumes, ActiveVolume* from, std::uint32_t index) {
    ActiveVolume* place = findPlace(weights, volumes, from, index);
    if (place != weights.end() && place->index == index) {
        return place;
    }
    if (weights.full()) {
        if (isOverruled(weights, volumes, index) || !makeRoom(weights, volumes)) {
            return nullptr;
        }
        place = findPlace(weights, volumes, weights.begin(), index);
    }
    weights.insert(static_cast<std::size_t>(place - weights.begin()), {volumes.entries()[index].id, index});
    return place;
}

/// With `settles`, each weight takes its target at once.
void updateTargets(VolumeWeights& weights, const VolumeSet& volumes, const Vec3& feet, PlayerState state,
                   bool settles) {
    const auto setTarget = [settles](ActiveVolume& active, float wanted) {
        active.wanted = active.forced.value_or(wanted);
        if (settles) {
            active.weight = Smoothed(active.wanted);
        }
    };
    followEdits(weights, volumes);
    for (ActiveVolume& active : weights) {
        const VolumeSet::Entry& entry = volumes.entries()[active.index];
        if (entry.deleted) {
            active.forced.reset();
            active.ticksLeft = 0;
        }
        // A cut holds a little way beyond its border, or a player who stands on that would make it flicker.
        constexpr float cutMargin = 0.3f;
        const bool holdsCut = entry.settings.cuts() && active.weight.value > 0.5f && !entry.reach.isEmpty() &&
                              entry.settings.shape.distanceTo(feet, entry.right) < cutMargin;
        setTarget(active, holdsCut || active.ticksLeft > 0 ? 1.0f : 0.0f);
        active.ticksLeft = std::max(active.ticksLeft - 1, 0);
    }
    for (const std::uint32_t index : volumes.byState()) {
        const VolumeSet::Entry& entry = volumes.entries()[index];
        if (ActiveVolume* active =
                entry.settings.state == state ? activate(weights, volumes, weights.begin(), index) : nullptr) {
            setTarget(*active, 1.0f);
        }
    }
    ActiveVolume* from = weights.begin();
    const auto consider = [&](std::uint32_t index) {
        const VolumeSet::Entry& entry = volumes.entries()[index];
        const float wanted = entry.reach.contains(feet)
                                 ? entry.settings.weightOutside(entry.settings.shape.distanceTo(feet, entry.right))
                                 : 0.0f;
        if (ActiveVolume* active = wanted > 0.0f ? activate(weights, volumes, from, index) : nullptr) {
            setTarget(*active, wanted);
            from = active;
        }
    };
    // Both lists are in the same order, so each search continues from the previous one.
    for (const std::uint32_t index : volumes.around(feet)) {
        consider(index);
    }
    for (const std::uint32_t index : volumes.moved()) {
        from = weights.begin();
        consider(index);
    }
    for (std::uint32_t index = volumes.firstUnsorted(); index < volumes.entries().size(); ++index) {
        from = weights.begin();
        consider(index);
    }
}

/// A volume's weight falls no faster than its neighbours' weights rise, or the base value would show at the seam.
void preventSeamDips(VolumeWeights& weights, const VolumeSet& volumes) {
    std::array<const ActiveVolume*, maxActiveVolumes> gaining;
    std::size_t count = 0;
    for (const ActiveVolume& active : weights) {
        gaining[count] = &active;
        count += active.wanted > active.weight.value ? 1U : 0U;
    }
    for (ActiveVolume& leaving : weights) {
        const auto& claims = volumes.entries()[leaving.index].claims;
        for (std::size_t index = 0; index < count && leaving.wanted < leaving.weight.value; ++index) {
            if (const ActiveVolume& other = *gaining[index]; (volumes.entries()[other.index].claims & claims).any()) {
                leaving.wanted = std::min(leaving.wanted + (other.wanted - other.weight.value), leaving.weight.value);
            }
        }
    }
}

/// Returns whether a placed camera, which no other hides, is about to cut in or out.
bool cutsRig(const VolumeWeights& weights, const VolumeSet& volumes) {
    float taken = 0.0f;
    float above = 0.0f; // The part of `taken` that has a higher priority than this volume.
    float priority = 0.0f;
    for (const ActiveVolume& active : weights) {
        const VolumeSet::Entry& entry = volumes.entries()[active.index];
        if (!entry.claims[rigSlot]) {
            continue;
        }
        above = std::exchange(priority, entry.settings.priority) != entry.settings.priority ? taken : above;
        const float change = active.wanted - active.weight.value;
        if (above < 0.99f && std::abs(change) > 0.5f && (change > 0.0f ? entry.rateIn : entry.rateOut).keep == 0.0f) {
            return true;
        }
        taken += active.weight.value;
    }
    return false;
}

void removeInactive(VolumeWeights& weights) {
    weights.keepIf([](const ActiveVolume& active) {
        return active.forced || active.ticksLeft > 0 || active.wanted > 0.0f || active.weight.value > 1e-5f;
    });
}

} // namespace

void followEdits(VolumeWeights& weights, const VolumeSet& volumes) {
    const auto& entries = volumes.entries();
    const auto isCurrent = [&](const ActiveVolume& active) {
        return active.index < entries.size() && entries[active.index].id == active.id;
    };
    if (std::all_of(weights.begin(), weights.end(), isCurrent)) {
        return;
    }
    for (ActiveVolume& active : weights) {
        active.index = volumes.indexOf(active.id).value_or(active.index);
    }
    weights.keepIf(isCurrent);
    std::sort(weights.begin(), weights.end(),
              [&](const ActiveVolume& a, const ActiveVolume& b) { return volumes.precedes(a.index, b.index); });
}

void settleWeights(VolumeWeights& weights, const VolumeSet& volumes, const Vec3& feet, PlayerState state) {
    weights.keepIf([](const ActiveVolume& active) { return active.forced.has_value(); });
    updateTargets(weights, volumes, feet, state, true);
}

bool tickWeights(VolumeWeights& weights, const VolumeSet& volumes, const Vec3& feet, PlayerState state) {
    updateTargets(weights, volumes, feet, state, false);
    bool isCut = cutsRig(weights, volumes);
    // A cut lands on a shot that is at rest, and not in the middle of its neighbour's blend.
    for (ActiveVolume& active : weights) {
        if (isCut && !volumes.entries()[active.index].reach.isEmpty()) {
            active.weight = Smoothed(active.wanted);
        }
    }
    preventSeamDips(weights, volumes);
    for (ActiveVolume& active : weights) {
        const VolumeSet::Entry& entry = volumes.entries()[active.index];
        const SmoothingRate rate = active.wanted > active.weight.value ? entry.rateIn : entry.rateOut;
        isCut |= (entry.claims[headingSlot] || entry.claims[rigSlot]) && rate.keep == 0.0f &&
                 std::abs(active.wanted - active.weight.value) > 0.5f;
        active.weight.approach(active.wanted, rate);
    }
    removeInactive(weights);
    return isCut;
}

void signalVolumes(VolumeWeights& weights, const VolumeSet& volumes, const SignalName& signal) {
    followEdits(weights, volumes);
    for (const std::uint32_t index : volumes.bySignal()) {
        const VolumeSet::Entry& entry = volumes.entries()[index];
        if (ActiveVolume* active =
                entry.signal.hears(signal) ? activate(weights, volumes, weights.begin(), index) : nullptr) {
            active->ticksLeft = static_cast<int>(std::lround(entry.settings.duration * ticksPerSecond));
        }
    }
}

void forceWeight(VolumeWeights& weights, const VolumeSet& volumes, VolumeId id, std::optional<float> weight) {
    followEdits(weights, volumes);
    const auto index = volumes.indexOf(id);
    if (index && weight && weights.full() && weightOf(weights, id) <= 0.0f && !makeRoom(weights, volumes) &&
        volumes.precedes(*index, weights.back().index)) {
        weights.pop(); // The game asked for this volume, so it does not wait.
    }
    if (ActiveVolume* active = index ? activate(weights, volumes, weights.begin(), *index) : nullptr) {
        active->forced = weight ? std::optional(saturate(*weight)) : std::nullopt;
    }
}

float weightOf(const VolumeWeights& weights, VolumeId id) {
    const ActiveVolume* found =
        std::find_if(weights.begin(), weights.end(), [&](const ActiveVolume& active) { return active.id == id; });
    return found == weights.end() ? 0.0f : found->weight.value;
}

} // namespace sightline
