import { Callbacks, type DrawLine, type RayCaster } from "./callbacks.js";
import { Status } from "./enums.js";
import type { Exports } from "./exports.js";
import { Heap } from "./heap.js";
import type { Layout, Pointer } from "./layout.js";
import * as structs from "./structs.js";

/** A call that the runtime refused. It has changed nothing. */
export class SightlineError extends Error {
    override readonly name = "SightlineError";

    constructor(
        readonly status: Status,
        message: string,
    ) {
        super(message);
    }
}

/** The C library refers to these system calls, but uses them only to print a message before it aborts. */
function systemImports(module: WebAssembly.Module): WebAssembly.ModuleImports {
    const notSupported = 52;
    const wanted = WebAssembly.Module.imports(module).filter((each) => each.module === "wasi_snapshot_preview1");
    return Object.fromEntries(wanted.map(({ name }) => [name, () => notSupported]));
}

/** One instance of the module, and the ways to call it. */
export class Runtime {
    readonly heap: Heap;
    readonly #error: Pointer;

    private constructor(
        readonly c: Exports,
        readonly callbacks: Callbacks,
    ) {
        c._initialize();
        this.heap = new Heap(c);
        this.#error = this.heap.allocate(structs.error.size);
    }

    static async instantiate(module: WebAssembly.Module): Promise<Runtime> {
        const callbacks = new Callbacks();
        const instance = await WebAssembly.instantiate(module, {
            sightline: callbacks.imports(() => runtime.heap),
            wasi_snapshot_preview1: systemImports(module),
        });
        const runtime: Runtime = new Runtime(instance.exports as unknown as Exports, callbacks);
        return runtime;
    }

    /** Makes a call that can fail, and throws if it does. */
    check(call: (error: Pointer) => Status): void {
        const status = this.heap.scope(() => call(this.#error));
        this.callbacks.rethrow();
        if (status !== Status.Ok) {
            throw new SightlineError(status, this.heap.readText(this.#error));
        }
    }

    /** The same for a call that fills in a value. */
    get<T>(layout: Layout<T>, call: (result: Pointer, error: Pointer) => Status): T {
        return this.heap.receive(layout, (result) => this.check((error) => call(result, error)));
    }

    /** As `check`, but it returns false for a thing that is not there. */
    checkFound(call: (error: Pointer) => Status): boolean {
        let isFound = true;
        this.check((error) => {
            const status = call(error);
            isFound = status !== Status.NotFound;
            return isFound ? status : Status.Ok;
        });
        return isFound;
    }

    /** As `get`, but it returns null for a thing that is not there. */
    find<T>(layout: Layout<T>, call: (result: Pointer, error: Pointer) => Status): T | null {
        return this.heap.scope(() => {
            const result = this.heap.reserveResult(layout);
            return this.checkFound((error) => call(result, error)) ? layout.read(this.heap, result) : null;
        });
    }

    point(point: structs.Vec3): Pointer {
        return this.heap.put(structs.vec3, point);
    }

    collision(id: number, hasCapsules: boolean): Pointer {
        const collision = this.heap.reserve(structs.collision.size);
        this.c.fillCollision(collision, id, hasCapsules ? 1 : 0);
        return collision;
    }

    withRays<T>(world: RayCaster | null, body: (collision: Pointer) => T): T {
        return world ? this.callbacks.lend(world, (id) => body(this.collision(id, false))) : body(0);
    }

    /** Makes one of the three calls that trace a shot. */
    traceShot(
        trace: Exports["sl_trace_shot"],
        handle: Pointer,
        world: RayCaster,
        feet: structs.Vec3,
        aim: structs.Aim,
    ): structs.Shot {
        return this.get(structs.shot, (shot, error) =>
            this.withRays(world, (collision) =>
                trace(handle, collision, this.point(feet), this.heap.put(structs.aim, aim), shot, error),
            ),
        );
    }

    /** Makes one of the three calls that draw debug lines. */
    draw(draw: Exports["sl_camera_draw"], subject: Pointer, drawLine: DrawLine): void {
        this.callbacks.lend({ drawLine }, (id) => draw(subject, this.c.drawLinePointer(), id));
    }
}
