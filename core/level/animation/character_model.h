#pragma once

#include "level/animation/motion.h"
#include "level/mesh/level.h"

#include <memory>

namespace sightline {

/// The name of the clip that a designer chose for each motion. An empty name leaves it to the automatic match.
using ClipChoices = ByMotion<std::string>;

/// Choosing this name leaves a motion without a clip of its own.
inline constexpr std::string_view noClip = "none";

/// A clip that is ready to play as one motion. It stays in place, and has no seam if it loops.
struct MotionClip {
    Clip clip{};
    bool loops = true;
    bool isOwn = false;  ///< If false, the motion has no clip, and this one is made from another motion's.
    float stride = 1.0f; ///< The ground that a walk or a run covers in a cycle, in the character's heights.
    int cycles = 1;      ///< A cycle is one step of each foot.
    float phase = 0.0f;  ///< The fraction of a cycle after which the left foot is furthest forward.

    /// The speed at which a walk or a run was animated, in the character's heights per second.
    [[nodiscard]] float speed() const { return stride * static_cast<float>(cycles) / clip.seconds; }
    /// Returns the pose of a walk or a run, a number of cycles after the left foot was furthest forward.
    [[nodiscard]] Pose atCycle(double cycle) const;
    [[nodiscard]] Pose atTime(double seconds) const;
};

/// A character's file, with a clip for every motion.
struct CharacterModel {
    std::shared_ptr<const Level> file;
    ClipChoices choices;
    ByMotion<std::string> matches{}; ///< The names of the automatic matches. A name is empty if no clip matches.
    ByMotion<MotionClip> motions{};
    /// Makes the posed mesh 1 high, standing on the origin and facing -Z.
    Eigen::Affine3f fit = Eigen::Affine3f::Identity();
    Warnings warnings{}; ///< They name the choices that the file has no clip for.
};

/// `file` was imported as a character. It fails if the mesh has no height to be fitted by.
[[nodiscard]] Result<CharacterModel> buildCharacterModel(const std::shared_ptr<const Level>& file,
                                                         const ClipChoices& choices);

} // namespace sightline
