#include "c_api/handles.h"

using namespace sightline;

sl_status sl_camera_start_capture(sl_camera* camera, void* buffer, size_t capacity, sl_error* error) noexcept {
    const ApiCall call{__func__, error};
    if (call.isNull(camera, "camera") || call.isNull(buffer, "buffer") ||
        call.isBad(capacity < SL_SMALLEST_CAPTURE_BUFFER, "capacity", "is less than SL_SMALLEST_CAPTURE_BUFFER")) {
        return SL_BAD_ARGUMENT;
    }
    const Recorder started({static_cast<char*>(buffer), capacity}, *camera->data,
                           camera->settings.ranksIn(*camera->data), camera->camera.rig(), camera->camera.view());
    if (call.isBad(started.lost() > 0, "capacity", "is too small for the tags of the upgrades that the player owns")) {
        return SL_BAD_ARGUMENT;
    }
    camera->recorder = started;
    return SL_OK;
}

size_t sl_camera_flush_capture(sl_camera* camera, uint32_t* lost) noexcept {
    const bool isRecording = camera != nullptr && camera->recorder;
    if (lost != nullptr) {
        *lost = isRecording ? camera->recorder->lost() : 0;
    }
    return isRecording ? camera->recorder->flush() : 0;
}

void sl_camera_stop_capture(sl_camera* camera) noexcept {
    if (camera != nullptr) {
        camera->recorder.reset();
    }
}
