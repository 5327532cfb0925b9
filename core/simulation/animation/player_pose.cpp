#include "simulation/animation/player_pose.h"

#include "level/animation/skinning.h"
#include <map>

namespace sightline {
namespace {

constexpr int fadeTicks = 10;       // One motion fades into the next over this many ticks.
constexpr int minFallTicks = 5;     // A shorter drop, such as down a stair, does not interrupt a run.
constexpr float rollSeconds = 0.6f; // A dash is often too short to show its clip, which may then take this long.

/// The weights of the walk and the run at one speed, and how quickly they play.
struct GaitBlend {
    float walk = 0.0f;
    float run = 0.0f;
    float cyclesPerSecond = 0.0f;
};

/// Works out the player's motions from their frames. An age counts ticks back from the last frame.
class MotionHistory {
public:
    MotionHistory(const CharacterModel& model, const GameSettings& settings, std::span<const PlayerFrame> frames)
        : motions_(&model.motions), frames_(frames), height_(settings.character.height) {
        const MotionClip& dash = model.motions[Motion::Dash];
        if (dash.isOwn && !dash.loops) {
            dashSeconds_ =
                std::max(settings.dash.duration + fadeTicks * tickSeconds, std::min(dash.clip.seconds, rollSeconds));
        }
        fullRun_ = std::max(std::min(model.motions[Motion::Run].speed(), settings.character.runSpeed / height_), 0.01f);
        fullWalk_ = std::min(model.motions[Motion::Walk].speed(), 0.4f * fullRun_);
    }

    /// Returns what the player does on one tick. `Idle` stands for every speed on the ground.
    [[nodiscard]] Motion motionAt(int age) const {
        const PlayerState state = frameAt(age).state;
        if (state == PlayerState::Glide || state == PlayerState::Ride) {
            return state == PlayerState::Glide ? Motion::Glide : Motion::Idle;
        }
        if (state == PlayerState::Dash || isFinishingDash(age)) {
            return Motion::Dash;
        }
        if (state == PlayerState::Ground) {
            return Motion::Idle;
        }
        if (velocityAt(age).y() > 0.0f) {
            return Motion::Jump;
        }
        for (int before = age + 1; before <= age + minFallTicks && velocityAt(before - 1).y() <= 0.0f; ++before) {
            if (frameAt(before).state == PlayerState::Ground) {
                return Motion::Idle;
            }
        }
        return Motion::Fall;
    }

    [[nodiscard]] GaitBlend gaitAt(int age) const {
        constexpr float maxPlayRate = 2.5f;
        const MotionClip& walk = (*motions_)[Motion::Walk];
        const MotionClip& run = (*motions_)[Motion::Run];
        const float speed = frameAt(age).state == PlayerState::Ride ? 0.0f : flat(velocityAt(age)).norm() / height_;
        if (speed < 0.01f || (!walk.isOwn && !run.isOwn)) {
            return {};
        }
        // A run that stands in for the walk takes shorter steps, because slower ones would look like slow motion.
        const float moving = linearStep(0.0f, walk.isOwn ? 0.5f * fullWalk_ : 0.8f * fullRun_, speed);
        const float running = linearStep(1.5f * fullWalk_, fullRun_, speed);
        // Blending shortens the stride, so the rate follows from the blended stride. That keeps the feet planted.
        const float stride = moving * mix(walk.stride, run.stride, running);
        return {moving * (1.0f - running), moving * running,
                std::min(speed / stride, maxPlayRate * run.speed() / run.stride)};
    }

    /// Returns the cycles of the walk and the run since they last had no weight.
    [[nodiscard]] double cycles() const {
        double total = 0.0;
        for (int age = 0, unused = 0; age < std::ssize(frames_) && unused < fadeTicks; ++age) {
            const bool isOnFoot = frameAt(age).state == PlayerState::Ground || motionAt(age) == Motion::Idle;
            const float rate = isOnFoot ? gaitAt(age).cyclesPerSecond : 0.0f;
            unused = rate > 0.0f ? 0 : unused + 1;
            total += rate * tickSeconds;
        }
        return total + 0.25; // The feet start side by side.
    }

    /// Returns how far into its clip a motion is now, in seconds, if it was playing at `age`.
    [[nodiscard]] double clipTime(Motion motion, int age) const {
        const auto startsDash = [&] {
            return frameAt(age).state == PlayerState::Dash && frameAt(age + 1).state != PlayerState::Dash;
        };
        while (age + 1 < std::ssize(frames_) && motionAt(age + 1) == motion && !startsDash()) {
            ++age;
        }
        const float rate =
            motion == Motion::Dash && dashSeconds_ > 0.0f ? (*motions_)[motion].clip.seconds / dashSeconds_ : 1.0f;
        return static_cast<double>(age) * tickSeconds * rate;
    }

private:
    [[nodiscard]] const PlayerFrame& frameAt(int age) const {
        return frames_[static_cast<std::size_t>(std::max<std::ptrdiff_t>(std::ssize(frames_) - 1 - age, 0))];
    }

    [[nodiscard]] Vec3 velocityAt(int age) const {
        return frameAt(age).respawned ? Vec3::Zero() : Vec3((frameAt(age).feet - frameAt(age + 1).feet) / tickSeconds);
    }

    [[nodiscard]] bool isFinishingDash(int age) const {
        const int ticks =
            std::min(static_cast<int>(dashSeconds_ / tickSeconds), static_cast<int>(rollSeconds / tickSeconds)) -
            fadeTicks;
        for (int before = age; before < age + ticks && !frameAt(before).respawned; ++before) {
            if (frameAt(before).state == PlayerState::Dash && frameAt(before + 1).state != PlayerState::Dash) {
                return true;
            }
        }
        return false;
    }

    const ByMotion<MotionClip>* motions_;
    std::span<const PlayerFrame> frames_;
    float height_;
    float dashSeconds_ = 0.0f; ///< The time that the dash's clip is fitted to, or 0 if it plays at its own rate.
    float fullWalk_ = 0.0f;    ///< These two speeds are in heights per second.
    float fullRun_ = 0.0f;
};

} // namespace

PlayerPose posePlayer(const CharacterModel& model, const GameSettings& settings, std::span<const PlayerFrame> frames,
                      int tick) {
    const std::array standing{PlayerFrame()};
    const MotionHistory history(model, settings, frames.empty() ? standing : frames);
    PlayerPose pose;
    std::map<std::pair<Motion, double>, float> layers; // By the motion and the time in its clip.
    for (int age = 0; age < fadeTicks; ++age) {
        const float weight = smoothStep(0.0f, fadeTicks, static_cast<float>(age + 1)) -
                             smoothStep(0.0f, fadeTicks, static_cast<float>(age));
        if (const Motion motion = history.motionAt(age); motion != Motion::Idle) {
            layers[{motion, history.clipTime(motion, age)}] += weight;
            continue;
        }
        const GaitBlend gait = history.gaitAt(age);
        layers[{Motion::Idle, static_cast<double>(tick) * tickSeconds}] += weight * (1.0f - gait.walk - gait.run);
        layers[{Motion::Walk, 0.0}] += weight * gait.walk;
        layers[{Motion::Run, 0.0}] += weight * gait.run;
    }
    std::erase_if(layers, [](const auto& layer) { return layer.second < 1e-5f; });

    const double cycles = history.cycles();
    float total = 0.0f;
    for (const auto& [layer, weight] : layers) {
        const auto [motion, seconds] = layer;
        const MotionClip& clip = model.motions[motion];
        Pose joints = motion == Motion::Walk || motion == Motion::Run ? clip.atCycle(cycles) : clip.atTime(seconds);
        total += weight;
        pose.weights[motion] += weight;
        if (pose.joints.empty()) {
            pose.joints = std::move(joints);
        } else if (joints != pose.joints) {
            blendPose(pose.joints, joints, weight / total);
        }
    }
    return pose;
}

} // namespace sightline
