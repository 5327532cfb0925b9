#include "upgrades/upgrade_set.h"

#include "upgrades/tag.h"

#include <algorithm>
#include <charconv>

namespace sightline {
namespace {

const Effect* findEffect(std::span<const Effect> effects, std::string_view tag) {
    const auto found =
        std::find_if(effects.begin(), effects.end(), [&](const Effect& effect) { return isSameTag(effect.tag, tag); });
    return found == effects.end() ? nullptr : &*found;
}

} // namespace

std::optional<std::size_t> Upgrade::findPower(std::string_view wanted) const {
    std::size_t index = 0;
    if (const auto read = std::from_chars(wanted.data(), wanted.data() + wanted.size(), index);
        read.ec != std::errc() || read.ptr != wanted.data() + wanted.size()) {
        index =
            static_cast<std::size_t>(std::find_if(powers.begin(), powers.end(),
                                                  [&](const Power& power) { return isSameTag(power.name, wanted); }) -
                                     powers.begin());
    }
    return index < powers.size() ? std::optional(index) : std::nullopt;
}

void Loadout::setRank(UpgradeHandle upgrade, int rank) {
    ranks_.resize(std::max<std::size_t>(ranks_.size(), upgrade.index + 1));
    ranks_[upgrade.index] = std::max(rank, 0);
}

std::optional<UpgradeSet::Entry> UpgradeSet::makeEntry(Upgrade upgrade, std::span<const Effect> effects) {
    upgrade.topRank = std::clamp(upgrade.topRank, 0, highestRank);
    const std::size_t width = upgrade.powers.size();
    std::vector<float> values(width * static_cast<std::size_t>(upgrade.topRank + 1));
    for (std::size_t power = 0; power < width; ++power) {
        const Effect* effect = findEffect(effects, upgrade.powers[power].row);
        if (effect == nullptr) {
            return std::nullopt;
        }
        for (std::size_t rank = 0; rank * width < values.size(); ++rank) {
            values[rank * width + power] = effect->valueAt(static_cast<float>(rank));
        }
    }
    const auto source =
        std::make_shared<const Source>(Source{std::move(upgrade), {effects.begin(), effects.end()}, std::move(values)});
    return Entry{source->values.data(), width, source->upgrade.topRank, source};
}

bool UpgradeSet::add(Upgrade upgrade, std::span<const Effect> effects) {
    const auto entry = makeEntry(std::move(upgrade), effects);
    if (!entry) {
        return false;
    }
    if (const std::string& tag = entry->source->upgrade.tag; !handleOf(tag)) {
        indexByHash_.emplace(hashTag(tag), static_cast<std::uint32_t>(entries_.size()));
    }
    entries_.push_back(*entry);
    return true;
}

bool UpgradeSet::setEffects(UpgradeHandle handle, std::span<const Effect> effects) {
    const auto entry = makeEntry(upgrade(handle), effects);
    if (entry) {
        entries_[handle.index] = *entry;
    }
    return entry.has_value();
}

std::optional<UpgradeHandle> UpgradeSet::handleOf(std::string_view tag) const {
    for (auto [found, end] = indexByHash_.equal_range(hashTag(tag)); found != end; ++found) {
        if (isSameTag(upgrade({found->second}).tag, tag)) {
            return UpgradeHandle{found->second};
        }
    }
    return std::nullopt;
}

UpgradeLookup UpgradeSet::find(std::string_view tag) const {
    if (const auto handle = handleOf(tag)) {
        return {handle, upgrade(*handle).tag};
    }
    UpgradeLookup lookup;
    std::size_t shortest = ~std::size_t{0};
    for (const Entry& entry : entries_) {
        if (const std::size_t distance = editDistance(tag, entry.source->upgrade.tag); distance < shortest) {
            shortest = distance;
            lookup.nearest = entry.source->upgrade.tag;
        }
    }
    return lookup;
}

std::string UpgradeSet::describe(UpgradeHandle handle, int rank) const {
    const Source& entry = *entries_[handle.index].source;
    return describeAt(entry.upgrade.description, entry.upgrade, entry.effects,
                      static_cast<float>(std::clamp(rank, 0, entry.upgrade.topRank)));
}

std::string describeAt(std::string_view text, const Upgrade& upgrade, std::span<const Effect> effects, float rank,
                       std::optional<float> nextRank) {
    return fillPlaceholders(text, [&](const Placeholder& placeholder) -> std::optional<std::string> {
        const auto power = upgrade.findPower(placeholder.name);
        const Effect* effect = findEffect(effects, power ? upgrade.powers[*power].row : placeholder.name);
        if (effect == nullptr) {
            return std::nullopt;
        }
        const std::string_view format =
            placeholder.format.empty() && power ? upgrade.powers[*power].format : placeholder.format;
        const auto now = formatValue(effect->valueAt(rank), format);
        auto next = formatValue(effect->valueAt(nextRank.value_or(rank)), format);
        if (next &&
            format.starts_with("plural")) { // A form may hold placeholders of its own, and is shorter than the text.
            return next->size() < text.size() ? describeAt(*next, upgrade, effects, rank, nextRank) : *next;
        }
        return now && next && now != next ? *now + " → " + *next : next;
    });
}

} // namespace sightline
