// The structs of sightline.h, which documents their fields. Each layout also gives its TypeScript type.
import type { ActorKind, ArmAction, EventKind, ObjectKind, PlayerState } from "./enums.js";
import type { Shape, SubjectRole, TraceKind, TurtlePhase } from "./enums.js";
import { mostEvents, mostSegments } from "./enums.js";
import { array, counted, enumeration, flag, float, int32, optional, pointer } from "./layout.js";
import { sizedStruct, struct, text, uint32, type ValueOf } from "./layout.js";

export const vec3 = struct({ x: float, y: float, z: float });
export type Vec3 = ValueOf<typeof vec3>;

export const pose = struct({ eye: vec3, yaw: float, pitch: float, fov: float });
export type Pose = ValueOf<typeof pose>;

export const ray = struct({ origin: vec3, direction: vec3, length: float, ignoreActors: int32 });
export type Ray = ValueOf<typeof ray>;

export const capsule = struct({ feet: vec3, radius: float, height: float });
export type Capsule = ValueOf<typeof capsule>;

export const hit = struct({
    distance: float,
    point: vec3,
    normal: vec3,
    kind: enumeration<ObjectKind>(),
    object: uint32,
});
export type Hit = ValueOf<typeof hit>;

export const collision = struct({ user: pointer, castRay: pointer, sweepCapsule: pointer, overlapCapsule: pointer });

export const override = struct({ key: text, value: float });

export const volume = struct({
    name: text,
    shape: enumeration<Shape>(),
    centre: vec3,
    size: vec3,
    yaw: float,
    priority: float,
    blendDistance: float,
    blendTime: float,
    overrides: pointer,
    overrideCount: uint32,
});
export type Volume = Omit<ValueOf<typeof volume>, "overrides" | "overrideCount"> & {
    /** Values by the keys of camera and cutout properties. */
    overrides: Record<string, number>;
};

export const actor = struct({ name: text, kind: enumeration<ActorKind>(), feet: vec3, yaw: float, health: float });
export type Actor = ValueOf<typeof actor>;

export const cameraInput = struct({
    player: vec3,
    grounded: flag,
    state: enumeration<PlayerState>(),
    lookYaw: float,
    lookPitch: float,
    startYaw: float,
});
export type CameraInput = ValueOf<typeof cameraInput>;

export const aim = struct({ yaw: float, pitch: float, height: float });
export type Aim = ValueOf<typeof aim>;

export const view = struct({ pose, aim, centre: vec3, circleYaw: float, radius: float, runShare: float, cut: flag });
export type View = ValueOf<typeof view>;

export const cutout = struct({ mode: int32, dither: int32, rows: array(array(float, 4), 8) });
export type Cutout = ValueOf<typeof cutout>;

export const cameraDetails = sizedStruct({
    armLength: float,
    armCorrection: float,
    armAction: enumeration<ArmAction>(),
    groundLift: float,
    holeRadius: float,
    kneeLine: float,
    darkness: float,
    thinActors: float,
    roll: float,
    rigWeight: float,
    lockTarget: optional(uint32),
    aimsWithFacing: flag,
});
export type CameraDetails = ValueOf<typeof cameraDetails>;

export const subject = sizedStruct({
    id: uint32,
    role: enumeration<SubjectRole>(),
    body: capsule,
    weight: float,
    radius: float,
});
export type Subject = ValueOf<typeof subject>;

export const subjectCutout = sizedStruct({ count: uint32, rows: array(array(float, 4), 16) });
export type SubjectCutout = ValueOf<typeof subjectCutout>;

export const segment = struct({ kind: enumeration<TraceKind>(), from: vec3, to: vec3, hasHit: flag });
export type Segment = ValueOf<typeof segment>;

export const shot = struct({
    result: enumeration<TraceKind>(),
    end: vec3,
    hit: optional(hit),
    segments: counted(segment, mostSegments),
});
export type Shot = ValueOf<typeof shot>;

export const rankPower = struct({ rank: int32, count: uint32, values: pointer });
export type RankPower = { rank: number; values: number[] };

export const upgrade = sizedStruct({ topRank: int32, powerCount: uint32, editorRank: int32, tag: text });
export type Upgrade = ValueOf<typeof upgrade>;

export const power = sizedStruct({ name: text, row: text, format: text });
export type Power = ValueOf<typeof power>;

export const gameInput = struct({ moveX: float, moveZ: float, buttons: uint32, aim: optional(aim) });
export type GameInput = ValueOf<typeof gameInput>;

export const event = struct({ kind: enumeration<EventKind>(), actor: int32 });
export type GameEvent = ValueOf<typeof event>;

export const tick = struct({ events: counted(event, mostEvents), respawned: flag, shot: optional(shot) });
export type Tick = ValueOf<typeof tick>;

export const player = struct({
    feet: vec3,
    velocity: vec3,
    yaw: float,
    state: enumeration<PlayerState>(),
    grounded: flag,
    health: float,
    wingSpread: float,
    wingBank: float,
    particleRate: float,
    carried: int32,
    ridden: int32,
});
export type Player = ValueOf<typeof player>;

export const actorState = struct({
    kind: enumeration<ActorKind>(),
    body: capsule,
    yaw: float,
    health: float,
    roll: array(float, 4),
    phase: enumeration<TurtlePhase>(),
    steams: flag,
    headYaw: float,
    headPitch: float,
});
export type ActorState = ValueOf<typeof actorState>;

export const error = struct({ message: array(uint32, 64) });
