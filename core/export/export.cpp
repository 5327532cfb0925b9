#include "export/export.h"

#include "base/text/encoding.h"
#include "export/exporters.h"
#include "project/document/presets.h"

#include <fmt/format.h>
#include <set>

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
    std::vector<NameToSave> wanted;
    wanted.reserve(takes.size());
    for (const auto& [name, take] : takes) {
        wanted.push_back({name, wanted.empty() ? "" : "of the project"});
    }
    const std::vector<std::string> names = fileNamesOf(wanted);
    for (auto& [name, take] : takes) {
        // A game that loads the data starts at rest and with the exported loadout.
        take.loadout.reset();
        take.start.velocity = Vec3::Zero();
        auto run = simulate(scenario, std::make_shared<const Take>(std::move(take)), nullptr, cancelled);
        if (!run) {
            break;
        }
        job.runs.push_back({names[job.runs.size()], std::move(*run)});
    }
    return {};
}

std::vector<Effect> rowsOutside(const std::vector<UpgradeData>& upgrades, const Project& project) {
    std::set<std::string> exported;
    for (const UpgradeData& entry : upgrades) {
        for (const Effect& effect : entry.effects) {
            exported.insert(lowerCase(effect.tag));
        }
    }
    std::vector<Effect> rows;
    for (const ProjectTable& entry : project.tables) {
        for (std::size_t row = 0; entry.table && row < entry.table->rows.size(); ++row) {
            if (!exported.insert(lowerCase(entry.table->rows[row].name)).second) {
                continue;
            }
            if (Effect effect = entry.table->effectOf(row); !effect.keys.empty()) {
                rows.push_back(std::move(effect));
            }
        }
    }
    return rows;
}

std::vector<FlaggedObject> flaggedObjects(const Scenario& scenario) {
    const ObjectFlags& flags = scenario.stage.objectFlags;
    std::map<std::string, FlaggedObject> byName;
    // Objects may share a name, as a mesh does with its collider. The name is drawn or collides if any of them does.
    for (std::size_t index = 0; index < flags.drawn.size(); ++index) {
        const std::string& name = scenario.stage.level.level->objects[index].name;
        FlaggedObject& object = byName.try_emplace(name, FlaggedObject{name, false, false}).first->second;
        object = {name, object.drawn || flags.drawn[index], object.collides || flags.collides[index],
                  flags.neverCut[index]};
    }
    for (const Prop& prop : scenario.project.props) {
        byName.try_emplace(prop.identity.name, FlaggedObject{prop.identity.name}).first->second.neverCut |=
            prop.settings.neverCut;
    }
    std::vector<FlaggedObject> objects;
    for (auto& [name, object] : byName) {
        if (!object.drawn || !object.collides || object.neverCut) {
            objects.push_back(std::move(object));
        }
    }
    return objects;
}

Result<void> checkCompleteness(const Scenario& scenario) {
    const auto& [project, stage] = scenario;
    if (!project.level.file.empty() && !stage.level.level) {
        return fail(toUtf8(project.level.file), "", "without the level the export would be incomplete.");
    }
    for (const Prop& prop : project.props) {
        if (const PropSettings& settings = prop.settings;
            settings.shape == PropShape::MeshFile && !stage.level.meshOf(settings)) {
            return fail(toUtf8(settings.file), "props." + prop.identity.name,
                        "this prop's mesh could not be read, so the export would be incomplete.");
        }
    }
    for (const ProjectTable& entry : project.tables) {
        if (!entry.table) {
            return fail(toUtf8(entry.file), "", "this table could not be read, so the export would be incomplete.");
        }
    }
    return {};
}

Result<std::string> loadableBytes(const RuntimeData& data) {
    std::string bytes = formatRuntimeData(data);
    RuntimeData reread;
    if (const auto problem = parseRuntimeData(bytes, reread)) {
        return fail(runtimeDataName, "", "the runtime would refuse it: " + problem->message);
    }
    return bytes;
}

std::vector<NamedTable> namedTables(const Project& project) {
    std::vector<NameToSave> wanted;
    wanted.reserve(project.tables.size());
    for (const ProjectTable& entry : project.tables) {
        wanted.push_back({toUtf8(entry.file.stem()), replaced(toUtf8(entry.file), "\\", "/")});
    }
    std::vector<NamedTable> tables;
    for (std::string& name : fileNamesOf(wanted)) {
        tables.push_back({std::move(name), &project.tables[tables.size()]});
    }
    return tables;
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
    data.otherRows = rowsOutside(data.upgrades, project);
    data.objects = flaggedObjects(scenario);
    data.turn = project.exporting.turnDegrees();
    moveWorld(data, data.turn, Vec3::Zero());
    return data;
}

Result<ExportFiles> makeExport(const std::shared_ptr<const Scenario>& scenario, Warnings& warnings,
                               const Cancelled& cancelled) {
    if (const auto complete = checkCompleteness(*scenario); !complete) {
        return fail(complete.error());
    }
    ExportFiles files;
    ExportJob job{*scenario, files, warnings, buildRuntimeData(*scenario), namedTables(scenario->project)};
    if (const auto added = addRuns(job, scenario, cancelled); !added) {
        return fail(added.error());
    }
    if (cancelled && cancelled()) {
        return failAsCancelled();
    }
    auto bytes = loadableBytes(job.data);
    if (!bytes) {
        return fail(bytes.error());
    }
    files[runtimeDataName] = std::move(*bytes);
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

Result<std::uint32_t> exportRuntimeData(const Scenario& scenario) {
    return checkCompleteness(scenario)
        .and_then([&] { return loadableBytes(buildRuntimeData(scenario)); })
        .and_then([&](const std::string& bytes) {
            return writeExport({{runtimeDataName, bytes}}, scenario.project.exporting.folder, {}, OtherFiles::Keep)
                .map([&] { return revisionOf(bytes); });
        });
}

std::string revisionText(std::uint32_t revision) { return fmt::format("{:08x}", revision); }

} // namespace sightline
