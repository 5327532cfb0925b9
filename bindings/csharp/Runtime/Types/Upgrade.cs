using System.Collections.Generic;

namespace Sightline
{
    /// <summary>A copy of an upgrade's details. Get it again after a reload.</summary>
    public sealed class Upgrade
    {
        internal Upgrade()
        {
        }

        public string Tag { get; internal set; }
        public int TopRank { get; internal set; }

        /// <summary>Its rank in the loadout that the editor played with.</summary>
        public int EditorRank { get; internal set; }

        public IReadOnlyList<Power> Powers { get; internal set; }
    }

    /// <summary>One of the values that an upgrade's rank decides.</summary>
    public sealed class Power
    {
        internal Power()
        {
        }

        public string Name { get; internal set; }

        /// <summary>The tag of the row that gives its values.</summary>
        public string Row { get; internal set; }

        public string Format { get; internal set; }
    }
}
