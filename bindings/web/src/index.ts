export type { Actors } from "./actors.js";
export type { Collision, DrawLine, RayCaster } from "./callbacks.js";
export type { Camera, CapturePart } from "./camera.js";
export type { Data } from "./data.js";
export * from "./enums.js";
export type { Game } from "./game.js";
export type { Loadout } from "./loadout.js";
export { SightlineError } from "./runtime.js";
export { Sightline, type SavedHandles } from "./sightline.js";
export type {
    Actor,
    ActorState,
    Aim,
    CameraDetails,
    CameraInput,
    Capsule,
    Cutout,
    GameEvent,
    GameInput,
    Hit,
    Player,
    Pose,
    Power,
    RankPower,
    Ray,
    Segment,
    Shot,
    Subject,
    SubjectCutout,
    Tick,
    Upgrade,
    Vec3,
    View,
    Volume,
} from "./structs.js";
export type { Upgrades } from "./upgrades.js";
export type { Volumes } from "./volumes.js";
