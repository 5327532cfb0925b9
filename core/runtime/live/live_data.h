#pragma once

#include "data/runtime_data.h"

#include <map>

namespace sightline {

enum class Presence : std::uint8_t {
    Present,
    Unloaded, ///< Its level has left, or no longer has it. It comes back when that level brings it again.
    Removed   ///< The game removed it, for good.
};

/// Where a volume or an actor came from.
struct Provenance {
    static constexpr std::uint32_t addedByGame = ~0U;

    std::uint32_t level = addedByGame; ///< 0 is the main export, and the others are streamed levels.
    Presence presence = Presence::Present;
    std::uint32_t leftAt = 0; ///< The number of the change that took it away.

    [[nodiscard]] bool isPresent() const { return presence == Presence::Present; }
};

/// The data of a running game: an export, the levels that were streamed in, and the game's own changes.
///
/// A volume, an actor or an upgrade keeps its index for as long as this lives. One that leaves is only marked, and a
/// reload matches by name. So cameras, games and loadouts keep their state through any change, without being told.
class LiveData {
public:
    LiveData(RuntimeData data, std::uint32_t revision) { reload(std::move(data), revision); }
    LiveData(const LiveData&) = delete;
    LiveData& operator=(const LiveData&) = delete;

    /// Replaces the main export. What the game has added, removed or set stays.
    void reload(RuntimeData data, std::uint32_t revision);
    /// Adds another export's volumes, actors and object flags, or replaces those that were loaded under that name.
    void loadLevel(std::string_view name, RuntimeData data);
    /// Returns false if no level of that name is loaded.
    bool unloadLevel(std::string_view name);

    void set(const Setting& setting, float value);
    void setSpawn(const Vec3& feet, float yaw);
    void setLoadout(const Loadout& loadout);
    void shiftOrigin(const Vec3& offset);

    void addVolume(NamedVolume volume);
    void moveVolume(std::uint32_t index, const Vec3& position, float yaw);
    void removeVolume(std::uint32_t index);
    void addActor(const NamedActor& actor);
    void moveActor(std::uint32_t index, const Vec3& feet, float yaw);
    void removeActor(std::uint32_t index);

    /// Its lists include what has left.
    [[nodiscard]] const RuntimeData& authored() const { return authored_; }
    [[nodiscard]] const GameSetup& setup() const { return setup_; }
    [[nodiscard]] const SettingTable& table() const { return table_; }
    [[nodiscard]] const UpgradeSet& upgrades() const { return upgrades_; }
    [[nodiscard]] const Loadout& loadout() const { return loadout_; }
    [[nodiscard]] GameSettings settingsWith(const Loadout& loadout) const;
    [[nodiscard]] std::uint32_t revision() const { return revision_; }
    /// Returns the sum of the origin shifts.
    [[nodiscard]] const Vec3& origin() const { return origin_; }

    [[nodiscard]] bool hasVolume(std::uint32_t index) const {
        return index < volumes_.size() && volumes_[index].isPresent();
    }
    [[nodiscard]] bool hasActor(std::uint32_t index) const {
        return index < actors_.size() && actors_[index].isPresent();
    }
    [[nodiscard]] bool hasUpgrade(std::uint32_t index) const {
        return index < hasUpgrade_.size() && hasUpgrade_[index];
    }
    /// These return a name together with its level's, which is the same in every run of the game.
    [[nodiscard]] std::string volumeKey(std::uint32_t index) const;
    [[nodiscard]] std::string actorKey(std::uint32_t index) const;

    /// Returns every row once.
    [[nodiscard]] std::span<const Effect* const> rows() const { return rows_; }
    /// These return null if there is none.
    [[nodiscard]] const Effect* findRow(std::string_view tag) const;
    [[nodiscard]] const FlaggedObject* findObject(std::string_view name) const;

    /// These count the changes, so that what was derived from the data can tell when it is out of date.
    [[nodiscard]] std::uint32_t settingsVersion() const { return settingsVersion_; }
    [[nodiscard]] std::uint32_t loads() const { return loads_; }

private:
    struct Level {
        std::string name;
        bool isLoaded = true;
        std::vector<FlaggedObject> objects{}; ///< They are sorted by name.
    };

    void mergeLevel(std::uint32_t level, RuntimeData& data);
    void mergeUpgrades(RuntimeData& data);
    void indexRows();
    void bind();
    void place();
    [[nodiscard]] std::string keyOf(const Provenance& from, const std::string& name) const;

    SettingTable table_ = SettingTable::of<GameSettings>();
    RuntimeData authored_;
    UpgradeSet upgrades_;
    Loadout loadout_;
    GameSetup setup_;
    std::vector<Level> levels_{{""}};
    std::vector<Provenance> volumes_;
    std::vector<Provenance> actors_;
    std::vector<bool> hasUpgrade_;
    std::vector<const Effect*> rows_;
    std::unordered_multimap<std::size_t, const Effect*> rowsByHash_;
    std::map<const Setting*, float> gameValues_;
    bool hasGameSpawn_ = false;
    bool hasGameLoadout_ = false;
    Vec3 origin_ = Vec3::Zero();
    std::uint32_t revision_ = 0;
    std::uint32_t settingsVersion_ = 0;
    std::uint32_t loads_ = 0;
    std::uint32_t changes_ = 0;
};

/// One player's upgrades, and the settings that follow from them. Without ranks, it follows the data's loadout.
class PlayerSettings {
public:
    void setRanks(const Loadout& ranks) {
        ranks_ = ranks;
        version_.reset();
    }
    void setRank(UpgradeHandle upgrade, int rank) {
        (ranks_ ? *ranks_ : ranks_.emplace()).setRank(upgrade, rank);
        version_.reset();
    }
    [[nodiscard]] const Loadout& ranksIn(const LiveData& data) const { return ranks_ ? *ranks_ : data.loadout(); }

    [[nodiscard]] const GameSettings& in(const LiveData& data) const {
        if (!ranks_) {
            return data.setup().settings;
        }
        if (version_ != data.settingsVersion()) {
            settings_ = data.settingsWith(*ranks_);
            version_ = data.settingsVersion();
        }
        return settings_;
    }

private:
    std::optional<Loadout> ranks_;
    mutable GameSettings settings_;
    mutable std::optional<std::uint32_t> version_;
};

} // namespace sightline
