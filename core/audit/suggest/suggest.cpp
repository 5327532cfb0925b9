#include "audit/suggest/suggest.h"

#include "audit/explore/explore.h"
#include "audit/fix_trial.h"
#include "audit/suggest/tuning.h"
#include "audit/threads.h"
#include "editing/object_edits.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// The search's tours have seeds far from those that people type, so that `explore` gives tours that it never saw.
constexpr std::uint32_t searchSeed = 7'000'000;
constexpr std::uint32_t judgingSeed = 8'000'000;

bool isWholeLevel(const SuggestOptions& options) { return !options.region && !options.volume && !options.finding; }

/// Returns the cells to work on. Those in the designer's own volumes are left alone, unless they asked for them.
std::vector<std::uint32_t> cellsInScope(const Scenario& scenario, const FloorMap& floor,
                                        const SuggestOptions& options) {
    if (options.finding) {
        return options.finding->cells;
    }
    const VolumeSet& volumes = scenario.stage.setup.volumes;
    std::vector<std::uint32_t> cells;
    for (std::uint32_t cell = 0; cell < floor.cells().size(); ++cell) {
        const Vec3& feet = floor.cells()[cell].feet;
        const bool isInVolume = std::ranges::any_of(volumes.around(feet), [&](std::uint32_t index) {
            const VolumeSet::Entry& entry = volumes.entries()[index];
            return options.volume.value_or(entry.id) == entry.id && entry.settings.shape.distanceTo(feet) <= 0.0f;
        });
        const auto& region = options.region;
        const bool isInRegion = !region || (flat(feet - region->centre).norm() <= region->radius &&
                                            std::abs(feet.y() - region->centre.y()) <= 3.0f);
        if (isInRegion && isInVolume == options.volume.has_value()) {
            cells.push_back(cell);
        }
    }
    return cells;
}

/// Returns the floor in and around some cells, so that a tour of it also crosses their border.
FloorMap floorAround(const FloorMap& floor, std::span<const std::uint32_t> cells) {
    Box3 bounds;
    for (const std::uint32_t cell : cells) {
        bounds.extend(floor.cells()[cell].feet);
    }
    std::vector<FloorCell> near;
    std::ranges::copy_if(floor.cells(), std::back_inserter(near),
                         [&](const FloorCell& cell) { return bounds.exteriorDistance(cell.feet) < 4.0f; });
    return {std::move(near), floor.spacing()};
}

/// Returns `typical` tours from the spawn and `spread` tours from all over the cells. In a part of the level, all
/// start from the cells.
std::vector<TrialTake> recordTours(const SearchSpace& space, std::span<const std::uint32_t> cells, bool isWhole,
                                   std::size_t typical, std::size_t spread, std::uint32_t seed, SearchWork& work) {
    const std::optional<FloorMap> part = isWhole ? std::nullopt : std::optional(floorAround(*space.floor, cells));
    std::vector<TrialTake> takes(typical + spread);
    work.forEach(takes.size(), [&](std::size_t index) {
        const bool isTypical = index < typical;
        const ExploreOptions options{(isTypical && isWhole ? 60 : 30) * ticksPerSecond,
                                     seed + static_cast<std::uint32_t>(index)};
        TakeStart start;
        if (!isTypical || !isWhole) {
            const std::size_t turn = isWhole ? index - typical : index;
            start.position =
                space.floor->cells()[cells[(2 * turn + 1) * cells.size() / (2 * (isWhole ? spread : takes.size()))]]
                    .feet;
        }
        takes[index] = {
            std::make_shared<const Take>(tourFloor(space.scenario->stage, part ? *part : *space.floor, options, start)),
            isTypical};
    });
    return takes;
}

SearchSpace makeSearchSpace(const Scenario& scenario, const FloorMap& floor, std::span<const std::uint32_t> cells,
                            const SuggestOptions& options) {
    SearchSpace space{&scenario, &floor};
    CameraSettings camera = scenario.stage.setup.settings.view.camera;
    if (options.volume) {
        space.tuned = findVolume(scenario.project, *options.volume);
        space.places = {{.cells = {cells.begin(), cells.end()}}};
        camera = rigAtRest(scenario.stage, floor.cells()[cells[cells.size() / 2]].feet, 0.0f).mixed.camera;
    } else if (options.finding) {
        space.places = dividePlaces(scenario.stage, floor, cells, 1);
        std::ranges::stable_sort(space.places, std::greater(), [](const Place& place) { return place.cells.size(); });
        space.places.resize(std::min({space.places.size(), options.maxVolumes, std::size_t{3}}));
    } else {
        space.places =
            dividePlaces(scenario.stage, floor, cells, std::clamp<std::size_t>(3 * options.maxVolumes, 24, 90));
    }
    space.looks = looksAround(camera, scenario.stage.setup.settings.trace);
    return space;
}

std::vector<Proposal> describeDrafts(const SearchSpace& space, std::span<const Draft> drafts, const Trials& trials) {
    std::vector<Proposal> proposals = space.proposalsOf(drafts);
    const TrialResult after = trials.run(proposals);
    const PlaceNamer namer(*space.floor);
    std::vector<Volume> named = space.scenario->project.volumes;
    for (std::size_t index = 0; index < drafts.size(); ++index) {
        const Draft& draft = drafts[index];
        Proposal& proposal = proposals[index];
        for (const std::size_t place : draft.places) {
            proposal.before.add(trials.unchanged().byPlace[place]);
            proposal.after.add(after.byPlace[place]);
        }
        const Place& largest = space.places[*std::ranges::max_element(
            draft.places, {}, [&](std::size_t place) { return space.places[place].cells.size(); })];
        proposal.viewpoint = space.floor->cells()[largest.cells.front()].feet;
        if (space.tuned == nullptr) {
            proposal.volume.identity.name = unusedName(named, namer.nameOf(largest.kind, space.cellsOf(draft)));
            named.push_back(proposal.volume);
        }
    }
    trials.findViewpoints(proposals);
    std::ranges::stable_sort(proposals, std::greater(), [](const Proposal& proposal) {
        return proposal.before.secondsOutside - proposal.after.secondsOutside;
    });
    return proposals;
}

Result<Suggestion> searchLevel(const Audit& before, const SuggestOptions& options, SearchWork& work) {
    const Scenario& scenario = *before.scenario;
    const FloorMap& floor = *before.floor;
    const std::vector<std::uint32_t> cells = cellsInScope(scenario, floor, options);
    if (cells.empty()) {
        return Suggestion{.whyNone = options.volume ? "The player cannot reach any floor in that volume."
                                                    : "There is no reachable floor there outside your own volumes."};
    }
    const SearchSpace space = makeSearchSpace(scenario, floor, cells, options);
    std::vector<std::size_t> placeOfCell(floor.cells().size(), space.places.size());
    for (std::size_t place = 0; place < space.places.size(); ++place) {
        for (const std::uint32_t cell : space.places[place].cells) {
            placeOfCell[cell] = place;
        }
    }
    const bool isWhole = isWholeLevel(options);
    const auto spread = static_cast<std::size_t>(std::clamp(floor.areaOf(cells.size()) / 400.0f, 4.0f, 400.0f));
    std::vector<TrialTake> takes = recordTours(space, cells, isWhole, 8, isWhole ? spread : 0, searchSeed, work);
    for (const ProjectTake& own : scenario.project.takes) {
        if (own.take) {
            takes.push_back({own.take, isWhole});
        }
    }
    const Trials trials(scenario, takes, floor, placeOfCell, space.places.size(), work);
    Suggestion suggestion{.before = trials.unchanged().typical, .after = trials.unchanged().typical};
    if (!work.reach(0.2f)) {
        return failAsCancelled();
    }
    if (!options.finding && suggestion.before.outside() < 0.005) {
        suggestion.whyNone = fmt::format("The eye is already inside the level for {:.1f}% of the time.",
                                         100.0 - 100.0 * suggestion.before.outside());
        return suggestion;
    }
    const std::vector<Draft> drafts = options.finding ? tuneForFinding(space, before, *options.finding, work)
                                                      : tuneForPlay(space, trials, before, options.maxVolumes, work);
    if (drafts.empty()) {
        suggestion.whyNone = "No distance, pitch or circle helps there without making the audit worse, or the camera "
                             "uncomfortable or too near. A fixed camera or a held heading may.";
        return suggestion;
    }
    work.reach(0.9f);
    suggestion.proposals = describeDrafts(space, drafts, trials);
    const Trials unseen(scenario, recordTours(space, cells, isWhole, 4, 0, judgingSeed, work), floor, placeOfCell,
                        space.places.size(), work);
    const TrialResult judged = unseen.run(suggestion.proposals);
    suggestion.before = unseen.unchanged().typical;
    suggestion.comfortBefore = unseen.unchanged().comfort;
    suggestion.after = judged.typical;
    suggestion.comfortAfter = judged.comfort;
    return auditWith(before, suggestion.proposals, work).map([&](const Audit& after) {
        for (const Rule& rule : auditRules()) {
            if (const RuleChange change{rule.kind, openArea(before, rule.kind), openArea(after, rule.kind)};
                change.before + change.after > 0.0f) {
                suggestion.rules.push_back(change);
            }
        }
        return std::move(suggestion);
    });
}

} // namespace

Result<Suggestion> suggestVolumes(const std::shared_ptr<const Scenario>& scenario, const SuggestOptions& options,
                                  const Audit* known) {
    SearchWork work(options.progress);
    const auto before =
        auditLevel(scenario, {options.threads, [&](float fraction) { return work.reach(0.1f * fraction); }}, known);
    if (!before) {
        return fail(before.error());
    }
    auto suggestion = withThreads(options.threads, [&] { return searchLevel(*before, options, work); });
    return work.isCancelled() ? failAsCancelled() : std::move(suggestion);
}

} // namespace sightline
