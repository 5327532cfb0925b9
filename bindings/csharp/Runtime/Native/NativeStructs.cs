using System;
using System.Runtime.InteropServices;

namespace Sightline
{
    // These structs of sightline.h hold pointers, so the public API has other types in their place.

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeError
    {
        public fixed byte Message[256];
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeAllocator
    {
        public int Size;
        public IntPtr User;
        public IntPtr Allocate;
        public IntPtr Release;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeCollision
    {
        public IntPtr User;
        public IntPtr CastRay;
        public IntPtr SweepCapsule;
        public IntPtr OverlapCapsule;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeOverride
    {
        public IntPtr Key;
        public float Value;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeVolume
    {
        public IntPtr Name;
        public VolumeShape Shape;
        public Vec3 Centre;
        public Vec3 Size;
        public float Yaw;
        public float Priority;
        public float BlendDistance;
        public float BlendTime;
        public IntPtr Overrides;
        public int OverrideCount;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeActor
    {
        public IntPtr Name;
        public ActorKind Kind;
        public Vec3 Feet;
        public float Yaw;
        public float Health;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeRankPower
    {
        public int Rank;
        public int Count;
        public float* Values;

        public float GetValue(int power) => Values[Arguments.Index(power, Count, nameof(power))];
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeUpgrade
    {
        public int Size;
        public int TopRank;
        public int PowerCount;
        public int EditorRank;
        public byte* Tag;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativePower
    {
        public int Size;
        public byte* Name;
        public byte* Row;
        public byte* Format;
    }
}
