using System;
using System.Runtime.InteropServices;

namespace Sightline
{
    internal static unsafe partial class Native
    {
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_data_load(void* bytes, UIntPtr size, IntPtr* data, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern IntPtr sl_data_create();

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern void sl_data_destroy(IntPtr data);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_data_reload(DataHandle data, void* bytes, UIntPtr size, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern uint sl_data_revision(DataHandle data);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_data_load_level(DataHandle data, [MarshalAs(Utf8String)] string name,
            void* bytes, UIntPtr size, Vec3 offset, float yaw, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_data_unload_level(DataHandle data, [MarshalAs(Utf8String)] string name,
            NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern EngineKind sl_data_engine(DataHandle data);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern float sl_data_turn(DataHandle data);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ObjectFlags sl_data_object_flags(DataHandle data, [MarshalAs(Utf8String)] string name);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_data_get(DataHandle data, [MarshalAs(Utf8String)] string key, float* value,
            NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_data_set(DataHandle data, [MarshalAs(Utf8String)] string key, float value,
            NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_data_set_spawn(DataHandle data, Vec3 feet, float yaw, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_data_get_spawn(DataHandle data, Vec3* feet, float* yaw, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_data_add_volume(DataHandle data, NativeVolume* volume, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_data_add_actor(DataHandle data, NativeActor* actor, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_data_add_prism(DataHandle data, NativeVolume* volume, Vec3* corners, int count,
            NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_data_move_volume(DataHandle data, int volume, Vec3 centre, float yaw,
            NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_data_remove_volume(DataHandle data, int volume, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_data_move_actor(DataHandle data, int actor, Vec3 feet, float yaw,
            NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_data_remove_actor(DataHandle data, int actor, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int sl_data_volume_count(DataHandle data);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int sl_data_actor_count(DataHandle data);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern byte* sl_data_volume_name(DataHandle data, int volume);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern byte* sl_data_actor_name(DataHandle data, int actor);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_data_find_volume(DataHandle data, [MarshalAs(Utf8String)] string name,
            int* volume, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_data_find_actor(DataHandle data, [MarshalAs(Utf8String)] string name,
            int* actor, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_data_shift_origin(DataHandle data, Vec3 offset, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_trace_shot(DataHandle data, NativeCollision* collision, Vec3 feet, Aim aim,
            Shot* shot, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int sl_data_upgrade_count(DataHandle data);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_data_get_upgrade(DataHandle data, int upgrade, NativeUpgrade* details,
            NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_data_get_power(DataHandle data, int upgrade, int power, NativePower* details,
            NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_data_rank_power(DataHandle data, int upgrade, int rank, NativeRankPower* power,
            NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int sl_data_row_count(DataHandle data);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern byte* sl_data_row_tag(DataHandle data, int row);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_data_evaluate(DataHandle data, [MarshalAs(Utf8String)] string tag, float rank,
            float* value, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_data_find_upgrade(DataHandle data, [MarshalAs(Utf8String)] string tag,
            int* upgrade, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_data_set_loadout(DataHandle data, LoadoutHandle loadout, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_data_describe(DataHandle data, int upgrade, int rank, byte* text,
            UIntPtr capacity, UIntPtr* length, NativeError* error);
    }
}
