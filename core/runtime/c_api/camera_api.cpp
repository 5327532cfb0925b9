#include "c_api/handles.h"

#include "cutout/cutout_uniforms.h"

#include <cstring>

using namespace sightline;

static_assert(SL_ARM_EASING_OUT == static_cast<int>(ArmAction::EasingOut) &&
              SL_STATE_RIDE == static_cast<int>(PlayerState::Ride) &&
              sizeof(sl_cutout::rows) == sizeof(CutoutUniforms));

namespace {

bool isUsable(const sl_camera_input* input) {
    return input != nullptr && isValid(input->player) &&
           isValid(sl_vec3{input->look_yaw, input->look_pitch, input->start_yaw}) && input->state >= 0 &&
           input->state <= SL_STATE_RIDE;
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
    if (data == nullptr || !isUsable(input) || camera == nullptr) {
        return badArgumentError(error, __func__);
    }
    *camera =
        std::make_unique<sl_camera>(sl_camera{data, {data->setup.cameraScene(), cameraInputFrom(*input)}}).release();
    // Nothing is known to hide the player until the first update.
    if (CameraRig& rig = (*camera)->camera.rig(); rig.mixed.cutout.opens == CutoutOpens::WhenHidden) {
        rig.openness = Smoothed(0.0f);
    }
    return SL_OK;
}

void sl_camera_destroy(sl_camera* camera) noexcept { delete camera; }

sl_status sl_camera_update(sl_camera* camera, double seconds, const sl_camera_input* input, const sl_collision* seen,
                           sl_view* view, sl_error* error) noexcept {
    if (camera == nullptr || !isUsable(input) || !std::isfinite(seconds) || seconds < 0.0) {
        return badArgumentError(error, __func__);
    }
    const bool canCastRays = seen != nullptr && seen->cast_ray != nullptr;
    const CallbackWorld world(canCastRays ? *seen : sl_collision{}, true);
    const CameraScene scene = camera->scene(canCastRays ? &world : nullptr);
    CameraInput frame = cameraInputFrom(*input);
    frame.platformVelocity = camera->platformVelocity;
    frame.fired = camera->fired;
    copyView(camera->camera.advance(scene, seconds, frame), view);
    camera->fired.clear();
    if (!canCastRays) {
        CameraRig& rig = camera->camera.rig();
        rig.openness = Smoothed(1.0f);
        rig.surroundings = {};
        rig.arm.now = rig.arm.ahead = {};
    }
    return SL_OK;
}

sl_status sl_camera_teleport(sl_camera* camera, const sl_camera_input* input, sl_view* view, sl_error* error) noexcept {
    if (camera == nullptr || !isUsable(input)) {
        return badArgumentError(error, __func__);
    }
    camera->camera.restart(camera->scene(), cameraInputFrom(*input));
    copyView(camera->camera.view(), view);
    return SL_OK;
}

sl_status sl_camera_shift_origin(sl_camera* camera, sl_vec3 offset, sl_error* error) noexcept {
    if (camera == nullptr || !isValid(offset)) {
        return badArgumentError(error, __func__);
    }
    camera->camera.shift(fromC(offset));
    for (Subject& subject : camera->subjects) {
        subject.body.feet += fromC(offset);
    }
    return SL_OK;
}

sl_status sl_camera_force_volume(sl_camera* camera, uint32_t volume, float weight, sl_error* error) noexcept {
    if (camera == nullptr || volume >= sl_data_volume_count(camera->data) || !isValid(weight)) {
        return badArgumentError(error, __func__);
    }
    forceWeight(camera->camera.rig().weights, camera->data->setup.volumes, volume,
                weight >= 0.0f ? std::optional(weight) : std::nullopt);
    return SL_OK;
}

float sl_camera_volume_weight(const sl_camera* camera, uint32_t volume) noexcept {
    return camera != nullptr ? weightOf(camera->camera.rig().weights, volume) : 0.0f;
}

sl_status sl_camera_cutout(const sl_camera* camera, sl_cutout* cutout, sl_error* error) noexcept {
    if (camera == nullptr || cutout == nullptr) {
        return badArgumentError(error, __func__);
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
    if (camera == nullptr || details == nullptr || details->size < sizeof(details->size)) {
        return badArgumentError(error, __func__);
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
    if (camera == nullptr || !isValid(velocity)) {
        return badArgumentError(error, __func__);
    }
    camera->platformVelocity = fromC(velocity);
    return SL_OK;
}
