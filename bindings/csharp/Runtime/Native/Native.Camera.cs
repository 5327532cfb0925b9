using System;
using System.Runtime.InteropServices;

namespace Sightline
{
    internal static unsafe partial class Native
    {
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern CameraInput sl_camera_input_default();

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_camera_create(DataHandle data, CameraInput* input, IntPtr* camera,
            NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern void sl_camera_destroy(IntPtr camera);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_camera_update(CameraHandle camera, double seconds, CameraInput* input,
            NativeCollision* seen, CameraView* view, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_camera_teleport(CameraHandle camera, CameraInput* input, CameraView* view,
            NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_camera_shift_origin(CameraHandle camera, Vec3 offset, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_camera_force_volume(CameraHandle camera, int volume, float weight,
            NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern float sl_camera_volume_weight(CameraHandle camera, int volume);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_camera_cutout(CameraHandle camera, Cutout* cutout, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern float sl_camera_cut_amount(CameraHandle camera, Vec3 point, Vec3 faceNormal);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern float sl_camera_actor_cut_amount(CameraHandle camera, Vec3 point, Vec3 normal);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_camera_get_details(CameraHandle camera, CameraDetails* details,
            NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Vec3 sl_camera_move_direction(CameraHandle camera, float right, float forward);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_camera_set_platform_velocity(CameraHandle camera, Vec3 velocity,
            NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_camera_set_subjects(CameraHandle camera, Subject* subjects, int count,
            NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_camera_signal(CameraHandle camera, [MarshalAs(Utf8String)] string name,
            Vec3* position, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_camera_subject_cutout(CameraHandle camera, SubjectCutout* cutout,
            NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_camera_trace_shot(CameraHandle camera, NativeCollision* collision, Vec3 feet,
            Aim aim, Shot* shot, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_camera_set_loadout(CameraHandle camera, LoadoutHandle loadout,
            NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_camera_follow_game(CameraHandle camera, GameHandle game, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_camera_copy(CameraHandle to, CameraHandle from, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_camera_start_capture(CameraHandle camera, void* buffer, UIntPtr capacity,
            NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern UIntPtr sl_camera_flush_capture(CameraHandle camera, int* lost);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern void sl_camera_stop_capture(CameraHandle camera);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern void sl_camera_draw(CameraHandle camera, IntPtr draw, void* user);
    }
}
