import { ticksPerSecond } from "sightline";
import type { Camera, CameraInput, Collision, Data, Game, Tick, View } from "sightline";
import type { Command } from "./controls.js";

/** The character, the camera that follows it, and the capture of both. It draws nothing. */
export class Play {
    readonly game: Game;
    readonly camera: Camera;
    view: View;
    readonly #collision: Collision;
    readonly #captured: Uint8Array<ArrayBuffer>[] = [];
    #ticks = 0;

    constructor(
        readonly data: Data,
        collision: Collision,
    ) {
        this.#collision = collision;
        this.game = data.createGame(collision);
        this.camera = data.createCamera(this.#cameraInput());
        this.view = this.camera.update(0, this.#cameraInput(), collision);
        this.camera.startCapture();
    }

    tick({ right, forward, buttons, lookYaw, lookPitch }: Command): Tick {
        const move = this.camera.moveDirection(right, forward);
        const aim = this.camera.details().aimsWithFacing ? null : this.view.aim;
        const tick = this.game.tick({ moveX: move.x, moveZ: move.z, buttons, aim });
        const input = { ...this.#cameraInput(), lookYaw, lookPitch };
        this.camera.followGame(this.game);
        if (tick.respawned) {
            this.camera.teleport(input);
        }
        this.view = this.camera.update(1 / ticksPerSecond, input, this.#collision);
        if (++this.#ticks % ticksPerSecond === 0) {
            this.#captured.push(this.camera.flushCapture().bytes);
        }
        return tick;
    }

    /** Returns a .slcapture file of all the play so far. */
    capture(): Blob {
        this.#captured.push(this.camera.flushCapture().bytes);
        return new Blob(this.#captured);
    }

    #cameraInput(): Partial<CameraInput> {
        const { feet, grounded, state, yaw } = this.game.player();
        return { player: feet, grounded, state, startYaw: yaw };
    }
}
