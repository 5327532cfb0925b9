#include "simulation/replay/log_fit.h"

#include "base/text/numbers.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sightline {
namespace {

constexpr float minSpeed = 0.2f;  // m/s. A player who moves at all is faster than this.
constexpr float maxSpeed = 45.0f; // m/s. Only a dash is faster, and it is over soon.
constexpr std::size_t maxPlaces = 400;

float quantile(std::vector<float> values, float fraction) {
    if (values.empty()) {
        return 0.0f;
    }
    const auto at = values.begin() + std::lround(fraction * static_cast<float>(values.size() - 1));
    std::ranges::nth_element(values, at);
    return *at;
}

std::optional<float> heightOverFloor(const Stage& stage, const Vec3& feet) {
    constexpr float slack = 0.5f;
    constexpr float maxHeight = 2.5f;
    const auto hit = feet.cwiseAbs().maxCoeff() < 1e7f
                         ? stage.scene->castRay({feet + up(slack), up(-1.0f), slack + maxHeight})
                         : std::nullopt;
    return hit ? std::optional(hit->distance - slack) : std::nullopt;
}

/// How well a path suits a level.
struct Fit {
    float nearFloor = 0.0f;  ///< The fraction of the path that has a floor close under it.
    float height = 0.0f;     ///< Its usual height over that floor, in metres.
    float unevenness = 0.0f; ///< The usual difference from that height.
    float speed = 0.0f;      ///< Its usual speed while it moves.
    int wallsCrossed = 0;

    [[nodiscard]] bool hasOddSpeed() const { return speed > 0.0f && (speed < minSpeed || speed > maxSpeed); }
    /// It is 0 for a perfect fit, and 1 or more for a hopeless one.
    [[nodiscard]] float cost() const {
        return 1.0f - nearFloor + std::min(0.1f * static_cast<float>(wallsCrossed), 0.7f) + std::min(unevenness, 0.3f) +
               (hasOddSpeed() ? 1.0f : 0.0f);
    }
};

Fit measure(const Stage& stage, const GameLog& log, const LogReading& reading) {
    const std::vector<LoggedSample>& samples = log.samples;
    const std::size_t stride = samples.size() / maxPlaces + 1;
    Fit fit;
    std::vector<float> heights;
    std::vector<float> speeds;
    float places = 0.0f;
    for (std::size_t index = 0; index < samples.size(); index += stride) {
        const Vec3 feet = reading.feet(samples[index].position);
        const auto height = heightOverFloor(stage, feet);
        places += 1.0f;
        if (height) {
            heights.push_back(*height);
        }
        // Look a few rows ahead, because a game may log the same position twice between its physics steps.
        const LoggedSample& ahead =
            samples[std::min(index + std::clamp<std::size_t>(stride, 2, 8), samples.size() - 1)];
        const Vec3 step = reading.feet(ahead.position) - feet;
        if (const double seconds = reading.seconds(ahead.time - samples[index].time);
            seconds > 0.0 && step.norm() > 0.0f) {
            speeds.push_back(static_cast<float>(step.norm() / seconds));
        }
        if (height && step.norm() > 0.0f && step.norm() < 1.5f &&
            stage.scene->castRay({feet + up(0.9f - std::min(*height, 0.9f)), step.normalized(), step.norm()})) {
            ++fit.wallsCrossed;
        }
    }
    fit.nearFloor = stage.scene->bounds().isEmpty() ? 1.0f : static_cast<float>(heights.size()) / places;
    fit.height = quantile(heights, 0.3f);
    std::ranges::for_each(heights, [&](float& height) { height = std::abs(height - fit.height); });
    fit.unevenness = quantile(heights, 0.5f);
    fit.speed = quantile(speeds, 0.85f);
    return fit;
}

/// Returns the other readings to try, the most usual first.
std::vector<LogReading> otherReadings(const GameLog& log, const LogReading& reading) {
    std::vector<TimeUnit> timeUnits{reading.timeUnit};
    const double interval = (log.samples.back().time - log.samples.front().time) /
                            static_cast<double>(std::max<std::size_t>(log.samples.size() - 1, 1));
    if (reading.timeUnit != TimeUnit::Seconds) {
        timeUnits.push_back(TimeUnit::Seconds);
    } else if (interval >= 1.0) {
        timeUnits.push_back(interval >= 4.0 ? TimeUnit::Milliseconds : TimeUnit::Frames);
    }
    std::vector<LogReading> readings;
    for (const float turn : {0.0f, 90.0f, 180.0f, 270.0f}) {
        for (const bool hasUsualUnit : {true, false}) {
            for (const LogAxes axes :
                 {reading.axes, LogAxes::Unreal, LogAxes::Godot, LogAxes::Unity, LogAxes::Blender}) {
                const double usual = log.declaresUnit ? log.declared.metresPerUnit : usualMetresPerUnit(axes);
                const double other = usual == 1.0 ? 0.01 : 1.0;
                for (const TimeUnit timeUnit : timeUnits) {
                    readings.push_back({axes, hasUsualUnit ? usual : other, std::fmod(reading.turn + turn, 360.0f),
                                        0.0f, timeUnit, reading.frameRate});
                }
            }
        }
    }
    return readings;
}

/// Returns whether the rows alternate between places that are far apart.
bool mixesPlayers(const GameLog& log) {
    const std::vector<LoggedSample>& samples = log.samples;
    for (std::size_t players = 2; players <= 8 && 3 * players <= samples.size(); ++players) {
        std::size_t alternations = 0;
        for (std::size_t index = players; index < samples.size(); ++index) {
            const auto distanceBack = [&](std::size_t rows) {
                return (samples[index].position - samples[index - rows].position).norm();
            };
            alternations += distanceBack(1) > 3.0 * distanceBack(players) ? 1U : 0U;
        }
        if (2 * alternations > samples.size() - players) {
            return true;
        }
    }
    return false;
}

std::string describeFaults(const Fit& fit) {
    std::vector<std::string> faults;
    if (fit.nearFloor < 0.8f) {
        faults.push_back(fmt::format("{:.0f}% of it is not near a floor", 100.0f - 100.0f * fit.nearFloor));
    }
    if (fit.hasOddSpeed()) {
        faults.push_back(fmt::format("it moves at {} m/s", formatRounded(fit.speed, fit.speed < 1.0f ? 4 : 0)));
    }
    if (fit.wallsCrossed > 0) {
        faults.emplace_back("it passes through walls");
    }
    return fmt::format("the path does not fit the level: {}.",
                       faults.empty() ? "it does not follow the floor" : fmt::to_string(fmt::join(faults, ", and ")));
}

std::string describeChange(const LogReading& from, const LogReading& to) {
    constexpr std::array axes{"with Y up, as in Godot", "with Unity's axes", "with Unreal's axes (Z up)",
                              "with Z up, as in Blender"};
    constexpr std::array times{"seconds", "milliseconds", "microseconds", "nanoseconds", "frames"};
    std::vector<std::string> changes;
    if (to.metresPerUnit != from.metresPerUnit) {
        changes.emplace_back(to.metresPerUnit == 1.0 ? "in metres" : "in centimetres");
    }
    if (to.axes != from.axes) {
        changes.emplace_back(axes.at(static_cast<std::size_t>(to.axes)));
    }
    if (to.turn != from.turn) {
        changes.push_back(fmt::format("in a level that is turned by {}°", to.turn));
    }
    if (to.timeUnit != from.timeUnit) {
        changes.push_back(fmt::format("with times in {}", times.at(static_cast<std::size_t>(to.timeUnit))));
    }
    return fmt::format("It was probably logged {}.", fmt::join(changes, ", "));
}

} // namespace

bool isNearFloor(const Stage& stage, const Vec3& feet) { return heightOverFloor(stage, feet).has_value(); }

std::optional<float> capsuleCentreHeight(const Stage& stage, const GameLog& log, LogReading reading) {
    reading.originHeight = 0.0f;
    const Fit fit = measure(stage, log, reading);
    const bool isCentre = fit.nearFloor > 0.5f && fit.unevenness < 0.1f && fit.height > 0.55f && fit.height < 1.3f;
    return isCentre ? std::optional(std::round(fit.height * 1000.0f) / 1000.0f) : std::nullopt;
}

std::optional<LogDoubt> checkLog(const Stage& stage, const GameLog& log, const LogReading& reading) {
    if (mixesPlayers(log)) {
        return LogDoubt{"the path jumps back and forth from row to row. It probably has several players, and no column "
                        "that tells them apart."};
    }
    constexpr float plausible = 0.25f;
    constexpr float hopeless = 0.7f;
    const Fit fit = measure(stage, log, reading);
    if (fit.cost() > plausible) {
        std::optional<LogReading> best;
        float lowest = std::min(fit.cost() - plausible, 0.5f);
        for (const LogReading& other : otherReadings(log, reading)) {
            // A less usual reading must be clearly better.
            if (const float cost = measure(stage, log, other).cost(); cost < lowest) {
                best = other;
                lowest = cost - 0.05f;
            }
        }
        if (best) {
            best->originHeight = capsuleCentreHeight(stage, log, *best).value_or(0.0f);
            return LogDoubt{describeFaults(fit) + " " + describeChange(reading, *best), best};
        }
        if (fit.cost() >= hopeless) {
            return LogDoubt{describeFaults(fit) +
                            (fit.hasOddSpeed()
                                 ? " Check the units of its times and positions."
                                 : " It may be from another level, or one with another origin or level.scale.")};
        }
    }
    if (const auto height = reading.originHeight == 0.0f ? capsuleCentreHeight(stage, log, reading) : std::nullopt) {
        LogReading lowered = reading;
        lowered.originHeight = *height;
        return LogDoubt{
            fmt::format("the path runs {} m above the floor. It probably gives the capsule's centre, and not the feet.",
                        formatRounded(*height, 2)),
            lowered};
    }
    return std::nullopt;
}

} // namespace sightline
