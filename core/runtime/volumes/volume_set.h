#pragma once

#include "camera/signal.h"
#include "math/smoothed.h"
#include "volumes/rail.h"
#include "volumes/volume.h"

#include <bitset>
#include <span>

namespace sightline {

/// The host's identifier for a volume. It stays the same while the volume is edited.
using VolumeId = std::uint32_t;

struct PlacedVolume {
    VolumeId id = 0;
    VolumeSettings settings;
    bool deleted = false; ///< It is only kept so that a camera inside it can blend out.

    bool operator==(const PlacedVolume&) const = default;
};

/// A level's volumes in a spatial grid. Building a set allocates; using one does not.
class VolumeSet {
public:
    /// A volume's linear overrides in four neighbouring slots, which are blended with one SIMD operation.
    struct Block {
        Eigen::Array4f claimed = Eigen::Array4f::Zero(); ///< 1 in the lanes that are overridden.
        Eigen::Array4f values = Eigen::Array4f::Zero();
        std::size_t index = 0; ///< The first slot divided by four.
    };

    /// An override whose setting does not blend linearly.
    struct DiscreteOverride {
        Slot slot = 0;
        SettingType type = SettingType::Choice;
        float value = 0.0f; ///< It is only ever compared and copied.
    };

    /// A volume, prepared for blending. Its overrides also list the heading, pitch limit and rig slots if it uses them.
    struct Entry {
        VolumeId id = 0;
        VolumeSettings settings;
        std::bitset<allSlots> claims{};
        std::vector<Block> numbers{};
        std::vector<DiscreteOverride> discrete{};
        Vec3 right = Vec3::UnitX(); ///< The shape's local x axis.
        SmoothingRate rateIn{};
        SmoothingRate rateOut{};
        Box3 reach{};
        bool deleted = false;
        SignalName signal{};
        Rail rail{};
    };

    VolumeSet() = default;

    /// Volumes that were recently deleted from `previous` are kept with empty bounds, so that a camera inside one can
    /// blend out.
    explicit VolumeSet(std::span<const PlacedVolume> volumes, const VolumeSet* previous = nullptr);

    /// Adds a volume, with an id above all the others, in amortised constant time. `table` must have the
    /// `ViewSettings` at their own offsets.
    void add(const PlacedVolume& volume, const SettingTable& table);

    /// Moves a volume, with its point and its placed camera, in constant time.
    void move(VolumeId id, const Vec3& position, float yaw);

    /// Deletes a volume. It stays in the set, so that a camera inside it can blend out.
    void remove(VolumeId id);

    /// The entries are sorted from the highest priority down, independently of the order in which they were given.
    /// Those from `firstUnsorted` on were added recently, and are in neither that order nor the grid.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    [[nodiscard]] std::uint32_t firstUnsorted() const { return firstUnsorted_; }

    /// Returns whether entry `a` would come before entry `b` if all the entries were sorted.
    [[nodiscard]] bool precedes(std::uint32_t a, std::uint32_t b) const {
        return std::max(a, b) < firstUnsorted_ ? a < b : precedesUnsorted(a, b);
    }

    [[nodiscard]] std::optional<std::uint32_t> indexOf(VolumeId id) const;

    /// Returns the indexes of the entries that may affect a point, in increasing order.
    [[nodiscard]] std::span<const std::uint32_t> around(const Vec3& point) const;
    /// Returns the indexes of the entries that have moved since the grid was built.
    [[nodiscard]] std::span<const std::uint32_t> moved() const { return moved_; }
    /// Returns the indexes of the state cameras, in increasing order.
    [[nodiscard]] std::span<const std::uint32_t> byState() const { return byState_; }
    /// Returns the indexes of the volumes that wait for a signal.
    [[nodiscard]] std::span<const std::uint32_t> bySignal() const { return bySignal_; }

private:
    [[nodiscard]] bool precedesUnsorted(std::uint32_t a, std::uint32_t b) const;
    void sortAndIndex();
    void buildGrid();
    [[nodiscard]] Eigen::Vector2i cellOf(const Vec3& point) const;
    [[nodiscard]] std::size_t cellNumber(int column, int row) const;

    std::vector<Entry> entries_;
    std::uint32_t firstUnsorted_ = 0;
    std::vector<std::pair<VolumeId, std::uint32_t>> indexById_;
    std::vector<VolumeId> deleted_; ///< Newest first.
    std::vector<std::uint32_t> byState_;
    std::vector<std::uint32_t> bySignal_;
    std::vector<std::uint32_t> moved_;
    bool hasMoved_ = false; ///< The order depends on positions, so it may be out of date within a priority.
    Box3 bounds_;
    int cellsAcross_ = 1;
    std::vector<std::uint32_t> cellStarts_;
    std::vector<std::uint32_t> cellEntries_;
};

} // namespace sightline
