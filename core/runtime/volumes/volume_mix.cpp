#include "volumes/volume_mix.h"

#include <cstring>

namespace sightline {
namespace {

float numberAt(const ViewSettings& settings, Slot slot) {
    float number = 0.0f;
    std::memcpy(&number, reinterpret_cast<const std::byte*>(&settings) + slot * sizeof(float), sizeof(float));
    return number;
}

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
    std::array<float, static_cast<std::size_t>(CutoutMode::Full) + 1> modeShares{};
    float& baseModeShare = modeShares[static_cast<std::size_t>(base.cutout.mode)];
    baseModeShare = 1.0f;
    Guidance guidance;

    forEachShare(weights, volumes, [&](const ActiveVolume& active, const Override& each, float share) {
        const VolumeSettings& volume = volumes.entries()[active.index].settings;
        if (each.slot == headingSlot) {
            addHeading(guidance, volume, share, centre);
        } else if (each.slot == pitchLimitSlot) {
            addPitchLimits(guidance, volume, share);
        } else if (each.slot == cutoutModeSlot) {
            baseModeShare -= share;
            modeShares[std::min(static_cast<std::size_t>(std::max(each.value, 0.0f)), modeShares.size() - 1)] += share;
        } else {
            const float number = numberAt(mixed, each.slot) + (each.value - numberAt(base, each.slot)) * share;
            std::memcpy(reinterpret_cast<std::byte*>(&mixed) + each.slot * sizeof(float), &number, sizeof(float));
        }
    });

    mixed.cutout.mode =
        static_cast<CutoutMode>(std::max_element(modeShares.begin(), modeShares.end()) - modeShares.begin());
    return guidance;
}

} // namespace sightline
