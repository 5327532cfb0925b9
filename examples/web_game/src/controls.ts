import { Button } from "sightline";

/** What the player asks for in one tick. The look angles are degrees right and down. */
export interface Command {
    right: number;
    forward: number;
    buttons: number;
    lookYaw: number;
    lookPitch: number;
}

const degreesPerPixel = 0.15;

// These codes name a key's place, so they work with every keyboard layout.
const buttonsByCode: Record<string, Button> = {
    Space: Button.Jump,
    ShiftLeft: Button.Dash,
    KeyE: Button.Use,
    KeyG: Button.Glide,
    KeyQ: Button.Lock,
    KeyR: Button.Switch,
    Mouse0: Button.Fire,
};

/** Gathers the keyboard and the mouse between ticks. */
export class Controls {
    readonly #held = new Set<string>();
    /** A press that is shorter than a tick still lasts one tick. */
    readonly #pressed = new Set<string>();
    #lookYaw = 0;
    #lookPitch = 0;

    constructor(canvas: HTMLCanvasElement) {
        addEventListener("keydown", ({ code }) => this.#press(code));
        addEventListener("keyup", ({ code }) => this.#held.delete(code));
        addEventListener("mouseup", ({ button }) => this.#held.delete(`Mouse${button}`));
        addEventListener("blur", () => this.#held.clear());
        canvas.addEventListener("mousedown", ({ button }) => {
            if (document.pointerLockElement === canvas) {
                this.#press(`Mouse${button}`);
            } else {
                void canvas.requestPointerLock();
            }
        });
        canvas.addEventListener("mousemove", ({ movementX, movementY }) => {
            if (document.pointerLockElement === canvas) {
                this.#lookYaw += movementX * degreesPerPixel;
                this.#lookPitch += movementY * degreesPerPixel;
            }
        });
    }

    takeCommand(): Command {
        const down = [...this.#held, ...this.#pressed];
        const axis = (positive: string, negative: string) =>
            Number(down.includes(positive)) - Number(down.includes(negative));
        const right = axis("KeyD", "KeyA");
        const forward = axis("KeyW", "KeyS");
        const length = Math.max(Math.hypot(right, forward), 1);
        const command = {
            right: right / length,
            forward: forward / length,
            buttons: down.reduce((buttons, code) => buttons | (buttonsByCode[code] ?? 0), 0),
            lookYaw: this.#lookYaw,
            lookPitch: this.#lookPitch,
        };
        this.#pressed.clear();
        this.#lookYaw = this.#lookPitch = 0;
        return command;
    }

    #press(code: string): void {
        this.#held.add(code);
        this.#pressed.add(code);
    }
}
