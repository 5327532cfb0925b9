#include "volumes/volume_set.h"

#include <numeric>
#include <tuple>
#include <utility>

namespace sightline {
namespace {

using SettingsBySlot = std::array<const Setting*, settingSlots>;

SettingsBySlot settingsBySlot(const SettingTable& table) {
    SettingsBySlot bySlot{};
    for (const Setting& setting : table.all()) {
        if (isOverridable(setting)) {
            bySlot[slotAt(setting.offset)] = &setting;
        }
    }
    return bySlot;
}

void addOverride(VolumeSet::Entry& entry, const Override& each, const Setting& setting) {
    if (setting.blend == Blend::Discrete) {
        entry.discrete.push_back(
            {each.slot, setting.type, std::clamp(each.value, setting.range.min, setting.range.max)});
        return;
    }
    if (entry.numbers.empty() || entry.numbers.back().index != each.slot / 4U) {
        entry.numbers.push_back({.index = each.slot / 4U});
    }
    entry.numbers.back().claimed[each.slot % 4] = 1.0f;
    entry.numbers.back().values[each.slot % 4] = each.value;
}

void updateReach(VolumeSet::Entry& entry) {
    const VolumeSettings& settings = entry.settings;
    const Box3 bounds = settings.shape.bounds();
    const Vec3 margin = Vec3::Constant(settings.blendDistance + 0.01f);
    const bool hasPlace = !settings.state && settings.signal.empty() && !entry.deleted;
    entry.right = rightOf(settings.shape.yaw);
    entry.reach = hasPlace ? Box3(bounds.min() - margin, bounds.max() + margin) : Box3();
}

VolumeSet::Entry makeEntry(const PlacedVolume& volume, const SettingsBySlot& bySlot) {
    VolumeSet::Entry entry{volume.id, volume.settings};
    VolumeSettings& settings = entry.settings;
    std::erase_if(settings.overrides,
                  [&](const Override& each) { return each.slot >= settingSlots || bySlot[each.slot] == nullptr; });
    for (const Override& each : settings.overrides) {
        addOverride(entry, each, *bySlot[each.slot]);
    }
    if (settings.heading != Heading::Free && (settings.heading != Heading::Line || settings.line.size() >= 2)) {
        settings.overrides.push_back({headingSlot});
    }
    if (settings.minPitch > -90.0f || settings.maxPitch < 90.0f) {
        settings.overrides.push_back({pitchLimitSlot});
    }
    if (settings.rig.kind == RigKind::Fixed || (settings.rig.kind == RigKind::Rail && !settings.rig.rail.empty())) {
        settings.overrides.push_back({rigSlot});
        entry.rail = Rail(settings.rig.rail);
    }
    entry.signal = SignalName::of(settings.signal);
    for (const Override& each : settings.overrides) {
        entry.claims[each.slot] = true;
    }
    entry.rateIn = SmoothingRate::settlingIn(settings.blendTime);
    entry.rateOut = SmoothingRate::settlingIn(settings.blendOutTime.value_or(settings.blendTime));
    entry.deleted = volume.deleted;
    updateReach(entry);
    return entry;
}

bool comesBefore(const VolumeSet::Entry& a, const VolumeSet::Entry& b) {
    const auto rank = [](const VolumeSettings& volume) {
        const Vec3& place = volume.shape.position;
        return std::tuple(-volume.priority, place.x(), place.z(), place.y(), volume.shape.size.sum(), volume.fixedYaw,
                          volume.state);
    };
    return rank(a.settings) < rank(b.settings);
}

} // namespace

VolumeSet::VolumeSet(std::span<const PlacedVolume> volumes, const VolumeSet* previous) {
    const SettingTable table = SettingTable::of<ViewSettings>();
    const SettingsBySlot bySlot = settingsBySlot(table);
    entries_.reserve(volumes.size());
    std::vector<VolumeId> present;
    for (const PlacedVolume& volume : volumes) {
        entries_.push_back(makeEntry(volume, bySlot));
        present.push_back(volume.id);
    }
    if (previous != nullptr) {
        std::sort(present.begin(), present.end());
        for (const Entry& old : previous->entries_) {
            if (!old.deleted) {
                deleted_.push_back(old.id);
            }
        }
        const std::size_t wereLive = deleted_.size();
        deleted_.insert(deleted_.end(), previous->deleted_.begin(), previous->deleted_.end());
        const auto stillThere = std::erase_if(
            deleted_, [&](VolumeId id) { return std::binary_search(present.begin(), present.end(), id); });
        constexpr std::size_t olderKept = 64;
        deleted_.resize(std::min(deleted_.size(), wereLive - std::min(wereLive, stillThere) + olderKept));
        for (const VolumeId id : deleted_) {
            entries_.push_back(previous->entries_[previous->indexOf(id).value_or(0)]);
            entries_.back().reach.setEmpty();
            entries_.back().deleted = true;
        }
    }
    sortAndIndex();
}

void VolumeSet::add(const PlacedVolume& volume, const SettingTable& table) {
    indexById_.emplace_back(volume.id, static_cast<std::uint32_t>(entries_.size()));
    entries_.push_back(makeEntry(volume, settingsBySlot(table)));
    // Every tick looks at each unsorted entry, so they stay a small fraction of the set.
    if (volume.settings.state || !volume.settings.signal.empty() ||
        entries_.size() - firstUnsorted_ > firstUnsorted_ / 32) {
        sortAndIndex();
    }
}

void VolumeSet::move(VolumeId id, const Vec3& position, float yaw) {
    if (const auto index = indexOf(id)) {
        Entry& entry = entries_[*index];
        moveVolume(entry.settings, position, yaw);
        hasMoved_ = true;
        updateReach(entry);
        if (entry.settings.rig.kind == RigKind::Rail) {
            entry.rail = Rail(entry.settings.rig.rail);
        }
        if (std::ranges::find(moved_, *index) == moved_.end()) {
            moved_.push_back(*index);
        }
    }
}

void VolumeSet::remove(VolumeId id) {
    if (const auto index = indexOf(id)) {
        entries_[*index].deleted = true;
        updateReach(entries_[*index]);
        for (std::vector<std::uint32_t>* list : {&byState_, &bySignal_, &moved_}) {
            std::erase(*list, *index);
        }
    }
}

bool VolumeSet::precedesUnsorted(std::uint32_t a, std::uint32_t b) const {
    return a < b ? !comesBefore(entries_[b], entries_[a]) : comesBefore(entries_[a], entries_[b]);
}

void VolumeSet::sortAndIndex() {
    const auto unsorted = entries_.begin() + (std::exchange(hasMoved_, false) ? 0 : firstUnsorted_);
    std::stable_sort(unsorted, entries_.end(), comesBefore);
    std::inplace_merge(entries_.begin(), unsorted, entries_.end(), comesBefore);
    firstUnsorted_ = static_cast<std::uint32_t>(entries_.size());
    indexById_.clear();
    byState_.clear();
    bySignal_.clear();
    moved_.clear();
    for (std::uint32_t index = 0; index < entries_.size(); ++index) {
        indexById_.emplace_back(entries_[index].id, index);
        bounds_.extend(entries_[index].reach);
        if (entries_[index].settings.state && !entries_[index].deleted) {
            byState_.push_back(index);
        }
        if (!entries_[index].settings.signal.empty() && !entries_[index].deleted) {
            bySignal_.push_back(index);
        }
    }
    std::sort(indexById_.begin(), indexById_.end());
    buildGrid();
}

std::optional<std::uint32_t> VolumeSet::indexOf(VolumeId id) const {
    const auto found = std::lower_bound(indexById_.begin(), indexById_.end(), std::pair(id, 0U));
    return found != indexById_.end() && found->first == id ? std::optional(found->second) : std::nullopt;
}

Eigen::Vector2i VolumeSet::cellOf(const Vec3& point) const {
    const Vec2 fraction = toXZ(point - bounds_.min()).cwiseQuotient(toXZ(bounds_.sizes()));
    return (fraction * static_cast<float>(cellsAcross_)).cast<int>().cwiseMax(0).cwiseMin(cellsAcross_ - 1);
}

std::size_t VolumeSet::cellNumber(int column, int row) const {
    return static_cast<std::size_t>(row) * static_cast<std::size_t>(cellsAcross_) + static_cast<std::size_t>(column);
}

void VolumeSet::buildGrid() {
    if (bounds_.isEmpty()) {
        return;
    }
    // Use a few cells for each volume, and fewer if large volumes would each cover most of them.
    float coverage = 0.0f;
    for (const Entry& entry : entries_) {
        coverage += entry.reach.isEmpty() ? 0.0f : toXZ(entry.reach.sizes()).prod() / toXZ(bounds_.sizes()).prod();
    }
    const float cells = std::min(16.0f * static_cast<float>(entries_.size()), 1e6f / std::max(coverage, 1.0f));
    cellsAcross_ = std::max(static_cast<int>(std::sqrt(cells)), 1);

    const auto forEachCell = [this](const auto& visit) {
        for (std::uint32_t index = 0; index < entries_.size(); ++index) {
            if (entries_[index].reach.isEmpty()) {
                continue;
            }
            const Eigen::Vector2i low = cellOf(entries_[index].reach.min());
            const Eigen::Vector2i high = cellOf(entries_[index].reach.max());
            for (int row = low.y(); row <= high.y(); ++row) {
                for (int column = low.x(); column <= high.x(); ++column) {
                    visit(cellNumber(column, row), index);
                }
            }
        }
    };
    cellStarts_.assign(cellNumber(0, cellsAcross_) + 1, 0);
    forEachCell([&](std::size_t cell, std::uint32_t) { ++cellStarts_[cell + 1]; });
    std::partial_sum(cellStarts_.begin(), cellStarts_.end(), cellStarts_.begin());
    cellEntries_.resize(cellStarts_.back());
    std::vector<std::uint32_t> next = cellStarts_;
    forEachCell([&](std::size_t cell, std::uint32_t index) { cellEntries_[next[cell]++] = index; });
}

std::span<const std::uint32_t> VolumeSet::around(const Vec3& point) const {
    if (!bounds_.contains(point)) {
        return {};
    }
    const Eigen::Vector2i place = cellOf(point);
    const std::size_t cell = cellNumber(place.x(), place.y());
    return std::span(cellEntries_).subspan(cellStarts_[cell], cellStarts_[cell + 1] - cellStarts_[cell]);
}

} // namespace sightline
