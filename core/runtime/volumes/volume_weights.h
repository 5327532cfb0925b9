#pragma once

#include "math/fixed_list.h"
#include "volumes/volume_set.h"

namespace sightline {

struct ActiveVolume {
    VolumeId id = 0;
    std::uint32_t index = 0; ///< Its index in the set that it was last ticked with.
    Smoothed<float> weight{0.0f};
    float wanted = 0.0f;
    std::optional<float> forced{}; ///< Set by the game, instead of the weight from the player's position.
    int ticksLeft = 0;             ///< A signal keeps it on for this long.
};

inline constexpr std::size_t maxActiveVolumes = 48;

/// The volumes that have any weight, in their set's order. If more are active than fit, those that
/// the others overrule make room. While none is overruled, a further volume waits.
using VolumeWeights = FixedList<ActiveVolume, maxActiveVolumes>;

/// Updates the indexes after the set was edited. The other functions here call this themselves.
void followEdits(VolumeWeights& weights, const VolumeSet& volumes);

/// Sets every weight to the value that it would settle at. Forced weights stay forced.
void settleWeights(VolumeWeights& weights, const VolumeSet& volumes, const Vec3& feet,
                   PlayerState state = PlayerState::Ground);

/// Eases the weights for one tick. The set may have been edited since the last call. Returns whether a
/// volume with a heading or a rig, and no blend time, cut in or out.
bool tickWeights(VolumeWeights& weights, const VolumeSet& volumes, const Vec3& feet,
                 PlayerState state = PlayerState::Ground);

/// Starts, or starts again, the volumes that wait for this signal.
void signalVolumes(VolumeWeights& weights, const VolumeSet& volumes, const SignalName& signal);

/// Makes a volume blend to `weight` wherever the player is. With `std::nullopt` the player's position decides again.
void forceWeight(VolumeWeights& weights, const VolumeSet& volumes, VolumeId id, std::optional<float> weight);

[[nodiscard]] float weightOf(const VolumeWeights& weights, VolumeId id);

} // namespace sightline
