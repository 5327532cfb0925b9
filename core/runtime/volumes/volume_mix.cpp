#include "volumes/volume_mix.h"

#include <cstring>
#include <numeric>

namespace sightline {
namespace {

float numberAt(const ViewSettings& settings, Slot slot) {
    float number = 0.0f;
    std::memcpy(&number, reinterpret_cast<const std::byte*>(&settings) + slot * sizeof(float), sizeof(float));
    return number;
}

template <class Field> void writeSlot(ViewSettings& settings, Slot slot, Field value) {
    std::memcpy(reinterpret_cast<std::byte*>(&settings) + slot * sizeof(Field), &value, sizeof(Field));
}

class ChoiceVotes {
public:
    /// Returns whether the override is of a choice.
    bool add(const Override& vote, float share) {
        const auto* choice = vote.slot < choiceSlots.front()
                                 ? choiceSlots.end()
                                 : std::find(choiceSlots.begin(), choiceSlots.end(), vote.slot);
        if (choice == choiceSlots.end()) {
            return false;
        }
        shares_[static_cast<std::size_t>(choice - choiceSlots.begin())]
               [std::min(static_cast<std::size_t>(std::max(vote.value, 0.0f)), mostOptions - 1)] += share;
        any_ = true;
        return true;
    }

    /// What `settings` holds has the share that no volume took.
    void decide(ViewSettings& settings) {
        for (std::size_t choice = 0; any_ && choice < choiceSlots.size(); ++choice) {
            auto& shares = shares_[choice];
            const float left = 1.0f - std::accumulate(shares.begin(), shares.end(), 0.0f);
            shares[std::min(static_cast<std::size_t>(valueAt(settings, choiceSlots[choice])), mostOptions - 1)] += left;
            writeSlot(settings, choiceSlots[choice],
                      static_cast<std::uint32_t>(std::max_element(shares.begin(), shares.end()) - shares.begin()));
        }
    }

private:
    static constexpr std::size_t mostOptions = 5;

    std::array<std::array<float, mostOptions>, choiceSlots.size()> shares_{};
    bool any_ = false;
};

/// Near segments count most, and the far ones round off the corners.
float yawAlongLine(const VolumeSettings& volume, const Vec3& centre) {
    const Vec2 here = onPlan(volume.shape.toLocal(centre));
    Vec2 direction = Vec2::Zero();
    for (std::size_t index = 1; index < volume.line.size(); ++index) {
        const float distance = distanceToSegment(here, volume.line[index - 1], volume.line[index]);
        const float spread = distance * distance + 4.0f;
        direction += (volume.line[index] - volume.line[index - 1]).normalized() / (spread * spread);
    }
    return wrapDegrees(volume.shape.yaw + yawOf(offPlan(direction, 0.0f)));
}

void addHeading(Guidance& guidance, const VolumeSettings& volume, float share, const Vec3& centre) {
    float yaw = volume.fixedYaw;
    if (volume.heading == Heading::Line) {
        yaw = yawAlongLine(volume, centre);
    } else if (volume.heading == Heading::Point) {
        // Close to the point its direction spins, so the camera lets go of it.
        share *= smoothStep(1.0f, 5.0f, flat(volume.point - centre).norm());
        yaw = yawOf(volume.point - centre);
        guidance.pointShare += share;
        guidance.point = mix(guidance.point, volume.point, share / std::max(guidance.pointShare, 1e-9f));
    }
    guidance.yawShare += share;
    const float part = share / std::max(guidance.yawShare, 1e-9f);
    guidance.yaw = mixYaw(guidance.yaw, yaw, part);
    guidance.yawRange = mix(guidance.yawRange, volume.yawRange, part);
}

void addPitchLimits(Guidance& guidance, const VolumeSettings& volume, float share) {
    guidance.pitchShare += share;
    const float part = share / std::max(guidance.pitchShare, 1e-9f);
    guidance.minPitch = mix(guidance.minPitch, volume.minPitch, part);
    guidance.maxPitch = mix(guidance.maxPitch, volume.maxPitch, part);
}

} // namespace

Guidance mixVolumes(const ViewSettings& base, const VolumeSet& volumes, const VolumeWeights& weights,
                    const Vec3& centre, ViewSettings& mixed) {
    mixed = base;
    if (weights.empty()) {
        return {};
    }
    ChoiceVotes votes;
    Guidance guidance;

    forEachShare(weights, volumes, [&](const ActiveVolume& active, const Override& each, float share) {
        const VolumeSettings& volume = volumes.entries()[active.index].settings;
        if (each.slot == headingSlot) {
            addHeading(guidance, volume, share, centre);
        } else if (each.slot == pitchLimitSlot) {
            addPitchLimits(guidance, volume, share);
        } else if (!votes.add(each, share)) {
            writeSlot(mixed, each.slot, numberAt(mixed, each.slot) + (each.value - numberAt(base, each.slot)) * share);
        }
    });
    votes.decide(mixed);
    return guidance;
}

} // namespace sightline
