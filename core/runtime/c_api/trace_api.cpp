#include "c_api/handles.h"

#include "trace/gun_trace.h"

using namespace sightline;

namespace {

sl_status traceFor(const ApiCall& call, const TraceSettings& settings, const sl_collision* collision, sl_vec3 feet,
                   sl_aim aim, sl_shot* shot, Recorder* recorder = nullptr) {
    if (call.isNull(collision, "collision") || call.isNull(collision->cast_ray, "collision->cast_ray") ||
        call.isInvalid(feet, "feet") || call.isInvalid(aim, "aim") || call.isNull(shot, "shot")) {
        return SL_BAD_ARGUMENT;
    }
    const Shot traced = traceShot(CallbackWorld(*collision, true), settings, fromC(feet), fromC(aim));
    copyShot(traced, *shot);
    if (recorder != nullptr) {
        recorder->addShot(fromC(feet), fromC(aim), settings, traced);
    }
    return SL_OK;
}

} // namespace

sl_status sl_trace_shot(const sl_data* data, const sl_collision* collision, sl_vec3 feet, sl_aim aim, sl_shot* shot,
                        sl_error* error) noexcept {
    const ApiCall call{__func__, error};
    return call.isNull(data, "data") ? SL_BAD_ARGUMENT
                                     : traceFor(call, data->setup().settings.trace, collision, feet, aim, shot);
}

sl_status sl_loadout_trace_shot(const sl_loadout* loadout, const sl_collision* collision, sl_vec3 feet, sl_aim aim,
                                sl_shot* shot, sl_error* error) noexcept {
    const ApiCall call{__func__, error};
    return call.isNull(loadout, "loadout")
               ? SL_BAD_ARGUMENT
               : traceFor(call, loadout->settings.in(*loadout->data).trace, collision, feet, aim, shot);
}

sl_status sl_camera_trace_shot(sl_camera* camera, const sl_collision* collision, sl_vec3 feet, sl_aim aim,
                               sl_shot* shot, sl_error* error) noexcept {
    const ApiCall call{__func__, error};
    return call.isNull(camera, "camera") ? SL_BAD_ARGUMENT
                                         : traceFor(call, camera->settings.in(*camera->data).trace, collision, feet,
                                                    aim, shot, camera->recorder ? &*camera->recorder : nullptr);
}
