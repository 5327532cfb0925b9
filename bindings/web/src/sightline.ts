import type { DrawLine } from "./callbacks.js";
import type { Camera } from "./camera.js";
import { Data } from "./data.js";
import { versionNumber, type Engine, type Status } from "./enums.js";
import type { Game } from "./game.js";
import { pointer, uint32, type Pointer } from "./layout.js";
import type { Loadout } from "./loadout.js";
import { Runtime } from "./runtime.js";
import * as structs from "./structs.js";
import type { Aim, Pose, Shot, Vec3 } from "./structs.js";

/** The handles that a saved game is made from, or restored into. */
export interface SavedHandles {
    camera?: Camera;
    game?: Game;
    loadout?: Loadout;
}

/** The runtime. Its space is that of three.js: right-handed with Y up, in metres. Angles are in degrees. */
export class Sightline {
    private constructor(private readonly runtime: Runtime) {}

    /** Takes the bytes of sightline.wasm, or the compiled module. */
    static async load(wasm: BufferSource | WebAssembly.Module): Promise<Sightline> {
        const module = wasm instanceof WebAssembly.Module ? wasm : await WebAssembly.compile(wasm);
        const sightline = new Sightline(await Runtime.instantiate(module));
        if (sightline.runtime.c.sl_version_number() < versionNumber) {
            throw new Error(`sightline.wasm is version ${sightline.version}, which is older than this binding.`);
        }
        return sightline;
    }

    get version(): string {
        return this.runtime.heap.readText(this.runtime.c.sl_version());
    }

    statusText(status: Status): string {
        return this.runtime.heap.readText(this.runtime.c.sl_status_text(status));
    }

    /** Takes the bytes of an export's runtime.sldata. */
    loadData(bytes: Uint8Array): Data {
        const data = this.runtime.get(pointer, (result, error) =>
            this.runtime.c.sl_data_load(this.runtime.heap.putBytes(bytes), bytes.length, result, error),
        );
        return new Data(this.runtime, data);
    }

    /** Creates data with the default settings, and no volumes, actors or upgrades. */
    createData(): Data {
        return new Data(this.runtime, this.runtime.c.sl_data_create());
    }

    defaultAim(): Aim {
        return this.runtime.heap.receive(structs.aim, this.runtime.c.sl_aim_default);
    }

    toEngine(engine: Engine, point: Vec3): Vec3 {
        return this.runtime.heap.receive(structs.vec3, (result) =>
            this.runtime.c.sl_to_engine(result, engine, this.runtime.point(point)),
        );
    }

    fromEngine(engine: Engine, point: Vec3): Vec3 {
        return this.runtime.heap.receive(structs.vec3, (result) =>
            this.runtime.c.sl_from_engine(result, engine, this.runtime.point(point)),
        );
    }

    /** three.js has the conventions of `Engine.Godot`. */
    poseToEngine(engine: Engine, pose: Pose, aspect: number): Pose {
        return this.runtime.heap.receive(structs.pose, (result) =>
            this.runtime.c.sl_pose_to_engine(result, engine, this.runtime.heap.put(structs.pose, pose), aspect),
        );
    }

    drawShot(shot: Shot, drawLine: DrawLine): void {
        this.runtime.heap.scope(() =>
            this.runtime.draw(this.runtime.c.sl_shot_draw, this.runtime.heap.put(structs.shot, shot), drawLine),
        );
    }

    /** The bytes also fit other platforms, later libraries and later exports. */
    save(handles: SavedHandles): Uint8Array<ArrayBuffer> {
        const write = (buffer: Pointer, capacity: number) =>
            this.runtime.get(uint32, (size, error) =>
                this.runtime.c.sl_save(...this.#pointers(handles), buffer, capacity, size, error),
            );
        return this.runtime.heap.scope(() => {
            const size = write(0, 0);
            const buffer = this.runtime.heap.reserve(size);
            write(buffer, size);
            return this.runtime.heap.bytes.slice(buffer, buffer + size);
        });
    }

    restore(handles: SavedHandles, bytes: Uint8Array): void {
        this.runtime.check((error) =>
            this.runtime.c.sl_restore(
                ...this.#pointers(handles),
                this.runtime.heap.putBytes(bytes),
                bytes.length,
                error,
            ),
        );
    }

    #pointers({ camera, game, loadout }: SavedHandles): [Pointer, Pointer, Pointer] {
        const { runtime } = this;
        return [camera?.pointerIn(runtime) ?? 0, game?.pointerIn(runtime) ?? 0, loadout?.pointerIn(runtime) ?? 0];
    }
}
