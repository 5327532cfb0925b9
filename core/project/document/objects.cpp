#include "project/document/objects.h"

#include <atomic>

namespace sightline {

std::uint32_t newId() {
    static std::atomic<std::uint32_t> last = 0;
    return ++last;
}

TakeLoadout ranksOf(const std::vector<OwnedUpgrade>& loadout) {
    TakeLoadout ranks;
    for (const OwnedUpgrade& owned : loadout) {
        ranks.emplace_back(owned.identity.name, static_cast<int>(owned.rank));
    }
    return ranks;
}

std::vector<OwnedUpgrade> ownedUpgradesOf(const TakeLoadout& ranks) {
    std::vector<OwnedUpgrade> loadout;
    for (const auto& [tag, rank] : ranks) {
        loadout.push_back({{tag}, static_cast<float>(rank)});
    }
    return loadout;
}

} // namespace sightline
