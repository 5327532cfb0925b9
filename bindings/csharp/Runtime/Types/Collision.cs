using System.Runtime.InteropServices;

namespace Sightline
{
    /// <summary>The game's ray casts, which are all that a camera and a shot need. Surfaces block from both sides.
    /// Implement it in a class, because a struct would be boxed on every call. If it throws, the remaining queries of
    /// that call miss, and the call throws the same exception when it has finished.</summary>
    public interface IRayCaster
    {
        bool CastRay(RayQuery ray, out Hit hit);
    }

    /// <summary>The queries that a <see cref="SightlineGame"/> needs.</summary>
    public interface ICollisionWorld : IRayCaster
    {
        /// <summary>Finds the first contact. A surface that the capsule touches at the start counts only if the motion
        /// goes into it.</summary>
        bool SweepCapsule(Capsule capsule, Vec3 motion, out Hit hit);

        /// <summary>Finds the deepest overlap. The normal resolves it, and the distance is its depth.</summary>
        bool OverlapCapsule(Capsule capsule, out Hit hit);
    }

    /// <summary>What was hit. A trace that hits a target is always the result.</summary>
    public enum ObjectKind
    {
        Level,
        Prop,
        Target,
        Actor,
    }

    /// <summary>What a ray passes through.</summary>
    public enum RayFilter
    {
        None = 0,
        /// <summary>Targets and actors do not count.</summary>
        IgnoreActors = 1,
        /// <summary>Nor do they here, and the ray should also pass through the back of a one-sided face.</summary>
        Sight = 3,
    }

    /// <summary>A ray that the runtime asks the game to cast.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct RayQuery
    {
        public Vec3 Origin;
        /// <summary>It has unit length.</summary>
        public Vec3 Direction;
        public float Length;
        public RayFilter Filter;
    }

    /// <summary>An upright capsule.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Capsule
    {
        public Vec3 Feet;
        public float Radius;
        /// <summary>From tip to tip.</summary>
        public float Height;
    }

    /// <summary>The answer to a collision query.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Hit
    {
        /// <summary>How far the ray or the capsule went.</summary>
        public float Distance;
        public Vec3 Point;
        /// <summary>It has unit length, and points to the side that the query came from.</summary>
        public Vec3 Normal;
        public ObjectKind Kind;
        /// <summary>The game's own number, which is handed back.</summary>
        public uint Object;
    }
}
