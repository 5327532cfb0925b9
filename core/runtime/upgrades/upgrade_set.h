#pragma once

#include "upgrades/curve.h"
#include "upgrades/description.h"

#include <memory>
#include <unordered_map>

namespace sightline {

/// One row of a table.
struct Effect {
    std::string tag;
    std::vector<CurveKey> keys{};
    Extrapolation before = Extrapolation::Constant;
    Extrapolation after = Extrapolation::Constant;
    float neutral = 0.0f; ///< Its value at rank 0, which means not owned.

    [[nodiscard]] float valueAt(float rank) const {
        return rank == 0.0f ? neutral : evaluateCurve(keys, rank, before, after);
    }
};

/// One entry of an upgrade's rank power list.
struct Power {
    std::string name;
    std::string row{}; ///< An effect's tag.
    std::string format{};

    bool operator==(const Power&) const = default;
};

inline constexpr int highestRank = 1000;

struct Upgrade {
    std::string tag;
    int topRank = 1;
    std::string description{};
    std::vector<Power> powers{};
    /// The name that players see, and free fields such as rarity. They are exported as text, and not in runtime data.
    std::string name{};
    std::vector<std::pair<std::string, std::string>> fields{};

    /// Finds a power by its name, or by its index written as a number.
    [[nodiscard]] std::optional<std::size_t> findPower(std::string_view wanted) const;
    bool operator==(const Upgrade&) const = default;
};

struct UpgradeHandle {
    std::uint32_t index = 0;
};

/// The rank that one player has in each upgrade.
class Loadout {
public:
    void setRank(UpgradeHandle upgrade, int rank);
    [[nodiscard]] int rankOf(UpgradeHandle upgrade) const {
        return upgrade.index < ranks_.size() ? ranks_[upgrade.index] : 0;
    }

private:
    std::vector<int> ranks_;
};

struct RankPower {
    int rank = 0;
    std::span<const float> values; ///< In the order of the upgrade's powers.
};

/// The result of a look-up by tag. An unknown tag has no handle, and `nearest` suggests the most similar tag.
struct UpgradeLookup {
    std::optional<UpgradeHandle> handle;
    std::string_view nearest;
};

/// A game's upgrades, with the values of every rank precomputed. A copy shares them with the original.
class UpgradeSet {
public:
    /// Adds an upgrade and returns true, unless one of its powers has no row among the effects. Such a power would
    /// silently give 0.
    bool add(Upgrade upgrade, std::span<const Effect> effects);

    /// Gives an upgrade new effects, on the same condition.
    bool setEffects(UpgradeHandle handle, std::span<const Effect> effects);

    [[nodiscard]] UpgradeLookup find(std::string_view tag) const;
    /// Takes constant time, because it suggests nothing for an unknown tag.
    [[nodiscard]] std::optional<UpgradeHandle> handleOf(std::string_view tag) const;
    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    [[nodiscard]] const Upgrade& upgrade(UpgradeHandle handle) const { return entries_[handle.index].source->upgrade; }
    [[nodiscard]] const std::vector<Effect>& effectsOf(UpgradeHandle handle) const {
        return entries_[handle.index].source->effects;
    }

    /// Returns the player's rank and its values. A rank above the top rank counts as the top rank.
    [[nodiscard]] RankPower rankPower(const Loadout& loadout, UpgradeHandle handle) const {
        return rankPowerAt(loadout.rankOf(handle), handle);
    }
    [[nodiscard]] RankPower rankPowerAt(int rank, UpgradeHandle handle) const {
        const Entry& entry = entries_[handle.index];
        rank = std::min(rank, entry.topRank);
        return {rank, {entry.values + static_cast<std::size_t>(rank) * entry.width, entry.width}};
    }

    [[nodiscard]] std::string describe(UpgradeHandle handle, int rank) const;

private:
    struct Source {
        Upgrade upgrade;
        std::vector<Effect> effects;
        std::vector<float> values;
    };

    /// It repeats what `rankPower` needs, which saves following `source`.
    struct Entry {
        const float* values = nullptr;
        std::size_t width = 0;
        int topRank = 0;
        std::shared_ptr<const Source> source;
    };

    [[nodiscard]] static std::optional<Entry> makeEntry(Upgrade upgrade, std::span<const Effect> effects);

    std::vector<Entry> entries_;
    std::unordered_multimap<std::size_t, std::uint32_t> indexByHash_; ///< A repeated tag has only its first entry.
};

/// Fills a text from an upgrade's powers and from effects by their full tags. With a `nextRank`, each value that
/// changes reads "current → next".
[[nodiscard]] std::string describeAt(std::string_view text, const Upgrade& upgrade, std::span<const Effect> effects,
                                     float rank, std::optional<float> nextRank = {});

} // namespace sightline
