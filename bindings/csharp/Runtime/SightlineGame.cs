using System;
using static Sightline.Errors;
using static Sightline.Native;

namespace Sightline
{
    /// <summary>The character and the actors, for a game without its own. It steps at <see
    /// cref="Limits.TicksPerSecond"/>, and a tick makes no garbage.</summary>
    public sealed unsafe class SightlineGame : IDisposable
    {
        /// <summary>Starts at the spawn. The world must not contain the data's actors.</summary>
        public SightlineGame(SightlineData data, ICollisionWorld world)
        {
            World = Arguments.NotNull(world, nameof(world));
            NativeCollision collision = Callbacks.Collision;
            Handle = new GameHandle(Arguments.NotNull(data, nameof(data)).Handle);
            IntPtr created;
            NativeError error;
            using (new CallbackScope(World))
            {
                Check(sl_game_create(Handle.Data, &collision, &created, &error), &error);
                Handle.Adopt(created);
            }
        }

        internal GameHandle Handle { get; }
        internal ICollisionWorld World { get; }

        public TickResult Tick(GameInput input)
        {
            TickResult result;
            NativeError error;
            using (new CallbackScope(World))
            {
                Check(sl_game_tick(Handle, &input, &result, &error), &error);
            }
            return result;
        }

        /// <summary>Restarts the game from the spawn.</summary>
        public void Reset()
        {
            NativeError error;
            using (new CallbackScope(World))
            {
                Check(sl_game_reset(Handle, &error), &error);
            }
        }

        /// <summary>The player arrives at rest. A boulder stays behind, and what is carried comes along.</summary>
        public void Teleport(Vec3 feet, float yaw)
        {
            NativeError error;
            using (new CallbackScope(World))
            {
                Check(sl_game_teleport(Handle, feet, yaw, &error), &error);
            }
        }

        public void ShiftOrigin(Vec3 offset)
        {
            NativeError error;
            Check(sl_game_shift_origin(Handle, offset, &error), &error);
        }

        public PlayerInfo GetPlayer()
        {
            PlayerInfo player;
            NativeError error;
            Check(sl_game_player(Handle, &player, &error), &error);
            return player;
        }

        /// <summary>Returns false for an actor that has left.</summary>
        public bool TryGetActor(int actor, out ActorState state)
        {
            var found = new ActorState();
            NativeError error;
            bool isFound = CheckFound(sl_game_actor(Handle, actor, &found, &error), &error);
            state = found;
            return isFound;
        }

        /// <summary>Puts an actor elsewhere, at rest and with the health that it has.</summary>
        public void MoveActor(int actor, Vec3 feet, float yaw)
        {
            NativeError error;
            using (new CallbackScope(World))
            {
                Check(sl_game_move_actor(Handle, actor, feet, yaw, &error), &error);
            }
        }

        /// <summary>Starts an actor afresh where it is placed, and brings in those that were added to the
        /// data.</summary>
        public void SpawnActor(int actor)
        {
            NativeError error;
            using (new CallbackScope(World))
            {
                Check(sl_game_spawn_actor(Handle, actor, &error), &error);
            }
        }

        /// <summary>Takes a copy, so set it again after a rank changes.</summary>
        public void SetLoadout(Loadout loadout)
        {
            NativeError error;
            Check(sl_game_set_loadout(Handle, Arguments.NotNull(loadout, nameof(loadout)).Handle, &error), &error);
        }

        /// <summary>Takes the exact state of another game of the same data, for rollback. It keeps its own
        /// world.</summary>
        public void CopyFrom(SightlineGame source)
        {
            NativeError error;
            Check(sl_game_copy(Handle, Arguments.NotNull(source, nameof(source)).Handle, &error), &error);
        }

        public void Draw(DrawLine draw)
        {
            using (new CallbackScope(Arguments.NotNull(draw, nameof(draw))))
            {
                sl_game_draw(Handle, Callbacks.DrawLinePointer, null);
            }
        }

        public void Dispose() => Handle.Dispose();
    }
}
