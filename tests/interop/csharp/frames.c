/* The benchmark's frames through C. Benchmark.cs makes the same calls through the binding. */
#include "../reference/level.h"

#include <time.h>

/* Unlike the time on the wall, this stands still while other programs run. */
double processorMicroseconds(void) { return 1e6 * (double)clock() / CLOCKS_PER_SEC; }

/* Returns a sum of the results, which shows that both sides did the same work. `level` may be null. */
double runFrames(const sl_data* data, void* level, const sl_camera_input* inputs, int32_t count) {
    const sl_collision collision = {level, castLevelRay, NULL, NULL};
    sl_camera* camera = NULL;
    sl_error error;
    double sum = 0.0;
    sl_camera_create(data, inputs, &camera, &error);
    for (int32_t frame = 0; frame < count; ++frame) {
        sl_view view;
        sl_cutout cutout;
        sl_camera_update(camera, 1.0 / SL_TICKS_PER_SECOND, &inputs[frame], level != NULL ? &collision : NULL, &view,
                         &error);
        sl_camera_cutout(camera, &cutout, &error);
        sum += sl_pose_to_engine(SL_ENGINE_UNITY, view.pose, 1.5f).eye.z;
        sum += cutout.rows[4][0];
    }
    sl_camera_destroy(camera);
    return sum;
}
