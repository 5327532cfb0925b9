using System;
using System.Runtime.InteropServices;

namespace Sightline
{
    /// <summary>The functions of sightline.h. Every struct is blittable, so no call copies or allocates one.</summary>
    internal static unsafe partial class Native
    {
        internal const CallingConvention Cdecl = CallingConvention.Cdecl;
        private const UnmanagedType Utf8String = UnmanagedType.LPUTF8Str;

    #if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        private const string Library = "__Internal";

        // The static library lacks this function, and importing it would fail at link time.
        internal static Status sl_set_allocator(NativeAllocator* allocator, NativeError* error)
        {
            throw new PlatformNotSupportedException("Only Sightline's shared library has allocator hooks.");
        }
    #else
        private const string Library = "sightline";

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_set_allocator(NativeAllocator* allocator, NativeError* error);
    #endif

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern byte* sl_version();

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern byte* sl_status_text(Status status);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int sl_version_number();

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Vec3 sl_to_engine(EngineKind engine, Vec3 point);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Vec3 sl_from_engine(EngineKind engine, Vec3 point);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern CameraPose sl_pose_to_engine(EngineKind engine, CameraPose pose, float aspect);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern NativeVolume sl_volume_default();

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern NativeActor sl_actor_default();

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Aim sl_aim_default();

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Subject sl_subject_default();

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_save(CameraHandle camera, GameHandle game, LoadoutHandle loadout, void* buffer,
            UIntPtr capacity, UIntPtr* size, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_restore(CameraHandle camera, GameHandle game, LoadoutHandle loadout,
            void* bytes, UIntPtr size, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern void sl_shot_draw(Shot* shot, IntPtr draw, void* user);
    }
}
