import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import type { Browser, Page } from "playwright-core";
import type { Pose, Shot, Vec3 } from "sightline";
import type * as main from "../../../../examples/web_game/dist/main.js";

export interface LoggedTick {
    feet: Vec3;
    pose: Pose;
    shot: Shot | null;
    revision: string;
}

declare const loggedTicks: LoggedTick[];

export const pictureSize = { width: 640, height: 360 };

/** The example in a browser, behind its own server, with a log of every tick. */
export class GamePage {
    /** Exceptions and console errors, which include those of shaders. */
    readonly errors: string[] = [];

    private constructor(
        readonly page: Page,
        private readonly server: ChildProcess,
    ) {
        page.on("pageerror", (error) => this.errors.push(error.message));
        page.on("console", (message) => {
            // The level and the props are optional files.
            if (message.type() === "error" && !message.location().url.endsWith(".glb")) {
                this.errors.push(message.text());
            }
        });
    }

    static async open(browser: Browser, ...serverArguments: string[]): Promise<GamePage> {
        const server = spawn(process.execPath, ["examples/web_game/dist/serve.js", "--port", "0", ...serverArguments], {
            stdio: ["ignore", "pipe", "inherit"],
            env: { ...process.env, INIT_CWD: process.cwd() },
        });
        process.once("exit", () => server.kill());
        const [address] = (await once(server.stdout, "data")) as unknown[];
        server.stdout.destroy();
        server.unref();
        const game = new GamePage(await browser.newPage({ viewport: pictureSize }), server);
        game.page.setDefaultTimeout(120_000);
        await game.page.goto(String(address).trim());
        await game.page.evaluate(async (url) => {
            const { play } = (await import(url)) as typeof main;
            const original = play.tick.bind(play);
            Object.assign(window, { loggedTicks: [] });
            play.tick = (command) => {
                const tick = original(command);
                loggedTicks.push({
                    feet: play.game.player().feet,
                    pose: play.view.pose,
                    shot: tick.shot,
                    revision: play.data.revision,
                });
                return tick;
            };
        }, "/dist/main.js");
        return game;
    }

    ticks(): Promise<LoggedTick[]> {
        return this.page.evaluate(() => loggedTicks);
    }

    /** Waits for the game's own time, so a slow computer changes no result. Returns the last tick. */
    async wait(ticks: number): Promise<LoggedTick> {
        const start = await this.page.evaluate(() => loggedTicks.length);
        await this.page.waitForFunction((end) => loggedTicks.length >= end, start + ticks);
        return this.page.evaluate(() => loggedTicks.at(-1)!);
    }

    async waitForStatus(text: string): Promise<void> {
        await this.page.getByRole("status").filter({ hasText: text }).waitFor();
    }

    screenshot(path: string): Promise<unknown> {
        return this.page.screenshot({ path, style: "p { display: none; }" });
    }

    /** Returns a PNG file's red, green, blue and alpha values. */
    decode(png: Uint8Array): Promise<number[]> {
        return this.page
            .evaluate(async (base64) => {
                const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
                const context = new OffscreenCanvas(image.width, image.height).getContext("2d")!;
                context.drawImage(image, 0, 0);
                return context.getImageData(0, 0, image.width, image.height).data.join();
            }, Buffer.from(png).toString("base64"))
            .then((values) => values.split(",").map(Number));
    }

    async close(): Promise<void> {
        await this.page.close();
        this.server.kill();
    }
}
