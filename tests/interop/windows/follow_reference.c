/* Follows an export's reference paths, with the runtime's memory coming from this program's own hooks.
 *
 *     follow_reference EXPORT_FOLDER TAKE...
 */
#include "../reference/level.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static sl_error error;
static int allocations, releases;

static void require(int isTrue, const char* problem) {
    if (!isTrue) {
        fprintf(stderr, "Failed: %s\n", problem);
        exit(1);
    }
}

static void requireOk(sl_status status) { require(status == SL_OK, error.message); }

static void* allocate(void* user, size_t size) {
    (void)user;
    ++allocations;
    return malloc(size);
}

static void release(void* user, void* memory) {
    (void)user;
    ++releases;
    free(memory);
}

static FILE* openFile(const char* folder, const char* start, const char* name, const char* ending) {
    char path[1024];
    snprintf(path, sizeof path, "%s/%s%s%s", folder, start, name, ending);
    FILE* file = fopen(path, "rb");
    require(file != NULL, path);
    return file;
}

/* Reads the next row of numbers, skipping the header. Returns 0 at the end of the file. */
static int readRow(FILE* file, float* cells, int count) {
    char line[1024];
    do {
        if (fgets(line, sizeof line, file) == NULL) {
            return 0;
        }
    } while (line[0] == 't');
    char* at = line;
    for (int cell = 0; cell < count; ++cell) {
        cells[cell] = strtof(at + (*at == ','), &at);
    }
    return 1;
}

static sl_vec3 pointAt(sl_engine engine, const float* cells) {
    return sl_from_engine(engine, (sl_vec3){cells[0], cells[1], cells[2]});
}

static float distanceBetween(sl_vec3 a, sl_vec3 b) { return hypotf(hypotf(a.x - b.x, a.y - b.y), a.z - b.z); }

typedef struct Differences {
    int ticks, shots;
    float metres, degrees;
} Differences;

static void keepLargest(float* largest, float difference) {
    require(isfinite(difference), "a result is not finite");
    *largest = fmaxf(*largest, fabsf(difference));
}

static void followCamera(const sl_data* data, const sl_collision* collision, FILE* file, Differences* differences) {
    const sl_engine engine = sl_data_engine(data);
    sl_camera* camera = NULL;
    for (float row[16]; readRow(file, row, 16); ++differences->ticks) {
        const sl_camera_input input = {
            pointAt(engine, row + 1), (int32_t)row[4], (int32_t)row[5], row[6], row[7], row[8]};
        sl_view view;
        if (camera == NULL) {
            requireOk(sl_camera_create(data, &input, &camera, &error));
        }
        requireOk(row[9] != 0.0f
                      ? sl_camera_teleport(camera, &input, &view, &error)
                      : sl_camera_update(camera, 1.0 / SL_TICKS_PER_SECOND, &input, collision, &view, &error));
        const sl_pose pose = sl_pose_to_engine(engine, view.pose, 16.0f / 9.0f);
        keepLargest(&differences->metres, distanceBetween(view.pose.eye, pointAt(engine, row + 10)));
        keepLargest(&differences->degrees, remainderf(pose.yaw - row[13], 360.0f));
        keepLargest(&differences->degrees, pose.pitch - row[14]);
        keepLargest(&differences->degrees, pose.fov - row[15]);
    }
    sl_camera_destroy(camera);
    fclose(file);
}

static void followShots(const sl_data* data, const sl_collision* collision, FILE* file, Differences* differences) {
    const sl_engine engine = sl_data_engine(data);
    for (float row[11]; readRow(file, row, 11); ++differences->shots) {
        const sl_aim aim = {row[4], row[5], row[6]};
        sl_shot shot;
        requireOk(sl_trace_shot(data, collision, pointAt(engine, row + 1), aim, &shot, &error));
        require(shot.result == (int32_t)row[7], "a shot's result is another trace than the reference's");
        keepLargest(&differences->metres, distanceBetween(shot.end, pointAt(engine, row + 8)));
    }
    fclose(file);
}

static sl_data* loadData(FILE* file) {
    static char bytes[1 << 20];
    sl_data* data = NULL;
    requireOk(sl_data_load(bytes, fread(bytes, 1, sizeof bytes, file), &data, &error));
    fclose(file);
    return data;
}

int main(int argc, char** argv) {
    require(argc > 2, "the usage is follow_reference EXPORT_FOLDER TAKE...");
    const sl_allocator allocator = {sizeof allocator, NULL, allocate, release};
    requireOk(sl_set_allocator(&allocator, &error));
    sl_data* data = loadData(openFile(argv[1], "", "runtime", ".sldata"));
    char path[1024];
    snprintf(path, sizeof path, "%s/reference/collision.obj", argv[1]);
    const sl_collision collision = {openLevel(path, sl_data_engine(data)), castLevelRay, NULL, NULL};
    require(collision.user != NULL, path);

    Differences differences = {0, 0, 0.0f, 0.0f};
    for (int take = 2; take < argc; ++take) {
        followCamera(data, &collision, openFile(argv[1], "reference/", argv[take], ".camera.csv"), &differences);
        followShots(data, &collision, openFile(argv[1], "reference/", argv[take], ".shots.csv"), &differences);
    }
    closeLevel(collision.user);
    sl_data_destroy(data);
    printf("%s: %d ticks and %d shots, within %.5f m and %.5f degrees\n", argv[1], differences.ticks, differences.shots,
           differences.metres, differences.degrees);
    require(differences.ticks > 0 && differences.shots > 0, "the reference paths are empty");
    require(differences.metres <= 0.01f && differences.degrees <= 0.1f, "the limits are 0.01 m and 0.1 degrees");
    require(allocations > 0 && allocations == releases, "the hooks did not get back all that they allocated");
    return 0;
}
