import { Engine, Sightline, ticksPerSecond } from "sightline";
import { Controls } from "./controls.js";
import { Cutout } from "./cutout.js";
import { Figures } from "./figures.js";
import { LevelCollision } from "./level_collision.js";
import { Picture } from "./picture.js";
import { Play } from "./play.js";
import { Scenery } from "./scenery.js";
import { Tracer } from "./tracer.js";
import { WatchedFile } from "./watched_file.js";

/** After a longer pause, the game slows down instead of catching up. */
const maxTicksPerFrame = 15;

const canvas = document.querySelector("canvas")!;
const status = document.querySelector("#status")!;

function report(message: string): void {
    console.log(message);
    status.textContent = message;
}

function download(file: Blob, name: string): void {
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
    link.click();
    URL.revokeObjectURL(link.href);
}

const dataFile = new WatchedFile("export/runtime.sldata");
const collisionFile = new WatchedFile("export/reference/collision.obj");
const propsFile = new WatchedFile("export/gltf/props.glb");

const sightline = await Sightline.load(await new WatchedFile(import.meta.resolve("sightline/sightline.wasm")).read());
const data = sightline.loadData(await dataFile.read());
if (data.engine !== Engine.Godot || data.turn !== 0) {
    throw new Error("This export does not have the axes of three.js. Export with --engine godot --turn 0.");
}
const collision = new LevelCollision(await collisionFile.readText());
const cutout = new Cutout(
    await new WatchedFile("export/shaders/cutout.glsl").readText(),
    await new WatchedFile("export/shaders/cutout_subjects.glsl").readText(),
);
const level = new Scenery(data, cutout, false);
const props = new Scenery(data, cutout, true);
await level.load(await new WatchedFile("level.glb").readIfPresent());
await props.load(await propsFile.readIfPresent());

export const play = new Play(data, collision);
const controls = new Controls(canvas);
const figures = new Figures(cutout);
const tracer = new Tracer();
const picture = new Picture(canvas);
picture.scene.add(level, props, figures, tracer);
report(`Loaded revision ${data.revision}`);

void dataFile.watch(async () => {
    data.reload(await dataFile.read());
    report(`Reloaded revision ${data.revision}`);
}, report);
void collisionFile.watch(async () => collision.reload(await collisionFile.readText()), report);
void propsFile.watch(async () => props.load(await propsFile.readIfPresent()), report);

addEventListener("keydown", ({ code, repeat, ctrlKey, metaKey }) => {
    if (code === "KeyC" && !repeat && !ctrlKey && !metaKey) {
        download(play.capture(), "web-game.slcapture");
    }
});

let lastTick = Math.floor((performance.now() * ticksPerSecond) / 1000);
requestAnimationFrame(function frame(milliseconds) {
    const dueTick = Math.floor((milliseconds * ticksPerSecond) / 1000);
    for (lastTick = Math.max(lastTick, dueTick - maxTicksPerFrame); lastTick < dueTick; ++lastTick) {
        const { shot } = play.tick(controls.takeCommand());
        if (shot) {
            tracer.show(shot);
        }
    }
    cutout.update(play.camera);
    props.update();
    figures.update(play);
    picture.draw(play);
    requestAnimationFrame(frame);
});
