// Uses every call of the binding, and checks at the end that these reached every function of sightline.h.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { mock, test } from "node:test";
import { ActorKind, Button, Engine, EventKind, LineKind, ObjectFlag, PlayerState, Shape } from "sightline";
import { Sightline, SightlineError, Status, SubjectRole, TraceKind, type Game } from "sightline";
import { LevelCollision } from "../../../../examples/web_game/dist/level_collision.js";
import { distance, point } from "./points.js";
import { exportProject, header, readBytes, sample, wasm } from "./workspace.js";

const called = new Set<string>();
const spy = mock.method(
    WebAssembly,
    "instantiate",
    async (module: WebAssembly.Module, imports: WebAssembly.Imports) => {
        const exports: Record<string, unknown> = { ...new WebAssembly.Instance(module, imports).exports };
        for (const [name, original] of Object.entries(exports)) {
            if (typeof original === "function") {
                exports[name] = (...values: unknown[]): unknown => {
                    assert.equal(values.length, original.length, `the number of arguments of ${name}`);
                    called.add(name);
                    return original(...values);
                };
            }
        }
        return { exports };
    },
);
const sightline = await Sightline.load(wasm);
spy.mock.restore();

const revision = exportProject(sample, "results/api", "props.Tower.never_cut=true");
const bytes = readBytes("results/api/runtime.sldata");

// A floor at y = 0, and a wall 5 m to the north.
const room = new LevelCollision(
    "v -99 0 99\nv 99 0 99\nv 0 0 -99\nf 1 2 3\nv -99 -1 -5\nv 99 -1 -5\nv 0 99 -5\nf 4 5 6\n",
);
const north = { ...sightline.defaultAim(), yaw: 0, pitch: 20 };

function assertNear(actual: number, expected: number, tolerance = 1e-3): void {
    assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected}`);
}

function assertRefused(call: () => unknown, status: Status, message: RegExp): void {
    assert.throws(
        call,
        (error) => error instanceof SightlineError && error.status === status && message.test(error.message),
    );
}

function runEast(game: Game, ticks: number): void {
    for (let tick = 0; tick < ticks; ++tick) {
        game.tick({ moveX: 1 });
    }
}

test("the version and the engines' axes are the header's", () => {
    assert.ok(header.includes(`SL_VERSION "${sightline.version}"`));
    assert.match(sightline.statusText(Status.NewerData), /newer/);
    assert.deepEqual(sightline.toEngine(Engine.Unreal, point(1, 2, 3)), point(-300, 100, 200));
    assert.deepEqual(sightline.fromEngine(Engine.Unity, point(1, 2, 3)), point(1, 2, -3));
    assert.equal(sightline.poseToEngine(Engine.Godot, { eye: point(), yaw: 30, pitch: 10, fov: 60 }, 1).yaw, -30);
});

test("data gives what was exported, and keeps it when a reload is refused", () => {
    const data = sightline.loadData(bytes);
    assert.deepEqual([data.engine, data.turn], [Engine.Godot, 0]);
    assert.deepEqual([data.objectFlags("Tower"), data.objectFlags("Ground")], [ObjectFlag.NeverCut, 0]);
    assertRefused(() => data.reload(bytes.subarray(0, 100)), Status.BadData, /./);
    assertRefused(() => data.get("camera.walk.radios"), Status.NotFound, /radios/);
    assert.equal(data.revision, revision);
    data.set("camera.walk.radius", 2);
    data.setSpawn(point(1, 2, 3), 40);
    data.shiftOrigin(point(10));
    assert.deepEqual(data.spawn(), { feet: point(11, 2, 3), yaw: 40 });
    assert.equal(data.get("camera.walk.radius"), 2);
});

test("handles survive the growth of memory", () => {
    const data = sightline.loadData(bytes);
    const padded = new Uint8Array(32 << 20);
    padded.set(bytes);
    data.reload(padded);
    assert.equal(data.volumes.name(0), "Alley");
});

test("volumes can be added, moved, forced and removed", () => {
    const data = sightline.createData();
    const dome = data.volumes.add({
        name: "剣",
        shape: Shape.Sphere,
        size: point(9, 9, 9),
        overrides: { "camera.walk.fov": 33 },
    });
    const wedge = data.volumes.addPrism({ name: "Wedge", centre: point(50) }, [point(), point(4), point(0, 0, 4)]);
    assert.deepEqual(
        [data.volumes.find("剣"), data.volumes.name(wedge), data.volumes.find("None")],
        [dome, "Wedge", null],
    );
    const camera = data.createCamera();
    assertNear(camera.teleport({}).pose.fov, 33);
    data.volumes.move(dome, point(-50), 0);
    camera.forceVolume(wedge, 0.5);
    for (let frame = 0; frame < 100; ++frame) {
        camera.update(0.1, {}, null);
    }
    assertNear(camera.volumeWeight(dome), 0);
    assertNear(camera.volumeWeight(wedge), 0.5);
    data.volumes.remove(dome);
    assert.equal(data.volumes.name(dome), null);
    data.loadLevel("Yard", bytes, point(500), 90);
    assert.notEqual(data.volumes.find("Alley"), null);
    data.unloadLevel("Yard");
    assert.equal(data.volumes.find("Alley"), null);
});

test("upgrades match upgrades.json, and each loadout has its own values", () => {
    type Listed = {
        tag: string;
        top_rank: number;
        texts: string[];
        powers: { name: string; row: string; values: number[] }[];
    };
    const listed = (JSON.parse(readFileSync("results/api/upgrades.json", "utf8")) as { upgrades: Listed[] }).upgrades;
    const data = sightline.loadData(bytes);
    const { upgrades } = data;
    const loadout = data.createLoadout();
    assert.equal(upgrades.count, listed.length);
    for (const { tag, top_rank: top, texts, powers } of listed) {
        const upgrade = upgrades.find(tag);
        loadout.setRank(upgrade, top);
        assert.deepEqual([upgrades.get(upgrade)?.topRank, upgrades.describe(upgrade, top)], [top, texts[top]]);
        assert.deepEqual(upgrades.rankPower(upgrade, top), {
            rank: top,
            values: powers.map(({ values }) => Math.fround(values[top]!)),
        });
        assert.deepEqual(loadout.rankPower(upgrade), upgrades.rankPower(upgrade, top));
        for (const [index, { name, row, values }] of powers.entries()) {
            assert.equal(upgrades.power(upgrade, index).name, name);
            assert.ok(upgrades.rowTags().includes(row));
            assertNear(upgrades.evaluate(row, top), values[top]!);
        }
    }
    assert.ok(loadout.get("gun.damage") > data.get("gun.damage"));

    const camera = data.createCamera();
    const reach = loadout.get("trace.range");
    const south = { ...north, yaw: 180 };
    camera.setLoadout(loadout);
    assertNear(camera.traceShot(room, point(), south).end.z, reach, 0.1);
    assertNear(loadout.traceShot(room, point(), south).end.z, reach, 0.1);
    assert.ok(data.traceShot(room, point(), south).end.z < reach - 1);
    data.setLoadout(loadout);
    assert.equal(data.get("trace.range"), reach);
});

test("a shot stops at the wall, and its traces can be drawn", () => {
    const shot = sightline.createData().traceShot(room, point(), north);
    assertNear(shot.end.z, -5);
    assertNear(shot.hit?.normal.z ?? 0, 1);
    const kinds: number[] = [];
    sightline.drawShot(shot, (_from, _to, kind) => kinds.push(kind));
    assert.ok(kinds.includes(LineKind.Trace + TraceKind.Forward));
});

test("the camera cuts what hides the player, and takes subjects and signals", () => {
    const data = sightline.createData();
    data.set("cutout.opens", 0);
    data.set("cutout.thin_actors", 1);
    const camera = data.createCamera();
    const { eye } = camera.update(0.1, {}, null).pose;
    const between = point(eye.x / 4, 0.9 + (eye.y - 0.9) / 4, eye.z / 4);
    assertNear(distance(point(...camera.cutout().rows[0]!), eye), 0);
    assert.deepEqual(
        [between, point(0, 1, -3)].map((place) => camera.cutAmount(place, point(0, 0, 1))),
        [1, 0],
    );
    assert.ok(camera.actorCutAmount(between, point(0, 0, 1)) > 0.5);
    assertNear(distance(camera.moveDirection(0, 1), point(0, 0, -1)), 0);
    assertRefused(() => camera.setPlatformVelocity(point(NaN)), Status.BadArgument, /velocity/);

    const body = { feet: point(1, 0, -4), radius: 0.4, height: 2 };
    camera.setSubjects([
        { id: 7, role: SubjectRole.Enemy, body },
        { id: 8, role: SubjectRole.Teammate, body },
    ]);
    assert.deepEqual([camera.signal("lock"), camera.signal("Unheard", point())], [true, false]);
    for (let frame = 0; frame < 10; ++frame) {
        camera.update(0.1, {}, room);
    }
    assert.equal(camera.details().lockTarget, 7);
    assert.ok(camera.subjectCutout().count > 0);
    const kinds = new Set<LineKind>();
    camera.draw((_from, _to, kind) => kinds.add(kind));
    assert.ok(kinds.has(LineKind.Circle));
    camera.shiftOrigin(point(100));
    assertNear(camera.update(0, { player: point(100) }, null).centre.x, 100, 0.1);
});

test("a game jumps, shoots its actors, and moves them", () => {
    const data = sightline.createData();
    const game = data.createGame(room);
    const target = data.actors.add({ name: "Dummy", kind: ActorKind.Target, feet: point(9), health: 1000 });
    game.spawnActor(target);
    data.actors.move(target, point(0, 0, -3), 0);
    assert.deepEqual([data.actors.find("Dummy"), data.actors.name(target)], [target, "Dummy"]);
    game.tick({});
    assert.equal(game.tick({ buttons: Button.Fire, aim: north }).shot?.hit?.object, target);
    assert.equal(game.actor(target)?.health, 1000 - data.get("gun.damage"));
    assert.deepEqual(game.tick({ buttons: Button.Jump }).events, [{ kind: EventKind.Jump, actor: -1 }]);
    assert.equal(game.player().state, PlayerState.Air);
    game.moveActor(target, point(4), 0);
    game.teleport(point(2), 90);
    game.shiftOrigin(point(10));
    assert.deepEqual([game.player().feet.x, game.actor(target)?.body.feet.x], [12, 14]);
    let lines = 0;
    game.draw(() => ++lines);
    assert.ok(lines > 0);
    data.actors.remove(target);
    game.reset();
    assert.deepEqual([game.player().feet.x, game.actor(target)], [0, null]);
});

test("a copy and a saved game both go on exactly", () => {
    const data = sightline.createData();
    const [game, copied, restored] = [data.createGame(room), data.createGame(room), data.createGame(room)];
    game.setLoadout(data.createLoadout());
    runEast(game, 5);
    copied.copyFrom(game);
    sightline.restore({ game: restored }, sightline.save({ game }));
    [game, copied, restored].forEach((each) => runEast(each, 5));
    assert.ok(game.player().feet.x > 0.3);
    assert.deepEqual([copied.player(), restored.player()], [game.player(), game.player()]);
    const [camera, twin] = [data.createCamera({ startYaw: 70 }), data.createCamera()];
    twin.copyFrom(camera);
    assert.deepEqual(twin.update(0.1, {}, room), camera.update(0.1, {}, room));
});

test("a capture counts what did not fit, and survives a refused restart", () => {
    const data = sightline.createData();
    const camera = data.createCamera();
    camera.startCapture(4096);
    assertRefused(() => camera.startCapture(10), Status.BadArgument, /capacity/);
    camera.followGame(data.createGame(room));
    for (let frame = 0; frame < 200; ++frame) {
        camera.update(0.01, {}, null);
    }
    const part = camera.flushCapture();
    assert.equal(new TextDecoder().decode(part.bytes.subarray(0, 4)), "SLCP");
    assert.ok(part.lost > 100);
    camera.stopCapture();
    assert.equal(camera.flushCapture().bytes.length, 0);
});

test("a callback may call the runtime, and what it throws reaches the caller", () => {
    const data = sightline.createData();
    const nested = data.traceShot(
        { castRay: (ray) => (data.traceShot(room, point(3), north), room.castRay(ray)) },
        point(),
        north,
    );
    assert.deepEqual(nested, data.traceShot(room, point(), north));
    assert.throws(() => data.traceShot({ castRay: () => assert.fail("No physics") }, point(), north), /No physics/);
    assert.deepEqual(data.traceShot(room, point(), north), nested);
});

test("a destroyed or foreign handle is refused", async () => {
    const data = sightline.createData();
    const [camera, game, loadout] = [data.createCamera(), data.createGame(room), data.createLoadout()];
    const foreign = (await Sightline.load(wasm)).createData().createLoadout();
    assert.throws(() => camera.setLoadout(foreign), /another instance/);
    data.destroy();
    camera.destroy();
    for (const call of [
        () => camera.cutout(),
        () => game.player(),
        () => loadout.get("gun.damage"),
        () => data.volumes.count,
    ]) {
        assert.throws(call, /destroyed/);
    }
});

test("these tests reached every function but sl_set_allocator, which a static build lacks", (context) => {
    const functions = [...header.matchAll(/\bsl_\w+(?=\()/g)].map(([name]) => name);
    context.diagnostic(`the header has ${functions.length} functions`);
    assert.deepEqual(
        functions.filter((name) => !called.has(name)),
        ["sl_set_allocator"],
    );
});
