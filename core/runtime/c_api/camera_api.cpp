#include "c_api/handles.h"

#include "cutout/cutout_uniforms.h"

#include <cstring>

using namespace sightline;

static_assert(SL_ARM_EASING_OUT == static_cast<int>(ArmAction::EasingOut) &&
              SL_STATE_RIDE == static_cast<int>(PlayerState::Ride) &&
              sizeof(sl_cutout::rows) == sizeof(CutoutUniforms));

namespace {

bool isBadInput(const ApiCall& call, const sl_camera_input* input) {
    return call.isNull(input, "input") || call.isInvalid(input->player, "input->player") ||
           call.isInvalid(input->look_yaw, "input->look_yaw") ||
           call.isInvalid(input->look_pitch, "input->look_pitch") ||
           call.isInvalid(input->start_yaw, "input->start_yaw") ||
           call.isUnknown(input->state, SL_STATE_RIDE, "input->state");
}

CameraInput cameraInputFrom(const sl_camera_input& input) {
    return {fromC(input.player),
            input.grounded != 0 ? std::optional(input.player.y) : std::nullopt,
            {input.look_yaw, input.look_pitch},
            input.start_yaw,
            static_cast<PlayerState>(input.state)};
}

void copyView(const CameraView& view, sl_view* copy) {
    if (copy != nullptr) {
        *copy = {toC(view.pose),   {view.aim.yaw, view.aim.pitch, view.aim.height},
                 toC(view.centre), view.circleYaw,
                 view.radius,      view.runShare,
                 view.cut ? 1 : 0};
    }
}

} // namespace

sl_camera_input sl_camera_input_default() noexcept { return {{}, 1, SL_STATE_GROUND, 0.0f, 0.0f, 0.0f}; }

sl_status sl_camera_create(const sl_data* data, const sl_camera_input* input, sl_camera** camera,
                           sl_error* error) noexcept {
    if (const ApiCall call{__func__, error};
        call.isNull(data, "data") || isBadInput(call, input) || call.isNull(camera, "camera")) {
        return SL_BAD_ARGUMENT;
    }
    *camera =
        std::make_unique<sl_camera>(sl_camera{data, {data->setup().cameraScene(), cameraInputFrom(*input)}}).release();
    // Nothing is known to hide the player until the first update.
    if (CameraRig& rig = (*camera)->camera.rig(); rig.mixed.cutout.opens == CutoutOpens::WhenHidden) {
        rig.openness = Smoothed(0.0f);
    }
    return SL_OK;
}

void sl_camera_destroy(sl_camera* camera) noexcept { delete camera; }

sl_status sl_camera_update(sl_camera* camera, double seconds, const sl_camera_input* input, const sl_collision* seen,
                           sl_view* view, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error};
        call.isNull(camera, "camera") ||
        call.isBad(!std::isfinite(seconds) || seconds < 0.0, "seconds", "is negative or not finite") ||
        isBadInput(call, input)) {
        return SL_BAD_ARGUMENT;
    }
    const bool canCastRays = seen != nullptr && seen->cast_ray != nullptr;
    const CallbackWorld world(canCastRays ? *seen : sl_collision{}, true);
    const CameraScene scene = camera->scene(canCastRays ? &world : nullptr);
    CameraInput frame = cameraInputFrom(*input);
    frame.platformVelocity = camera->platformVelocity;
    frame.fired = camera->fired;
    copyView(camera->camera.advance(scene, seconds, frame), view);
    camera->fired.clear();
    if (camera->recorder) {
        const CameraRig& rig = camera->camera.rig();
        camera->recorder->addFrame(std::min(seconds, FrameCamera::longestFrame), frame, camera->subjects, rig,
                                   camera->camera.view().cut && rig.ticks == 0);
    }
    if (!canCastRays) {
        CameraRig& rig = camera->camera.rig();
        rig.openness = Smoothed(1.0f);
        rig.surroundings = {};
        rig.arm.now = rig.arm.ahead = {};
    }
    return SL_OK;
}

sl_status sl_camera_teleport(sl_camera* camera, const sl_camera_input* input, sl_view* view, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error}; call.isNull(camera, "camera") || isBadInput(call, input)) {
        return SL_BAD_ARGUMENT;
    }
    camera->camera.restart(camera->scene(), cameraInputFrom(*input));
    copyView(camera->camera.view(), view);
    if (camera->recorder) {
        camera->recorder->addFrame(0.0, cameraInputFrom(*input), camera->subjects, camera->camera.rig(), true);
    }
    return SL_OK;
}

sl_status sl_camera_shift_origin(sl_camera* camera, sl_vec3 offset, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error}; call.isNull(camera, "camera") || call.isInvalid(offset, "offset")) {
        return SL_BAD_ARGUMENT;
    }
    camera->camera.shift(fromC(offset));
    for (Subject& subject : camera->subjects) {
        subject.body.feet += fromC(offset);
    }
    for (Signal& signal : camera->fired) {
        if (signal.position) {
            *signal.position += fromC(offset);
        }
    }
    return SL_OK;
}

sl_status sl_camera_force_volume(sl_camera* camera, uint32_t volume, float weight, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error}; call.isNull(camera, "camera") ||
                                             call.isPastEnd(volume, sl_data_volume_count(camera->data), "volume") ||
                                             call.isInvalid(weight, "weight")) {
        return SL_BAD_ARGUMENT;
    }
    const auto forced = weight >= 0.0f ? std::optional(weight) : std::nullopt;
    forceWeight(camera->camera.rig().weights, camera->data->setup().volumes, volume, forced);
    if (camera->recorder) {
        camera->recorder->addForce(volume, forced);
    }
    return SL_OK;
}

float sl_camera_volume_weight(const sl_camera* camera, uint32_t volume) noexcept {
    return camera != nullptr ? weightOf(camera->camera.rig().weights, volume) : 0.0f;
}

sl_status sl_camera_cutout(const sl_camera* camera, sl_cutout* cutout, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error}; call.isNull(camera, "camera") || call.isNull(cutout, "cutout")) {
        return SL_BAD_ARGUMENT;
    }
    const CutoutFrame frame = camera->cutout();
    cutout->mode = static_cast<int32_t>(frame.settings.mode);
    cutout->dither = static_cast<int32_t>(frame.settings.dither);
    std::memcpy(cutout->rows, cutoutUniforms(frame).data(), sizeof(cutout->rows));
    return SL_OK;
}

float sl_camera_cut_amount(const sl_camera* camera, sl_vec3 point, sl_vec3 normal) noexcept {
    return camera != nullptr && isValid(point) && isValid(normal)
               ? cutAmount(camera->cutout(), fromC(point), fromC(normal).normalized())
               : 0.0f;
}

float sl_camera_actor_cut_amount(const sl_camera* camera, sl_vec3 point, sl_vec3 normal) noexcept {
    return camera != nullptr && isValid(point) && isValid(normal)
               ? actorCutAmount(camera->cutout(), fromC(point), fromC(normal).normalized())
               : 0.0f;
}

sl_status sl_camera_get_details(const sl_camera* camera, sl_camera_details* details, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error};
        call.isNull(camera, "camera") || call.isNull(details, "details") ||
        call.isBad(details->size < sizeof(details->size), "details", "needs its `size` set to its struct's")) {
        return SL_BAD_ARGUMENT;
    }
    const CameraRig& rig = camera->camera.rig();
    const CutoutFrame frame = camera->cutout();
    const sl_camera_details all{
        .size = details->size,
        .arm_length = rig.arm.length(),
        .arm_correction = rig.arm.correction,
        .arm_action = static_cast<int32_t>(rig.arm.action()),
        .ground_lift = rig.lift.height,
        .hole_radius = frame.coneRadius(),
        .knee_line = frame.kneeLine,
        .darkness = frame.darkness,
        .thin_actors = frame.settings.thinActors,
        .roll = camera->camera.view().pose.roll,
        .rig_weight = rig.placed.weight,
        .is_locked_on = rig.framing.lock.target ? 1 : 0,
        .lock_target = rig.framing.lock.target.value_or(0),
        .aims_with_facing = rig.mixed.camera.aimSource == AimSource::Facing && !rig.framing.lock.target ? 1 : 0};
    std::memcpy(details, &all, std::min<std::size_t>(details->size, sizeof(all)));
    return SL_OK;
}

sl_vec3 sl_camera_move_direction(sl_camera* camera, float right, float forward) noexcept {
    return camera != nullptr && isValid(right) && isValid(forward)
               ? toC(camera->stick.direction({right, forward}, camera->camera.view()))
               : sl_vec3{};
}

sl_status sl_camera_set_platform_velocity(sl_camera* camera, sl_vec3 velocity, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error}; call.isNull(camera, "camera") || call.isInvalid(velocity, "velocity")) {
        return SL_BAD_ARGUMENT;
    }
    camera->platformVelocity = fromC(velocity);
    return SL_OK;
}
