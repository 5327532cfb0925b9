#include "volumes/volume_weights.h"

namespace sightline {
namespace {

void sortByIndex(VolumeWeights& weights) {
    std::sort(weights.begin(), weights.end(),
              [](const ActiveVolume& a, const ActiveVolume& b) { return a.index < b.index; });
}

/// Null if the list is full of higher priorities.
ActiveVolume* activate(VolumeWeights& weights, VolumeId id, std::uint32_t index) {
    ActiveVolume* place =
        std::find_if(weights.begin(), weights.end(), [&](const ActiveVolume& active) { return active.index >= index; });
    if (place != weights.end() && place->index == index) {
        return place;
    }
    if (weights.full()) {
        if (place == weights.end()) {
            return nullptr;
        }
        weights.pop();
    }
    weights.insert(static_cast<std::size_t>(place - weights.begin()), {id, index});
    return place;
}

void findWanted(VolumeWeights& weights, const VolumeSet& volumes, const Vec3& feet) {
    followEdits(weights, volumes);
    for (ActiveVolume& active : weights) {
        active.forced = volumes.entries()[active.index].deleted ? std::nullopt : active.forced;
        active.wanted = active.forced.value_or(0.0f);
    }
    for (const std::uint32_t index : volumes.around(feet)) {
        const VolumeSet::Entry& entry = volumes.entries()[index];
        const float wanted = entry.reach.contains(feet) ? entry.settings.weightAt(feet) : 0.0f;
        if (ActiveVolume* active = wanted > 0.0f ? activate(weights, entry.id, index) : nullptr) {
            active->wanted = active->forced.value_or(wanted);
        }
    }
}

/// How much weight the volumes that take over from this one have yet to gain.
float stillToCome(const ActiveVolume& leaving, const VolumeWeights& weights, const VolumeSet& volumes) {
    float owed = 0.0f;
    for (const ActiveVolume& other : weights) {
        if (other.wanted > other.weight.value &&
            (volumes.entries()[other.index].claims & volumes.entries()[leaving.index].claims).any()) {
            owed += other.wanted - other.weight.value;
        }
    }
    return owed;
}

void dropSpent(VolumeWeights& weights) {
    weights.keepIf([](const ActiveVolume& active) {
        return active.forced || active.wanted > 0.0f || active.weight.value > 1e-5f;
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
    sortByIndex(weights);
}

void settleWeights(VolumeWeights& weights, const VolumeSet& volumes, const Vec3& feet) {
    weights.keepIf([](const ActiveVolume& active) { return active.forced.has_value(); });
    findWanted(weights, volumes, feet);
    for (ActiveVolume& active : weights) {
        active.weight = Smoothed(active.wanted);
    }
}

void tickWeights(VolumeWeights& weights, const VolumeSet& volumes, const Vec3& feet) {
    findWanted(weights, volumes, feet);
    // A volume lets go no faster than its neighbours take hold, or the base value would show through at the seam.
    for (ActiveVolume& active : weights) {
        if (active.wanted < active.weight.value) {
            active.wanted = std::min(active.wanted + stillToCome(active, weights, volumes), active.weight.value);
        }
    }
    for (ActiveVolume& active : weights) {
        const VolumeSet::Entry& entry = volumes.entries()[active.index];
        const SmoothingRate rate = active.wanted > active.weight.value ? entry.rateIn : entry.rateOut;
        active.weight.approach(active.wanted, rate);
    }
    dropSpent(weights);
}

void forceWeight(VolumeWeights& weights, const VolumeSet& volumes, VolumeId id, std::optional<float> weight) {
    followEdits(weights, volumes);
    const auto index = volumes.indexOf(id);
    if (ActiveVolume* active = index ? activate(weights, id, *index) : nullptr) {
        active->forced = weight ? std::optional(saturate(*weight)) : std::nullopt;
    }
}

float weightOf(const VolumeWeights& weights, VolumeId id) {
    const ActiveVolume* found =
        std::find_if(weights.begin(), weights.end(), [&](const ActiveVolume& active) { return active.id == id; });
    return found == weights.end() ? 0.0f : found->weight.value;
}

} // namespace sightline
