import type { Pointer } from "./layout.js";
import type { Runtime } from "./runtime.js";

/** An object in the module's memory. The garbage collector does not free it, so call `destroy`. */
export abstract class Handle {
    readonly #owner: Handle | null;
    readonly #dependents = new Set<Handle>();
    #pointer: Pointer;

    protected constructor(
        protected readonly runtime: Runtime,
        pointer: Pointer,
        owner: Handle | null,
    ) {
        this.#pointer = pointer;
        this.#owner = owner;
        if (owner) {
            owner.#dependents.add(this);
        }
    }

    /** Destroys this and every handle that was made from it. A second call does nothing. */
    destroy(): void {
        if (this.#pointer === 0) {
            return;
        }
        this.#dependents.forEach((dependent) => dependent.destroy());
        if (this.#owner) {
            this.#owner.#dependents.delete(this);
        }
        this.release();
        this.#pointer = 0;
    }

    /** Returns the address for a call into `runtime`. */
    pointerIn(runtime: Runtime): Pointer {
        if (this.#pointer === 0) {
            throw new TypeError(`This ${this.constructor.name} has been destroyed.`);
        }
        if (runtime !== this.runtime) {
            throw new TypeError(`This ${this.constructor.name} belongs to another instance of Sightline.`);
        }
        return this.#pointer;
    }

    protected get pointer(): Pointer {
        return this.pointerIn(this.runtime);
    }

    protected abstract release(): void;
}
