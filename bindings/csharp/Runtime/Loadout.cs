using System;
using static Sightline.Errors;
using static Sightline.Native;

namespace Sightline
{
    /// <summary>One player's upgrade ranks. They start at 0.</summary>
    public sealed unsafe class Loadout : IDisposable
    {
        public Loadout(SightlineData data)
        {
            Handle = new LoadoutHandle(Arguments.NotNull(data, nameof(data)).Handle);
            IntPtr created;
            NativeError error;
            Check(sl_loadout_create(Handle.Data, &created, &error), &error);
            Handle.Adopt(created);
        }

        internal LoadoutHandle Handle { get; }

        public int GetRank(int upgrade) => GetRankPower(upgrade).Rank;

        /// <summary>Cameras and games hold a copy of the loadout, so give it to them again afterwards.</summary>
        public void SetRank(int upgrade, int rank)
        {
            NativeError error;
            Check(sl_loadout_set_rank(Handle, upgrade, rank, &error), &error);
        }

        /// <summary>Returns one of an upgrade's powers at the rank that is owned.</summary>
        public float GetPowerValue(int upgrade, int power)
        {
            float value = GetRankPower(upgrade).GetValue(power);
            GC.KeepAlive(this);
            return value;
        }

        /// <summary>Gets a property such as "gun.damage", with this loadout applied.</summary>
        public float Get(string key)
        {
            float value;
            NativeError error;
            Check(sl_loadout_get(Handle, key, &value, &error), &error);
            return value;
        }

        /// <summary>Traces a shot with this loadout applied.</summary>
        public Shot TraceShot(IRayCaster world, Vec3 feet, Aim aim)
        {
            NativeCollision collision = Callbacks.Collision;
            Shot shot;
            NativeError error;
            using (new CallbackScope(Arguments.NotNull(world, nameof(world))))
            {
                Check(sl_loadout_trace_shot(Handle, &collision, feet, aim, &shot, &error), &error);
            }
            return shot;
        }

        public void Dispose() => Handle.Dispose();

        private NativeRankPower GetRankPower(int upgrade)
        {
            NativeRankPower power;
            NativeError error;
            Check(sl_loadout_rank_power(Handle, upgrade, &power, &error), &error);
            return power;
        }
    }
}
