import type { DrawLine, RayCaster } from "./callbacks.js";
import type { Game } from "./game.js";
import { Handle } from "./handle.js";
import { pointer, uint32, type Pointer } from "./layout.js";
import type { Loadout } from "./loadout.js";
import type { Runtime } from "./runtime.js";
import * as structs from "./structs.js";
import type { Aim, CameraDetails, CameraInput, Cutout, Shot, Subject, SubjectCutout, Vec3, View } from "./structs.js";

export interface CapturePart {
    /** The bytes to append to the .slcapture file. */
    bytes: Uint8Array<ArrayBuffer>;
    /** The number of records that did not fit since the last flush. */
    lost: number;
}

function putInput({ c, heap }: Runtime, input: Partial<CameraInput>): Pointer {
    return heap.put(structs.cameraInput, { ...heap.receive(structs.cameraInput, c.sl_camera_input_default), ...input });
}

/** One player's camera and cutout. Fields that an input leaves out take their defaults. */
export class Camera extends Handle {
    #captureBuffer: Pointer = 0;

    constructor(runtime: Runtime, data: Handle, input: Partial<CameraInput>) {
        const created = runtime.get(pointer, (camera, error) =>
            runtime.c.sl_camera_create(data.pointerIn(runtime), putInput(runtime, input), camera, error),
        );
        super(runtime, created, data);
    }

    /** Call it once a frame. `seen` is the drawn geometry, and null turns collision off. */
    update(seconds: number, input: Partial<CameraInput>, seen: RayCaster | null): View {
        return this.runtime.get(structs.view, (view, error) =>
            this.runtime.withRays(seen, (collision) =>
                this.runtime.c.sl_camera_update(
                    this.pointer,
                    seconds,
                    putInput(this.runtime, input),
                    collision,
                    view,
                    error,
                ),
            ),
        );
    }

    teleport(input: Partial<CameraInput>): View {
        return this.runtime.get(structs.view, (view, error) =>
            this.runtime.c.sl_camera_teleport(this.pointer, putInput(this.runtime, input), view, error),
        );
    }

    shiftOrigin(offset: Vec3): void {
        this.runtime.check((error) =>
            this.runtime.c.sl_camera_shift_origin(this.pointer, this.runtime.point(offset), error),
        );
    }

    /** Blends a volume to a weight from 0 to 1. With null, the player's position decides again. */
    forceVolume(volume: number, weight: number | null): void {
        this.runtime.check((error) => this.runtime.c.sl_camera_force_volume(this.pointer, volume, weight ?? -1, error));
    }

    volumeWeight(volume: number): number {
        return this.runtime.c.sl_camera_volume_weight(this.pointer, volume);
    }

    cutout(): Cutout {
        return this.runtime.get(structs.cutout, (cutout, error) =>
            this.runtime.c.sl_camera_cutout(this.pointer, cutout, error),
        );
    }

    subjectCutout(): SubjectCutout {
        return this.runtime.get(structs.subjectCutout, (cutout, error) =>
            this.runtime.c.sl_camera_subject_cutout(this.pointer, cutout, error),
        );
    }

    cutAmount(point: Vec3, faceNormal: Vec3): number {
        return this.runtime.heap.scope(() =>
            this.runtime.c.sl_camera_cut_amount(
                this.pointer,
                this.runtime.point(point),
                this.runtime.point(faceNormal),
            ),
        );
    }

    actorCutAmount(point: Vec3, normal: Vec3): number {
        return this.runtime.heap.scope(() =>
            this.runtime.c.sl_camera_actor_cut_amount(
                this.pointer,
                this.runtime.point(point),
                this.runtime.point(normal),
            ),
        );
    }

    details(): CameraDetails {
        return this.runtime.get(structs.cameraDetails, (details, error) =>
            this.runtime.c.sl_camera_get_details(this.pointer, details, error),
        );
    }

    /** Turns the movement stick into a direction in the world. Call it once a frame. */
    moveDirection(right: number, forward: number): Vec3 {
        return this.runtime.heap.receive(structs.vec3, (direction) =>
            this.runtime.c.sl_camera_move_direction(direction, this.pointer, right, forward),
        );
    }

    setPlatformVelocity(velocity: Vec3): void {
        this.runtime.check((error) =>
            this.runtime.c.sl_camera_set_platform_velocity(this.pointer, this.runtime.point(velocity), error),
        );
    }

    setSubjects(subjects: readonly Partial<Subject>[]): void {
        const defaults = this.runtime.heap.receive(structs.subject, this.runtime.c.sl_subject_default);
        const whole = subjects.map((subject) => ({ ...defaults, ...subject }));
        this.runtime.check((error) =>
            this.runtime.c.sl_camera_set_subjects(
                this.pointer,
                this.runtime.heap.putArray(structs.subject, whole),
                whole.length,
                error,
            ),
        );
    }

    /** Returns whether anything in the data waits for this signal. Without a position, it is at the player. */
    signal(name: string, position?: Vec3): boolean {
        return this.runtime.checkFound((error) =>
            this.runtime.c.sl_camera_signal(
                this.pointer,
                this.runtime.heap.text(name),
                position ? this.runtime.point(position) : 0,
                error,
            ),
        );
    }

    /** Call it after each of the game's ticks. */
    followGame(game: Game): void {
        this.runtime.check((error) =>
            this.runtime.c.sl_camera_follow_game(this.pointer, game.pointerIn(this.runtime), error),
        );
    }

    /** The camera takes a copy, so set it again after a rank changes. */
    setLoadout(loadout: Loadout): void {
        this.runtime.check((error) =>
            this.runtime.c.sl_camera_set_loadout(this.pointer, loadout.pointerIn(this.runtime), error),
        );
    }

    /** A capture records this shot. */
    traceShot(world: RayCaster, feet: Vec3, aim: Aim): Shot {
        return this.runtime.traceShot(this.runtime.c.sl_camera_trace_shot, this.pointer, world, feet, aim);
    }

    copyFrom(other: Camera): void {
        this.runtime.check((error) =>
            this.runtime.c.sl_camera_copy(this.pointer, other.pointerIn(this.runtime), error),
        );
    }

    /** `capacity` is the number of bytes that can be recorded between two flushes. */
    startCapture(capacity = 65536): void {
        const buffer = this.runtime.heap.allocate(capacity);
        try {
            this.runtime.check((error) =>
                this.runtime.c.sl_camera_start_capture(this.pointer, buffer, capacity, error),
            );
        } catch (refusal) {
            this.runtime.c.free(buffer);
            throw refusal;
        }
        this.runtime.c.free(this.#captureBuffer);
        this.#captureBuffer = buffer;
    }

    flushCapture(): CapturePart {
        let size = 0;
        const lost = this.runtime.heap.receive(uint32, (result) => {
            size = this.runtime.c.sl_camera_flush_capture(this.pointer, result);
        });
        return { bytes: this.runtime.heap.bytes.slice(this.#captureBuffer, this.#captureBuffer + size), lost };
    }

    stopCapture(): void {
        this.runtime.c.sl_camera_stop_capture(this.pointer);
        this.runtime.c.free(this.#captureBuffer);
        this.#captureBuffer = 0;
    }

    draw(drawLine: DrawLine): void {
        this.runtime.draw(this.runtime.c.sl_camera_draw, this.pointer, drawLine);
    }

    protected release(): void {
        this.stopCapture();
        this.runtime.c.sl_camera_destroy(this.pointer);
    }
}
