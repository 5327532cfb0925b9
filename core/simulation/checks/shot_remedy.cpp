#include "simulation/checks/shot_remedy.h"

#include "base/text/encoding.h"
#include "base/text/numbers.h"
#include "cutout/surroundings.h"
#include "project/document/project_properties.h"
#include "project/properties/game_properties.h"
#include "simulation/checks/expectations.h"
#include "trace/gun_trace.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// A way to change one setting, in steps that a designer would type, as far as still makes a sensible gun.
struct RemedySweep {
    const char* key;
    float step;
    float limit;
};

constexpr std::array<RemedySweep, 11> remedySweeps{{{"trace.use_elevation", 1.0f, 1.0f},
                                                    {"trace.use_ramp", 1.0f, 1.0f},
                                                    {"trace.uneven_ramps", 1.0f, 1.0f},
                                                    {"trace.normal_tolerance", 5.0f, 90.0f},
                                                    {"trace.max_step", 0.05f, 1.2f},
                                                    {"trace.max_slope", 2.0f, 80.0f},
                                                    {"trace.ramp_clearance", 0.05f, 1.5f},
                                                    {"trace.elevation_sweep", 5.0f, 80.0f},
                                                    {"trace.elevation_height", 0.05f, 3.0f},
                                                    {"trace.elevation_height", -0.05f, 0.1f},
                                                    {"trace.close_distance", 1.0f, 60.0f}}};

std::vector<std::string> findChangedPins(const Project& project, const Stage& stage, const TraceSettings& settings) {
    std::vector<std::string> names;
    for (const PinnedShot& pin : project.shots) {
        if (!changesBetween(withCurrentResult(pin, project, stage), withResultFor(pin, project, stage, settings))
                 .empty()) {
            names.push_back(pin.identity.name);
        }
    }
    return names;
}

} // namespace

std::string ShotRemedy::action() const {
    return setting->type == PropertyType::Flag ? "switch on " + setting->key
                                               : fmt::format("set {} to {}", setting->key, formatNumber(value));
}

std::optional<std::size_t> findMissedTarget(const Stage& stage, const AimedShot& shot) {
    const GameSettings& settings = stage.setup.settings;
    if (const Shot traced = traceShot(ActorWorld(*stage.scene, shot.actors), settings.trace, shot.feet, shot.aim);
        isTarget(traced.hit) || traced.result == TraceKind::Direct) {
        return std::nullopt;
    }
    std::optional<std::size_t> missed;
    float nearest = settings.trace.range;
    for (std::size_t index = 0; index < shot.actors.size(); ++index) {
        const ActorState& actor = shot.actors[index];
        const float ahead = (actor.feet - shot.feet).dot(forwardOf(shot.aim.yaw));
        if (actor.isStandingTarget() && ahead > 0.0f && ahead < nearest &&
            std::abs((actor.feet - shot.feet).dot(rightOf(shot.aim.yaw))) < actor.radius &&
            !stage.scene->castRay(rayBetween(eyesOf(settings.character.bodyAt(shot.feet)), actor.centre()))) {
            missed = index;
            nearest = ahead;
        }
    }
    return missed;
}

std::optional<ShotRemedy> findShotRemedy(const Project& project, const Stage& stage, const AimedShot& shot,
                                         std::size_t target) {
    const ActorWorld world(*stage.scene, shot.actors);
    std::optional<ShotRemedy> best;
    int fewestSteps = 0;
    for (const auto& [key, step, limit] : remedySweeps) {
        const Property& property = *schemaOf<GameSettings>().find(key);
        GameSettings changed = stage.setup.settings;
        const float start = std::round(Schema<GameSettings>::get(changed, property).number / step) * step;
        const int maxSteps = static_cast<int>(std::lround((limit - start) / step));
        for (int steps = 1; steps <= maxSteps; ++steps) {
            const float value = std::round((start + static_cast<float>(steps) * step) * 100.0f) / 100.0f;
            Schema<GameSettings>::set(changed, property, {value});
            if (const auto hit = traceShot(world, changed.trace, shot.feet, shot.aim).hit;
                !isTarget(hit) || hit->object.index != target) {
                continue;
            }
            ShotRemedy remedy{schemaOf<Project>().find(key), value, findChangedPins(project, stage, changed.trace)};
            if (!best ||
                std::pair(remedy.changedPins.size(), steps) < std::pair(best->changedPins.size(), fewestSteps)) {
                best = std::move(remedy);
                fewestSteps = steps;
            }
            break;
        }
    }
    return best;
}

std::string explainRemedy(const std::optional<ShotRemedy>& remedy) {
    if (!remedy) {
        return "This shot misses a target in view, and no single trace setting fixes that. Reshape what is in the way.";
    }
    std::string pins;
    for (const std::string& name : remedy->changedPins) {
        pins += (pins.empty() ? "" : ", ") + inQuotes(name);
    }
    return fmt::format("This shot misses a target in view. To hit it, {}. That changes {}.", remedy->action(),
                       pins.empty()
                           ? "no pinned shot"
                           : (remedy->changedPins.size() == 1 ? "the pinned shot " : "the pinned shots ") + pins);
}

} // namespace sightline
