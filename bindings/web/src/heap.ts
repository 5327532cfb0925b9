import type { Exports } from "./exports.js";
import { array, uint32, type Layout, type Memory, type Pointer } from "./layout.js";

const scratchSize = 16384;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Moves values into and out of the module's memory. What it makes lasts until the enclosing `scope` ends. */
export class Heap implements Memory {
    readonly #exports: Exports;
    readonly #scratchEnd: Pointer;
    readonly #largeBlocks: Pointer[] = [];
    #scratchTop: Pointer;
    #bytes = new Uint8Array();
    #view = new DataView(this.#bytes.buffer);

    constructor(exports: Exports) {
        this.#exports = exports;
        this.#scratchTop = this.allocate(scratchSize);
        this.#scratchEnd = this.#scratchTop + scratchSize;
    }

    /** Do not keep this or `view` across a call, because the memory may grow. */
    get bytes(): Uint8Array {
        this.#followGrowth();
        return this.#bytes;
    }

    get view(): DataView {
        this.#followGrowth();
        return this.#view;
    }

    /** Scopes nest, so a callback may call the runtime. */
    scope<T>(body: () => T): T {
        const top = this.#scratchTop;
        const blockCount = this.#largeBlocks.length;
        try {
            return body();
        } finally {
            this.#scratchTop = top;
            this.#largeBlocks.splice(blockCount).forEach((block) => this.#exports.free(block));
        }
    }

    /** Returns memory that outlasts the scope. The caller frees it. */
    allocate(size: number): Pointer {
        const block = size < 2 ** 31 ? this.#exports.malloc(size) >>> 0 : 0;
        if (block === 0) {
            throw new RangeError(`Sightline cannot allocate ${size} bytes.`);
        }
        return block;
    }

    /** Returns zeroed memory. */
    reserve(size: number): Pointer {
        const aligned = Math.ceil(size / 8) * 8;
        let at = this.#scratchTop;
        if (at + aligned <= this.#scratchEnd) {
            this.#scratchTop += aligned;
        } else {
            at = this.allocate(size);
            this.#largeBlocks.push(at);
        }
        this.bytes.fill(0, at, at + size);
        return at;
    }

    put<T>(layout: Layout<T>, value: T): Pointer {
        const at = this.reserve(layout.size);
        layout.write(this, at, value);
        return at;
    }

    putArray<T>(layout: Layout<T>, values: readonly T[]): Pointer {
        return this.put(array(layout, values.length), [...values]);
    }

    /** A zero follows the bytes. */
    putBytes(bytes: Uint8Array): Pointer {
        const at = this.reserve(bytes.length + 1);
        this.bytes.set(bytes, at);
        return at;
    }

    text(text: string): Pointer {
        return this.putBytes(encoder.encode(text));
    }

    readText(text: Pointer): string {
        return text === 0 ? "" : decoder.decode(this.bytes.subarray(text, this.bytes.indexOf(0, text)));
    }

    readOptionalText(text: Pointer): string | null {
        return text === 0 ? null : this.readText(text);
    }

    /** Returns room for a result. It starts with its own size, as some structs must. */
    reserveResult(layout: Layout<unknown>): Pointer {
        const result = this.reserve(layout.size);
        uint32.write(this, result, layout.size);
        return result;
    }

    /** Returns the value that `fill` writes. */
    receive<T>(layout: Layout<T>, fill: (result: Pointer) => void): T {
        return this.scope(() => {
            const result = this.reserveResult(layout);
            fill(result);
            return layout.read(this, result);
        });
    }

    // Growth detaches the old buffer, which then has no length.
    #followGrowth(): void {
        if (this.#bytes.length === 0) {
            this.#bytes = new Uint8Array(this.#exports.memory.buffer);
            this.#view = new DataView(this.#bytes.buffer);
        }
    }
}
