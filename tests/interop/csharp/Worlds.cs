using System;
using System.Runtime.InteropServices;
using Sightline;

/// <summary>An export's triangles. As in an engine, C# passes each ray on to native physics.</summary>
sealed unsafe class ExportedLevel : IRayCaster, IDisposable
{
    public ExportedLevel(string folder, EngineKind engine)
    {
        Pointer = openLevel(folder + "/reference/collision.obj", engine);
        Expect.That(Pointer != IntPtr.Zero, $"{folder} has no triangles.");
    }

    public IntPtr Pointer { get; }
    public long Rays { get; private set; }

    public bool CastRay(RayQuery ray, out Hit hit)
    {
        ++Rays;
        fixed (Hit* result = &hit)
        {
            return castLevelRay(Pointer, &ray, result) != 0;
        }
    }

    public void Dispose() => closeLevel(Pointer);

    [DllImport("reference")]
    static extern IntPtr openLevel(string path, EngineKind engine);

    [DllImport("reference")]
    static extern void closeLevel(IntPtr level);

    [DllImport("reference")]
    static extern int castLevelRay(IntPtr level, RayQuery* ray, Hit* hit);
}

/// <summary>An endless floor at height 0, and for rays an endless wall at z = -20.</summary>
sealed class Floor : ICollisionWorld
{
    public const uint WallObject = 4000000000;
    static readonly Vec3 Up = new Vec3(0, 1, 0);

    /// <summary>If it is set, every query calls it first.</summary>
    public Action OnQuery { get; set; }

    public bool CastRay(RayQuery ray, out Hit hit)
    {
        OnQuery?.Invoke();
        float toFloor = ray.Direction.Y < 0 ? -ray.Origin.Y / ray.Direction.Y : float.MaxValue;
        float toWall = ray.Direction.Z < 0 ? (-20 - ray.Origin.Z) / ray.Direction.Z : float.MaxValue;
        hit = toWall < toFloor
            ? new Hit { Distance = toWall, Normal = new Vec3(0, 0, 1), Kind = ObjectKind.Prop, Object = WallObject }
            : new Hit { Distance = toFloor, Normal = Up };
        hit.Point = ray.Origin + ray.Direction * hit.Distance;
        return hit.Distance >= 0 && hit.Distance <= ray.Length;
    }

    public bool SweepCapsule(Capsule capsule, Vec3 motion, out Hit hit)
    {
        OnQuery?.Invoke();
        float fraction = Math.Max(capsule.Feet.Y, 0) / -motion.Y;
        float distance = fraction * (float)Expect.Distance(motion, new Vec3());
        hit = new Hit { Distance = distance, Point = capsule.Feet + motion * fraction, Normal = Up };
        return motion.Y < 0 && fraction <= 1;
    }

    public bool OverlapCapsule(Capsule capsule, out Hit hit)
    {
        OnQuery?.Invoke();
        hit = new Hit { Distance = -capsule.Feet.Y, Point = capsule.Feet, Normal = Up };
        return capsule.Feet.Y < 0;
    }
}
