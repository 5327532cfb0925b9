// Plays the example in headless Chromium: load, play, edit, reload, capture, and back into the editor.
import assert from "node:assert/strict";
import { renameSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { TraceKind } from "sightline";
import { GamePage, pictureSize } from "./game_page.js";
import { angleBetween, distance, point, pointIn } from "./points.js";
import { exportProject, parseCsv, readBytes, root, runEditor, sample, setting } from "./workspace.js";

interface Replay {
    revision: string;
    shots: { game: { result: string; end: number[] }; difference: string | null }[];
}

const folder = "results/live";
const capture = "results/web-game.slcapture";
// The player stands behind a wall, so the first picture needs the cutout.
const start = "spawn.position=14,0,19";
const isPlayerColour = ([red = 0, green = 0, blue = 0]: number[]) =>
    red > 200 && red > green * 1.2 && red < green * 2 && blue < red * 0.4;

async function playerPixels(game: GamePage, file: string): Promise<number[]> {
    const values = await game.decode(readBytes(file));
    return [...Array(values.length / 4).keys()].filter((pixel) =>
        isPlayerColour(values.slice(4 * pixel, 4 * pixel + 3)),
    );
}

await test("the game in a browser", async (suite) => {
    const browser = await chromium.launch({
        executablePath: setting("CHROMIUM"),
        args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
    });
    suite.after(() => browser.close());
    const revision = exportProject(sample, folder, start);
    const game = await GamePage.open(browser, folder);
    const { keyboard, mouse } = game.page;

    await suite.test("it shows the player through the wall, where `render` does", async (context) => {
        await game.waitForStatus(`Loaded revision ${revision}`);
        const { feet, pose } = await game.wait(120);
        await game.screenshot("results/game.png");
        const { eye } = JSON.parse(
            runEditor(
                "render",
                sample,
                "--player",
                `${feet.x},${feet.y},${feet.z}`,
                "--yaw",
                "0",
                "--size",
                `${pictureSize.width}x${pictureSize.height}`,
                "-o",
                "results/render.png",
                "--json",
            ),
        ) as { eye: number[] };
        const inGame = new Set(await playerPixels(game, "results/game.png"));
        const inEditor = await playerPixels(game, "results/render.png");
        const shared = inEditor.filter((pixel) => inGame.has(pixel)).length;
        const miss = distance(pose.eye, point(...eye));
        context.diagnostic(
            `the eye is within ${miss.toFixed(5)} m, and ${shared} of ${inEditor.length} pixels of the player agree`,
        );
        assert.ok(miss <= 0.01 && inEditor.length > 100 && shared >= 0.9 * inEditor.length);
    });

    await suite.test("an edit that turns the cutout off hides the player", async () => {
        await game.waitForStatus(`Reloaded revision ${exportProject(sample, folder, start, "cutout.mode=off")}`);
        await game.wait(30);
        await game.screenshot("results/uncut.png");
        assert.equal((await playerPixels(game, "results/uncut.png")).length, 0);
        await game.waitForStatus(`Reloaded revision ${exportProject(sample, folder, start)}`);
    });

    await suite.test("the keyboard moves and jumps, and the mouse looks and fires", async () => {
        const before = await game.wait(1);
        await mouse.click(320, 180);
        await game.page.waitForFunction(() => document.pointerLockElement !== null);
        await mouse.down();
        await keyboard.down("KeyW");
        await game.wait(45);
        await keyboard.press("Space");
        await mouse.move(120, 180);
        await game.wait(45);
        await keyboard.up("KeyW");
        await mouse.up();
        const after = await game.wait(60);
        const ticks = await game.ticks();
        assert.ok(after.feet.z < before.feet.z - 3, "it moved north");
        assert.ok(
            ticks.some(({ feet }) => feet.y > 1),
            "it jumped",
        );
        assert.ok(angleBetween(after.pose.yaw, before.pose.yaw) > 15, "it turned");
        assert.ok(ticks.filter(({ shot }) => shot).length >= 4, "it fired");
    });

    await suite.test("the editor replays the capture, and agrees", async (context) => {
        const [download] = await Promise.all([game.page.waitForEvent("download"), keyboard.press("KeyC")]);
        await download.saveAs(capture);
        const ticks = await game.ticks();
        const replay = JSON.parse(runEditor("replay", sample, capture, "--json")) as Replay;
        const shots = ticks.flatMap(({ shot }) => shot ?? []);
        assert.equal(replay.revision, revision);
        assert.deepEqual(
            replay.shots.map(({ game, difference }) => [game.result, difference]),
            shots.map(({ result }) => [TraceKind[result].toLowerCase(), null]),
        );
        replay.shots.forEach(({ game }, index) => assert.ok(distance(point(...game.end), shots[index]!.end) < 0.001));

        // The log starts a few ticks after the capture, so the two are lined up at the first step.
        const rows = parseCsv(runEditor("replay", sample, capture));
        const moving = rows.slice(rows.findIndex((row) => row("z") < 18.9));
        const logged = ticks.slice(ticks.findIndex(({ feet }) => feet.z < 18.9));
        const miss = Math.max(...moving.map((row, index) => distance(pointIn(row, "eye_"), logged[index]!.pose.eye)));
        context.diagnostic(
            `${shots.length} shots agree, and the eye is within ${miss.toFixed(5)} m over ${moving.length} ticks`,
        );
        assert.ok(moving.length > 100 && miss <= 0.01);
    });

    await suite.test("a reload keeps the state, and does not move the eye", async (context) => {
        await game.wait(300);
        const edited = exportProject(sample, folder, start, "gun.interval=0.5", "camera.run.distance=14");
        await game.waitForStatus(`Reloaded revision ${edited}`);
        const last = await game.wait(30);
        const ticks = await game.ticks();
        const before = ticks[ticks.findIndex((tick) => tick.revision === edited) - 1]!;
        const jump = distance(before.pose.eye, last.pose.eye);
        context.diagnostic(`the eye moved ${jump.toFixed(5)} m in the ticks after the reload`);
        assert.ok(jump <= 0.01 && distance(before.feet, last.feet) <= 0.001);
    });

    await suite.test("damaged data is refused, and the game goes on", async () => {
        const before = await game.wait(1);
        writeFileSync("results/damaged", readBytes(`${folder}/runtime.sldata`).subarray(0, 200));
        renameSync("results/damaged", `${folder}/runtime.sldata`);
        await game.waitForStatus("Kept the old export/runtime.sldata");
        assert.equal((await game.wait(5)).revision, before.revision);
    });

    await suite.test("the page reports no errors", () => assert.deepEqual(game.errors, []));
    await game.close();

    await suite.test("a level file is drawn, and carries the player", async () => {
        const level = `${root}/tests/fixtures/camera/one-sided-wall.gltf`;
        exportProject(level, "results/level", "spawn.position=0,0,0");
        const other = await GamePage.open(browser, "results/level", "--level", level);
        const { feet } = await other.wait(30);
        await other.screenshot("results/level.png");
        const besidePlayer = 4 * (180 * pictureSize.width + 200);
        const colour = (await other.decode(readBytes("results/level.png"))).slice(besidePlayer, besidePlayer + 3);
        assert.ok(Math.min(...colour) > 230, "the floor is white, and the sky is not");
        assert.ok(Math.abs(feet.y) < 0.02);
        assert.deepEqual(other.errors, []);
        await other.close();
    });
});
