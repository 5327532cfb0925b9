using System;
using System.Runtime.InteropServices;

namespace Sightline
{
    /// <summary>An engine, with its own axes and units.</summary>
    public enum EngineKind
    {
        Godot,
        Unity,
        Unreal,
    }

    /// <summary>A point or a direction. Space is right-handed with Y up, in metres.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Vec3
    {
        public float X;
        public float Y;
        public float Z;

        public Vec3(float x, float y, float z)
        {
            X = x;
            Y = y;
            Z = z;
        }

        /// <summary>Converts a point or an offset. A direction needs normalising afterwards.</summary>
        public static Vec3 FromEngine(EngineKind engine, float x, float y, float z) =>
            Native.sl_from_engine(engine, new Vec3(x, y, z));

        /// <summary>Converts a point or an offset. A direction needs normalising afterwards.</summary>
        public Vec3 ToEngine(EngineKind engine) => Native.sl_to_engine(engine, this);

        public static Vec3 operator +(Vec3 a, Vec3 b) => new Vec3(a.X + b.X, a.Y + b.Y, a.Z + b.Z);
        public static Vec3 operator -(Vec3 a, Vec3 b) => new Vec3(a.X - b.X, a.Y - b.Y, a.Z - b.Z);
        public static Vec3 operator *(Vec3 a, float scale) => new Vec3(a.X * scale, a.Y * scale, a.Z * scale);

        public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
    }

    /// <summary>A shader's uniform, or a quaternion.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Vec4
    {
        public float X;
        public float Y;
        public float Z;
        public float W;
    }

    /// <summary>Where a camera is and where it looks. Angles are in degrees.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct CameraPose
    {
        public Vec3 Eye;
        /// <summary>0 looks along -Z, and a positive yaw turns right.</summary>
        public float Yaw;
        /// <summary>A positive pitch looks down.</summary>
        public float Pitch;
        /// <summary>The vertical field of view.</summary>
        public float Fov;

        /// <summary>Converts to the engine's axes and signs. The aspect is width over height.</summary>
        public CameraPose ToEngine(EngineKind engine, float aspect) => Native.sl_pose_to_engine(engine, this, aspect);
    }
}
