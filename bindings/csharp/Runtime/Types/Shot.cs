using System.Runtime.InteropServices;

namespace Sightline
{
    /// <summary>Where the player aims, in degrees and metres. Start from <see cref="Default"/>.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Aim
    {
        public float Yaw;
        public float Pitch;
        public float Height;

        public static Aim Default => Native.sl_aim_default();
    }

    /// <summary>The traces that a shot tries.</summary>
    public enum TraceKind
    {
        Ground,
        Direct,
        Forward,
        Elevation,
        Ramp,
    }

    /// <summary>One trace that a shot tried.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Segment
    {
        public TraceKind Kind;
        public Vec3 From;
        public Vec3 To;
        private int hasHit;

        public bool HasHit => hasHit != 0;
    }

    /// <summary>Where a shot ends, with every trace that was tried.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe struct Shot
    {
        /// <summary>It is never the ground.</summary>
        public TraceKind Result;
        public Vec3 End;
        private int hasHit;
        public Hit Hit;
        private int segmentCount;
        private fixed int segments[Limits.MaxSegments * 8]; // A segment is eight words.

        public bool HasHit => hasHit != 0;

        public int SegmentCount => segmentCount;

        public Segment GetSegment(int index)
        {
            fixed (int* first = segments)
            {
                return ((Segment*)first)[Arguments.Index(index, segmentCount, nameof(index))];
            }
        }

        public void Draw(DrawLine draw)
        {
            Shot shot = this;
            using (new CallbackScope(Arguments.NotNull(draw, nameof(draw))))
            {
                Native.sl_shot_draw(&shot, Callbacks.DrawLinePointer, null);
            }
        }
    }
}
