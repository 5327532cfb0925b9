#include "level/animation/character_model.h"

#include "base/file.h"
#include "base/text/encoding.h"
#include "base/text/nearest_name.h"
#include "level/animation/body_probe.h"
#include "level/animation/clip_names.h"
#include "level/animation/skinning.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// Returns each motion's clip, or null if it has none.
ByMotion<const Clip*> chooseClips(CharacterModel& model) {
    const std::vector<Clip>& clips = model.file->skeleton.clips;
    std::vector<std::string> names(clips.size());
    std::ranges::transform(clips, names.begin(), &Clip::name);
    for (const Motion motion : allMotions) {
        if (const auto match = matchClip(names, motion)) {
            model.matches[motion] = names[*match];
        }
    }
    if (names.size() == 1 && model.matches == ByMotion<std::string>()) {
        model.matches[Motion::Idle] = names.front();
    }
    const auto named = [&](const std::string& name) {
        const auto found = std::ranges::find(clips, name, &Clip::name);
        return found == clips.end() || name.empty() ? nullptr : &*found;
    };
    ByMotion<const Clip*> chosen;
    for (const Motion motion : allMotions) {
        const std::string& choice = model.choices[motion];
        chosen[motion] = named(choice);
        if (chosen[motion] == nullptr && choice != noClip) {
            chosen[motion] = named(model.matches[motion]);
            if (!choice.empty()) {
                model.warnings.push_back(
                    {"", fmt::format("character.clips.{}", motionNames[motion]),
                     fmt::format("the model has no clip called {}, so the automatic match plays.{}", inQuotes(choice),
                                 suggestNearest(choice, names))});
            }
        }
    }
    return chosen;
}

float progressAtFrame(const Clip& clip, std::size_t frame) {
    return static_cast<float>(frame) / static_cast<float>(clip.frames.size() - 1);
}

/// Spreads the difference between the last pose and the first over the whole clip. That also removes its travel.
void closeLoop(Clip& clip) {
    const Pose first = clip.frames.front();
    const Pose last = clip.frames.back();
    for (std::size_t frame = 0; frame < clip.frames.size(); ++frame) {
        const float progress = progressAtFrame(clip, frame);
        for (std::size_t index = 0; index < first.size(); ++index) {
            JointPose& joint = clip.frames[frame][index];
            joint.translation += progress * (first[index].translation - last[index].translation);
            joint.scale += progress * (first[index].scale - last[index].scale);
            joint.rotation *= Eigen::Quaternionf::Identity().slerp(progress, last[index].rotation.conjugate() *
                                                                                 first[index].rotation);
        }
    }
}

/// Returns whether a clip ends in about the pose that it starts in.
bool endsAsItStarts(const Clip& clip) {
    return std::ranges::equal(clip.frames.front(), clip.frames.back(), [](const JointPose& a, const JointPose& b) {
        return a.rotation.angularDistance(b.rotation) < radians(15.0f);
    });
}

MotionClip heldPose(const Pose& pose) { return {.clip = {"", 1.0f, {pose, pose}}}; }

/// Turns a file's clips into motions.
class MotionMaker {
public:
    MotionMaker(const Level& file, const Pose& standing) : probe_(file, standing), centre_(probe_.centre(standing)) {
        // An idle clip may crouch, so the height is that of the rest pose, unless that is at another scale.
        const float atRest = Mesh{skinVertices(file, file.skeleton.rest), file.mesh.triangles}.bounds().sizes().y();
        const float idle = probe_.bounds().sizes().y();
        height_ = atRest > 0.8f * idle && atRest < 2.0f * idle ? atRest : idle;
    }

    [[nodiscard]] bool hasHeight() const {
        return std::isnormal(height_) && centre_.allFinite() && height_ > 1e-4f * probe_.bounds().sizes().maxCoeff();
    }

    [[nodiscard]] MotionClip make(Motion motion, const Clip& clip) {
        MotionClip made{.clip = clip, .isOwn = true};
        switch (motion) {
        case Motion::Idle:
            closeLoop(made.clip);
            break;
        case Motion::Walk:
        case Motion::Run:
            makeGait(made, motion);
            break;
        case Motion::Jump:
            made.loops = false;
            keepTheRise(made.clip);
            pin(made.clip, true);
            break;
        case Motion::Dash:
            made.loops = clip.seconds < 0.1f || lowerCase(clip.name).ends_with("loop");
            [[fallthrough]];
        case Motion::Fall:
        case Motion::Glide:
            made.loops = made.loops && endsAsItStarts(clip);
            if (made.loops) {
                closeLoop(made.clip);
            }
            pin(made.clip, motion != Motion::Dash);
            break;
        }
        return made;
    }

    /// Call this after the walk and the run are made, which show the way that the character faces.
    [[nodiscard]] Eigen::Affine3f fit() const {
        const bool isOnOrigin = flat(centre_).norm() < 0.1f * height_;
        const Vec3 feet = (isOnOrigin ? Vec3::Zero() : flat(centre_)) + up(probe_.bounds().min().y());
        return placementTransform(Vec3::Zero(), -90.0f * std::round(yawOf(forward_) / 90.0f)) *
               Eigen::Scaling(1.0f / height_) * Eigen::Translation3f(-feet);
    }

private:
    void makeGait(MotionClip& made, Motion motion) {
        Clip& clip = made.clip;
        const Vec3 travel = flat(probe_.centre(clip.frames.back()) - probe_.centre(clip.frames.front()));
        closeLoop(clip);
        Vec3 drift = Vec3::Zero();
        for (const Pose& pose : clip.frames) {
            drift += flat(probe_.centre(pose) - centre_) / static_cast<float>(clip.frames.size());
        }
        for (Pose& pose : clip.frames) {
            pose[0].translation -= drift - clampLength(drift, 0.05f * height_);
        }
        const Gait gait = probe_.gait(clip);
        const Vec3 velocity = travel.norm() > 0.2f * height_ ? Vec3(travel / clip.seconds) : gait.velocity;
        const float usualSpeed = motion == Motion::Walk ? 0.8f : 2.5f;
        if (!velocity.isZero()) {
            forward_ = velocity;
        }
        made.cycles = gait.cycles;
        made.phase = gait.phase;
        made.stride = (velocity.isZero() ? usualSpeed : velocity.norm() / height_) * clip.seconds /
                      static_cast<float>(gait.cycles);
    }

    /// Cuts a jump down to the part from the take-off to the top, because the game's jump has no wind-up.
    void keepTheRise(Clip& clip) const {
        std::vector<float> heights(clip.frames.size());
        std::ranges::transform(clip.frames, heights.begin(), [&](const Pose& pose) { return probe_.clearance(pose); });
        const float offTheGround = 0.02f * height_;
        const auto top = std::ranges::max_element(heights) - heights.begin();
        auto start = top;
        while (start > 0 && heights[static_cast<std::size_t>(start)] > offTheGround) {
            --start;
        }
        if (start < top) {
            clip.seconds *= progressAtFrame(clip, static_cast<std::size_t>(top - start));
            clip.frames = std::vector(clip.frames.begin() + start, clip.frames.begin() + top + 1);
        }
    }

    /// Keeps the body over its feet in every frame. In the air, it also takes out the rise, which the game supplies.
    void pin(Clip& clip, bool isInAir) const {
        for (Pose& pose : clip.frames) {
            const Vec3 offset = probe_.centre(pose) - centre_;
            pose[0].translation -=
                flat(offset) + up(isInAir ? std::max(std::min(offset.y(), probe_.clearance(pose)), 0.0f) : 0.0f);
        }
    }

    BodyProbe probe_;
    Vec3 centre_;
    float height_ = 0.0f;
    Vec3 forward_ = Vec3::UnitZ(); ///< glTF and FBX characters face +Z.
};

/// Gives each motion without a clip the nearest thing that the others have.
void borrowClips(ByMotion<MotionClip>& motions, const Pose& rest) {
    const auto has = [&](Motion motion) { return motions[motion].isOwn; };
    const auto fill = [&](Motion motion, MotionClip borrowed) {
        if (!has(motion)) {
            borrowed.isOwn = false;
            motions[motion] = std::move(borrowed);
        }
    };
    const bool steps = has(Motion::Walk) || has(Motion::Run);
    const MotionClip slowest = motions[has(Motion::Walk) ? Motion::Walk : Motion::Run];
    fill(Motion::Idle, heldPose(steps ? slowest.atCycle(0.25) : rest));
    fill(Motion::Walk, steps ? slowest : heldPose(motions[Motion::Idle].atTime(0.0)));
    fill(Motion::Run, motions[Motion::Walk]);
    fill(Motion::Fall,
         heldPose(has(Motion::Jump) ? motions[Motion::Jump].clip.frames.back() : motions[Motion::Run].atCycle(0.0)));
    fill(Motion::Jump, motions[Motion::Fall]);
    fill(Motion::Dash, heldPose(motions[Motion::Run].atCycle(0.0)));
    fill(Motion::Glide, motions[Motion::Fall]);
}

} // namespace

Pose MotionClip::atCycle(double cycle) const {
    const double progress = (cycle + phase) / cycles;
    return sampleClip(clip, static_cast<float>(progress - std::floor(progress)));
}

Pose MotionClip::atTime(double seconds) const {
    const double progress = seconds / clip.seconds;
    return sampleClip(clip, static_cast<float>(loops ? progress - std::floor(progress) : progress));
}

Result<CharacterModel> buildCharacterModel(const std::shared_ptr<const Level>& file, const ClipChoices& choices) {
    CharacterModel model{file, choices};
    const ByMotion<const Clip*> clips = chooseClips(model);
    const Clip* idle = clips[Motion::Idle];
    MotionMaker maker(*file, idle != nullptr ? idle->frames.front() : file->skeleton.rest);
    if (!maker.hasHeight()) {
        return fail("", "", "the mesh is flat, so it cannot be fitted to the character's height. Export it with Y up.");
    }
    for (const Motion motion : allMotions) {
        if (clips[motion] != nullptr) {
            model.motions[motion] = maker.make(motion, *clips[motion]);
        }
    }
    borrowClips(model.motions, file->skeleton.rest);
    model.fit = maker.fit();
    return model;
}

} // namespace sightline
