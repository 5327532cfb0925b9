import { DataPart } from "./data_part.js";
import { uint32, type Pointer } from "./layout.js";
import * as structs from "./structs.js";
import type { Vec3, Volume } from "./structs.js";

/** The data's camera volumes. One that leaves keeps its number, so the others never change. */
export class Volumes extends DataPart {
    /** This counts the ones that have left too. */
    get count(): number {
        return this.runtime.c.sl_data_volume_count(this.pointer);
    }

    name(volume: number): string | null {
        return this.runtime.heap.readOptionalText(this.runtime.c.sl_data_volume_name(this.pointer, volume));
    }

    find(name: string): number | null {
        return this.runtime.find(uint32, (volume, error) =>
            this.runtime.c.sl_data_find_volume(this.pointer, this.runtime.heap.text(name), volume, error),
        );
    }

    /** Returns the new volume's number. */
    add(volume: Partial<Volume>): number {
        this.runtime.check((error) => this.runtime.c.sl_data_add_volume(this.pointer, this.#put(volume), error));
        return this.count - 1;
    }

    /** The corners are relative to the volume's centre and yaw. */
    addPrism(volume: Partial<Volume>, corners: readonly Vec3[]): number {
        this.runtime.check((error) => {
            const outline = this.runtime.heap.putArray(structs.vec3, corners);
            return this.runtime.c.sl_data_add_prism(this.pointer, this.#put(volume), outline, corners.length, error);
        });
        return this.count - 1;
    }

    move(volume: number, centre: Vec3, yaw: number): void {
        this.runtime.check((error) =>
            this.runtime.c.sl_data_move_volume(this.pointer, volume, this.runtime.point(centre), yaw, error),
        );
    }

    remove(volume: number): void {
        this.runtime.check((error) => this.runtime.c.sl_data_remove_volume(this.pointer, volume, error));
    }

    #put(volume: Partial<Volume>): Pointer {
        const overrides = Object.entries(volume.overrides ?? {}).map(([key, value]) => ({ key, value }));
        return this.runtime.heap.put(structs.volume, {
            ...this.runtime.heap.receive(structs.volume, this.runtime.c.sl_volume_default),
            ...volume,
            overrides: this.runtime.heap.putArray(structs.override, overrides),
            overrideCount: overrides.length,
        });
    }
}
