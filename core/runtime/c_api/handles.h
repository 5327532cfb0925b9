#pragma once

#include "camera/held_stick.h"
#include "data/runtime_data.h"
#include "frames/frame_camera.h"
#include "game/camera_cues.h"
#include "sightline.h"

#include <initializer_list>
#include <memory>

/// The structs behind the C API's handles, and the conversions that its files share.
namespace sightline {

[[nodiscard]] inline Vec3 fromC(const sl_vec3& vector) { return {vector.x, vector.y, vector.z}; }
[[nodiscard]] inline sl_vec3 toC(const Vec3& vector) { return {vector.x(), vector.y(), vector.z()}; }
[[nodiscard]] inline sl_pose toC(const CameraPose& pose) { return {toC(pose.eye), pose.yaw, pose.pitch, pose.fov}; }
[[nodiscard]] inline sl_capsule toC(const Capsule& body) { return {toC(body.feet), body.radius, body.height}; }

/// Returns whether a number is finite and small enough to compute with.
[[nodiscard]] inline bool isValid(float value) { return std::abs(value) <= 1e7f; }
[[nodiscard]] inline bool isValid(const sl_vec3& vector) {
    return isValid(vector.x) && isValid(vector.y) && isValid(vector.z);
}
[[nodiscard]] inline bool isValid(const sl_aim& aim) { return isValid(sl_vec3{aim.yaw, aim.pitch, aim.height}); }

/// Fills in `error` with the parts joined, and returns `status`. It does not allocate.
sl_status setError(sl_error* error, sl_status status, std::initializer_list<std::string_view> parts);

inline sl_status badArgumentError(sl_error* error, const char* function) {
    return setError(error, SL_BAD_ARGUMENT,
                    {function, ": a pointer is null, a number is not finite, or something is out of range."});
}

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

struct sl_data {
    explicit sl_data(sightline::RuntimeData data);

    /// Rebuilds `setup` from `authored`.
    void place();
    void bind() { setup.settings = withBindings(authored.settings, authored.bindings, upgrades, loadout); }

    sightline::SettingTable table = sightline::SettingTable::of<sightline::GameSettings>();
    sightline::RuntimeData authored;
    sightline::UpgradeSet upgrades;
    sightline::Loadout loadout;
    sightline::GameSetup setup;
};

struct sl_loadout {
    const sl_data* data;
    sightline::Loadout ranks;
};

struct sl_camera {
    [[nodiscard]] sightline::CutoutFrame cutout() const {
        sightline::CutoutFrame frame =
            cutoutOf(camera.rig(), camera.view(), data->setup.settings.character.bodyAt(camera.view().player));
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
        sightline::CameraScene made = data->setup.cameraScene(world);
        made.subjects = subjects;
        return made;
    }

    const sl_data* data;
    sightline::FrameCamera camera;
    sightline::HeldStick stick{};
    sightline::Vec3 platformVelocity = sightline::Vec3::Zero();
    sightline::Subjects subjects{};
    std::size_t hostSubjects = 0;   ///< The rest of `subjects` come from an `sl_game`.
    sightline::GameSignals fired{}; ///< These wait for the next update.
};

struct sl_game {
    const sl_data* data;
    sightline::CallbackWorld world;
    sightline::GameState state;
    sightline::GameSignals fired{}; ///< Those of the last tick.
};

// NOLINTEND(readability-identifier-naming)
