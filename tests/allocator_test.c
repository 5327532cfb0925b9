/* Checks that all of the shared library's memory goes through a game's allocator. Usage: allocator_test SLDATA */
#include <sightline.h>

#include <stdio.h>
#include <stdlib.h>

/* Blocks come from here and are never reused, so a block that the library passed to free() would abort the test. */
static _Alignas(16) char arena[8 << 20];
static char bytes[1 << 16];

typedef struct Counts {
    size_t used;
    int allocated, released, foreign;
} Counts;

static void* allocate(void* user, size_t size) {
    Counts* counts = user;
    char* block = arena + counts->used;
    counts->used += (size + 16) / 16 * 16;
    counts->allocated += 1;
    return counts->used <= sizeof arena ? block : NULL;
}

static void release(void* user, void* memory) {
    Counts* counts = user;
    counts->released += 1;
    counts->foreign += (uintptr_t)memory - (uintptr_t)arena >= sizeof arena;
}

int main(int argc, char** argv) {
    FILE* file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (file == NULL) {
        return 2;
    }
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    (void)fclose(file);

    Counts counts = {0};
    const sl_allocator allocator = {sizeof allocator, &counts, allocate, release};
    const sl_camera_input input = sl_camera_input_default();
    sl_data* data = NULL;
    sl_camera* camera = NULL;
    sl_view view;
    int failures = sl_set_allocator(&allocator, NULL) != SL_OK;
    failures += sl_data_load(bytes, size, &data, NULL) != SL_OK;
    failures += sl_camera_create(data, &input, &camera, NULL) != SL_OK;
    failures += sl_set_allocator(NULL, NULL) != SL_BAD_ARGUMENT;
    failures += sl_data_reload(data, bytes, size, NULL) != SL_OK;
    const int before_the_frame = counts.allocated;
    failures += sl_camera_update(camera, 0.1, &input, NULL, &view, NULL) != SL_OK;
    failures += counts.allocated != before_the_frame;
    sl_camera_destroy(camera);
    sl_data_destroy(data);
    failures += sl_set_allocator(NULL, NULL) != SL_OK;
    sl_data_destroy(sl_data_create());

    printf("%d failures, %d blocks allocated, %d released, %d foreign\n", failures, counts.allocated, counts.released,
           counts.foreign);
    return failures == 0 && counts.allocated == before_the_frame && counts.allocated > 50 &&
                   counts.released == counts.allocated && counts.foreign == 0
               ? 0
               : 1;
}
