#include "live/live_data.h"

#include "game/camera_cues.h"
#include "live/name_matcher.h"
#include "upgrades/tag.h"

namespace sightline {
namespace {

/// A volume that has left is kept for this many further changes, so that cameras can blend out of it.
constexpr std::uint32_t changesToBlendOut = 4096;

/// Replaces one level's items with `newer`, and returns the index that each of those got.
template <class Named, class Replace>
std::vector<std::uint32_t> mergeNamed(std::vector<Named>& items, std::vector<Provenance>& provenances,
                                      std::vector<Named>& newer, const Provenance& unloaded, const Replace& replace) {
    NameMatcher known;
    for (std::uint32_t index = 0; index < items.size(); ++index) {
        if (provenances[index].level == unloaded.level) {
            known.add(items[index].name, index);
            if (provenances[index].isPresent()) {
                provenances[index] = unloaded;
            }
        }
    }
    std::vector<std::uint32_t> indexes;
    for (Named& item : newer) {
        const auto index = known.take(item.name);
        indexes.push_back(index.value_or(static_cast<std::uint32_t>(items.size())));
        if (!index) {
            items.push_back(std::move(item));
            provenances.push_back({unloaded.level});
        } else if (provenances[*index].presence != Presence::Removed) {
            replace(items[*index], item);
            provenances[*index].presence = Presence::Present;
        }
    }
    return indexes;
}

std::string lowerCaseTag(std::string tag) {
    for (char& letter : tag) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return tag;
}

} // namespace

void LiveData::reload(RuntimeData data, std::uint32_t revision) {
    revision_ = revision;
    mergeLevel(0, data);
    mergeUpgrades(data);
    authored_.engine = data.engine;
    authored_.turn = data.turn;
    authored_.settings = data.settings;
    for (const auto& [setting, value] : gameValues_) {
        writeSetting(&authored_.settings, setting->offset, setting->type, value);
    }
    if (!hasGameSpawn_) {
        authored_.spawn = data.spawn;
        authored_.spawnYaw = data.spawnYaw;
    }
    const bool hasOtherFloors = hasGameSpawn_ || levels_.size() > 1;
    authored_.killHeight = hasOtherFloors ? std::min(authored_.killHeight, data.killHeight) : data.killHeight;
    authored_.shakes = std::move(data.shakes);
    authored_.otherRows = std::move(data.otherRows);
    indexRows();
    bind();
    place();
}

void LiveData::loadLevel(std::string_view name, RuntimeData data) {
    const auto level = static_cast<std::uint32_t>(std::ranges::find(levels_, name, &Level::name) - levels_.begin());
    if (level == levels_.size()) {
        levels_.push_back({std::string(name)});
    }
    levels_[level].isLoaded = true;
    mergeLevel(level, data);
    authored_.killHeight = std::min(authored_.killHeight, data.killHeight);
    place();
}

bool LiveData::unloadLevel(std::string_view name) {
    const auto level = std::ranges::find(levels_, name, &Level::name);
    if (level == levels_.end() || !level->isLoaded) {
        return false;
    }
    level->isLoaded = false;
    RuntimeData nothing;
    mergeLevel(static_cast<std::uint32_t>(level - levels_.begin()), nothing);
    place();
    return true;
}

void LiveData::mergeLevel(std::uint32_t level, RuntimeData& data) {
    ++loads_;
    moveWorld(data, 0.0f, origin_);
    const Provenance unloaded{level, Presence::Unloaded, ++changes_};
    const std::vector<std::uint32_t> actors =
        mergeNamed(authored_.actors, actors_, data.actors, unloaded, [](NamedActor& old, NamedActor& newer) {
            // An actor restarts when its place changes, and the sum of several origin shifts is rounded differently.
            if ((newer.settings.feet - old.settings.feet).norm() < 1e-3f + 1e-6f * old.settings.feet.norm()) {
                newer.settings.feet = old.settings.feet;
            }
            old = std::move(newer);
        });
    for (NamedVolume& volume : data.volumes) {
        for (std::uint32_t& actor : volume.settings.frame) {
            actor = actors[actor];
        }
    }
    mergeNamed(authored_.volumes, volumes_, data.volumes, unloaded,
               [](NamedVolume& old, NamedVolume& newer) { old = std::move(newer); });
    std::ranges::stable_sort(data.objects, {}, &FlaggedObject::name);
    levels_[level].objects = std::move(data.objects);
}

void LiveData::mergeUpgrades(RuntimeData& data) {
    NameMatcher known;
    for (std::uint32_t index = 0; index < authored_.upgrades.size(); ++index) {
        known.add(lowerCaseTag(authored_.upgrades[index].upgrade.tag), index);
        hasUpgrade_[index] = false;
    }
    std::vector<std::uint32_t> indexes;
    for (UpgradeData& entry : data.upgrades) {
        const std::uint32_t index =
            known.take(lowerCaseTag(entry.upgrade.tag)).value_or(static_cast<std::uint32_t>(hasUpgrade_.size()));
        if (index == hasUpgrade_.size()) {
            authored_.upgrades.emplace_back();
            hasUpgrade_.emplace_back();
        }
        if (!hasGameLoadout_) {
            loadout_.setRank({index}, entry.rank);
        }
        authored_.upgrades[index] = std::move(entry);
        hasUpgrade_[index] = true;
        indexes.push_back(index);
    }
    upgrades_ = {};
    for (const UpgradeData& entry : authored_.upgrades) {
        upgrades_.add(entry.upgrade, entry.effects);
    }
    authored_.bindings = std::move(data.bindings);
    for (PowerBinding& binding : authored_.bindings) {
        binding.upgrade.index = indexes[binding.upgrade.index];
    }
}

void LiveData::indexRows() {
    rows_.clear();
    rowsByHash_.clear();
    const auto add = [this](const Effect& row) {
        if (findRow(row.tag) == nullptr) {
            rows_.push_back(&row);
            rowsByHash_.emplace(hashTag(row.tag), &row);
        }
    };
    for (std::uint32_t index = 0; index < authored_.upgrades.size(); ++index) {
        if (hasUpgrade_[index]) {
            std::ranges::for_each(authored_.upgrades[index].effects, add);
        }
    }
    std::ranges::for_each(authored_.otherRows, add);
}

void LiveData::bind() {
    setup_.settings = settingsWith(loadout_);
    ++settingsVersion_;
}

void LiveData::place() {
    std::vector<PlacedVolume> volumes;
    for (std::uint32_t index = 0; index < volumes_.size(); ++index) {
        if (hasVolume(index) || changes_ - volumes_[index].leftAt < changesToBlendOut) {
            volumes.push_back({index, authored_.volumes[index].settings, !hasVolume(index)});
        }
    }
    setup_ = {setup_.settings, authored_.spawn, authored_.spawnYaw, authored_.killHeight, {}, VolumeSet(volumes)};
    for (std::uint32_t index = 0; index < actors_.size(); ++index) {
        setup_.actors.push_back(authored_.actors[index].settings);
        setup_.actors.back().removed = !hasActor(index);
        setup_.actorNames.push_back(hashName(authored_.actors[index].name));
    }
    for (const NamedShake& shake : authored_.shakes) {
        setup_.shakes.push_back(shake.settings);
    }
    setup_.framedActors = framedActorsOf(setup_.volumes);
}

GameSettings LiveData::settingsWith(const Loadout& loadout) const {
    return withBindings(authored_.settings, authored_.bindings, upgrades_, loadout);
}

void LiveData::set(const Setting& setting, float value) {
    gameValues_[&setting] = value;
    writeSetting(&authored_.settings, setting.offset, setting.type, value);
    bind();
}

void LiveData::setSpawn(const Vec3& feet, float yaw) {
    hasGameSpawn_ = true;
    setup_.spawn = authored_.spawn = feet;
    setup_.spawnYaw = authored_.spawnYaw = yaw;
    setup_.killHeight = authored_.killHeight = std::min(authored_.killHeight, feet.y() - 15.0f);
}

void LiveData::setLoadout(const Loadout& loadout) {
    hasGameLoadout_ = true;
    loadout_ = loadout;
    bind();
}

void LiveData::shiftOrigin(const Vec3& offset) {
    origin_ += offset;
    moveWorld(authored_, 0.0f, offset);
    place();
}

void LiveData::addVolume(NamedVolume volume) {
    setup_.volumes.add({static_cast<VolumeId>(volumes_.size()), volume.settings}, table_);
    authored_.volumes.push_back(std::move(volume));
    volumes_.emplace_back();
    if (const std::vector<std::uint32_t>& frame = authored_.volumes.back().settings.frame; !frame.empty()) {
        setup_.framedActors = framedActorsOf(setup_.volumes);
    }
}

void LiveData::moveVolume(std::uint32_t index, const Vec3& position, float yaw) {
    sightline::moveVolume(authored_.volumes[index].settings, position, yaw);
    setup_.volumes.move(index, position, yaw);
}

void LiveData::removeVolume(std::uint32_t index) {
    volumes_[index].presence = Presence::Removed;
    volumes_[index].leftAt = ++changes_;
    setup_.volumes.remove(index);
    if (changes_ % changesToBlendOut == 0) {
        place(); // This drops the volumes that left long ago.
    }
}

void LiveData::addActor(const NamedActor& actor) {
    authored_.actors.push_back(actor);
    actors_.emplace_back();
    setup_.actors.push_back(actor.settings);
    setup_.actorNames.push_back(hashName(actor.name));
}

void LiveData::moveActor(std::uint32_t index, const Vec3& feet, float yaw) {
    for (ActorSettings* actor : {&authored_.actors[index].settings, &setup_.actors[index]}) {
        actor->feet = feet;
        actor->yaw = yaw;
    }
}

void LiveData::removeActor(std::uint32_t index) {
    actors_[index].presence = Presence::Removed;
    setup_.actors[index].removed = true;
}

std::string LiveData::keyOf(const Provenance& from, const std::string& name) const {
    return from.level == Provenance::addedByGame ? name : levels_[from.level].name + '\n' + name;
}

std::string LiveData::volumeKey(std::uint32_t index) const {
    return keyOf(volumes_[index], authored_.volumes[index].name);
}

std::string LiveData::actorKey(std::uint32_t index) const {
    return keyOf(actors_[index], authored_.actors[index].name);
}

const Effect* LiveData::findRow(std::string_view tag) const {
    for (auto [found, end] = rowsByHash_.equal_range(hashTag(tag)); found != end; ++found) {
        if (isSameTag(found->second->tag, tag)) {
            return found->second;
        }
    }
    return nullptr;
}

const FlaggedObject* LiveData::findObject(std::string_view name) const {
    for (const Level& level : levels_) {
        const auto found = std::ranges::lower_bound(level.objects, name, std::less<>(), &FlaggedObject::name);
        if (found != level.objects.end() && found->name == name) {
            return &*found;
        }
    }
    return nullptr;
}

} // namespace sightline
