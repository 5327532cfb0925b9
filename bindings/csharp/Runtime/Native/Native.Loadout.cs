using System;
using System.Runtime.InteropServices;

namespace Sightline
{
    internal static unsafe partial class Native
    {
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_loadout_create(DataHandle data, IntPtr* loadout, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern void sl_loadout_destroy(IntPtr loadout);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_loadout_set_rank(LoadoutHandle loadout, int upgrade, int rank,
            NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_loadout_rank_power(LoadoutHandle loadout, int upgrade, NativeRankPower* power,
            NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_loadout_get(LoadoutHandle loadout, [MarshalAs(Utf8String)] string key,
            float* value, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_loadout_trace_shot(LoadoutHandle loadout, NativeCollision* collision,
            Vec3 feet, Aim aim, Shot* shot, NativeError* error);
    }
}
