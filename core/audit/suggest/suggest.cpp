#include "audit/suggest/suggest.h"

#include "audit/fix_trial.h"
#include "audit/suggest/audit_check.h"
#include "audit/suggest/finding_search.h"
#include "audit/suggest/play_search.h"
#include "audit/suggest/tours.h"
#include "audit/threads.h"
#include "editing/object_edits.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// The search's tours have seeds far from those that people type, so that `explore` gives tours that it never saw.
constexpr std::uint32_t searchSeed = 7'000'000;
constexpr std::uint32_t spreadSeed = 7'500'000;
constexpr std::uint32_t judgingSeed = 8'000'000;

bool isWholeLevel(const SuggestOptions& options) { return !options.region && !options.volume && !options.finding; }

/// The designer's own volumes are out of scope, except the one that they asked to tune.
bool isInScope(const Scenario& scenario, const SuggestOptions& options, const Vec3& feet) {
    const VolumeSet& volumes = scenario.stage.setup.volumes;
    const bool isInVolume = std::ranges::any_of(volumes.around(feet), [&](std::uint32_t index) {
        const VolumeSet::Entry& entry = volumes.entries()[index];
        return options.volume.value_or(entry.id) == entry.id && entry.settings.shape.distanceTo(feet) <= 0.0f;
    });
    const auto& region = options.region;
    const bool isInRegion = !region || (flat(feet - region->centre).norm() <= region->radius &&
                                        std::abs(feet.y() - region->centre.y()) <= 3.0f);
    return isInRegion && isInVolume == options.volume.has_value();
}

std::vector<std::uint32_t> cellsInScope(const Audit& audit, const SuggestOptions& options) {
    if (options.finding) {
        return options.finding->cells;
    }
    std::vector<std::uint32_t> cells;
    for (std::uint32_t cell = 0; cell < audit.floor->cells().size(); ++cell) {
        if (isInScope(*audit.scenario, options, audit.floor->cells()[cell].feet)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

/// Returns a sentence if there is nothing that a search could change.
std::string whyNoSearch(const Scenario& scenario, const SuggestOptions& options, std::span<const std::uint32_t> cells) {
    if (!options.volume) {
        return cells.empty()
                   ? "There is no reachable floor there that is not in a volume already. Tune that volume instead."
                   : "";
    }
    const VolumeSettings& volume = findVolume(scenario.project, *options.volume)->settings;
    if (volume.rig.kind != RigKind::Follow) {
        return "That volume has a fixed or rail camera, and only one that follows the player can be tuned.";
    }
    if (!volume.signal.empty()) {
        return "That volume waits for a signal, which the bot never fires.";
    }
    return cells.empty() ? "The player cannot reach any floor in that volume." : "";
}

float lowestPriority(const Project& project) {
    float lowest = 0.0f;
    for (const Volume& volume : project.volumes) {
        lowest = std::min(lowest, volume.settings.priority);
    }
    for (const StateCamera& camera : project.stateCameras) {
        lowest = std::min(lowest, camera.priority);
    }
    return lowest;
}

/// A finding may lie inside a volume. Its cure must then start from that volume's camera, and rank above it.
void startFromFinding(SearchSpace& space, const Finding& finding) {
    for (const Volume& volume : space.scenario->project.volumes) {
        if (volume.settings.signal.empty() && volume.settings.shape.distanceTo(finding.standPosition) <= 0.0f) {
            space.topPriority =
                std::max(space.topPriority, volume.settings.priority + static_cast<float>(space.sites.size()));
            space.view = rigAtRest(space.scenario->stage, finding.standPosition, finding.yaw).mixed;
        }
    }
}

SearchSpace makeSearchSpace(const Audit& audit, std::span<const std::uint32_t> cells, const SuggestOptions& options) {
    const Stage& stage = audit.scenario->stage;
    const FloorMap& floor = *audit.floor;
    SearchSpace space{audit.scenario.get(), stage.setup.settings.view};
    if (options.volume) {
        space.tuned = findVolume(audit.scenario->project, *options.volume);
        const VolumeSettings& own = space.tuned->settings;
        space.sites = {{{.cells = {cells.begin(), cells.end()}}, own.shape}};
        space.blends.insert(space.blends.begin(), {own.blendDistance, own.blendTime, own.blendOutTime});

        Project alone = audit.scenario->project;
        alone.volumes = {*space.tuned};
        alone.stateCameras.clear();
        space.view = rigAtRest(buildStage(alone, stage.level, &stage), floor.cells()[cells.front()].feet, 0.0f).mixed;
        space.looks = looksAround(space.view.camera, stage.setup.settings.trace);
        return space;
    }
    std::vector<Place> places = dividePlaces(
        stage, floor, cells, options.finding ? 1 : std::clamp<std::size_t>(3 * options.maxVolumes, 36, 120));
    if (options.finding) {
        std::erase_if(places, [](const Place& place) { return place.kind == PlaceKind::Area; });
        std::ranges::stable_sort(places, std::greater(), [](const Place& place) { return place.cells.size(); });
        places.resize(std::min({places.size(), options.maxVolumes, std::size_t{3}}));
    }
    for (Place& place : places) {
        const VolumeShape shape = boxAround(floor, place.cells);
        space.sites.push_back({std::move(place), shape});
    }
    std::ranges::stable_sort(space.sites, {}, [](const Site& site) { return site.shape.size.prod(); });
    space.topPriority = lowestPriority(audit.scenario->project) - 1.0f;
    if (options.finding) {
        startFromFinding(space, *options.finding);
    }
    space.looks = looksAround(space.view.camera, stage.setup.settings.trace);
    return space;
}

std::vector<TrialTake> takesToSearch(const Project& project, const FloorGraph& graph, bool usesSpawn,
                                     SearchWork& work) {
    const auto spread = static_cast<std::size_t>(
        std::clamp(graph.floor().areaOf(graph.floor().cells().size()) / 300.0f, usesSpawn ? 6.0f : 16.0f, 400.0f));
    std::vector<TrialTake> takes = toursOverFloor(graph, spread, spreadSeed, work);
    if (usesSpawn) {
        for (TrialTake& take : takes) {
            take.isTypical = false;
        }
        // With fewer tours, the search picks small volumes that help on those tours and on no others.
        std::ranges::move(toursFromSpawn(graph, 48, searchSeed, work), std::back_inserter(takes));
    }
    for (const ProjectTake& own : project.takes) {
        if (own.take) {
            takes.push_back({own.take});
        }
    }
    return takes;
}

std::vector<Proposal> describeDrafts(const SearchSpace& space, const Drafts& drafts, const FloorMap& floor,
                                     const Trials& trials) {
    std::vector<Proposal> proposals = space.finalProposalsOf(drafts);
    const TrialResult after = trials.run(proposals);
    const PlaceNamer namer(floor);
    std::vector<Volume> named = space.scenario->project.volumes;
    for (std::size_t index = 0; index < drafts.size(); ++index) {
        const auto& [place, shape, id] = space.sites[drafts[index].site];
        Proposal& proposal = proposals[index];
        proposal.before = trials.figuresOf(trials.unchanged(), &shape);
        proposal.after = trials.figuresOf(after, &shape);
        proposal.viewpoint = floor.cells()[place.cells.front()].feet;
        if (space.tuned == nullptr) {
            proposal.volume.identity.name = unusedName(named, namer.nameOf(place.kind, place.cells));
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
    const std::vector<std::uint32_t> cells = cellsInScope(before, options);
    if (std::string whyNone = whyNoSearch(scenario, options, cells); !whyNone.empty()) {
        return Suggestion{.whyNone = std::move(whyNone)};
    }
    SearchSpace space = makeSearchSpace(before, cells, options);
    const auto scope = [&](const Vec3& feet) {
        return options.finding ? std::ranges::any_of(
                                     space.sites, [&](const Site& site) { return site.shape.distanceTo(feet) <= 0.0f; })
                               : isInScope(scenario, options, feet);
    };
    const bool isWhole = isWholeLevel(options);
    const FloorMap toured = isWhole ? *before.floor : floorAround(*before.floor, cells);
    const FloorGraph graph(scenario.stage, toured);
    // Tours from the spawn are typical of play only if most of them are on the floor in question.
    const bool usesSpawn =
        isWhole && graph.cellAt(scenario.stage.setup.spawn) && 2 * cells.size() > toured.cells().size();
    const Trials trials(scenario, takesToSearch(scenario.project, graph, usesSpawn, work), scope, work);
    Suggestion none;
    none.before = none.after = trials.figuresOf(trials.unchanged());
    if (!options.finding && none.before.outside() < negligibleOutside) {
        none.whyNone = none.before.seconds == 0.0
                           ? "The bot could not tour that floor. Keep a take that goes through it."
                           : fmt::format("The eye is already inside the level for {:.1f}% of the time.",
                                         100.0 - 100.0 * none.before.outside());
        return none;
    }
    none.whyNone = "No distance, pitch or circle helps there without making the audit worse, or the camera "
                   "uncomfortable or too near. A fixed camera or a held heading may.";
    work.reach(0.15f);
    const Drafts drafts = options.finding ? searchForFinding(space, before, *options.finding, work)
                                          : searchByPlay(space, trials, before, options.maxVolumes, work);
    if (drafts.empty() || !work.reach(0.9f)) {
        return none;
    }
    Suggestion suggestion{describeDrafts(space, drafts, *before.floor, trials)};
    const Trials unseen(scenario, (usesSpawn ? toursFromSpawn : toursOverFloor)(graph, 12, judgingSeed, work), scope,
                        work);
    suggestion.before = unseen.figuresOf(unseen.unchanged());
    suggestion.after = unseen.figuresOf(unseen.run(suggestion.proposals));
    const bool hasOwnTakes =
        std::ranges::any_of(scenario.project.takes, [](const ProjectTake& own) { return own.take != nullptr; });
    const bool helps =
        options.finding || suggestion.after.outside() <= 0.9 * suggestion.before.outside() ||
        (hasOwnTakes && trials.figuresOf(trials.run(suggestion.proposals)).outside() < 0.9 * none.before.outside());
    if (!helps) {
        none.whyNone = "The best volumes that were found made almost no difference on new tours.";
        return none;
    }
    return auditWith(scenario, suggestion.proposals, before, work).map([&](const Audit& after) {
        if (!findWorseRules(before, after).empty()) {
            return none;
        }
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
    constexpr float largestRadius = 100.0f;
    SearchWork work(options.progress);
    const AuditOptions auditOptions{options.threads, [&](float fraction) { return work.reach(0.05f * fraction); }};
    auto before = auditLevel(scenario, auditOptions, known);
    std::string limit;
    if (!before && before.error().place == "audit.spacing") {
        Scenario part = *scenario;
        const Volume* tuned = options.volume ? findVolume(part.project, *options.volume) : nullptr;
        part.project.audit.regionRadius = largestRadius;
        if (options.region || tuned != nullptr) {
            part.project.audit.regionCentre =
                tuned != nullptr ? tuned->settings.shape.position : options.region->centre;
        }
        before = auditLevel(std::make_shared<const Scenario>(std::move(part)), auditOptions);
        limit = fmt::format("The level is too large to audit whole, so only the nearest {} m were searched.",
                            largestRadius);
    }
    if (!before) {
        return fail(before.error());
    }
    auto suggestion = withThreads(options.threads, [&] { return searchLevel(*before, options, work); });
    if (suggestion) {
        suggestion->limit = limit;
    }
    return work.isCancelled() ? failAsCancelled() : std::move(suggestion);
}

} // namespace sightline
