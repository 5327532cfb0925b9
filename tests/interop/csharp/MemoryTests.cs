using System;
using System.IO;
using System.Runtime.InteropServices;
using System.Threading;
using Sightline;

static class MemoryTests
{
    public static void FramesMakeNoGarbage()
    {
        CameraInput[] tour = Export.Tour();
        using (SightlineData data = Export.Load())
        using (var level = new ExportedLevel("unity", data.Engine))
        using (var loadout = new Loadout(data))
        using (var game = new SightlineGame(data, new Floor()))
        using (SightlineCamera camera = new SightlineCamera(data, tour[0]), spare = new SightlineCamera(data, tour[0]))
        using (var capture = new MemoryStream(1 << 24))
        {
            Subject[] subjects = { Subject.Default };
            subjects[0].Id = 1000;
            DrawLine draw = (from, to, kind) => { };
            camera.StartCapture();
            Action play = () =>
            {
                foreach (CameraInput input in tour)
                {
                    TickResult result = game.Tick(new GameInput { MoveX = 0.1f, Buttons = Buttons.Fire });
                    ActorState actor;
                    game.TryGetActor(result.EventCount > 0 ? Math.Max(result.GetEvent(0).Actor, 0) : 0, out actor);
                    data.MoveVolume(0, game.GetPlayer().Feet, data.Evaluate("Upgrade.Gun.Range", 2));
                    camera.FollowGame(game);
                    camera.SetSubjects(subjects);
                    camera.TrySignal("NothingWaitsForThis", input.Player);
                    camera.SetPlatformVelocity(camera.MoveDirection(loadout.Get("gun.interval"), 0));
                    CameraView view = camera.Update(Export.Tick, input, level);
                    view.Pose.ToEngine(EngineKind.Unity, loadout.GetPowerValue(0, 0));
                    camera.GetCutout().GetRow(0);
                    camera.GetSubjectCutout().GetRow(0);
                    camera.GetDetails();
                    camera.TraceShot(level, input.Player, view.Aim).Draw(draw);
                    camera.FlushCapture(capture);
                    spare.CopyFrom(camera);
                }
            };
            play();
            Expect.That(GarbageOf(() => data.GetVolumeName(0)) > 0, "The counter misses a single string.");
            Expect.Equal(GarbageOf(play), 0L, "the bytes of garbage");
            Expect.That(level.Rays > tour.Length && capture.Length > 44 * tour.Length);
            Console.WriteLine($"{tour.Length} frames made no garbage.");
        }
    }

    public static void DataLivesUntilItsLastHandleIsDisposed() => WithAllocator(allocator =>
    {
        SightlineData data = Export.Load();
        var camera = new SightlineCamera(data, CameraInput.Default);
        var loadout = new Loadout(data);
        int blocks = allocator.Blocks;
        data.Dispose();
        data.Dispose();
        Expect.Equal(allocator.Blocks, blocks);
        Expect.Throws<ObjectDisposedException>(() => data.Get("gun.damage"));
        Expect.Refused(Status.BadArgument, "any handle exists", () => AllocatorHooks.Set(null));
        camera.Dispose();
        Expect.Throws<ObjectDisposedException>(() => camera.GetCutout());
        Expect.Equal(loadout.Get("gun.damage"), 25f);
        loadout.Dispose();
    });

    public static void RefusedCameraDoesNotKeepItsData() => WithAllocator(allocator =>
    {
        using (SightlineData data = Export.Load())
        {
            Expect.Refused(Status.BadArgument, "look_yaw",
                () => new SightlineCamera(data, new CameraInput { LookYaw = float.NaN }));
        }
    });

    public static void FinalizersFreeWhatWasNotDisposed() => WithAllocator(allocator =>
    {
        SightlineCamera camera = null;
        OnAnotherThread(() =>
        {
            SightlineData data = Export.Load();
            camera = new SightlineCamera(data, CameraInput.Default);
            camera.StartCapture();
            var world = new Floor();
            var game = new SightlineGame(data, world);
            world.OnQuery = () => GC.KeepAlive(game); // A world that refers to its game must not keep it forever.
        });
        Collect();
        Expect.That(allocator.Blocks > 10, "The data was freed under its camera.");
        OnAnotherThread(() =>
        {
            camera.Update(Export.Tick, CameraInput.Default, new Floor { OnQuery = GC.Collect });
            camera = null;
        });
        Collect();
    });

    static long GarbageOf(Action action)
    {
        long before = GC.GetAllocatedBytesForCurrentThread();
        action();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }

    /// <summary>Mono keeps whatever a stale stack slot points to, but a thread that has ended has no stack.</summary>
    static void OnAnotherThread(ThreadStart action)
    {
        var thread = new Thread(action);
        thread.Start();
        thread.Join();
    }

    static void Collect()
    {
        for (int round = 0; round < 3; ++round)
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
    }

    /// <summary>Requires that a test gives back all the native memory that it takes.</summary>
    static void WithAllocator(Action<CountingAllocator> test)
    {
        var allocator = new CountingAllocator();
        AllocatorHooks.Set(allocator);
        test(allocator);
        Expect.That(allocator.WasUsed);
        Expect.Equal(allocator.Blocks, 0, "the blocks that are left");
        AllocatorHooks.Set(null);
    }

    sealed class CountingAllocator : IAllocator
    {
        int blocks;

        public int Blocks => blocks;
        public bool WasUsed { get; private set; }

        public IntPtr Allocate(long size)
        {
            WasUsed = true;
            Interlocked.Increment(ref blocks);
            return Marshal.AllocHGlobal((IntPtr)size);
        }

        public void Release(IntPtr memory)
        {
            Interlocked.Decrement(ref blocks);
            Marshal.FreeHGlobal(memory);
        }
    }
}
