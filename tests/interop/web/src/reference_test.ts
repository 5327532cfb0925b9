// Runs the binding, with the example's collision, along the paths that the editor exported.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { Sightline, ticksPerSecond } from "sightline";
import { LevelCollision } from "../../../../examples/web_game/dist/level_collision.js";
import { angleBetween, distance, point, pointIn } from "./points.js";
import { exportProject, parseCsv, readBytes, runEditor, sample, wasm } from "./workspace.js";

const folder = "results/reference";
exportProject(sample, folder);
const readReference = (name: string) => readFileSync(`${folder}/reference/${name}`, "utf8");
const sightline = await Sightline.load(wasm);
const data = sightline.loadData(readBytes(`${folder}/runtime.sldata`));
const collision = new LevelCollision(readReference("collision.obj"));
const filesEndingIn = (ending: string) => readdirSync(`${folder}/reference`).filter((name) => name.endsWith(ending));

test("the camera follows every reference path", (context) => {
    let ticks = 0;
    let metres = 0;
    let degrees = 0;
    for (const file of filesEndingIn(".camera.csv")) {
        const camera = data.createCamera();
        for (const row of parseCsv(readReference(file))) {
            const input = {
                player: pointIn(row),
                grounded: row("grounded") === 1,
                state: row("state"),
                lookYaw: row("look_yaw"),
                lookPitch: row("look_pitch"),
                startYaw: row("start_yaw"),
            };
            const view = row("cut") ? camera.teleport(input) : camera.update(1 / ticksPerSecond, input, collision);
            const pose = sightline.poseToEngine(data.engine, view.pose, 16 / 9);
            metres = Math.max(metres, distance(pose.eye, pointIn(row, "eye_")));
            degrees = Math.max(
                degrees,
                ...(["yaw", "pitch", "fov"] as const).map((angle) => angleBetween(pose[angle], row(angle))),
            );
            ++ticks;
        }
    }
    context.diagnostic(`${ticks} ticks, within ${metres.toFixed(5)} m and ${degrees.toFixed(5)} degrees`);
    assert.ok(ticks > 1000 && metres <= 0.01 && degrees <= 0.1);
});

test("every reference shot has the same result and end", (context) => {
    const misses = filesEndingIn(".shots.csv")
        .flatMap((file) => parseCsv(readReference(file)))
        .map((row) => {
            const shot = data.traceShot(collision, pointIn(row), {
                yaw: row("aim_yaw"),
                pitch: row("aim_pitch"),
                height: row("aim_height"),
            });
            assert.equal(shot.result, row("result"));
            return distance(shot.end, pointIn(row, "end_"));
        });
    context.diagnostic(`${misses.length} shots, within ${Math.max(...misses).toFixed(5)} m`);
    assert.ok(misses.length > 10 && Math.max(...misses) <= 0.01);
});

test("the character climbs the stairs to the terrace as in the editor", (context) => {
    const take = "results/north.csv";
    writeFileSync(take, "t,move_x,move_z,buttons\n0,0.04,-0.99,\n7,0,0,\n");
    const { end } = JSON.parse(runEditor("replay", sample, take, "--json")) as { end: number[] };
    const game = data.createGame(collision);
    for (let tick = 0; tick < 7 * ticksPerSecond; ++tick) {
        game.tick({ moveX: 0.04, moveZ: -0.99 });
    }
    const miss = distance(game.player().feet, point(...end));
    context.diagnostic(`it ends at ${end.join(", ")}, within ${miss.toFixed(5)} m`);
    assert.ok(game.player().feet.y > 2.9 && miss <= 0.05);
});
