using System.IO;
using System.Linq;
using Sightline;

/// <summary>Reads the exports of the sample that the run script makes.</summary>
static class Export
{
    public const double Tick = 1.0 / Limits.TicksPerSecond;

    public static byte[] Bytes(string folder = "unity") => File.ReadAllBytes(folder + "/runtime.sldata");
    public static SightlineData Load(string folder = "unity") => SightlineData.Load(Bytes(folder));

    public static float[][] Rows(string path) =>
        File.ReadLines(path).Skip(1).Select(line => line.Split(',').Select(float.Parse).ToArray()).ToArray();

    public static Vec3 PointAt(EngineKind engine, float[] row, int column) =>
        Vec3.FromEngine(engine, row[column], row[column + 1], row[column + 2]);

    public static CameraInput InputOf(EngineKind engine, float[] row) => new CameraInput
    {
        Player = PointAt(engine, row, 1),
        Grounded = row[4] != 0,
        State = (PlayerState)row[5],
        LookYaw = row[6],
        LookPitch = row[7],
        StartYaw = row[8],
    };

    public static CameraInput[] Tour() =>
        Rows("unity/reference/Tour.camera.csv").Select(row => InputOf(EngineKind.Unity, row)).ToArray();
}
