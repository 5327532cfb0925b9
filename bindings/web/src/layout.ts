/** An address in the module's memory. */
export type Pointer = number;

/** The module's memory, as a layout sees it. */
export interface Memory {
    readonly view: DataView;
    readText(text: Pointer): string;
    /** Copies a text into memory that lasts until the current call ends. */
    text(text: string): Pointer;
}

/** How a value is stored in C. Every field of the C API is aligned to four bytes, so structs have no padding. */
export interface Layout<T> {
    readonly size: number;
    read(memory: Memory, at: Pointer): T;
    write(memory: Memory, at: Pointer, value: T): void;
}

export interface StructLayout<T> extends Layout<T> {
    readonly fields: readonly { name: string; offset: number; layout: Layout<unknown> }[];
}

export type ValueOf<L> = L extends Layout<infer T> ? T : never;
type Fields = Record<string, Layout<unknown>>;
type ValuesOf<F extends Fields> = { [Name in keyof F]: ValueOf<F[Name]> };

export const float: Layout<number> = {
    size: 4,
    read: (memory, at) => memory.view.getFloat32(at, true),
    write: (memory, at, value) => memory.view.setFloat32(at, value, true),
};

export const int32: Layout<number> = {
    size: 4,
    read: (memory, at) => memory.view.getInt32(at, true),
    write: (memory, at, value) => memory.view.setInt32(at, value, true),
};

export const uint32: Layout<number> = {
    size: 4,
    read: (memory, at) => memory.view.getUint32(at, true),
    write: (memory, at, value) => memory.view.setUint32(at, value, true),
};

export const pointer: Layout<Pointer> = { ...uint32 };

export const flag: Layout<boolean> = {
    size: 4,
    read: (memory, at) => int32.read(memory, at) !== 0,
    write: (memory, at, value) => int32.write(memory, at, value ? 1 : 0),
};

export const text: Layout<string> = {
    size: 4,
    read: (memory, at) => memory.readText(pointer.read(memory, at)),
    write: (memory, at, value) => pointer.write(memory, at, memory.text(value)),
};

export function enumeration<E extends number>(): Layout<E> {
    return int32 as Layout<E>;
}

export function array<T>(item: Layout<T>, length: number): Layout<T[]> {
    return {
        size: item.size * length,
        read: (memory, at) => Array.from({ length }, (_, index) => item.read(memory, at + index * item.size)),
        write(memory, at, values) {
            values.slice(0, length).forEach((value, index) => item.write(memory, at + index * item.size, value));
        },
    };
}

/** A count, followed by an array of which only that many items are in use. */
export function counted<T>(item: Layout<T>, capacity: number): Layout<T[]> {
    return {
        size: uint32.size + item.size * capacity,
        read: (memory, at) => array(item, uint32.read(memory, at)).read(memory, at + uint32.size),
        write(memory, at, values) {
            uint32.write(memory, at, Math.min(values.length, capacity));
            array(item, capacity).write(memory, at + uint32.size, values);
        },
    };
}

/** A flag, followed by a value that counts only if the flag is set. */
export function optional<T>(item: Layout<T>): Layout<T | null> {
    return {
        size: flag.size + item.size,
        read: (memory, at) => (flag.read(memory, at) ? item.read(memory, at + flag.size) : null),
        write(memory, at, value) {
            flag.write(memory, at, value !== null);
            if (value !== null) {
                item.write(memory, at + flag.size, value);
            }
        },
    };
}

export function struct<F extends Fields>(layouts: F, firstOffset = 0): StructLayout<ValuesOf<F>> {
    let size = firstOffset;
    const fields = Object.entries(layouts).map(([name, layout]) => {
        const offset = size;
        size += layout.size;
        return { name, offset, layout };
    });
    return {
        size,
        fields,
        read(memory, at) {
            const value: Record<string, unknown> = {};
            for (const { name, offset, layout } of fields) {
                value[name] = layout.read(memory, at + offset);
            }
            return value as ValuesOf<F>;
        },
        write(memory, at, value) {
            for (const { name, offset, layout } of fields) {
                layout.write(memory, at + offset, value[name]);
            }
        },
    };
}

/** A struct that starts with its own size. The value leaves that field out. */
export function sizedStruct<F extends Fields>(layouts: F): StructLayout<ValuesOf<F>> {
    const layout = struct(layouts, uint32.size);
    return {
        ...layout,
        write(memory, at, value) {
            uint32.write(memory, at, layout.size);
            layout.write(memory, at, value);
        },
    };
}
