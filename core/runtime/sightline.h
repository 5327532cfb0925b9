/* Sightline's runtime for C and C++: the camera and its volumes, the cutout, gun traces, upgrades, and the character
 * with its actors. Each part works without the others.
 *
 * Space is right-handed with Y up, in metres, seconds and degrees. Yaw 0 looks along -Z, a positive yaw turns right and
 * a positive pitch looks down. Field of view is vertical. A position is the feet. sl_from_engine and sl_to_engine
 * convert.
 *
 * Only sl_set_allocator is global. One handle is for one thread at a time, and an sl_data that nobody changes may be
 * shared. It must outlive the handles that were made from it. The calls of an ordinary frame never allocate: those that
 * update, tick, trace, signal, record or only get something. Running out of memory ends the program.
 *
 * A call that can fail returns a status, changes nothing when it fails, and fills in `error` unless that is null.
 * The message names the argument that is wrong.
 *
 * A program that was built against this header works with every later library. No struct changes its size or layout:
 * new needs get new calls and structs. Enumerations may gain values at their ends, so ignore one that you do not
 * know. */
#ifndef SIGHTLINE_H
#define SIGHTLINE_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming): this is C. */

#include <stddef.h>
#include <stdint.h>

#define SL_VERSION "0.2.0"
#define SL_VERSION_NUMBER 200 /* 10000 * major + 100 * minor + patch */

#if defined(SL_BUILDING) && defined(_WIN32)
#define SL_API __declspec(dllexport)
#elif defined(SL_BUILDING)
#define SL_API __attribute__((visibility("default")))
#else
#define SL_API
#endif

#ifdef __cplusplus
#define SL_NOEXCEPT noexcept
extern "C" {
#else
#define SL_NOEXCEPT
#endif

/* Status. Enumerations are passed as int32_t, so that no compiler setting changes a struct. */

typedef int32_t sl_status;
enum { SL_OK, SL_BAD_ARGUMENT, SL_BAD_DATA, SL_NEWER_DATA, SL_NOT_FOUND };

typedef struct sl_error {
    char message[256]; /* UTF-8 */
} sl_error;

SL_API const char* sl_version(void) SL_NOEXCEPT;
SL_API const char* sl_status_text(sl_status status) SL_NOEXCEPT;
/* The library's SL_VERSION_NUMBER. It must be at least that of the header that you built with. */
SL_API uint32_t sl_version_number(void) SL_NOEXCEPT;

/* Memory */

typedef struct sl_allocator {
    uint32_t size;
    void* user;
    void* (*allocate)(void* user, size_t size); /* Aligned as malloc's memory is. */
    void (*release)(void* user, void* memory);
} sl_allocator;

/* Call it while no handle exists. Null goes back to malloc. Only the shared library has this call: linked statically,
 * the runtime uses your program's operator new. */
SL_API sl_status sl_set_allocator(const sl_allocator* allocator, sl_error* error) SL_NOEXCEPT;

/* Space */

typedef struct sl_vec3 {
    float x, y, z;
} sl_vec3;

typedef struct sl_pose {
    sl_vec3 eye;
    float yaw, pitch, fov;
} sl_pose;

typedef int32_t sl_engine;
enum { SL_ENGINE_GODOT, SL_ENGINE_UNITY, SL_ENGINE_UNREAL };

/* For points and offsets. A direction needs normalising afterwards. */
SL_API sl_vec3 sl_to_engine(sl_engine engine, sl_vec3 point) SL_NOEXCEPT;
SL_API sl_vec3 sl_from_engine(sl_engine engine, sl_vec3 point) SL_NOEXCEPT;

/* With the engine's own signs of yaw and pitch. `aspect` is the picture's width over its height. */
SL_API sl_pose sl_pose_to_engine(sl_engine engine, sl_pose pose, float aspect) SL_NOEXCEPT;

/* Collision, which the game provides. Surfaces block from both sides. */

enum { SL_OBJECT_LEVEL, SL_OBJECT_PROP, SL_OBJECT_TARGET, SL_OBJECT_ACTOR };

enum { SL_RAY_SIGHT = 3 }; /* The lowest bit stays set, as it is for every other ray that ignores actors. */

typedef struct sl_ray {
    sl_vec3 origin, direction; /* The direction has unit length. */
    float length;
    /* If this is not 0, targets and actors do not count. If it is SL_RAY_SIGHT, the ray should also pass through the
     * back of a face that the game draws one-sided. A game that ignores that gets a larger hole than it needs. */
    int32_t ignore_actors;
} sl_ray;

typedef struct sl_capsule {
    sl_vec3 feet;
    float radius, height; /* Upright, from tip to tip. */
} sl_capsule;

typedef struct sl_hit {
    float distance;        /* How far the ray or the capsule went. */
    sl_vec3 point, normal; /* The normal has unit length, and points to the side that it came from. */
    int32_t kind;          /* SL_OBJECT_... A trace that hits a target is always the result. */
    uint32_t object;       /* The game's own number, which is handed back. */
} sl_hit;

/* Each returns 1 and fills in its last argument, or returns 0. It must neither throw nor long-jump. The camera and the
 * traces need only cast_ray. */
typedef struct sl_collision {
    void* user;
    int32_t (*cast_ray)(void* user, const sl_ray* ray, sl_hit* hit);
    /* The first contact. A surface that the capsule touches at the start counts only if the motion goes into it. */
    int32_t (*sweep_capsule)(void* user, const sl_capsule* capsule, const sl_vec3* motion, sl_hit* hit);
    /* The deepest overlap: the normal is the direction that resolves it, and the distance is the depth. */
    int32_t (*overlap_capsule)(void* user, const sl_capsule* capsule, sl_hit* hit);
} sl_collision;

/* Data: everything that was authored. */

typedef struct sl_data sl_data;

/* Validates and copies the bytes of an export's runtime.sldata. Only zeros may follow the data. */
SL_API sl_status sl_data_load(const void* bytes, size_t size, sl_data** data, sl_error* error) SL_NOEXCEPT;
/* Creates data with the default settings, and no volumes, actors or upgrades. */
SL_API sl_data* sl_data_create(void) SL_NOEXCEPT;
SL_API void sl_data_destroy(sl_data* data) SL_NOEXCEPT;

/* Switches to a newer export, between frames. Every camera, loadout and game of this data follows and keeps its state.
 * Volumes, actors and upgrades are matched by name and keep their numbers. What the game has added, removed or set
 * stays, as do streamed levels and origin shifts. The next sl_game_tick allocates if there are new actors. */
SL_API sl_status sl_data_reload(sl_data* data, const void* bytes, size_t size, sl_error* error) SL_NOEXCEPT;
/* It identifies the export's contents. The editor shows it as eight hexadecimal digits. */
SL_API uint32_t sl_data_revision(const sl_data* data) SL_NOEXCEPT;

/* Adds the volumes, actors and object flags of another export, turned by `yaw` and then moved by `offset` and by the
 * origin shifts so far. Loading a name again reloads that level. Cameras blend into and out of its volumes. */
SL_API sl_status sl_data_load_level(sl_data* data, const char* name, const void* bytes, size_t size, sl_vec3 offset,
                                    float yaw, sl_error* error) SL_NOEXCEPT;
SL_API sl_status sl_data_unload_level(sl_data* data, const char* name, sl_error* error) SL_NOEXCEPT;

/* The engine that it was exported for, and the degrees to the right by which that engine's importer turns a level. */
SL_API sl_engine sl_data_engine(const sl_data* data) SL_NOEXCEPT;
SL_API float sl_data_turn(const sl_data* data) SL_NOEXCEPT;

enum { SL_FLAG_NEVER_CUT = 1, SL_FLAG_NOT_DRAWN = 2, SL_FLAG_NO_COLLISION = 4 };

/* Returns the SL_FLAG_... bits of the level's object or the prop of that name. Most have none. */
SL_API uint32_t sl_data_object_flags(const sl_data* data, const char* name) SL_NOEXCEPT;

/* These take a property's key, such as "camera.walk.radius". A flag is 0 or 1, and a choice is its index. Getting gives
 * the value with the loadout's bindings applied. */
SL_API sl_status sl_data_get(const sl_data* data, const char* key, float* value, sl_error* error) SL_NOEXCEPT;
SL_API sl_status sl_data_set(sl_data* data, const char* key, float value, sl_error* error) SL_NOEXCEPT;
SL_API sl_status sl_data_set_spawn(sl_data* data, sl_vec3 feet, float yaw, sl_error* error) SL_NOEXCEPT;
SL_API sl_status sl_data_get_spawn(const sl_data* data, sl_vec3* feet, float* yaw, sl_error* error) SL_NOEXCEPT;

enum { SL_SHAPE_BOX, SL_SHAPE_SPHERE, SL_SHAPE_CYLINDER, SL_SHAPE_PRISM };

typedef struct sl_override {
    const char* key; /* The key of a camera or cutout property. */
    float value;
} sl_override;

typedef struct sl_volume {
    const char* name;
    int32_t shape;
    sl_vec3 centre, size;
    float yaw, priority, blend_distance, blend_time;
    const sl_override* overrides;
    uint32_t override_count;
} sl_volume;

enum { SL_ACTOR_TARGET, SL_ACTOR_PICKUP, SL_ACTOR_BOULDER, SL_ACTOR_TURTLE };

typedef struct sl_actor {
    const char* name;
    int32_t kind;
    sl_vec3 feet;
    float yaw, health;
} sl_actor;

SL_API sl_volume sl_volume_default(void) SL_NOEXCEPT;
SL_API sl_actor sl_actor_default(void) SL_NOEXCEPT;

/* Volumes and actors are numbered from 0, and a new one comes last. One that leaves keeps its number, so the others
 * never change. A game that already runs sees an added actor after sl_game_spawn_actor or sl_game_reset. */
SL_API sl_status sl_data_add_volume(sl_data* data, const sl_volume* volume, sl_error* error) SL_NOEXCEPT;
SL_API sl_status sl_data_add_actor(sl_data* data, const sl_actor* actor, sl_error* error) SL_NOEXCEPT;
/* A prism has the volume's height. Its corners are relative to the volume's centre and yaw, and their y is ignored. */
SL_API sl_status sl_data_add_prism(sl_data* data, const sl_volume* volume, const sl_vec3* corners, uint32_t count,
                                   sl_error* error) SL_NOEXCEPT;
/* It is cheap enough for every frame. The volume's heading, point and placed camera move with it. */
SL_API sl_status sl_data_move_volume(sl_data* data, uint32_t volume, sl_vec3 centre, float yaw,
                                     sl_error* error) SL_NOEXCEPT;
/* A camera that is inside blends out. */
SL_API sl_status sl_data_remove_volume(sl_data* data, uint32_t volume, sl_error* error) SL_NOEXCEPT;
/* Changes where an actor is placed. In every game it starts afresh there. See also sl_game_move_actor. */
SL_API sl_status sl_data_move_actor(sl_data* data, uint32_t actor, sl_vec3 feet, float yaw,
                                    sl_error* error) SL_NOEXCEPT;
SL_API sl_status sl_data_remove_actor(sl_data* data, uint32_t actor, sl_error* error) SL_NOEXCEPT;
/* These count the ones that have left too. */
SL_API uint32_t sl_data_volume_count(const sl_data* data) SL_NOEXCEPT;
SL_API uint32_t sl_data_actor_count(const sl_data* data) SL_NOEXCEPT;
/* These return null past the end, and for one that has left. The text lasts until the data changes. */
SL_API const char* sl_data_volume_name(const sl_data* data, uint32_t volume) SL_NOEXCEPT;
SL_API const char* sl_data_actor_name(const sl_data* data, uint32_t actor) SL_NOEXCEPT;
SL_API sl_status sl_data_find_volume(const sl_data* data, const char* name, uint32_t* volume,
                                     sl_error* error) SL_NOEXCEPT;
SL_API sl_status sl_data_find_actor(const sl_data* data, const char* name, uint32_t* actor,
                                    sl_error* error) SL_NOEXCEPT;

/* When the game moves its whole world by `offset`, call these for the data and for each camera and game. */
SL_API sl_status sl_data_shift_origin(sl_data* data, sl_vec3 offset, sl_error* error) SL_NOEXCEPT;

/* Camera and cutout */

typedef struct sl_camera sl_camera;

enum { SL_STATE_GROUND, SL_STATE_AIR, SL_STATE_DASH, SL_STATE_GLIDE, SL_STATE_RIDE };

typedef struct sl_camera_input {
    sl_vec3 player;
    int32_t grounded;           /* Standing or riding. */
    int32_t state;              /* SL_STATE_..., for the state cameras. */
    float look_yaw, look_pitch; /* Degrees right and down since the last call. */
    float start_yaw;            /* The heading to take at the start and after a teleport. */
} sl_camera_input;

/* Where the player aims. The player's position within the circle never changes it. */
typedef struct sl_aim {
    float yaw, pitch, height;
} sl_aim;

typedef struct sl_view {
    sl_pose pose;
    sl_aim aim;
    sl_vec3 centre; /* The circle's centre. */
    float circle_yaw, radius, run_share;
    int32_t cut; /* The camera cut, so do not interpolate from the previous frame. */
} sl_view;

/* The uniforms of the exported shaders: cutMode, cutDither, and cutEye to cutTint in the order of their source. */
typedef struct sl_cutout {
    int32_t mode, dither;
    float rows[8][4];
} sl_cutout;

SL_API sl_camera_input sl_camera_input_default(void) SL_NOEXCEPT;
SL_API sl_aim sl_aim_default(void) SL_NOEXCEPT;

/* A cutout that opens only when the player is hidden starts closed, until the first update. */
SL_API sl_status sl_camera_create(const sl_data* data, const sl_camera_input* input, sl_camera** camera,
                                  sl_error* error) SL_NOEXCEPT;
SL_API void sl_camera_destroy(sl_camera* camera) SL_NOEXCEPT;

/* Once a frame, at any rate. `seen` is the drawn geometry, of which only cast_ray is used. It may be null, which turns
 * collision off and leaves the cutout open at its plain size. */
SL_API sl_status sl_camera_update(sl_camera* camera, double seconds, const sl_camera_input* input,
                                  const sl_collision* seen, sl_view* view, sl_error* error) SL_NOEXCEPT;
/* Cuts, as a step over camera.teleport_distance does. This call casts no rays: collision and the cutout catch up in the
 * next sl_camera_update, which may be for 0 seconds. Until then the cutout stays as it was. */
SL_API sl_status sl_camera_teleport(sl_camera* camera, const sl_camera_input* input, sl_view* view,
                                    sl_error* error) SL_NOEXCEPT;
SL_API sl_status sl_camera_shift_origin(sl_camera* camera, sl_vec3 offset, sl_error* error) SL_NOEXCEPT;

/* Blends a volume to a weight from 0 to 1, wherever the player is. With a negative weight, the player's
 * position decides again. */
SL_API sl_status sl_camera_force_volume(sl_camera* camera, uint32_t volume, float weight, sl_error* error) SL_NOEXCEPT;
SL_API float sl_camera_volume_weight(const sl_camera* camera, uint32_t volume) SL_NOEXCEPT;

SL_API sl_status sl_camera_cutout(const sl_camera* camera, sl_cutout* cutout, sl_error* error) SL_NOEXCEPT;
/* Returns the fraction of a surface that is cut at a point, so that clicks can go through the hole. */
SL_API float sl_camera_cut_amount(const sl_camera* camera, sl_vec3 point, sl_vec3 face_normal) SL_NOEXCEPT;

/* The same for an actor, which thins out where it covers the player. `normal` is the smooth one. */
SL_API float sl_camera_actor_cut_amount(const sl_camera* camera, sl_vec3 point, sl_vec3 normal) SL_NOEXCEPT;

enum { SL_ARM_CLEAR, SL_ARM_IGNORING, SL_ARM_PULLING_IN, SL_ARM_BLOCKED, SL_ARM_HOLDING, SL_ARM_EASING_OUT };

/* What collision and the cutout are doing. Set `size` to the struct's size before the call. */
typedef struct sl_camera_details {
    uint32_t size;
    float arm_length;     /* From the player's chest to the eye. */
    float arm_correction; /* How much shorter collision has made that. */
    int32_t arm_action;   /* SL_ARM_... */
    float ground_lift;    /* How far the ground has raised the eye. */
    float hole_radius;    /* The cutout's radius at the player. */
    float knee_line;      /* The height below which a one-sided face is drawn from behind, as its stump. */
    float darkness;       /* From 0 to 1: how dark to draw the sky. */
    float thin_actors;    /* The strength for the shader's cutActorAmount. */
    float roll;           /* Degrees by which shake lowers the camera's right side. sl_pose has no room for it. */
    float rig_weight;     /* From 0 to 1: how much of the pose comes from fixed and rail cameras. */
    int32_t is_locked_on;
    uint32_t lock_target;     /* That subject's id. */
    int32_t aims_with_facing; /* Shots should follow the character's facing here, and not the view's aim. */
} sl_camera_details;

/* The details are those of the last whole tick, so a change can show here one update after it was made. */
SL_API sl_status sl_camera_get_details(const sl_camera* camera, sl_camera_details* details,
                                       sl_error* error) SL_NOEXCEPT;

/* Turns the movement stick into a direction in the world, with the stick's length. Call it once a frame. While a volume
 * turns or cuts the camera, a held stick keeps its direction. */
SL_API sl_vec3 sl_camera_move_direction(sl_camera* camera, float right, float forward) SL_NOEXCEPT;

/* Sets the velocity of a platform that carries the player, which then does not count as running. */
SL_API sl_status sl_camera_set_platform_velocity(sl_camera* camera, sl_vec3 velocity, sl_error* error) SL_NOEXCEPT;

/* Subjects and signals */

enum {
    SL_SUBJECT_ACTOR,   /* It is framed while a volume names it. Its id is its number in the data. */
    SL_SUBJECT_ENEMY,   /* The same, and the player can lock on to it. */
    SL_SUBJECT_FRAMED,  /* It is always framed. */
    SL_SUBJECT_TEAMMATE /* camera.team.camera decides whether it is framed, or only gets a hole. */
};
enum { SL_MOST_SUBJECTS = 16 };

typedef struct sl_subject {
    uint32_t size;
    uint32_t id; /* It stays the same from frame to frame. Give your own subjects ids above the data's actors. */
    int32_t role;
    sl_capsule body;
    float weight; /* How hard it pulls the middle of the picture, where the player has 1. */
    float radius; /* The sphere around its centre that must be in view. 0 fits its body. */
} sl_subject;

SL_API sl_subject sl_subject_default(void) SL_NOEXCEPT;

/* Replaces the subjects, before sl_camera_update. Leave out one that has died or left, and the camera lets it go. */
SL_API sl_status sl_camera_set_subjects(sl_camera* camera, const sl_subject* subjects, uint32_t count,
                                        sl_error* error) SL_NOEXCEPT;

/* Fires a signal, such as "DoorOpens" or "explode:Barrel", for the next sl_camera_update. `position` may be null, which
 * means at the player. "lock" and "switch" are the lock-on buttons. For a name that nothing in the data waits for, it
 * returns SL_NOT_FOUND. */
SL_API sl_status sl_camera_signal(sl_camera* camera, const char* name, const sl_vec3* position,
                                  sl_error* error) SL_NOEXCEPT;

/* The uniforms of the exported cutout_subjects shaders, in the order of their source. */
typedef struct sl_subject_cutout {
    uint32_t size;
    uint32_t count; /* The holes besides the player's, up to 3. */
    float rows[16][4];
} sl_subject_cutout;

SL_API sl_status sl_camera_subject_cutout(const sl_camera* camera, sl_subject_cutout* cutout,
                                          sl_error* error) SL_NOEXCEPT;

/* Gun traces */

enum { SL_TRACE_GROUND, SL_TRACE_DIRECT, SL_TRACE_FORWARD, SL_TRACE_ELEVATION, SL_TRACE_RAMP };
enum { SL_MOST_SEGMENTS = 16 };

typedef struct sl_segment {
    int32_t kind; /* SL_TRACE_... */
    sl_vec3 from, to;
    int32_t has_hit;
} sl_segment;

typedef struct sl_shot {
    int32_t result; /* SL_TRACE_..., but never the ground. */
    sl_vec3 end;
    int32_t has_hit;
    sl_hit hit;
    uint32_t segment_count; /* Every trace that was tried. */
    sl_segment segments[SL_MOST_SEGMENTS];
} sl_shot;

SL_API sl_status sl_trace_shot(const sl_data* data, const sl_collision* collision, sl_vec3 feet, sl_aim aim,
                               sl_shot* shot, sl_error* error) SL_NOEXCEPT;

/* The same with the loadout of the camera's player. A capture records this shot. */
SL_API sl_status sl_camera_trace_shot(sl_camera* camera, const sl_collision* collision, sl_vec3 feet, sl_aim aim,
                                      sl_shot* shot, sl_error* error) SL_NOEXCEPT;

/* Upgrades */

typedef struct sl_loadout sl_loadout;

typedef struct sl_rank_power {
    int32_t rank; /* 0 is not owned, and gives the neutral values. */
    uint32_t count;
    const float* values; /* In the order of the upgrade's powers. They last until the data is reloaded. */
} sl_rank_power;

/* The texts of these two last until the data is reloaded. Set `size` to the struct's size before the call. */
typedef struct sl_upgrade {
    uint32_t size;
    int32_t top_rank;
    uint32_t power_count;
    int32_t editor_rank; /* Its rank in the loadout that the editor played with. */
    const char* tag;
} sl_upgrade;

typedef struct sl_power {
    uint32_t size;
    const char* name;
    const char* row; /* The tag of the row that gives its values. */
    const char* format;
} sl_power;

/* An upgrade that a reload has taken away keeps its number and its last values, and getting it gives SL_NOT_FOUND. */
SL_API uint32_t sl_data_upgrade_count(const sl_data* data) SL_NOEXCEPT;
SL_API sl_status sl_data_get_upgrade(const sl_data* data, uint32_t upgrade, sl_upgrade* details,
                                     sl_error* error) SL_NOEXCEPT;
SL_API sl_status sl_data_get_power(const sl_data* data, uint32_t upgrade, uint32_t power, sl_power* details,
                                   sl_error* error) SL_NOEXCEPT;
SL_API sl_status sl_data_rank_power(const sl_data* data, uint32_t upgrade, int32_t rank, sl_rank_power* power,
                                    sl_error* error) SL_NOEXCEPT;

/* The rows of all tables, whether an upgrade uses them or not. A reload may change their order. */
SL_API uint32_t sl_data_row_count(const sl_data* data) SL_NOEXCEPT;
SL_API const char* sl_data_row_tag(const sl_data* data, uint32_t row) SL_NOEXCEPT;
/* The rank may have a fraction. Rank 0 gives the row's neutral value. */
SL_API sl_status sl_data_evaluate(const sl_data* data, const char* tag, float rank, float* value,
                                  sl_error* error) SL_NOEXCEPT;

/* Look an upgrade up once, and keep its number. The error of an unknown tag names the nearest. */
SL_API sl_status sl_data_find_upgrade(const sl_data* data, const char* tag, uint32_t* upgrade,
                                      sl_error* error) SL_NOEXCEPT;

/* Every upgrade starts at rank 0. */
SL_API sl_status sl_loadout_create(const sl_data* data, sl_loadout** loadout, sl_error* error) SL_NOEXCEPT;
SL_API void sl_loadout_destroy(sl_loadout* loadout) SL_NOEXCEPT;
SL_API sl_status sl_loadout_set_rank(sl_loadout* loadout, uint32_t upgrade, int32_t rank, sl_error* error) SL_NOEXCEPT;
SL_API sl_status sl_loadout_rank_power(const sl_loadout* loadout, uint32_t upgrade, sl_rank_power* power,
                                       sl_error* error) SL_NOEXCEPT;

/* Makes the bound properties follow a copy of this loadout. Loaded data starts with the one that the editor played
 * with. */
SL_API sl_status sl_data_set_loadout(sl_data* data, const sl_loadout* loadout, sl_error* error) SL_NOEXCEPT;

/* For one player among several, use these instead. They leave the data as it is. The camera takes a copy, so set it
 * again after a rank changes. */
SL_API sl_status sl_loadout_get(const sl_loadout* loadout, const char* key, float* value, sl_error* error) SL_NOEXCEPT;
SL_API sl_status sl_loadout_trace_shot(const sl_loadout* loadout, const sl_collision* collision, sl_vec3 feet,
                                       sl_aim aim, sl_shot* shot, sl_error* error) SL_NOEXCEPT;
SL_API sl_status sl_camera_set_loadout(sl_camera* camera, const sl_loadout* loadout, sl_error* error) SL_NOEXCEPT;

/* As snprintf: it writes at most `capacity` bytes, and `length` is that of the whole text. */
SL_API sl_status sl_data_describe(const sl_data* data, uint32_t upgrade, int32_t rank, char* text, size_t capacity,
                                  size_t* length, sl_error* error) SL_NOEXCEPT;

/* The character and the actors, for a game without its own. They step at 60 Hz. */

typedef struct sl_game sl_game;

enum { SL_TICKS_PER_SECOND = 60 };
enum { SL_BUTTON_JUMP = 1, SL_BUTTON_DASH = 2, SL_BUTTON_USE = 4, SL_BUTTON_GLIDE = 8, SL_BUTTON_FIRE = 16 };
enum { SL_BUTTON_LOCK = 32, SL_BUTTON_SWITCH = 64 }; /* They reach the camera through sl_camera_follow_game. */

typedef struct sl_game_input {
    float move_x, move_z; /* In the world. A length of 1 is a full run. */
    uint32_t buttons;     /* The SL_BUTTON_... flags of the buttons that are held. */
    int32_t has_aim;      /* If 0, the aim is along the character's facing. */
    sl_aim aim;
} sl_game_input;

enum {
    SL_EVENT_JUMP,
    SL_EVENT_LAND,
    SL_EVENT_FIRE,
    SL_EVENT_DASH,
    SL_EVENT_GLIDE,
    SL_EVENT_WIND_UP,
    SL_EVENT_HIT,
    SL_EVENT_RESPAWN,
    SL_EVENT_PICKUP,
    SL_EVENT_DROP,
    SL_EVENT_THROW,
    SL_EVENT_MOUNT,
    SL_EVENT_DISMOUNT,
    SL_EVENT_EXPLODE,
    SL_EVENT_HURT
};
enum { SL_MOST_EVENTS = 32 };

typedef struct sl_event {
    int32_t kind;
    int32_t actor; /* -1 for none. */
} sl_event;

typedef struct sl_tick {
    uint32_t event_count;
    sl_event events[SL_MOST_EVENTS];
    int32_t respawned; /* If set, call sl_camera_teleport. */
    int32_t fired;
    sl_shot shot; /* If it fired. A target or actor that it hit has its number in the data. */
} sl_tick;

typedef struct sl_player {
    sl_vec3 feet, velocity;
    float yaw;
    int32_t state, grounded;
    float health;
    float wing_spread, wing_bank, particle_rate;
    int32_t carried, ridden; /* Actors, or -1. */
} sl_player;

enum { SL_TURTLE_CALM, SL_TURTLE_WINDING_UP, SL_TURTLE_COOLING_DOWN };

typedef struct sl_actor_state {
    int32_t kind;
    sl_capsule body;
    float yaw;
    float health;          /* For a target. */
    float roll[4];         /* A boulder's rotation, as a quaternion: x, y, z, w. */
    int32_t phase, steams; /* For a turtle, as are the head angles. */
    float head_yaw, head_pitch;
} sl_actor_state;

SL_API sl_game_input sl_game_input_default(void) SL_NOEXCEPT;

/* Starts at the spawn. The collision struct is copied, needs all three calls, and must not contain the data's actors.
 */
SL_API sl_status sl_game_create(const sl_data* data, const sl_collision* collision, sl_game** game,
                                sl_error* error) SL_NOEXCEPT;
SL_API void sl_game_destroy(sl_game* game) SL_NOEXCEPT;
/* Restarts the game from the spawn. It may allocate. */
SL_API sl_status sl_game_reset(sl_game* game, sl_error* error) SL_NOEXCEPT;
/* `tick` may be null. */
SL_API sl_status sl_game_tick(sl_game* game, const sl_game_input* input, sl_tick* tick, sl_error* error) SL_NOEXCEPT;
/* The player arrives at rest. A boulder stays behind, and what is carried comes along. */
SL_API sl_status sl_game_teleport(sl_game* game, sl_vec3 feet, float yaw, sl_error* error) SL_NOEXCEPT;
SL_API sl_status sl_game_shift_origin(sl_game* game, sl_vec3 offset, sl_error* error) SL_NOEXCEPT;
SL_API sl_status sl_game_player(const sl_game* game, sl_player* player, sl_error* error) SL_NOEXCEPT;
/* For an actor that has left, it returns SL_NOT_FOUND. */
SL_API sl_status sl_game_actor(const sl_game* game, uint32_t actor, sl_actor_state* state, sl_error* error) SL_NOEXCEPT;

/* As sl_camera_set_loadout. */
SL_API sl_status sl_game_set_loadout(sl_game* game, const sl_loadout* loadout, sl_error* error) SL_NOEXCEPT;
/* Puts an actor elsewhere, at rest and with the health that it has. A target keeps the yaw that it was placed with. */
SL_API sl_status sl_game_move_actor(sl_game* game, uint32_t actor, sl_vec3 feet, float yaw,
                                    sl_error* error) SL_NOEXCEPT;
/* Starts an actor afresh where it is placed, and brings in those that were added to the data. */
SL_API sl_status sl_game_spawn_actor(sl_game* game, uint32_t actor, sl_error* error) SL_NOEXCEPT;

/* Call this after each sl_game_tick. It fires that tick's events as signals, and gives the camera the game's actors as
 * subjects, after those of sl_camera_set_subjects. */
SL_API sl_status sl_camera_follow_game(sl_camera* camera, const sl_game* game, sl_error* error) SL_NOEXCEPT;

/* Saving and restoring */

/* For rollback and replays: copy into a spare handle of the same data to save, and back to restore. The copy is exact.
 * `to` keeps its own capture and its own collision. */
SL_API sl_status sl_camera_copy(sl_camera* to, const sl_camera* from, sl_error* error) SL_NOEXCEPT;
SL_API sl_status sl_game_copy(sl_game* to, const sl_game* from, sl_error* error) SL_NOEXCEPT;

/* For saved games: the bytes also fit other platforms, later libraries and later exports. Any handle may be null. With
 * a null `buffer`, it only sets `size`. Changes to the data are not saved. */
SL_API sl_status sl_save(const sl_camera* camera, const sl_game* game, const sl_loadout* loadout, void* buffer,
                         size_t capacity, size_t* size, sl_error* error) SL_NOEXCEPT;
/* The game goes on exactly. The camera cuts to the same place and direction, at rest. Both take the loadout. */
SL_API sl_status sl_restore(sl_camera* camera, sl_game* game, sl_loadout* loadout, const void* bytes, size_t size,
                            sl_error* error) SL_NOEXCEPT;

/* Captures, which the editor opens as takes */

enum { SL_SMALLEST_CAPTURE_BUFFER = 4096 };

/* Records all that the camera is told, and the shots of sl_camera_trace_shot and sl_camera_follow_game. The buffer must
 * last until the capture stops. A frame takes 44 bytes, and 40 more for each subject that moves. */
SL_API sl_status sl_camera_start_capture(sl_camera* camera, void* buffer, size_t capacity, sl_error* error) SL_NOEXCEPT;
/* Returns how many bytes at the start of the buffer are new. Append them to a .slcapture file before the next call on
 * this camera. `lost`, which may be null, counts the records that did not fit since the last flush. */
SL_API size_t sl_camera_flush_capture(sl_camera* camera, uint32_t* lost) SL_NOEXCEPT;
SL_API void sl_camera_stop_capture(sl_camera* camera) SL_NOEXCEPT;

/* Debug lines. A trace's kind is SL_LINE_TRACE plus its SL_TRACE_... */

enum {
    SL_LINE_CIRCLE,
    SL_LINE_VOLUME,
    SL_LINE_ACTIVE_VOLUME,
    SL_LINE_CUTOUT,
    SL_LINE_BODY,
    SL_LINE_FEELER,
    SL_LINE_BLOCKED_FEELER,
    SL_LINE_TRACE = 16
};

typedef void (*sl_draw_line)(void* user, sl_vec3 from, sl_vec3 to, int32_t kind);

SL_API void sl_camera_draw(const sl_camera* camera, sl_draw_line draw, void* user) SL_NOEXCEPT;
SL_API void sl_shot_draw(const sl_shot* shot, sl_draw_line draw, void* user) SL_NOEXCEPT;
SL_API void sl_game_draw(const sl_game* game, sl_draw_line draw, void* user) SL_NOEXCEPT;

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-*, readability-identifier-naming) */

#endif
