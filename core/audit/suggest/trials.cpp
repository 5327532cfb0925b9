#include "audit/suggest/trials.h"

#include "audit/suggest/looks.h"
#include "simulation/cutout/visibility.h"
#include <numeric>

namespace sightline {
namespace {

bool isEyeOutside(const Stage& stage, const Vec3& eye, const Vec3& feet) {
    const auto hit = stage.drawn->castRay(rayBetween(eye, eyesOf(stage.setup.settings.character.bodyAt(feet))));
    return hit && hit->backFace;
}

CameraSample sampleOf(const Run& run, const Run& unchanged, std::size_t tick) {
    const auto ratio = [](float value, float was) { return std::max(value, 0.1f) / std::max(was, 0.1f); };
    const Stage& stage = run.scenario->stage;
    const CameraFrame& frame = run.camera->frames[tick];
    const CameraFrame& was = unchanged.camera->frames[tick];
    const Vec3& feet = run.player->frames[tick].feet;
    // A raised pivot steepens the line of sight to the player, as more pitch does.
    const float pitchChange =
        frame.pose.pitch - was.pose.pitch + degrees(std::atan2(frame.offsetUp - was.offsetUp, frame.distance));
    const Vec3 arm = frame.pose.eye - eyesOf(stage.setup.settings.character.bodyAt(feet));
    return {arm.norm(), pitchOf(-arm),
            departureOf(ratio(frame.distance - frame.correction, was.distance - was.correction), pitchChange,
                        ratio(frame.radius, was.radius)),
            isEyeOutside(stage, frame.pose.eye, feet)};
}

/// The cutout never moves the camera, and its rays are most of a tick's cost.
std::shared_ptr<const Scenario> withoutCutout(const Scenario& scenario) {
    Scenario plain = scenario;
    plain.project.game.view.cutout.mode = CutoutMode::Off;
    return withProposals(plain, {});
}

} // namespace

Trials::Trials(const Scenario& base, std::span<const TrialTake> takes, const Region& isInScope, SearchWork& work)
    : base_(withoutCutout(base)), played_(takes.size()), work_(&work) {
    work.forEach(
        takes.size(), [&](std::size_t index) { played_[index].run = *simulate(base_, takes[index].take); }, 0.03f);
    if (work.isCancelled()) {
        played_.clear();
    }
    for (std::size_t index = 0; index < played_.size(); ++index) {
        played_[index].firstMoment = moments_.size();
        const std::vector<PlayerFrame>& frames = played_[index].run.player->frames;
        for (std::size_t tick = 0; tick < frames.size(); tick += ticksPerMoment) {
            moments_.push_back({frames[tick].feet, takes[index].isTypical, static_cast<std::uint32_t>(index),
                                isInScope(frames[tick].feet)});
        }
    }
    unchanged_ = run({});
    for (std::size_t index = 0; index < moments_.size(); ++index) {
        moments_[index].wasOutside = unchanged_.samples[index].isOutside;
    }
}

TrialResult Trials::run(std::span<const Proposal> proposals) const {
    return run(
        proposals, {std::vector<CameraSample>(moments_.size()), std::vector<Comfort>(played_.size())},
        {Vec3::Constant(std::numeric_limits<float>::lowest()), Vec3::Constant(std::numeric_limits<float>::max())});
}

TrialResult Trials::run(std::span<const Proposal> proposals, TrialResult previous, const Box3& changed) const {
    const auto scenario = withProposals(*base_, proposals);
    work_->forEach(played_.size(), [&](std::size_t index) {
        const auto& [unchanged, firstMoment] = played_[index];
        const std::vector<PlayerFrame>& frames = unchanged.player->frames;
        if (std::ranges::none_of(frames, [&](const PlayerFrame& frame) { return changed.contains(frame.feet); })) {
            return;
        }
        const Run replayed = *simulate(scenario, unchanged.take, &unchanged);
        previous.comfort[index] = replayed.comfortWithoutShake;
        for (std::size_t tick = 0; tick < frames.size(); tick += ticksPerMoment) {
            previous.samples[firstMoment + tick / ticksPerMoment] = sampleOf(replayed, unchanged, tick);
        }
    });
    return previous;
}

CameraFigures Trials::figuresOf(const TrialResult& result, const VolumeShape* within) const {
    constexpr double seconds = ticksPerMoment / double{ticksPerSecond};
    CameraFigures figures;
    for (std::size_t index = 0; index < moments_.size(); ++index) {
        if (const TrialMoment& moment = moments_[index];
            within != nullptr ? within->distanceTo(moment.feet) <= 0.0f : moment.isTypical && moment.isInScope) {
            figures.seconds += seconds;
            figures.secondsOutside += result.samples[index].isOutside ? seconds : 0.0;
            figures.distanceSeconds += result.samples[index].distance * seconds;
            figures.angleSeconds += result.samples[index].angle * seconds;
        }
    }
    return figures;
}

double Trials::cautiousDistanceRatio(const TrialResult& result) const {
    constexpr double fewTakes = 4.0;
    std::vector<Eigen::Array2d> sums(played_.size(), Eigen::Array2d::Zero()); // Now, and unchanged.
    for (std::size_t index = 0; index < moments_.size(); ++index) {
        if (moments_[index].isTypical && moments_[index].isInScope) {
            sums[moments_[index].take] +=
                Eigen::Array2d(result.samples[index].distance, unchanged_.samples[index].distance);
        }
    }
    const Eigen::Array2d total = std::accumulate(sums.begin(), sums.end(), Eigen::Array2d(1e-6, 1e-6),
                                                 [](const auto& a, const auto& b) { return Eigen::Array2d(a + b); });
    const double mean = total[0] / total[1];
    double variance = 0.0;
    for (const Eigen::Array2d& sum : sums) {
        variance += sum[1] > 0.0 ? sum[1] / total[1] * std::pow(sum[0] / sum[1] - mean, 2.0) : 0.0;
    }
    return mean - std::sqrt(variance / fewTakes);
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
