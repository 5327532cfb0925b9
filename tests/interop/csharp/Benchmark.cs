using System;
using System.Reflection;
using System.Runtime.InteropServices;
using Sightline;

/// <summary>Times the sample's tour through C# and through C, in turns. Only a different result fails.</summary>
static unsafe class Benchmark
{
    const int Rounds = 40;

    public static void Run()
    {
        using (SightlineData data = Export.Load())
        using (var level = new ExportedLevel("unity", data.Engine))
        {
            Compare("with the level's collision", data, level);
            Compare("with no collision", data, null);
        }
    }

    static void Compare(string title, SightlineData data, ExportedLevel level)
    {
        CameraInput[] tour = Export.Tour();
        var handle = (SafeHandle)typeof(SightlineData)
            .GetProperty("Handle", BindingFlags.NonPublic | BindingFlags.Instance).GetValue(data);
        // The fastest round of each is the one that other programs disturbed least.
        double inC = double.MaxValue, inCSharp = double.MaxValue;
        for (int round = 0; round < Rounds; ++round)
        {
            double start = processorMicroseconds();
            double expected;
            fixed (CameraInput* inputs = tour)
            {
                expected = runFrames(handle, level?.Pointer ?? IntPtr.Zero, inputs, tour.Length);
            }
            inC = Math.Min(inC, (processorMicroseconds() - start) / tour.Length);
            start = processorMicroseconds();
            double actual = RunFrames(data, level, tour);
            inCSharp = Math.Min(inCSharp, (processorMicroseconds() - start) / tour.Length);
            Expect.Equal(actual, expected, "the sum of the results");
        }
        double rays = (level?.Rays ?? 0) / (double)(Rounds * tour.Length);
        Console.WriteLine($"A frame {title} ({rays:F1} rays): {inCSharp:F2} us through C# and {inC:F2} us through C. " +
            $"The ratio is {inCSharp / inC:F2}, and the target is at most 1.5.");
    }

    static double RunFrames(SightlineData data, IRayCaster level, CameraInput[] inputs)
    {
        double sum = 0;
        using (var camera = new SightlineCamera(data, inputs[0]))
        {
            foreach (CameraInput input in inputs)
            {
                CameraView view = camera.Update(Export.Tick, input, level);
                sum += view.Pose.ToEngine(EngineKind.Unity, 1.5f).Eye.Z;
                sum += camera.GetCutout().GetRow(4).X;
            }
        }
        return sum;
    }

    [DllImport("reference")]
    static extern double processorMicroseconds();

    [DllImport("reference")]
    static extern double runFrames(SafeHandle data, IntPtr level, CameraInput* inputs, int count);
}
