#include "simulation/checks/expectations.h"

#include "base/text/encoding.h"
#include "base/text/numbers.h"
#include "project/document/outline.h"
#include "simulation/explain/explain_shot.h"
#include "trace/gun_trace.h"

#include <fmt/format.h>

namespace sightline {
namespace {

void compareEnds(const Vec3& pinned, const Vec3& now, float tolerance, std::vector<std::string>& changes) {
    if (const float moved = (now - pinned).norm(); moved > tolerance) {
        changes.push_back(fmt::format("ends {} m away, at {} instead of {}", formatRounded(moved, 2), vectorText(now),
                                      vectorText(pinned)));
    }
}

} // namespace

PinnedShot withCurrentResult(PinnedShot shot, const Project& project, const Stage& stage) {
    return withResultFor(std::move(shot), project, stage, stage.setup.settings.trace);
}

PinnedShot withResultFor(PinnedShot shot, const Project& project, const Stage& stage, const TraceSettings& settings) {
    const Shot traced = traceShot(stage.world(), settings, shot.position, shot.aim);
    shot.result = traced.result;
    shot.object = traced.hit ? nameOf(traced.hit->object, project, stage) : "";
    shot.end = toMillimetres(traced.end);
    return shot;
}

ProjectTake withCurrentResult(ProjectTake take, const Run& run) {
    std::map<std::string, int> counts;
    for (const TimedEvent& timed : run.player->events) {
        if (timed.event.kind >= EventKind::Hit) {
            ++counts[run.nameOf(timed.event)];
        }
    }
    take.events.clear();
    for (const auto& [name, count] : counts) {
        take.events += fmt::format("{}{} ×{}", take.events.empty() ? "" : "; ", name, count);
    }
    take.end = toMillimetres(run.player->frames.back().feet);
    return take;
}

std::vector<std::string> changesBetween(const PinnedShot& pinned, const PinnedShot& now) {
    const auto named = [](const std::string& object) { return object.empty() ? "nothing" : inQuotes(object); };
    std::vector<std::string> changes;
    if (now.result != pinned.result) {
        changes.push_back(fmt::format("is {} instead of {}", nameOf(now.result), nameOf(pinned.result)));
    }
    if (now.object != pinned.object) {
        changes.push_back(fmt::format("hits {} instead of {}", named(now.object), named(pinned.object)));
    }
    compareEnds(pinned.end, now.end, pinned.tolerance, changes);
    return changes;
}

std::vector<std::string> changesBetween(const ProjectTake& pinned, const ProjectTake& now) {
    const auto listed = [](const std::string& events) { return events.empty() ? "no events" : "(" + events + ")"; };
    std::vector<std::string> changes;
    if (pinned.end && now.end) {
        if (now.events != pinned.events) {
            changes.push_back(fmt::format("has {} instead of {}", listed(now.events), listed(pinned.events)));
        }
        compareEnds(*pinned.end, *now.end, pinned.tolerance, changes);
    }
    return changes;
}

} // namespace sightline
