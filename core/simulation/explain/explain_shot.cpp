#include "simulation/explain/explain_shot.h"

#include "base/text/numbers.h"

#include <fmt/core.h>

namespace sightline {

std::string explainSegment(const TraceSegment& segment, const Shot& shot, const TraceSettings& settings) {
    const auto number = [](float value) { return formatRounded(value, 1); };
    const ShotMeasures& measures = shot.measures;
    const std::string length = number((segment.to - segment.from).norm());
    const std::string pitch = number(measures.pitch);
    const std::string limits = fmt::format("{}° to {}°", number(settings.minPitch), number(settings.maxPitch));
    const std::string normals = fmt::format("hit at {} m; normals {}° apart", length, number(measures.normalAngle));
    const std::string noRamp = shot.result == TraceKind::Elevation
                                   ? fmt::format("no ramp; {} m farther: elevation", number(measures.elevationGain))
                               : settings.useElevation ? "no ramp; not clearly farther: forward"
                                                       : "no ramp, and elevation is off: forward";
    const std::string unused =
        segment.kind == TraceKind::Elevation && !settings.useElevation ? ", but elevation is off: forward" : "";
    switch (segment.reason) {
    case TraceReason::HitTarget:
        return fmt::format("hit a target at {} m{}", length, unused);
    case TraceReason::PitchOutsideLimits:
        return fmt::format("pitch {}° is outside {}: aimed on purpose, so direct", pitch, limits);
    case TraceReason::LookingAtGround:
        return fmt::format("no target, and pitch {}° is within {}: shoot forward", pitch, limits);
    case TraceReason::HitLevel:
        return fmt::format("hit the level at {} m", length);
    case TraceReason::BlockedFar:
        return fmt::format("hit at {} m, beyond {} m, so no second try: forward", length,
                           number(settings.closeDistance));
    case TraceReason::BlockedClose:
        return fmt::format("hit at {} m, within {} m: try from higher up", length, number(settings.closeDistance));
    case TraceReason::NoHeadroom:
        return fmt::format("hit at {} m, with no room to try from higher up: forward", length);
    case TraceReason::ClearedObstacle:
        return fmt::format("cleared the obstacle and ran {} m{}", length, unused);
    case TraceReason::NormalsDiffer:
        return fmt::format("{}, over {}°: {}", normals, number(settings.normalTolerance), noRamp);
    case TraceReason::TooSteep:
        return fmt::format("{}; slope {}°, over {}°: {}", normals, number(measures.slope), number(settings.maxSlope),
                           noRamp);
    case TraceReason::SurfaceBreaks:
        return fmt::format("{}; the surface does not run on between the hits: {}", normals, noRamp);
    case TraceReason::RampFound:
        return fmt::format("{}; slope {}°: ramp", normals, number(measures.slope));
    case TraceReason::StageOff:
        return fmt::format("hit at {} m; ramps are off, so {}", length, noRamp);
    case TraceReason::Bends:
        return fmt::format("the slope changes after {} m", length);
    case TraceReason::SweptToTarget: {
        const Vec3 way = segment.to - segment.from;
        return fmt::format("found no way ahead; tilted {}° {} and hit a target at {} m",
                           number(degrees(std::atan2(std::abs(way.y()), flat(way).norm()))),
                           way.y() > 0.0f ? "up" : "down", length);
    }
    case TraceReason::ReachedRange:
        break;
    }
    return fmt::format("hit nothing in {} m", length);
}

std::string explainShot(const Shot& shot, const TraceSettings& settings) {
    std::string words;
    for (const TraceSegment& segment : shot.segments) {
        if (segment.kind == TraceKind::Ramp ||
            (segment.kind == TraceKind::Ground && shot.result != TraceKind::Direct)) {
            continue;
        }
        const std::string step = explainSegment(segment, shot, settings);
        words += fmt::format("{}{} {}", words.empty() ? "" : "; ", nameOf(segment.kind),
                             segment.reason == TraceReason::BlockedClose ? step.substr(0, step.find(':')) : step);
    }
    return words;
}

} // namespace sightline
