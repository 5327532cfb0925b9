using System;
using System.Runtime.InteropServices;

namespace Sightline
{
    /// <summary>The functions that the runtime calls. They are static, because IL2CPP can call no others.</summary>
    internal static unsafe class Callbacks
    {
        [UnmanagedFunctionPointer(Native.Cdecl)]
        private delegate int CastRayFunction(void* user, RayQuery* ray, Hit* hit);

        [UnmanagedFunctionPointer(Native.Cdecl)]
        private delegate int SweepCapsuleFunction(void* user, Capsule* capsule, Vec3* motion, Hit* hit);

        [UnmanagedFunctionPointer(Native.Cdecl)]
        private delegate int OverlapCapsuleFunction(void* user, Capsule* capsule, Hit* hit);

        [UnmanagedFunctionPointer(Native.Cdecl)]
        private delegate void DrawLineFunction(void* user, Vec3 from, Vec3 to, LineKind kind);

        // A function pointer is valid only while its delegate lives.
        private static readonly CastRayFunction CastRay = OnCastRay;
        private static readonly SweepCapsuleFunction SweepCapsule = OnSweepCapsule;
        private static readonly OverlapCapsuleFunction OverlapCapsule = OnOverlapCapsule;
        private static readonly DrawLineFunction Draw = OnDrawLine;

        internal static readonly NativeCollision Collision = new NativeCollision
        {
            CastRay = Marshal.GetFunctionPointerForDelegate(CastRay),
            SweepCapsule = Marshal.GetFunctionPointerForDelegate(SweepCapsule),
            OverlapCapsule = Marshal.GetFunctionPointerForDelegate(OverlapCapsule),
        };

        internal static readonly IntPtr DrawLinePointer = Marshal.GetFunctionPointerForDelegate(Draw);

        [MonoPInvokeCallback(typeof(CastRayFunction))]
        private static int OnCastRay(void* user, RayQuery* ray, Hit* hit)
        {
            try
            {
                var world = (IRayCaster)CallbackScope.Target;
                return world != null && world.CastRay(*ray, out *hit) ? 1 : 0;
            }
            catch (Exception exception)
            {
                CallbackScope.Fail(exception);
                return 0;
            }
        }

        [MonoPInvokeCallback(typeof(SweepCapsuleFunction))]
        private static int OnSweepCapsule(void* user, Capsule* capsule, Vec3* motion, Hit* hit)
        {
            try
            {
                var world = (ICollisionWorld)CallbackScope.Target;
                return world != null && world.SweepCapsule(*capsule, *motion, out *hit) ? 1 : 0;
            }
            catch (Exception exception)
            {
                CallbackScope.Fail(exception);
                return 0;
            }
        }

        [MonoPInvokeCallback(typeof(OverlapCapsuleFunction))]
        private static int OnOverlapCapsule(void* user, Capsule* capsule, Hit* hit)
        {
            try
            {
                var world = (ICollisionWorld)CallbackScope.Target;
                return world != null && world.OverlapCapsule(*capsule, out *hit) ? 1 : 0;
            }
            catch (Exception exception)
            {
                CallbackScope.Fail(exception);
                return 0;
            }
        }

        [MonoPInvokeCallback(typeof(DrawLineFunction))]
        private static void OnDrawLine(void* user, Vec3 from, Vec3 to, LineKind kind)
        {
            try
            {
                ((DrawLine)CallbackScope.Target)?.Invoke(from, to, kind);
            }
            catch (Exception exception)
            {
                CallbackScope.Fail(exception);
            }
        }
    }
}
