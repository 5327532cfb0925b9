#include "audit/suggest/trials.h"

#include "audit/suggest/looks.h"
#include "simulation/cutout/visibility.h"

namespace sightline {
namespace {

constexpr std::size_t ticksPerSample = 4;

bool isEyeOutside(const Stage& stage, const Vec3& eye, const Vec3& feet) {
    const auto hit = stage.drawn->castRay(rayBetween(eye, eyesOf(stage.setup.settings.character.bodyAt(feet))));
    return hit && hit->backFace;
}

bool isEyeOutside(const Run& run, std::size_t tick) {
    return isEyeOutside(run.scenario->stage, run.camera->frames[tick].pose.eye, run.player->frames[tick].feet);
}

/// Returns the cell under or beside the feet, which may be in a jump, or null.
const FloorCell* cellUnder(const FloorMap& floor, const Vec3& feet) {
    const Column here = columnAt(feet, floor.spacing());
    for (const Column step : {Column(), sideSteps[0], sideSteps[1], sideSteps[2], sideSteps[3]}) {
        for (const FloorCell& cell : floor.cellsIn(here + step)) {
            if (const float rise = feet.y() - cell.feet.y(); rise > -0.6f && rise < 1.6f) {
                return &cell;
            }
        }
    }
    return nullptr;
}

/// The cutout never moves the camera, and its rays are most of a tick's cost.
std::shared_ptr<const Scenario> withoutCutout(const Scenario& scenario) {
    Scenario plain = scenario;
    plain.project.game.view.cutout.mode = CutoutMode::Off;
    return withProposals(plain, {});
}

void addComfort(Comfort& sum, const Comfort& part) {
    for (const auto peak : {&Comfort::yawRate, &Comfort::acceleration, &Comfort::jerk}) {
        (sum.*peak).value = std::max((sum.*peak).value, (part.*peak).value);
    }
    for (const auto total : {&Comfort::outOfFrame, &Comfort::pops, &Comfort::armTravel}) {
        (sum.*total).value += (part.*total).value;
    }
}

} // namespace

double TrialResult::cost(double price) const {
    double sum = 0.0;
    for (const CameraFigures& place : byPlace) {
        sum += place.secondsOutside + price * place.departureSeconds;
    }
    return sum;
}

Trials::Trials(const Scenario& base, std::span<const TrialTake> takes, const FloorMap& floor,
               std::span<const std::size_t> placeOfCell, std::size_t places, SearchWork& work)
    : base_(withoutCutout(base)), played_(takes.size()), places_(places), work_(&work) {
    work.forEach(takes.size(), [&](std::size_t index) {
        Played& played = played_[index] = {*simulate(base_, takes[index].take), takes[index].isTypical};
        const std::vector<PlayerFrame>& frames = played.run.player->frames;
        for (std::size_t tick = 0; tick < frames.size(); tick += ticksPerSample) {
            const FloorCell* cell = cellUnder(floor, frames[tick].feet);
            played.placeOfSample.push_back(static_cast<std::uint32_t>(
                cell != nullptr ? placeOfCell[static_cast<std::size_t>(cell - floor.cells().data())] : places));
        }
    });
    unchanged_ = run({});
}

TrialResult Trials::measure(const Played& played, const Run& run) const {
    constexpr double seconds = ticksPerSample / double{ticksPerSecond};
    TrialResult result{.byPlace = std::vector<CameraFigures>(places_ + 1), .comfort = run.comfortWithoutShake};
    for (std::size_t sample = 0; sample < played.placeOfSample.size(); ++sample) {
        const CameraFrame& frame = run.camera->frames[sample * ticksPerSample];
        const CameraFrame& was = played.run.camera->frames[sample * ticksPerSample];
        const float distance = frame.distance - frame.correction;
        const float departure = departureOf(std::max(distance, 0.1f) / std::max(was.distance - was.correction, 0.1f),
                                            frame.pose.pitch - was.pose.pitch) +
                                0.1f * (1.0f - std::max(frame.radius, 0.1f) / std::max(was.radius, 0.1f));
        const CameraFigures figures{seconds, isEyeOutside(run, sample * ticksPerSample) ? seconds : 0.0,
                                    distance * seconds, departure * seconds};
        result.byPlace[played.placeOfSample[sample]].add(figures, played.isTypical ? 1.0 : 0.3);
        result.typical.add(figures, played.isTypical ? 1.0 : 0.0);
    }
    return result;
}

TrialResult Trials::run(std::span<const Proposal> proposals) const {
    const auto scenario = withProposals(*base_, proposals);
    std::vector<TrialResult> results(played_.size());
    work_->forEach(played_.size(), [&](std::size_t index) {
        const Played& played = played_[index];
        results[index] = measure(played, *simulate(scenario, played.run.take, &played.run));
    });
    TrialResult total{.byPlace = std::vector<CameraFigures>(places_ + 1)};
    for (const TrialResult& result : results) {
        total.typical.add(result.typical);
        addComfort(total.comfort, result.comfort);
        for (std::size_t place = 0; place < result.byPlace.size(); ++place) {
            total.byPlace[place].add(result.byPlace[place]);
        }
    }
    return total;
}

void Trials::findViewpoints(std::span<Proposal> proposals) const {
    const auto proposed = withProposals(*base_, proposals);
    for (Proposal& proposal : proposals) {
        const VolumeShape& shape = proposal.volume.settings.shape;
        float best = std::numeric_limits<float>::lowest();
        for (const Played& played : played_) {
            for (std::size_t tick = 0; tick < played.run.player->frames.size(); tick += ticksPerSecond / 2) {
                const PlayerFrame& player = played.run.player->frames[tick];
                if (!player.onFloor || shape.distanceTo(player.feet) > 0.0f) {
                    continue;
                }
                const float yaw = std::round(played.run.camera->frames[tick].pose.yaw);
                const auto isOutsideIn = [&](const Stage& stage) {
                    return isEyeOutside(stage, rigAtRest(stage, player.feet, yaw).camera.view.pose.eye, player.feet);
                };
                const bool isHelped = isOutsideIn(base_->stage) && !isOutsideIn(proposed->stage);
                if (const float score = (isHelped ? 1e4f : 0.0f) - (player.feet - shape.position).norm();
                    score > best) {
                    best = score;
                    proposal.viewpoint = player.feet;
                    proposal.viewYaw = yaw;
                }
            }
        }
    }
}

} // namespace sightline
