#include <sightline.h>

#include <stdio.h>

int main(void) {
    sl_data* data = sl_data_create();
    sl_camera* camera = NULL;
    const sl_camera_input input = sl_camera_input_default();
    sl_view view;
    const int works = sl_data_set(data, "camera.walk.pitch", 0.0f, NULL) == SL_OK &&
                      sl_camera_create(data, &input, &camera, NULL) == SL_OK &&
                      sl_camera_update(camera, 0.016, &input, NULL, &view, NULL) == SL_OK && view.pose.eye.z > 6.49f &&
                      view.pose.eye.z < 6.51f;
    sl_camera_destroy(camera);
    sl_data_destroy(data);
    printf("Sightline %s %s\n", sl_version(), works ? "works" : "FAILS");
    return works ? 0 : 1;
}
