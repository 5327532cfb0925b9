using System.Runtime.InteropServices;

namespace Sightline
{
    /// <summary>The uniforms of the exported cutout shaders.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe struct Cutout
    {
        public const int RowCount = 8;

        /// <summary>The value of cutMode.</summary>
        public int Mode;
        /// <summary>The value of cutDither.</summary>
        public int Dither;
        private fixed float rows[RowCount * 4];

        /// <summary>The name that the exported shaders give to a row.</summary>
        public static string RowName(int row) => UniformNames.Player[Arguments.Index(row, RowCount, nameof(row))];

        public Vec4 GetRow(int row)
        {
            fixed (float* first = rows)
            {
                return ((Vec4*)first)[Arguments.Index(row, RowCount, nameof(row))];
            }
        }
    }

    /// <summary>The uniforms of the exported cutout_subjects shaders.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe struct SubjectCutout
    {
        public const int RowCount = 16;

        internal int Size;
        /// <summary>The holes besides the player's, up to 3.</summary>
        public int Count;
        private fixed float rows[RowCount * 4];

        /// <summary>The name that the exported shaders give to a row.</summary>
        public static string RowName(int row) => UniformNames.Subjects[Arguments.Index(row, RowCount, nameof(row))];

        public Vec4 GetRow(int row)
        {
            fixed (float* first = rows)
            {
                return ((Vec4*)first)[Arguments.Index(row, RowCount, nameof(row))];
            }
        }
    }

    internal static class UniformNames
    {
        internal static readonly string[] Player =
        {
            "cutEye", "cutAxis", "cutPlane", "cutBody", "cutCone", "cutGround", "cutNoise", "cutTint",
        };

        internal static readonly string[] Subjects =
        {
            "cutAxis1", "cutPlane1", "cutBody1", "cutCone1", "cutGround1",
            "cutAxis2", "cutPlane2", "cutBody2", "cutCone2", "cutGround2",
            "cutAxis3", "cutPlane3", "cutBody3", "cutCone3", "cutGround3",
            "cutOthers",
        };
    }
}
