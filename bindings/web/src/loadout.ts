import type { RayCaster } from "./callbacks.js";
import { Handle } from "./handle.js";
import { float, pointer } from "./layout.js";
import type { Runtime } from "./runtime.js";
import * as structs from "./structs.js";
import type { Aim, RankPower, Shot, Vec3 } from "./structs.js";
import { copyRankPower } from "./upgrades.js";

/** One player's upgrade ranks. */
export class Loadout extends Handle {
    constructor(runtime: Runtime, data: Handle) {
        const created = runtime.get(pointer, (loadout, error) =>
            runtime.c.sl_loadout_create(data.pointerIn(runtime), loadout, error),
        );
        super(runtime, created, data);
    }

    setRank(upgrade: number, rank: number): void {
        this.runtime.check((error) => this.runtime.c.sl_loadout_set_rank(this.pointer, upgrade, rank, error));
    }

    rankPower(upgrade: number): RankPower {
        const power = this.runtime.get(structs.rankPower, (result, error) =>
            this.runtime.c.sl_loadout_rank_power(this.pointer, upgrade, result, error),
        );
        return copyRankPower(this.runtime.heap, power);
    }

    /** Returns a property's value with these ranks applied. */
    get(key: string): number {
        return this.runtime.get(float, (value, error) =>
            this.runtime.c.sl_loadout_get(this.pointer, this.runtime.heap.text(key), value, error),
        );
    }

    traceShot(world: RayCaster, feet: Vec3, aim: Aim): Shot {
        return this.runtime.traceShot(this.runtime.c.sl_loadout_trace_shot, this.pointer, world, feet, aim);
    }

    protected release(): void {
        this.runtime.c.sl_loadout_destroy(this.pointer);
    }
}
