using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using Sightline;

static class CameraTests
{
    public static void CutoutOpensBetweenTheEyeAndThePlayer()
    {
        using (var data = new SightlineData())
        using (var camera = new SightlineCamera(data, CameraInput.Default))
        {
            Vec3 eye = camera.Update(Export.Tick, CameraInput.Default, null).Pose.Eye;
            Cutout cutout = camera.GetCutout();
            Vec4 cutEye = cutout.GetRow(0);
            Expect.Near(new Vec3(cutEye.X, cutEye.Y, cutEye.Z), eye);
            Expect.Throws<ArgumentOutOfRangeException>(() => cutout.GetRow(Cutout.RowCount));
            Vec3 between = (eye + new Vec3(0, 0.9f, 0)) * 0.5f, toEye = new Vec3(0, 0, 1);
            Expect.Near(camera.GetCutAmount(between, toEye), 1);
            Expect.Near(camera.GetCutAmount(new Vec3(30, 1, 3), toEye), 0);
            Expect.Near(camera.GetActorCutAmount(new Vec3(30, 1, 3), toEye), 0);
            Expect.Near(camera.MoveDirection(0, 1), new Vec3(0, 0, -1));
            var kinds = new HashSet<LineKind>();
            camera.Draw((from, to, kind) => kinds.Add(kind));
            Expect.That(kinds.Contains(LineKind.Circle));
        }
    }

    public static void LockSignalLocksOnToAnEnemy()
    {
        using (var data = new SightlineData())
        using (var camera = new SightlineCamera(data, CameraInput.Default))
        {
            var body = new Capsule { Feet = new Vec3(1, 0, -5), Radius = 0.4f, Height = 2 };
            camera.SetSubjects(new List<Subject> { new Subject { Id = 77, Role = SubjectRole.Enemy, Body = body } });
            camera.Signal("lock");
            camera.Update(0.1, CameraInput.Default, new Floor());
            camera.Update(0.1, CameraInput.Default, new Floor()); // The details are a frame behind the view.
            Expect.That(camera.GetDetails().IsLockedOn);
            Expect.Equal(camera.GetDetails().LockTarget, 77u);
            Expect.That(!camera.TrySignal("lick", body.Feet));
            Expect.Refused(Status.NotFound, "\"lock\"?", () => camera.Signal("lick"));
            Expect.Refused(Status.BadArgument, "`position`", () => camera.Signal("lock", new Vec3(float.NaN, 0, 0)));
            Expect.Throws<ArgumentOutOfRangeException>(() => camera.SetSubjects(new Subject[Limits.MaxSubjects + 1]));
        }
    }

    public static void ShotReportsTheGamesObjectAndItsSegments()
    {
        using (var data = new SightlineData())
        using (var loadout = new Loadout(data))
        {
            Aim aim = Aim.Default;
            aim.Pitch = 0;
            Shot shot = loadout.TraceShot(new Floor(), new Vec3(), aim);
            Expect.That(shot.HasHit);
            Expect.Equal(shot.Hit.Object, Floor.WallObject);
            Expect.Near(shot.End.Z, -20);
            Expect.That(Enumerable.Range(0, shot.SegmentCount).Select(index => shot.GetSegment(index))
                .Any(segment => segment.Kind == shot.Result && segment.HasHit && segment.To.Equals(shot.End)));
            Expect.Throws<ArgumentOutOfRangeException>(() => shot.GetSegment(shot.SegmentCount));
            var ends = new List<Vec3>();
            shot.Draw((from, to, kind) => ends.Add(to));
            Expect.That(ends.Contains(shot.End));
        }
    }

    public static void ExceptionInACallbackReachesTheCaller()
    {
        using (var data = new SightlineData())
        using (var camera = new SightlineCamera(data, CameraInput.Default))
        {
            int queries = 0;
            var broken = new Floor { OnQuery = () => { throw new TimeoutException((++queries).ToString()); } };
            Expect.Throws<TimeoutException>(() => camera.TraceShot(broken, new Vec3(), Aim.Default));
            Expect.Equal(queries, 1);
            Expect.Throws<TimeoutException>(() => camera.Draw((from, to, kind) => { throw new TimeoutException(); }));
            Expect.That(camera.TraceShot(new Floor(), new Vec3(), Aim.Default).HasHit);
        }
    }

    public static void CallbackMayTraceInAnotherWorld()
    {
        using (var data = new SightlineData())
        {
            int plain = 0, nested = 0;
            data.TraceShot(new Floor { OnQuery = () => ++plain }, new Vec3(), Aim.Default);
            var outer = new Floor();
            outer.OnQuery = () => nested += data.TraceShot(new Floor(), new Vec3(), Aim.Default).HasHit ? 1 : 0;
            data.TraceShot(outer, new Vec3(), Aim.Default);
            Expect.That(plain > 1);
            Expect.Equal(nested, plain);
        }
    }

    public static void EditorReplaysACapture()
    {
        CameraInput[] tour = Export.Tour();
        using (SightlineData data = Export.Load())
        using (var level = new ExportedLevel("unity", data.Engine))
        using (var camera = new SightlineCamera(data, tour[0]))
        using (FileStream file = File.Create("tour.slcapture"))
        {
            camera.StartCapture();
            Expect.Refused(Status.BadArgument, "`capacity`", () => camera.StartCapture(100));
            for (int tick = 1; tick <= 300; ++tick)
            {
                CameraView view = camera.Update(Export.Tick, tour[tick], level);
                if (tick % 100 == 50)
                {
                    camera.TraceShot(level, tour[tick].Player, view.Aim);
                    GC.Collect(); // This would move a buffer that is not pinned.
                }
                Expect.Equal(camera.FlushCapture(file), 0);
            }
            camera.StopCapture();
            long length = file.Length;
            camera.Update(Export.Tick, tour[301], level);
            camera.FlushCapture(file);
            Expect.Equal(file.Length, length);
        }
        string project = Program.Repository + "/resources/sample/courtyard.sightline";
        string report = Program.Run(Program.Editor, $"replay \"{project}\" tour.slcapture --json");
        Expect.That(report.Contains("\"seconds\": 5,"), report);
        Expect.Equal(Regex.Matches(report, "\"difference\": null").Count, 3, "the shots that agree");
    }

    public static void FullCaptureBufferCountsWhatWasLost()
    {
        using (var data = new SightlineData())
        using (var camera = new SightlineCamera(data, CameraInput.Default))
        {
            camera.StartCapture(Limits.MinCaptureBuffer);
            for (int tick = 0; tick < 200; ++tick)
            {
                camera.Update(Export.Tick, CameraInput.Default, null);
            }
            Expect.That(camera.FlushCapture(Stream.Null) > 100);
        }
    }
}
