import type { LineKind } from "./enums.js";
import type { Memory, Pointer } from "./layout.js";
import { capsule, hit, ray, vec3, type Capsule, type Hit, type Ray, type Vec3 } from "./structs.js";

/** The game's ray cast, which is all that the camera and the traces need. Surfaces block from both sides. */
export interface RayCaster {
    castRay(ray: Ray): Hit | null;
}

/** The queries that a `Game` needs. */
export interface Collision extends RayCaster {
    /** The first contact. A surface that the capsule touches at the start counts only if the motion goes into it. */
    sweepCapsule(capsule: Capsule, motion: Vec3): Hit | null;
    /** The deepest overlap: the normal is the direction that resolves it, and the distance is the depth. */
    overlapCapsule(capsule: Capsule): Hit | null;
}

/** A trace's kind is `LineKind.Trace` plus its `TraceKind`. */
export type DrawLine = (from: Vec3, to: Vec3, kind: LineKind) => void;

type Receiver = Partial<Collision> & { drawLine?: DrawLine };

/** Keeps the game's objects under numbers that C can hold, and passes the runtime's callbacks on to them. */
export class Callbacks {
    readonly #receivers = new Map<number, Receiver>();
    #nextId = 1;
    #failure: { thrown: unknown } | null = null;

    add(receiver: Receiver): number {
        while (this.#receivers.has(this.#nextId)) {
            this.#nextId = (this.#nextId + 1) | 0;
        }
        this.#receivers.set(this.#nextId, receiver);
        return this.#nextId;
    }

    remove(id: number): void {
        this.#receivers.delete(id);
    }

    /** Keeps a receiver for as long as `body` runs, and then throws what a callback threw. */
    lend<T>(receiver: Receiver, body: (id: number) => T): T {
        const id = this.add(receiver);
        try {
            return body(id);
        } finally {
            this.remove(id);
            this.rethrow();
        }
    }

    rethrow(): void {
        const failure = this.#failure;
        this.#failure = null;
        if (failure) {
            throw failure.thrown;
        }
    }

    /** Returns the functions that callbacks.c imports. */
    imports(memory: () => Memory): WebAssembly.ModuleImports {
        const answer = (id: number, result: Pointer, ask: (receiver: Receiver) => Hit | null | void): number => {
            const receiver = this.#receivers.get(id);
            try {
                const found = receiver && !this.#failure ? ask(receiver) : null;
                if (found) {
                    hit.write(memory(), result, found);
                }
                return found ? 1 : 0;
            } catch (thrown) {
                // Unwinding through the runtime would leave a step half done, so the exception waits for its end.
                this.#failure = { thrown };
                return 0;
            }
        };
        return {
            castRay: (id: number, asked: Pointer, result: Pointer) =>
                answer(id, result, (world) => world.castRay?.(ray.read(memory(), asked))),
            sweepCapsule: (id: number, body: Pointer, motion: Pointer, result: Pointer) =>
                answer(id, result, (world) =>
                    world.sweepCapsule?.(capsule.read(memory(), body), vec3.read(memory(), motion)),
                ),
            overlapCapsule: (id: number, body: Pointer, result: Pointer) =>
                answer(id, result, (world) => world.overlapCapsule?.(capsule.read(memory(), body))),
            drawLine: (id: number, from: Pointer, to: Pointer, kind: LineKind) =>
                answer(id, 0, (pen) => {
                    pen.drawLine?.(vec3.read(memory(), from), vec3.read(memory(), to), kind);
                }),
        };
    }
}
