#include "volumes/volume_blend.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace sightline {
namespace {

/// The blend rule, for four slots at a time. From the highest priority down, the volumes of one priority get the weight
/// that they request, or divide what is left of 1 in proportion to their requests. The base value gets the rest.
struct WeightBudget {
    Eigen::Array4f requested;
    Eigen::Array4f remaining;

    [[nodiscard]] static WeightBudget full() { return {Eigen::Array4f::Zero(), Eigen::Array4f::Ones()}; }

    /// Ends one priority, and returns the factor that scales each of its requests.
    Eigen::Array4f grant() {
        const Eigen::Array4f granted = requested.min(remaining);
        Eigen::Array4f factor = granted / requested.max(1e-20f);
        remaining -= granted;
        requested.setZero();
        return factor;
    }
};

/// Calls `request(active, entry)` for each active volume, and `grant()` after the last volume of each priority.
template <class Request, class Grant>
void forEachByPriority(const VolumeSet& volumes, const VolumeWeights& weights, const Request& request,
                       const Grant& grant) {
    float priority = 0.0f;
    for (const ActiveVolume& active : weights) {
        const VolumeSet::Entry& entry = volumes.entries()[active.index];
        if (std::exchange(priority, entry.settings.priority) != entry.settings.priority) {
            grant();
        }
        request(active, entry);
    }
    grant();
}

/// Blends all the linear settings in one pass, because this is most of a camera tick's work.
class LinearBlend {
public:
    void request(const VolumeSet::Block& block, float weight) {
        Sums& sums = sums_[block.index];
        const std::uint64_t bit = std::uint64_t{1} << block.index;
        if ((used_ & bit) == 0) {
            sums = {WeightBudget::full(), Eigen::Array4f::Zero(), Eigen::Array4f::Zero()};
        }
        used_ |= bit;
        sums.budget.requested += block.claimed * weight;
        sums.pending += block.values * weight;
    }

    void grant() {
        for (std::uint64_t rest = used_; rest != 0; rest &= rest - 1) {
            Sums& sums = sums_[static_cast<std::size_t>(std::countr_zero(rest))];
            sums.total += sums.pending * sums.budget.grant();
            sums.pending.setZero();
        }
    }

    /// `settings` must hold the base values.
    void applyTo(ViewSettings& settings) const {
        for (std::uint64_t rest = used_; rest != 0; rest &= rest - 1) {
            const auto block = static_cast<std::size_t>(std::countr_zero(rest));
            for (int lane = 0; lane < 4; ++lane) {
                // A lane that no volume claimed may hold an enum, or lie past the end of the struct.
                if (const float baseWeight = sums_[block].budget.remaining[lane]; baseWeight < 1.0f) {
                    std::byte* field = reinterpret_cast<std::byte*>(&settings) +
                                       (4 * block + static_cast<std::size_t>(lane)) * sizeof(float);
                    float number = 0.0f;
                    std::memcpy(&number, field, sizeof(float));
                    number = number * baseWeight + sums_[block].total[lane];
                    std::memcpy(field, &number, sizeof(float));
                }
            }
        }
    }

private:
    struct Sums {
        WeightBudget budget;
        Eigen::Array4f pending; ///< The weighted values of the current priority.
        Eigen::Array4f total;
    };
    static constexpr std::size_t blockCount = (settingSlots + 3U) / 4U;
    static_assert(blockCount <= 64, "`used_` needs a bit for each block.");

    std::array<Sums, blockCount> sums_; ///< Each block is initialised when it is first used.
    std::uint64_t used_ = 0;
};

/// Sets a discrete setting to the value with the most weight behind it. A tie goes to the lower value.
void blendDiscrete(const VolumeSet& volumes, const VolumeWeights& weights, const VolumeSet::DiscreteOverride& setting,
                   ViewSettings& settings) {
    struct Vote {
        float value = 0.0f;
        float weight = 0.0f;
    };
    const std::size_t offset = setting.slot * sizeof(float);
    const Influences influences = findInfluences(volumes, weights, setting.slot);
    FixedList<Vote, maxActiveVolumes + 1> votes;
    votes.push({readSetting(&settings, offset, setting.type), influences.base});
    for (const Influence& influence : influences.volumes) {
        const auto& overrides = volumes.entries()[influence.index].discrete;
        const float value = std::ranges::find(overrides, setting.slot, &VolumeSet::DiscreteOverride::slot)->value;
        if (Vote* same = std::ranges::find(votes, value, &Vote::value); same != votes.end()) {
            same->weight += influence.weight;
        } else {
            votes.push({value, influence.weight});
        }
    }
    const Vote* winner = std::max_element(votes.begin(), votes.end(), [](const Vote& a, const Vote& b) {
        return std::pair(a.weight, -a.value) < std::pair(b.weight, -b.value);
    });
    writeSetting(&settings, offset, setting.type, winner->value);
}

/// Averages the line's directions, with near segments counting most, which rounds off the corners.
float yawAlongLine(const VolumeSettings& volume, const Vec3& centre) {
    const Vec2 here = toXZ(volume.shape.toLocal(centre));
    Vec2 direction = Vec2::Zero();
    for (std::size_t index = 1; index < volume.line.size(); ++index) {
        const float distance = distanceToSegment(here, volume.line[index - 1], volume.line[index]);
        const float spread = distance * distance + 4.0f;
        direction += (volume.line[index] - volume.line[index - 1]).normalized() / (spread * spread);
    }
    return wrapDegrees(volume.shape.yaw + yawOf(fromXZ(direction, 0.0f)));
}

void addHeading(CameraConstraints& constraints, const VolumeSettings& volume, float weight, const Vec3& centre) {
    float yaw = volume.fixedYaw;
    if (volume.heading == Heading::Line) {
        yaw = yawAlongLine(volume, centre);
    } else if (volume.heading == Heading::Point) {
        // Close to the point, its direction changes very fast, so the constraint fades out there.
        const float fade = smoothStep(1.0f, 5.0f, flat(volume.point - centre).norm());
        weight *= fade;
        constraints.isNearPoint |= fade < 1.0f;
        yaw = yawOf(volume.point - centre);
        constraints.pointWeight += weight;
        constraints.point = mix(constraints.point, volume.point, weight / std::max(constraints.pointWeight, 1e-9f));
    }
    constraints.yawCanJump |= volume.heading != Heading::Fixed;
    constraints.yawWeight += weight;
    const float part = weight / std::max(constraints.yawWeight, 1e-9f);
    constraints.yaw = mixYaw(constraints.yaw, yaw, part);
    constraints.yawRange = mix(constraints.yawRange, volume.yawRange, part);
}

void addPitchLimits(CameraConstraints& constraints, const VolumeSettings& volume, float weight) {
    constraints.pitchWeight += weight;
    const float part = weight / std::max(constraints.pitchWeight, 1e-9f);
    constraints.minPitch = mix(constraints.minPitch, volume.minPitch, part);
    constraints.maxPitch = mix(constraints.maxPitch, volume.maxPitch, part);
}

} // namespace

Influences findInfluences(const VolumeSet& volumes, const VolumeWeights& weights, Slot slot) {
    Influences found;
    WeightBudget budget = WeightBudget::full();
    std::size_t granted = 0;
    const auto request = [&](const ActiveVolume& active, const VolumeSet::Entry& entry) {
        if (entry.claims[slot]) {
            budget.requested += active.weight.value;
            found.volumes.push({active.index, active.weight.value});
        }
    };
    forEachByPriority(volumes, weights, request, [&] {
        for (const float factor = budget.grant()[0]; granted < found.volumes.size(); ++granted) {
            found.volumes[granted].weight *= factor;
        }
    });
    found.base = budget.remaining[0];
    return found;
}

CameraConstraints blendVolumes(const ViewSettings& base, const VolumeSet& volumes, const VolumeWeights& weights,
                               const Vec3& centre, ViewSettings& blended) {
    blended = base;
    LinearBlend linear;
    std::bitset<allSlots> decided;
    bool hasHeading = false;
    bool hasPitchLimits = false;
    CameraConstraints constraints;
    const auto request = [&](const ActiveVolume& active, const VolumeSet::Entry& entry) {
        for (const VolumeSet::Block& block : entry.numbers) {
            linear.request(block, active.weight.value);
        }
        for (const VolumeSet::DiscreteOverride& setting : entry.discrete) {
            if (!decided[setting.slot]) {
                decided[setting.slot] = true;
                blendDiscrete(volumes, weights, setting, blended);
            }
        }
        hasHeading |= entry.claims[headingSlot];
        hasPitchLimits |= entry.claims[pitchLimitSlot];
        constraints.hasRig |= entry.claims[rigSlot];
    };
    forEachByPriority(volumes, weights, request, [&] { linear.grant(); });
    linear.applyTo(blended);
    if (hasHeading) {
        for (const Influence& influence : findInfluences(volumes, weights, headingSlot).volumes) {
            addHeading(constraints, volumes.entries()[influence.index].settings, influence.weight, centre);
        }
    }
    if (hasPitchLimits) {
        for (const Influence& influence : findInfluences(volumes, weights, pitchLimitSlot).volumes) {
            addPitchLimits(constraints, volumes.entries()[influence.index].settings, influence.weight);
        }
    }
    return constraints;
}

} // namespace sightline
