#include "export/export.h"

#include "base/text/encoding.h"
#include "export/exporters.h"
#include "project/document/presets.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// Returns a twenty-second take that walks, runs, turns, stops, jumps, looks around and fires. Every export has it.
Take standardTake() {
    Take take;
    for (int tick = 0; tick < 20 * ticksPerSecond; ++tick) {
        const int part = tick / 75;
        const auto heading = static_cast<float>(part) * 135.0f;
        TakeInput input{toXZ(forwardOf(heading)) *
                            std::array{0.33f, 1.0f, 1.0f, 0.0f}[static_cast<std::size_t>(part % 4)],
                        {part % 5 == 3 ? 40.0f : 0.0f, 0.0f},
                        Aim{wrapDegrees(static_cast<float>(tick) * 1.7f)}};
        input.set(Button::Jump, tick % 200 == 100);
        input.set(Button::Fire, true);
        take.record(input.rounded());
    }
    return take;
}

/// Simulates every take. After cancellation it stops early and leaves the list of runs incomplete.
Result<void> addRuns(ExportJob& job, const std::shared_ptr<const Scenario>& scenario, const Cancelled& cancelled) {
    std::vector<std::pair<std::string, Take>> takes{{"standard", standardTake()}};
    for (const ProjectTake& entry : scenario->project.takes) {
        if (!entry.take) {
            return fail(toUtf8(entry.file), "takes." + entry.identity.name,
                        "this take could not be read, so the export would be incomplete.");
        }
        takes.emplace_back(entry.identity.name, *entry.take);
    }
    FileNames names;
    for (auto& [name, take] : takes) {
        // A game that loads the data starts at rest and with the exported loadout.
        take.loadout.reset();
        take.start.velocity = Vec3::Zero();
        auto run = simulate(scenario, std::make_shared<const Take>(std::move(take)), nullptr, cancelled);
        if (!run) {
            break;
        }
        job.runs.push_back({names.of(name), std::move(*run)});
    }
    return {};
}

/// An engine's curve holds its first value below its first key, where the runtime gives the neutral value at rank 0.
void warnOfRankZero(const ExportJob& job) {
    for (const UpgradeData& entry : job.data.upgrades) {
        for (const Effect& effect : entry.effects) {
            if (const float value = evaluateCurve(effect.keys, 0.0f, Extrapolation::Constant, Extrapolation::Constant);
                value != effect.neutral) {
                job.warnings.push_back(
                    {"", effect.tag,
                     fmt::format("at rank 0 the engine's curve gives {}, and not the neutral {}. Check that the player "
                                 "owns an upgrade before you read its curves, or use the values in upgrades.json.",
                                 value, effect.neutral)});
                return;
            }
        }
    }
}

} // namespace

std::string FileNames::of(std::string_view name) {
    std::string stem(name.substr(0, 80));
    std::replace_if(
        stem.begin(), stem.end(),
        [](char letter) {
            return std::string_view("abcdefghijklmnopqrstuvwxyz0123456789_-").find(lowerCase({&letter, 1})) ==
                   std::string_view::npos;
        },
        '_');
    const std::string lower = lowerCase(stem);
    const bool isDevice = lower == "con" || lower == "prn" || lower == "aux" || lower == "nul" ||
                          (lower.size() == 4 && (lower.starts_with("com") || lower.starts_with("lpt")));
    if (stem.empty() || isDevice) {
        stem += "_";
    }
    std::string unused = stem;
    for (int number = 2; !taken_.insert(lowerCase(unused)).second; ++number) {
        unused = fmt::format("{}_{}", stem, number);
    }
    return unused;
}

RuntimeData buildRuntimeData(const Scenario& scenario) {
    const auto& [project, stage] = scenario;
    const UpgradeSet& upgrades = stage.upgrades->set;
    Warnings known;
    RuntimeData data{project.exporting.engine, project.game, stage.setup.spawn, stage.setup.spawnYaw,
                     stage.setup.killHeight};
    for (PlacedVolume& volume : placedVolumes(project)) {
        data.volumes.push_back({nameOfVolume(project, volume.id), std::move(volume.settings)});
    }
    for (const Actor& actor : project.actors) {
        data.actors.push_back({actor.identity.name, actor.settings});
    }
    for (const Shake& shake : project.shakes) {
        data.shakes.push_back({shake.identity.name, shake.settings});
    }
    const Loadout loadout = loadoutOf(project, upgrades, known);
    for (std::uint32_t index = 0; index < upgrades.size(); ++index) {
        data.upgrades.push_back({upgrades.upgrade({index}), upgrades.effectsOf({index}), loadout.rankOf({index})});
    }
    data.bindings = bindingsOf(project, upgrades, known);
    moveWorld(data, project.exporting.turnDegrees(), Vec3::Zero());
    return data;
}

Result<ExportFiles> makeExport(const std::shared_ptr<const Scenario>& scenario, Warnings& warnings,
                               const Cancelled& cancelled) {
    const Project& project = scenario->project;
    if (!project.level.file.empty() && !scenario->stage.level.level) {
        return fail(toUtf8(project.level.file), "", "without the level the export would be incomplete.");
    }
    for (const Prop& prop : project.props) {
        if (const PropSettings& settings = prop.settings;
            settings.shape == PropShape::MeshFile && !scenario->stage.level.meshOf(settings)) {
            return fail(toUtf8(settings.file), "props." + prop.identity.name,
                        "this prop's mesh could not be read, so the export would be incomplete.");
        }
    }
    ExportFiles files;
    ExportJob job{*scenario, files, warnings, buildRuntimeData(*scenario)};
    FileNames names;
    for (const ProjectTable& entry : project.tables) {
        if (!entry.table) {
            return fail(toUtf8(entry.file), "", "this table could not be read, so the export would be incomplete.");
        }
        job.tables.push_back({names.of(toUtf8(entry.file.stem())), &entry});
    }
    if (const auto added = addRuns(job, scenario, cancelled); !added) {
        return fail(added.error());
    }
    if (cancelled && cancelled()) {
        return failAsCancelled();
    }
    files["runtime.sldata"] = formatRuntimeData(job.data);
    RuntimeData reread;
    if (const auto problem = parseRuntimeData(files["runtime.sldata"], reread)) {
        return fail("runtime.sldata", "", "the runtime would refuse it: " + problem->message);
    }
    constexpr std::array curveExporters{exportGodotCurves, exportUnityCurves, exportUnrealTables};
    for (const auto exporter : {exportSettings, exportReference, exportShaders, exportGltf, warnOfRankZero,
                                curveExporters[static_cast<std::size_t>(job.engine)]}) {
        exporter(job);
    }
    return files;
}

Result<void> exportProject(const std::shared_ptr<const Scenario>& scenario, Warnings& warnings,
                           const Cancelled& cancelled) {
    return makeExport(scenario, warnings, cancelled).and_then([&](ExportFiles files) {
        return writeExport(std::move(files), scenario->project.exporting.folder, cancelled);
    });
}

} // namespace sightline
