// The constants of sightline.h, which documents them.

export enum Status {
    Ok,
    BadArgument,
    BadData,
    NewerData,
    NotFound,
}

export enum Engine {
    Godot,
    Unity,
    Unreal,
}

export enum ObjectKind {
    Level,
    Prop,
    Target,
    Actor,
}

export enum ObjectFlag {
    NeverCut = 1,
    NotDrawn = 2,
    NoCollision = 4,
}

export enum Shape {
    Box,
    Sphere,
    Cylinder,
    Prism,
}

export enum ActorKind {
    Target,
    Pickup,
    Boulder,
    Turtle,
}

export enum PlayerState {
    Ground,
    Air,
    Dash,
    Glide,
    Ride,
}

export enum ArmAction {
    Clear,
    Ignoring,
    PullingIn,
    Blocked,
    Holding,
    EasingOut,
}

export enum SubjectRole {
    Actor,
    Enemy,
    Framed,
    Teammate,
}

export enum TraceKind {
    Ground,
    Direct,
    Forward,
    Elevation,
    Ramp,
}

export enum Button {
    Jump = 1,
    Dash = 2,
    Use = 4,
    Glide = 8,
    Fire = 16,
    Lock = 32,
    Switch = 64,
}

export enum EventKind {
    Jump,
    Land,
    Fire,
    Dash,
    Glide,
    WindUp,
    Hit,
    Respawn,
    Pickup,
    Drop,
    Throw,
    Mount,
    Dismount,
    Explode,
    Hurt,
}

export enum TurtlePhase {
    Calm,
    WindingUp,
    CoolingDown,
}

export enum LineKind {
    Circle,
    Volume,
    ActiveVolume,
    Cutout,
    Body,
    Feeler,
    BlockedFeeler,
    Trace = 16,
}

export const versionNumber = 200;
export const raySight = 3;
export const mostSubjects = 16;
export const mostSegments = 16;
export const mostEvents = 32;
export const ticksPerSecond = 60;
export const smallestCaptureBuffer = 4096;
