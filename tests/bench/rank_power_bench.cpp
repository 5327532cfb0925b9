#include "bench/race.h"
#include "support/allocations.h"
#include "support/scenes.h"

namespace sightline {
namespace {

void getRankPower(benchmark::State& state) {
    constexpr std::size_t count = 200;
    constexpr std::size_t ranks = 10;
    Dice dice(1);
    UpgradeSet upgrades;
    Loadout loadout;
    std::vector<std::array<float, ranks + 1>> plain(count);
    std::vector<float> plainRanks(count);
    for (std::uint32_t index = 0; index < count; ++index) {
        Effect effect{"Row"};
        for (std::size_t rank = 0; rank <= ranks; ++rank) {
            effect.keys.push_back({static_cast<float>(rank), plain[index][rank] = dice.between(0, 100)});
        }
        upgrades.add({"Upgrade", ranks, "", {{"Value", "Row"}}}, {&effect, 1});
        plainRanks[index] = std::floor(dice.between(1, ranks));
        loadout.setRank({index}, static_cast<int>(plainRanks[index]));
    }
    std::vector<std::uint32_t> asked(2'000'000);
    std::generate(asked.begin(), asked.end(), [&] { return static_cast<std::uint32_t>(dice.between(0, count - 1)); });
    const auto askingAll = [&](auto valueOf) {
        return [&, valueOf] {
            for (const std::uint32_t index : asked) {
                benchmark::DoNotOptimize(valueOf(index));
            }
        };
    };
    const Contender ours{
        "rank power", askingAll([&](std::uint32_t index) { return upgrades.rankPower(loadout, {index}).values[0]; })};
    race(state,
         {{"array", askingAll([&](std::uint32_t index) {
               const auto below = static_cast<std::size_t>(plainRanks[index]);
               return mix(plain[index][below], plain[index][below + 1], plainRanks[index] - static_cast<float>(below));
           })},
          ours},
         asked.size());
    state.counters["allocations"] = static_cast<double>(allocationsIn(ours.run));
}

BENCHMARK(getRankPower)->Iterations(25)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace sightline
