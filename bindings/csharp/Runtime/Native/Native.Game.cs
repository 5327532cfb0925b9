using System;
using System.Runtime.InteropServices;

namespace Sightline
{
    internal static unsafe partial class Native
    {
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern GameInput sl_game_input_default();

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_game_create(DataHandle data, NativeCollision* collision, IntPtr* game,
            NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern void sl_game_destroy(IntPtr game);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_game_reset(GameHandle game, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_game_tick(GameHandle game, GameInput* input, TickResult* tick,
            NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_game_teleport(GameHandle game, Vec3 feet, float yaw, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_game_shift_origin(GameHandle game, Vec3 offset, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_game_player(GameHandle game, PlayerInfo* player, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_game_actor(GameHandle game, int actor, ActorState* state, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_game_set_loadout(GameHandle game, LoadoutHandle loadout, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_game_move_actor(GameHandle game, int actor, Vec3 feet, float yaw,
            NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_game_spawn_actor(GameHandle game, int actor, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Status sl_game_copy(GameHandle to, GameHandle from, NativeError* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern void sl_game_draw(GameHandle game, IntPtr draw, void* user);
    }
}
