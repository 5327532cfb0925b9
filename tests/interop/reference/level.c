#include "level.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const size_t leafSize = 4;

typedef struct Triangle {
    double corners[3][3];
    double sortKey;
} Triangle;

/* A box around a run of triangles. The children of node n are 2n + 1 and 2n + 2, and each has half of the run. */
typedef struct Node {
    double min[3], max[3];
    size_t first, count;
} Node;

typedef struct Level {
    Triangle* triangles;
    Node* nodes;
} Level;

typedef struct Cast {
    double origin[3], direction[3], inverse[3], normal[3];
    double distance;
    int hasHit;
} Cast;

static double dot(const double* a, const double* b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }
static double smaller(double a, double b) { return a < b ? a : b; }
static double larger(double a, double b) { return a > b ? a : b; }

static void cross(const double* a, const double* b, double* result) {
    result[0] = a[1] * b[2] - a[2] * b[1];
    result[1] = a[2] * b[0] - a[0] * b[2];
    result[2] = a[0] * b[1] - a[1] * b[0];
}

static int compareKeys(const void* a, const void* b) {
    const double difference = ((const Triangle*)a)->sortKey - ((const Triangle*)b)->sortKey;
    return (difference > 0.0) - (difference < 0.0);
}

static void buildNode(Level* level, size_t index, size_t first, size_t count) {
    Node node = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}, first, count};
    Triangle* triangles = level->triangles + first;
    int longest = 0;
    for (int axis = 0; axis < 3; ++axis) {
        for (size_t corner = 0; corner < 3 * count; ++corner) {
            const double value = triangles[corner / 3].corners[corner % 3][axis];
            node.min[axis] = smaller(node.min[axis], value - 1e-4);
            node.max[axis] = larger(node.max[axis], value + 1e-4);
        }
        if (node.max[axis] - node.min[axis] > node.max[longest] - node.min[longest]) {
            longest = axis;
        }
    }
    level->nodes[index] = node;
    if (count <= leafSize) {
        return;
    }
    for (Triangle* each = triangles; each < triangles + count; ++each) {
        each->sortKey = each->corners[0][longest] + each->corners[1][longest] + each->corners[2][longest];
    }
    qsort(triangles, count, sizeof *triangles, compareKeys);
    buildNode(level, 2 * index + 1, first, count / 2);
    buildNode(level, 2 * index + 2, first + count / 2, count - count / 2);
}

static void castAtTriangle(const Triangle* triangle, Cast* cast) {
    double edge1[3], edge2[3], toOrigin[3], normal[3], sideways[3];
    for (int axis = 0; axis < 3; ++axis) {
        edge1[axis] = triangle->corners[1][axis] - triangle->corners[0][axis];
        edge2[axis] = triangle->corners[2][axis] - triangle->corners[0][axis];
        toOrigin[axis] = cast->origin[axis] - triangle->corners[0][axis];
    }
    cross(edge1, edge2, normal);
    const double facing = -dot(cast->direction, normal);
    if (fabs(facing) < 1e-12) {
        return;
    }
    const double distance = dot(toOrigin, normal) / facing;
    if (distance < 0.0 || distance > cast->distance) {
        return;
    }
    cross(toOrigin, cast->direction, sideways);
    const double u = dot(edge2, sideways) / facing;
    const double v = -dot(edge1, sideways) / facing;
    const double slack = 1e-9; /* No ray may slip between two triangles. */
    if (u < -slack || v < -slack || u + v > 1.0 + slack) {
        return;
    }
    const double scale = copysign(1.0 / sqrt(dot(normal, normal)), facing);
    for (int axis = 0; axis < 3; ++axis) {
        cast->normal[axis] = scale * normal[axis];
    }
    cast->distance = distance;
    cast->hasHit = 1;
}

static void castAtNode(const Level* level, size_t index, Cast* cast) {
    const Node* node = &level->nodes[index];
    double enters = 0.0;
    double leaves = cast->distance;
    for (int axis = 0; axis < 3; ++axis) {
        const double toMin = (node->min[axis] - cast->origin[axis]) * cast->inverse[axis];
        const double toMax = (node->max[axis] - cast->origin[axis]) * cast->inverse[axis];
        enters = larger(smaller(toMin, toMax), enters);
        leaves = smaller(larger(toMin, toMax), leaves);
    }
    if (enters > leaves) {
        return;
    }
    if (node->count > leafSize) {
        castAtNode(level, 2 * index + 1, cast);
        castAtNode(level, 2 * index + 2, cast);
        return;
    }
    for (size_t each = 0; each < node->count; ++each) {
        castAtTriangle(&level->triangles[node->first + each], cast);
    }
}

int32_t castLevelRay(void* level, const sl_ray* ray, sl_hit* hit) {
    const sl_vec3 from = ray->origin;
    const sl_vec3 way = ray->direction;
    Cast cast = {
        {from.x, from.y, from.z}, {way.x, way.y, way.z}, {1.0 / way.x, 1.0 / way.y, 1.0 / way.z}, {0}, ray->length, 0};
    castAtNode(level, 0, &cast);
    if (cast.hasHit) {
        const float distance = (float)cast.distance;
        *hit = (sl_hit){distance,
                        {from.x + distance * way.x, from.y + distance * way.y, from.z + distance * way.z},
                        {(float)cast.normal[0], (float)cast.normal[1], (float)cast.normal[2]},
                        SL_OBJECT_LEVEL,
                        0};
    }
    return cast.hasHit;
}

/* The export gives each triangle three vertices of its own, so the faces need not be read. */
static int readVertex(FILE* file, sl_vec3* vertex) {
    char line[256];
    while (fgets(line, sizeof line, file) != NULL) {
        if (sscanf(line, "v %f %f %f", &vertex->x, &vertex->y, &vertex->z) == 3) {
            return 1;
        }
    }
    return 0;
}

void* openLevel(const char* path, sl_engine engine) {
    FILE* file = fopen(path, "rb");
    if (file == NULL) {
        return NULL;
    }
    sl_vec3 vertex;
    size_t vertices = 0;
    while (readVertex(file, &vertex)) {
        ++vertices;
    }
    const size_t count = vertices / 3;
    if (count == 0) {
        fclose(file);
        return NULL;
    }
    Level* level = malloc(sizeof *level);
    *level = (Level){calloc(count, sizeof(Triangle)), calloc(2 * count, sizeof(Node))};
    rewind(file);
    for (size_t index = 0; index < 3 * count && readVertex(file, &vertex); ++index) {
        const sl_vec3 point = sl_from_engine(engine, vertex);
        double* corner = level->triangles[index / 3].corners[index % 3];
        corner[0] = point.x;
        corner[1] = point.y;
        corner[2] = point.z;
    }
    fclose(file);
    buildNode(level, 0, 0, count);
    return level;
}

void closeLevel(void* level) {
    free(((Level*)level)->triangles);
    free(((Level*)level)->nodes);
    free(level);
}
