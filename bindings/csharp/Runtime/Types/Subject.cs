using System.Runtime.InteropServices;

namespace Sightline
{
    /// <summary>When the camera frames a subject.</summary>
    public enum SubjectRole
    {
        /// <summary>While a volume names it. Its id is its number in the data.</summary>
        Actor,
        /// <summary>The same, and the player can lock on to it.</summary>
        Enemy,
        /// <summary>Always.</summary>
        Framed,
        /// <summary>camera.team.camera decides whether it is framed, or only gets a hole.</summary>
        Teammate,
    }

    /// <summary>Something besides the player to keep in view. Start from <see cref="Default"/>.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Subject
    {
        internal int Size;
        /// <summary>It stays the same from frame to frame. Use ids above the data's actors.</summary>
        public uint Id;
        public SubjectRole Role;
        public Capsule Body;
        /// <summary>How hard it pulls the middle of the picture, where the player has 1.</summary>
        public float Weight;
        /// <summary>The sphere around its centre that must be in view. 0 fits its body.</summary>
        public float Radius;

        public static Subject Default => Native.sl_subject_default();
    }
}
