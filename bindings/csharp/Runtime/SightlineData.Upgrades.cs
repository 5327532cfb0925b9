using System;
using static Sightline.Errors;
using static Sightline.Native;

namespace Sightline
{
    public sealed unsafe partial class SightlineData
    {
        /// <summary>It counts the upgrades that a reload has taken away too.</summary>
        public int UpgradeCount => sl_data_upgrade_count(Handle);

        /// <summary>It counts the rows of all tables. A reload may change their order.</summary>
        public int RowCount => sl_data_row_count(Handle);

        /// <summary>Look an upgrade up once, and keep its number. The error of an unknown tag names the
        /// nearest.</summary>
        public int FindUpgrade(string tag)
        {
            int upgrade;
            NativeError error;
            Check(sl_data_find_upgrade(Handle, tag, &upgrade, &error), &error);
            return upgrade;
        }

        public bool TryFindUpgrade(string tag, out int upgrade)
        {
            int found = -1;
            NativeError error;
            bool isFound = CheckFound(sl_data_find_upgrade(Handle, tag, &found, &error), &error);
            upgrade = found;
            return isFound;
        }

        /// <summary>Returns null for an upgrade that a reload has taken away.</summary>
        public Upgrade GetUpgrade(int upgrade)
        {
            var details = new NativeUpgrade { Size = sizeof(NativeUpgrade) };
            NativeError error;
            if (!CheckFound(sl_data_get_upgrade(Handle, upgrade, &details, &error), &error))
            {
                return null;
            }
            var powers = new Power[details.PowerCount];
            for (int index = 0; index < powers.Length; ++index)
            {
                var power = new NativePower { Size = sizeof(NativePower) };
                Check(sl_data_get_power(Handle, upgrade, index, &power, &error), &error);
                powers[index] = new Power
                {
                    Name = Read(power.Name),
                    Row = Read(power.Row),
                    Format = Read(power.Format),
                };
            }
            return new Upgrade
            {
                Tag = Read(details.Tag),
                TopRank = details.TopRank,
                EditorRank = details.EditorRank,
                Powers = powers,
            };
        }

        /// <summary>Returns one of an upgrade's powers at a rank. Rank 0 gives the neutral value.</summary>
        public float GetPowerValue(int upgrade, int rank, int power)
        {
            NativeRankPower values;
            NativeError error;
            Check(sl_data_rank_power(Handle, upgrade, rank, &values, &error), &error);
            float value = values.GetValue(power);
            GC.KeepAlive(this);
            return value;
        }

        /// <summary>Returns an upgrade's description, with that rank's values filled in.</summary>
        public string Describe(int upgrade, int rank)
        {
            UIntPtr length;
            NativeError error;
            Check(sl_data_describe(Handle, upgrade, rank, null, UIntPtr.Zero, &length, &error), &error);
            var text = new byte[(int)length + 1];
            fixed (byte* first = text)
            {
                Check(sl_data_describe(Handle, upgrade, rank, first, (UIntPtr)text.Length, null, &error), &error);
                return Utf8.Read(first);
            }
        }

        /// <summary>Returns null past the end.</summary>
        public string GetRowTag(int row) => Read(sl_data_row_tag(Handle, row));

        /// <summary>Reads any row. The rank may have a fraction, and rank 0 gives the neutral value.</summary>
        public float Evaluate(string tag, float rank)
        {
            float value;
            NativeError error;
            Check(sl_data_evaluate(Handle, tag, rank, &value, &error), &error);
            return value;
        }

        /// <summary>Makes the bound properties follow a copy of this loadout, for every player.</summary>
        public void SetLoadout(Loadout loadout)
        {
            NativeError error;
            Check(sl_data_set_loadout(Handle, Arguments.NotNull(loadout, nameof(loadout)).Handle, &error), &error);
        }
    }
}
