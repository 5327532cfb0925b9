using System;
using System.IO;
using System.Linq;
using Sightline;

static class ReferenceTests
{
    public static void CameraFollowsTheReferencePaths() => ForEachExport((folder, data, level) =>
    {
        int ticks = 0;
        double metres = 0, degrees = 0;
        foreach (float[][] rows in Directory.GetFiles(folder + "/reference", "*.camera.csv").Select(Export.Rows))
        {
            using (var camera = new SightlineCamera(data, Export.InputOf(data.Engine, rows[0])))
            {
                foreach (float[] row in rows)
                {
                    CameraInput input = Export.InputOf(data.Engine, row);
                    CameraView view = row[9] != 0 ? camera.Teleport(input) : camera.Update(Export.Tick, input, level);
                    CameraPose pose = view.Pose.ToEngine(data.Engine, 16f / 9);
                    metres = Math.Max(metres, Expect.Distance(pose.Eye, new Vec3(row[10], row[11], row[12])));
                    degrees = Math.Max(degrees, Math.Abs(Math.IEEERemainder(pose.Yaw - row[13], 360)));
                    degrees = Math.Max(degrees, Math.Max(Math.Abs(pose.Pitch - row[14]), Math.Abs(pose.Fov - row[15])));
                    ++ticks;
                }
            }
        }
        Console.WriteLine($"{folder}: {ticks} ticks, within {metres:F5} m and {degrees:F5} degrees");
        Expect.That(ticks > 0 && metres <= 0.01 && degrees <= 0.1, "The limits are 0.01 m and 0.1 degrees.");
    });

    public static void ShotsEndWhereTheReferenceSays() => ForEachExport((folder, data, level) =>
    {
        float[][] rows = Directory.GetFiles(folder + "/reference", "*.shots.csv").SelectMany(Export.Rows).ToArray();
        double metres = 0;
        foreach (float[] row in rows)
        {
            var aim = new Aim { Yaw = row[4], Pitch = row[5], Height = row[6] };
            Shot shot = data.TraceShot(level, Export.PointAt(data.Engine, row, 1), aim);
            Expect.Equal(shot.Result, (TraceKind)row[7]);
            metres = Math.Max(metres, Expect.Distance(shot.End, Export.PointAt(data.Engine, row, 8)));
        }
        Console.WriteLine($"{folder}: {rows.Length} shots, within {metres:F5} m");
        Expect.That(rows.Length > 0 && metres <= 0.01, "The limit is 0.01 m.");
    });

    public static void CutoutRowsAreNamedAsInTheShaders()
    {
        Expect.Equal(string.Join(" ", Enumerable.Range(0, Cutout.RowCount).Select(Cutout.RowName)),
            UniformsOf("cutout"));
        Expect.Equal(string.Join(" ", Enumerable.Range(0, SubjectCutout.RowCount).Select(SubjectCutout.RowName)),
            UniformsOf("cutout_subjects"));
    }

    static string UniformsOf(string shader) => string.Join(" ", File.ReadLines($"unity/shaders/{shader}.glsl")
        .Where(line => line.StartsWith("uniform vec4 ")).Select(line => line.Split(' ', ';')[2]));

    static void ForEachExport(Action<string, SightlineData, ExportedLevel> test)
    {
        foreach (string folder in new[] { "unity", "godot" })
        {
            using (SightlineData data = Export.Load(folder))
            using (var level = new ExportedLevel(folder, data.Engine))
            {
                test(folder, data, level);
            }
        }
    }
}
