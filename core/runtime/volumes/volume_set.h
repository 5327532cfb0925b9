#pragma once

#include "math/smoothed.h"
#include "volumes/volume.h"

#include <bitset>
#include <span>

namespace sightline {

/// The host's own number for a volume. It stays the same while the volume is edited.
using VolumeId = std::uint32_t;

struct PlacedVolume {
    VolumeId id = 0;
    VolumeSettings settings;

    bool operator==(const PlacedVolume&) const = default;
};

/// A level's volumes, ready to be looked up by place. Making one allocates; using one does not.
class VolumeSet {
public:
    /// A volume's overrides in four neighbouring slots, which mix in one go.
    struct Block {
        Eigen::Array4f claimed = Eigen::Array4f::Zero(); ///< 1 or 0.
        Eigen::Array4f values = Eigen::Array4f::Zero();
        std::size_t index = 0; ///< A quarter of its first slot.
    };

    /// Its overrides include the heading and pitch limit slots that it claims.
    struct Entry {
        VolumeId id = 0;
        VolumeSettings settings;
        std::bitset<allSlots> claims{};
        std::vector<Block> numbers{};   ///< The overrides that blend.
        std::vector<Override> others{}; ///< The choices, the heading and the pitch limits.
        Vec3 right = Vec3::UnitX();     ///< The shape's own.
        SmoothingRate rateIn{};
        SmoothingRate rateOut{};
        Box3 reach{};
        bool deleted = false;
    };

    VolumeSet() = default;

    /// The latest volumes that only `previous` has are kept, with no reach, so that a camera inside one can ease out.
    explicit VolumeSet(std::span<const PlacedVolume> volumes, const VolumeSet* previous = nullptr);

    /// From the highest priority down, in an order that does not depend on the order that they were given in.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

    [[nodiscard]] std::optional<std::uint32_t> indexOf(VolumeId id) const;

    /// The indexes of the entries that may reach a point, rising.
    [[nodiscard]] std::span<const std::uint32_t> around(const Vec3& point) const;
    /// The same for those that go by a state.
    [[nodiscard]] std::span<const std::uint32_t> byState() const { return byState_; }

private:
    void buildGrid();
    [[nodiscard]] Eigen::Vector2i cellOf(const Vec3& point) const;
    [[nodiscard]] std::size_t cellNumber(int column, int row) const;

    std::vector<Entry> entries_;
    std::vector<std::pair<VolumeId, std::uint32_t>> indexById_;
    std::vector<VolumeId> deleted_; ///< Newest first.
    std::vector<std::uint32_t> byState_;
    Box3 bounds_;
    int cellsAcross_ = 1;
    std::vector<std::uint32_t> cellStarts_;
    std::vector<std::uint32_t> cellEntries_;
};

} // namespace sightline
