#include "simulation/explain/explain_rig.h"

#include "base/text/encoding.h"
#include "base/text/numbers.h"
#include "project/document/presets.h"
#include "simulation/replay/simulation_state.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sightline {
namespace {

std::string subjectName(SubjectId id, const Project& project, const Stage& stage) {
    if (id >= firstTeammateId && id - firstTeammateId < stage.teammates.size()) {
        return stage.teammates[id - firstTeammateId].name;
    }
    if (id >= firstHostSubjectId && id < firstTeammateId) {
        return fmt::format("Subject {}", id - firstHostSubjectId);
    }
    return id < project.actors.size() ? project.actors[id].identity.name : "(deleted)";
}

} // namespace

std::vector<RigSource> rigSources(const CameraRig& rig, const Project& project, const Stage& stage) {
    std::vector<RigSource> sources;
    for (const PlacedCamera& camera : rig.placed.cameras) {
        sources.push_back({nameOfVolume(project, camera.volume), camera.isOnRail ? "rail" : "fixed", camera.influence,
                           camera.volume});
    }
    sources.push_back({"Base", "follow", 1.0f - rig.placed.weight});
    for (const TrackedSubject& each : rig.framing.tracked) {
        const bool isFramed = each.framed.value > 0.005f;
        sources.push_back({subjectName(each.subject.id, project, stage),
                           rig.framing.lock.target == each.subject.id ? "locked"
                           : isFramed                                 ? "framed"
                                                                      : "hole",
                           isFramed ? each.framed.value : each.hole.value});
    }
    if (rig.shake.strength() > 0.0f) {
        sources.push_back({"Shake", "shake", rig.shake.strength()});
    }
    return sources;
}

std::string explainRig(const CameraRig& rig, const Project& project, const Stage& stage) {
    std::vector<std::string> parts;
    for (const PlacedCamera& camera : rig.placed.cameras) {
        if (camera.influence > 0.5f) {
            const std::string name = inQuotes(nameOfVolume(project, camera.volume));
            parts.push_back(camera.isOnRail
                                ? fmt::format("{} m along the rail of {}", formatRounded(camera.place.value, 0), name)
                                : "Fixed by " + name);
        }
    }
    const FramingState& framing = rig.framing;
    for (const TrackedSubject& each : framing.tracked) {
        if (each.framed.value > 0.5f) {
            parts.push_back((framing.lock.target == each.subject.id ? "Locked on " : "Framing ") +
                            inQuotes(subjectName(each.subject.id, project, stage)));
        }
    }
    if (framing.back.value > 0.1f && rig.placed.weight < 0.5f) {
        parts.push_back(fmt::format("backed off {} m", formatRounded(framing.back.value, 1)));
    }
    if (framing.widening.value > 0.5f) {
        parts.push_back(fmt::format("widened {}°", formatRounded(framing.widening.value, 0)));
    }
    return fmt::format("{}", fmt::join(parts, " · "));
}

} // namespace sightline
