import { Actors } from "./actors.js";
import type { Collision, RayCaster } from "./callbacks.js";
import { Camera } from "./camera.js";
import type { Engine } from "./enums.js";
import { Game } from "./game.js";
import { Handle } from "./handle.js";
import { float, type Pointer } from "./layout.js";
import { Loadout } from "./loadout.js";
import type { Runtime } from "./runtime.js";
import * as structs from "./structs.js";
import type { Aim, CameraInput, Shot, Vec3 } from "./structs.js";
import { Upgrades } from "./upgrades.js";
import { Volumes } from "./volumes.js";

/** Everything that was authored. */
export class Data extends Handle {
    readonly volumes = new Volumes(this.runtime, this);
    readonly actors = new Actors(this.runtime, this);
    readonly upgrades = new Upgrades(this.runtime, this);

    constructor(runtime: Runtime, pointer: Pointer) {
        super(runtime, pointer, null);
    }

    createCamera(input: Partial<CameraInput> = {}): Camera {
        return new Camera(this.runtime, this, input);
    }

    /** Every upgrade starts at rank 0. */
    createLoadout(): Loadout {
        return new Loadout(this.runtime, this);
    }

    /** The collision must not contain the data's actors. */
    createGame(collision: Collision): Game {
        return new Game(this.runtime, this, collision);
    }

    /** Switches to a newer export, and every handle keeps its state. If this throws, the old data stays in use. */
    reload(bytes: Uint8Array): void {
        this.runtime.check((error) =>
            this.runtime.c.sl_data_reload(this.pointer, this.runtime.heap.putBytes(bytes), bytes.length, error),
        );
    }

    /** The eight hexadecimal digits that the editor shows. */
    get revision(): string {
        return (this.runtime.c.sl_data_revision(this.pointer) >>> 0).toString(16).padStart(8, "0");
    }

    get engine(): Engine {
        return this.runtime.c.sl_data_engine(this.pointer);
    }

    get turn(): number {
        return this.runtime.c.sl_data_turn(this.pointer);
    }

    /** Adds the volumes, actors and object flags of another export. */
    loadLevel(name: string, bytes: Uint8Array, offset: Vec3, yaw: number): void {
        this.runtime.check((error) =>
            this.runtime.c.sl_data_load_level(
                this.pointer,
                this.runtime.heap.text(name),
                this.runtime.heap.putBytes(bytes),
                bytes.length,
                this.runtime.point(offset),
                yaw,
                error,
            ),
        );
    }

    unloadLevel(name: string): void {
        this.runtime.check((error) =>
            this.runtime.c.sl_data_unload_level(this.pointer, this.runtime.heap.text(name), error),
        );
    }

    /** Returns the `ObjectFlag` bits of a level's object or a prop. */
    objectFlags(name: string): number {
        return this.runtime.heap.scope(() =>
            this.runtime.c.sl_data_object_flags(this.pointer, this.runtime.heap.text(name)),
        );
    }

    /** Takes a property's key, such as "camera.walk.radius". */
    get(key: string): number {
        return this.runtime.get(float, (value, error) =>
            this.runtime.c.sl_data_get(this.pointer, this.runtime.heap.text(key), value, error),
        );
    }

    set(key: string, value: number): void {
        this.runtime.check((error) =>
            this.runtime.c.sl_data_set(this.pointer, this.runtime.heap.text(key), value, error),
        );
    }

    spawn(): { feet: Vec3; yaw: number } {
        return this.runtime.heap.scope(() => {
            const feet = this.runtime.heap.reserve(structs.vec3.size);
            const yaw = this.runtime.get(float, (result, error) =>
                this.runtime.c.sl_data_get_spawn(this.pointer, feet, result, error),
            );
            return { feet: structs.vec3.read(this.runtime.heap, feet), yaw };
        });
    }

    setSpawn(feet: Vec3, yaw: number): void {
        this.runtime.check((error) =>
            this.runtime.c.sl_data_set_spawn(this.pointer, this.runtime.point(feet), yaw, error),
        );
    }

    /** Makes the bound properties follow a copy of this loadout, for every player. */
    setLoadout(loadout: Loadout): void {
        this.runtime.check((error) =>
            this.runtime.c.sl_data_set_loadout(this.pointer, loadout.pointerIn(this.runtime), error),
        );
    }

    shiftOrigin(offset: Vec3): void {
        this.runtime.check((error) =>
            this.runtime.c.sl_data_shift_origin(this.pointer, this.runtime.point(offset), error),
        );
    }

    traceShot(world: RayCaster, feet: Vec3, aim: Aim): Shot {
        return this.runtime.traceShot(this.runtime.c.sl_trace_shot, this.pointer, world, feet, aim);
    }

    protected release(): void {
        this.runtime.c.sl_data_destroy(this.pointer);
    }
}
