import type { Engine, Status } from "./enums.js";
import type { Pointer } from "./layout.js";

/** The module's functions. A struct is passed by its address, and one that is returned is written to `result`. */
export interface Exports {
    readonly memory: WebAssembly.Memory;
    _initialize(): void;
    malloc(size: number): Pointer;
    free(memory: Pointer): void;
    fillCollision(collision: Pointer, user: number, hasCapsules: number): void;
    drawLinePointer(): Pointer;

    sl_version(): Pointer;
    sl_status_text(status: Status): Pointer;
    sl_version_number(): number;
    sl_to_engine(result: Pointer, engine: Engine, point: Pointer): void;
    sl_from_engine(result: Pointer, engine: Engine, point: Pointer): void;
    sl_pose_to_engine(result: Pointer, engine: Engine, pose: Pointer, aspect: number): void;
    sl_data_load(bytes: Pointer, size: number, data: Pointer, error: Pointer): Status;
    sl_data_create(): Pointer;
    sl_data_destroy(data: Pointer): void;
    sl_data_reload(data: Pointer, bytes: Pointer, size: number, error: Pointer): Status;
    sl_data_revision(data: Pointer): number;
    sl_data_load_level(
        data: Pointer,
        name: Pointer,
        bytes: Pointer,
        size: number,
        offset: Pointer,
        yaw: number,
        error: Pointer,
    ): Status;
    sl_data_unload_level(data: Pointer, name: Pointer, error: Pointer): Status;
    sl_data_engine(data: Pointer): Engine;
    sl_data_turn(data: Pointer): number;
    sl_data_object_flags(data: Pointer, name: Pointer): number;
    sl_data_get(data: Pointer, key: Pointer, value: Pointer, error: Pointer): Status;
    sl_data_set(data: Pointer, key: Pointer, value: number, error: Pointer): Status;
    sl_data_set_spawn(data: Pointer, feet: Pointer, yaw: number, error: Pointer): Status;
    sl_data_get_spawn(data: Pointer, feet: Pointer, yaw: Pointer, error: Pointer): Status;
    sl_volume_default(result: Pointer): void;
    sl_actor_default(result: Pointer): void;
    sl_data_add_volume(data: Pointer, volume: Pointer, error: Pointer): Status;
    sl_data_add_actor(data: Pointer, actor: Pointer, error: Pointer): Status;
    sl_data_add_prism(data: Pointer, volume: Pointer, corners: Pointer, count: number, error: Pointer): Status;
    sl_data_move_volume(data: Pointer, volume: number, centre: Pointer, yaw: number, error: Pointer): Status;
    sl_data_remove_volume(data: Pointer, volume: number, error: Pointer): Status;
    sl_data_move_actor(data: Pointer, actor: number, feet: Pointer, yaw: number, error: Pointer): Status;
    sl_data_remove_actor(data: Pointer, actor: number, error: Pointer): Status;
    sl_data_volume_count(data: Pointer): number;
    sl_data_actor_count(data: Pointer): number;
    sl_data_volume_name(data: Pointer, volume: number): Pointer;
    sl_data_actor_name(data: Pointer, actor: number): Pointer;
    sl_data_find_volume(data: Pointer, name: Pointer, volume: Pointer, error: Pointer): Status;
    sl_data_find_actor(data: Pointer, name: Pointer, actor: Pointer, error: Pointer): Status;
    sl_data_shift_origin(data: Pointer, offset: Pointer, error: Pointer): Status;
    sl_camera_input_default(result: Pointer): void;
    sl_aim_default(result: Pointer): void;
    sl_camera_create(data: Pointer, input: Pointer, camera: Pointer, error: Pointer): Status;
    sl_camera_destroy(camera: Pointer): void;
    sl_camera_update(
        camera: Pointer,
        seconds: number,
        input: Pointer,
        seen: Pointer,
        view: Pointer,
        error: Pointer,
    ): Status;
    sl_camera_teleport(camera: Pointer, input: Pointer, view: Pointer, error: Pointer): Status;
    sl_camera_shift_origin(camera: Pointer, offset: Pointer, error: Pointer): Status;
    sl_camera_force_volume(camera: Pointer, volume: number, weight: number, error: Pointer): Status;
    sl_camera_volume_weight(camera: Pointer, volume: number): number;
    sl_camera_cutout(camera: Pointer, cutout: Pointer, error: Pointer): Status;
    sl_camera_cut_amount(camera: Pointer, point: Pointer, faceNormal: Pointer): number;
    sl_camera_actor_cut_amount(camera: Pointer, point: Pointer, normal: Pointer): number;
    sl_camera_get_details(camera: Pointer, details: Pointer, error: Pointer): Status;
    sl_camera_move_direction(result: Pointer, camera: Pointer, right: number, forward: number): void;
    sl_camera_set_platform_velocity(camera: Pointer, velocity: Pointer, error: Pointer): Status;
    sl_subject_default(result: Pointer): void;
    sl_camera_set_subjects(camera: Pointer, subjects: Pointer, count: number, error: Pointer): Status;
    sl_camera_signal(camera: Pointer, name: Pointer, position: Pointer, error: Pointer): Status;
    sl_camera_subject_cutout(camera: Pointer, cutout: Pointer, error: Pointer): Status;
    sl_trace_shot(
        data: Pointer,
        collision: Pointer,
        feet: Pointer,
        aim: Pointer,
        shot: Pointer,
        error: Pointer,
    ): Status;
    sl_camera_trace_shot(
        camera: Pointer,
        collision: Pointer,
        feet: Pointer,
        aim: Pointer,
        shot: Pointer,
        error: Pointer,
    ): Status;
    sl_data_upgrade_count(data: Pointer): number;
    sl_data_get_upgrade(data: Pointer, upgrade: number, details: Pointer, error: Pointer): Status;
    sl_data_get_power(data: Pointer, upgrade: number, power: number, details: Pointer, error: Pointer): Status;
    sl_data_rank_power(data: Pointer, upgrade: number, rank: number, power: Pointer, error: Pointer): Status;
    sl_data_row_count(data: Pointer): number;
    sl_data_row_tag(data: Pointer, row: number): Pointer;
    sl_data_evaluate(data: Pointer, tag: Pointer, rank: number, value: Pointer, error: Pointer): Status;
    sl_data_find_upgrade(data: Pointer, tag: Pointer, upgrade: Pointer, error: Pointer): Status;
    sl_loadout_create(data: Pointer, loadout: Pointer, error: Pointer): Status;
    sl_loadout_destroy(loadout: Pointer): void;
    sl_loadout_set_rank(loadout: Pointer, upgrade: number, rank: number, error: Pointer): Status;
    sl_loadout_rank_power(loadout: Pointer, upgrade: number, power: Pointer, error: Pointer): Status;
    sl_data_set_loadout(data: Pointer, loadout: Pointer, error: Pointer): Status;
    sl_loadout_get(loadout: Pointer, key: Pointer, value: Pointer, error: Pointer): Status;
    sl_loadout_trace_shot(
        loadout: Pointer,
        collision: Pointer,
        feet: Pointer,
        aim: Pointer,
        shot: Pointer,
        error: Pointer,
    ): Status;
    sl_camera_set_loadout(camera: Pointer, loadout: Pointer, error: Pointer): Status;
    sl_data_describe(
        data: Pointer,
        upgrade: number,
        rank: number,
        text: Pointer,
        capacity: number,
        length: Pointer,
        error: Pointer,
    ): Status;
    sl_game_input_default(result: Pointer): void;
    sl_game_create(data: Pointer, collision: Pointer, game: Pointer, error: Pointer): Status;
    sl_game_destroy(game: Pointer): void;
    sl_game_reset(game: Pointer, error: Pointer): Status;
    sl_game_tick(game: Pointer, input: Pointer, tick: Pointer, error: Pointer): Status;
    sl_game_teleport(game: Pointer, feet: Pointer, yaw: number, error: Pointer): Status;
    sl_game_shift_origin(game: Pointer, offset: Pointer, error: Pointer): Status;
    sl_game_player(game: Pointer, player: Pointer, error: Pointer): Status;
    sl_game_actor(game: Pointer, actor: number, state: Pointer, error: Pointer): Status;
    sl_game_set_loadout(game: Pointer, loadout: Pointer, error: Pointer): Status;
    sl_game_move_actor(game: Pointer, actor: number, feet: Pointer, yaw: number, error: Pointer): Status;
    sl_game_spawn_actor(game: Pointer, actor: number, error: Pointer): Status;
    sl_camera_follow_game(camera: Pointer, game: Pointer, error: Pointer): Status;
    sl_camera_copy(to: Pointer, from: Pointer, error: Pointer): Status;
    sl_game_copy(to: Pointer, from: Pointer, error: Pointer): Status;
    sl_save(
        camera: Pointer,
        game: Pointer,
        loadout: Pointer,
        buffer: Pointer,
        capacity: number,
        size: Pointer,
        error: Pointer,
    ): Status;
    sl_restore(camera: Pointer, game: Pointer, loadout: Pointer, bytes: Pointer, size: number, error: Pointer): Status;
    sl_camera_start_capture(camera: Pointer, buffer: Pointer, capacity: number, error: Pointer): Status;
    sl_camera_flush_capture(camera: Pointer, lost: Pointer): number;
    sl_camera_stop_capture(camera: Pointer): void;
    sl_camera_draw(camera: Pointer, draw: Pointer, user: Pointer): void;
    sl_shot_draw(shot: Pointer, draw: Pointer, user: Pointer): void;
    sl_game_draw(game: Pointer, draw: Pointer, user: Pointer): void;
}
