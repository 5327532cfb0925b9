import type { Collision, DrawLine } from "./callbacks.js";
import { Handle } from "./handle.js";
import { pointer, type Pointer } from "./layout.js";
import type { Loadout } from "./loadout.js";
import type { Runtime } from "./runtime.js";
import * as structs from "./structs.js";
import type { ActorState, GameInput, Player, Tick, Vec3 } from "./structs.js";

/** The character and the actors, for a game without its own. They step `ticksPerSecond` times a second. */
export class Game extends Handle {
    readonly #collisionId: number;

    constructor(runtime: Runtime, data: Handle, collision: Collision) {
        const id = runtime.callbacks.add(collision);
        let created: Pointer;
        try {
            created = runtime.get(pointer, (game, error) =>
                runtime.c.sl_game_create(data.pointerIn(runtime), runtime.collision(id, true), game, error),
            );
        } catch (refusal) {
            runtime.callbacks.remove(id);
            throw refusal;
        }
        super(runtime, created, data);
        this.#collisionId = id;
    }

    /** Without an aim, shots go along the character's facing. */
    tick(input: Partial<GameInput>): Tick {
        const whole = {
            ...this.runtime.heap.receive(structs.gameInput, this.runtime.c.sl_game_input_default),
            ...input,
        };
        return this.runtime.get(structs.tick, (tick, error) =>
            this.runtime.c.sl_game_tick(this.pointer, this.runtime.heap.put(structs.gameInput, whole), tick, error),
        );
    }

    reset(): void {
        this.runtime.check((error) => this.runtime.c.sl_game_reset(this.pointer, error));
    }

    teleport(feet: Vec3, yaw: number): void {
        this.runtime.check((error) =>
            this.runtime.c.sl_game_teleport(this.pointer, this.runtime.point(feet), yaw, error),
        );
    }

    shiftOrigin(offset: Vec3): void {
        this.runtime.check((error) =>
            this.runtime.c.sl_game_shift_origin(this.pointer, this.runtime.point(offset), error),
        );
    }

    player(): Player {
        return this.runtime.get(structs.player, (player, error) =>
            this.runtime.c.sl_game_player(this.pointer, player, error),
        );
    }

    /** Returns null for an actor that has left. */
    actor(actor: number): ActorState | null {
        return this.runtime.find(structs.actorState, (state, error) =>
            this.runtime.c.sl_game_actor(this.pointer, actor, state, error),
        );
    }

    moveActor(actor: number, feet: Vec3, yaw: number): void {
        this.runtime.check((error) =>
            this.runtime.c.sl_game_move_actor(this.pointer, actor, this.runtime.point(feet), yaw, error),
        );
    }

    /** Starts an actor afresh where it is placed. */
    spawnActor(actor: number): void {
        this.runtime.check((error) => this.runtime.c.sl_game_spawn_actor(this.pointer, actor, error));
    }

    /** The game takes a copy, so set it again after a rank changes. */
    setLoadout(loadout: Loadout): void {
        this.runtime.check((error) =>
            this.runtime.c.sl_game_set_loadout(this.pointer, loadout.pointerIn(this.runtime), error),
        );
    }

    copyFrom(other: Game): void {
        this.runtime.check((error) => this.runtime.c.sl_game_copy(this.pointer, other.pointerIn(this.runtime), error));
    }

    draw(drawLine: DrawLine): void {
        this.runtime.draw(this.runtime.c.sl_game_draw, this.pointer, drawLine);
    }

    protected release(): void {
        this.runtime.c.sl_game_destroy(this.pointer);
        this.runtime.callbacks.remove(this.#collisionId);
    }
}
