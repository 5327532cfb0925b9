import { DataPart } from "./data_part.js";
import { array, float, uint32, type Memory, type ValueOf } from "./layout.js";
import * as structs from "./structs.js";
import type { Power, RankPower, Upgrade } from "./structs.js";

export function copyRankPower(memory: Memory, power: ValueOf<typeof structs.rankPower>): RankPower {
    return { rank: power.rank, values: array(float, power.count).read(memory, power.values) };
}

/** The data's upgrades, and the rows of its tables. */
export class Upgrades extends DataPart {
    get count(): number {
        return this.runtime.c.sl_data_upgrade_count(this.pointer);
    }

    /** An unknown tag throws an error that names the nearest. */
    find(tag: string): number {
        return this.runtime.get(uint32, (upgrade, error) =>
            this.runtime.c.sl_data_find_upgrade(this.pointer, this.runtime.heap.text(tag), upgrade, error),
        );
    }

    /** Returns null for one that a reload has taken away. */
    get(upgrade: number): Upgrade | null {
        return this.runtime.find(structs.upgrade, (details, error) =>
            this.runtime.c.sl_data_get_upgrade(this.pointer, upgrade, details, error),
        );
    }

    power(upgrade: number, power: number): Power {
        return this.runtime.get(structs.power, (details, error) =>
            this.runtime.c.sl_data_get_power(this.pointer, upgrade, power, details, error),
        );
    }

    rankPower(upgrade: number, rank: number): RankPower {
        const power = this.runtime.get(structs.rankPower, (result, error) =>
            this.runtime.c.sl_data_rank_power(this.pointer, upgrade, rank, result, error),
        );
        return copyRankPower(this.runtime.heap, power);
    }

    describe(upgrade: number, rank: number): string {
        const write = (text: number, capacity: number) =>
            this.runtime.get(uint32, (length, error) =>
                this.runtime.c.sl_data_describe(this.pointer, upgrade, rank, text, capacity, length, error),
            );
        return this.runtime.heap.scope(() => {
            const capacity = write(0, 0) + 1;
            const text = this.runtime.heap.reserve(capacity);
            write(text, capacity);
            return this.runtime.heap.readText(text);
        });
    }

    rowTags(): string[] {
        return Array.from({ length: this.runtime.c.sl_data_row_count(this.pointer) }, (_, row) =>
            this.runtime.heap.readText(this.runtime.c.sl_data_row_tag(this.pointer, row)),
        );
    }

    /** The rank may have a fraction. */
    evaluate(rowTag: string, rank: number): number {
        return this.runtime.get(float, (value, error) =>
            this.runtime.c.sl_data_evaluate(this.pointer, this.runtime.heap.text(rowTag), rank, value, error),
        );
    }
}
