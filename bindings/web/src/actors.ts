import { DataPart } from "./data_part.js";
import { uint32 } from "./layout.js";
import * as structs from "./structs.js";
import type { Actor, Vec3 } from "./structs.js";

/** Where the data places its actors. One that leaves keeps its number, so the others never change. */
export class Actors extends DataPart {
    /** This counts the ones that have left too. */
    get count(): number {
        return this.runtime.c.sl_data_actor_count(this.pointer);
    }

    name(actor: number): string | null {
        return this.runtime.heap.readOptionalText(this.runtime.c.sl_data_actor_name(this.pointer, actor));
    }

    find(name: string): number | null {
        return this.runtime.find(uint32, (actor, error) =>
            this.runtime.c.sl_data_find_actor(this.pointer, this.runtime.heap.text(name), actor, error),
        );
    }

    /** Returns the new actor's number. A game that already runs sees it after `spawnActor`. */
    add(actor: Partial<Actor>): number {
        const whole = { ...this.runtime.heap.receive(structs.actor, this.runtime.c.sl_actor_default), ...actor };
        this.runtime.check((error) =>
            this.runtime.c.sl_data_add_actor(this.pointer, this.runtime.heap.put(structs.actor, whole), error),
        );
        return this.count - 1;
    }

    /** In every game it starts afresh there. */
    move(actor: number, feet: Vec3, yaw: number): void {
        this.runtime.check((error) =>
            this.runtime.c.sl_data_move_actor(this.pointer, actor, this.runtime.point(feet), yaw, error),
        );
    }

    remove(actor: number): void {
        this.runtime.check((error) => this.runtime.c.sl_data_remove_actor(this.pointer, actor, error));
    }
}
