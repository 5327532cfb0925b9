#pragma once

#include "c_api/arguments.h"
#include "camera/held_stick.h"
#include "capture/recorder.h"
#include "frames/frame_camera.h"
#include "game/camera_cues.h"
#include "upgrades/tag.h"

#include <memory>

/// The structs behind the C API's handles, and the conversions that its files share.
namespace sightline {

[[nodiscard]] inline Vec3 fromC(const sl_vec3& vector) { return {vector.x, vector.y, vector.z}; }
[[nodiscard]] inline sl_vec3 toC(const Vec3& vector) { return {vector.x(), vector.y(), vector.z()}; }
[[nodiscard]] inline sl_pose toC(const CameraPose& pose) { return {toC(pose.eye), pose.yaw, pose.pitch, pose.fov}; }
[[nodiscard]] inline sl_capsule toC(const Capsule& body) { return {toC(body.feet), body.radius, body.height}; }

[[nodiscard]] inline Aim fromC(const sl_aim& aim) { return {aim.yaw, aim.pitch, aim.height}; }

[[nodiscard]] inline sl_status dataError(sl_error* error, const DataProblem& problem) {
    return setError(error, problem.isNewer ? SL_NEWER_DATA : SL_BAD_DATA, {problem.message});
}

/// Returns SL_NOT_FOUND, with the nearest of the names that `forEachName(visit)` gives.
template <class ForEachName>
sl_status unknownNameError(sl_error* error, std::string_view start, std::string_view name,
                           const ForEachName& forEachName) {
    std::string_view nearest;
    std::size_t shortest = ~std::size_t{0};
    forEachName([&](std::string_view known) {
        if (const std::size_t distance = editDistance(name, known); distance < shortest) {
            shortest = distance;
            nearest = known;
        }
    });
    return setError(error, SL_NOT_FOUND,
                    {start, " \"", name.substr(0, 80), nearest.empty() ? "\"." : "\". Did you mean \"", nearest,
                     nearest.empty() ? "" : "\"?"});
}

/// Sets `setting`, or returns the error for an unknown key.
sl_status findSetting(const LiveData& data, std::string_view key, const Setting*& setting, sl_error* error);

void copyShot(const Shot& shot, sl_shot& copy);

/// Adapts the game's callbacks to a `CollisionWorld`. A hit that is not finite counts as a miss.
class CallbackWorld final : public CollisionWorld {
public:
    /// An `sl_game` has its own actors, so it passes false for `hasActors` and treats the host's actors as props.
    CallbackWorld(const sl_collision& collision, bool hasActors) : collision_(collision), hasActors_(hasActors) {}

    [[nodiscard]] std::optional<Hit> castRay(const Ray& ray) const override;
    [[nodiscard]] std::optional<Hit> sweepCapsule(const Capsule& capsule, const Vec3& motion) const override;
    [[nodiscard]] std::optional<Overlap> overlapCapsule(const Capsule& capsule) const override;

private:
    [[nodiscard]] std::optional<Hit> checked(std::int32_t found, const sl_hit& hit, float farthest) const;

    sl_collision collision_;
    bool hasActors_;
};

} // namespace sightline

// NOLINTBEGIN(readability-identifier-naming): the C API names these.

struct sl_data : sightline::LiveData {
    using LiveData::LiveData;
};

struct sl_loadout {
    const sl_data* data;
    sightline::PlayerSettings settings{};

    [[nodiscard]] const sightline::Loadout& ranks() const { return settings.ranksIn(*data); }
};

struct sl_camera {
    [[nodiscard]] sightline::CutoutFrame cutout() const {
        sightline::CutoutFrame frame =
            cutoutOf(camera.rig(), camera.view(), settings.in(*data).character.bodyAt(camera.view().player));
        // The rig can be a frame behind, and each hole must open where the game draws its subject.
        for (sightline::SubjectHole& hole : frame.others) {
            if (const auto* now = std::ranges::find(subjects, hole.subject, &sightline::Subject::id);
                now != subjects.end()) {
                hole.body = now->body;
            }
        }
        return frame;
    }

    [[nodiscard]] sightline::CameraScene scene(const sightline::CollisionWorld* world = nullptr) const {
        const sightline::GameSettings& own = settings.in(*data);
        return {own.view, data->setup().volumes, world, own.character.bodyAt(sightline::Vec3::Zero()), subjects,
                false,    data->setup().shakes};
    }

    const sl_data* data;
    sightline::FrameCamera camera;
    sightline::HeldStick stick{};
    sightline::Vec3 platformVelocity = sightline::Vec3::Zero();
    sightline::Subjects subjects{};
    std::size_t hostSubjects = 0;   ///< The rest of `subjects` come from an `sl_game`.
    sightline::GameSignals fired{}; ///< These wait for the next update.
    sightline::PlayerSettings settings{};
    std::optional<sightline::Recorder> recorder{};
};

struct sl_game {
    const sl_data* data;
    sightline::CallbackWorld world;
    sightline::GameState state{};
    sightline::GameEvents events{}; ///< Those of the last tick.
    sightline::Aim aim{};           ///< The aim of that tick's shot.
    sightline::PlayerSettings settings{};
    std::uint32_t loads = 0; ///< The data's count when `state` last got its actors.
};

// NOLINTEND(readability-identifier-naming)
