import type { Handle } from "./handle.js";
import type { Pointer } from "./layout.js";
import type { Runtime } from "./runtime.js";

/** One group of a `Data`'s calls. */
export abstract class DataPart {
    readonly #data: Handle;

    constructor(
        protected readonly runtime: Runtime,
        data: Handle,
    ) {
        this.#data = data;
    }

    protected get pointer(): Pointer {
        return this.#data.pointerIn(this.runtime);
    }
}
