using System.Collections.Generic;
using Sightline;

static class GameTests
{
    public static void PlayerJumpsLandsAndShootsATarget()
    {
        using (var data = new SightlineData())
        using (var game = new SightlineGame(data, new Floor()))
        {
            int target = data.AddActor(new ActorSettings("Dummy") { Feet = new Vec3(0, 0, -5), Health = 90 });
            game.SpawnActor(target);
            TickResult fired = game.Tick(new GameInput { Buttons = Buttons.Fire });
            Expect.That(fired.Fired && fired.Shot.Hit.Kind == ObjectKind.Target);
            ActorState state;
            Expect.That(game.TryGetActor(target, out state));
            Expect.Near(state.Health, 90 - data.Get("gun.damage"));

            var events = new List<EventKind>();
            for (int tick = 0; tick < 120; ++tick)
            {
                TickResult result = game.Tick(new GameInput { Buttons = tick < 20 ? Buttons.Jump : Buttons.None });
                for (int index = 0; index < result.EventCount; ++index)
                {
                    events.Add(result.GetEvent(index).Kind);
                }
            }
            Expect.Equal(string.Join(" ", events), "Jump Land");
            Expect.That(game.GetPlayer().Grounded);
            var kinds = new HashSet<LineKind>();
            game.Draw((from, to, kind) => kinds.Add(kind));
            Expect.That(kinds.Contains(LineKind.Body));
        }
    }

    public static void ActorsMoveAndLeave()
    {
        using (var data = new SightlineData())
        using (var game = new SightlineGame(data, new Floor()))
        {
            int actor = data.AddActor(new ActorSettings("Dummy"));
            Expect.Equal(data.FindActor(data.GetActorName(actor)), actor);
            data.MoveActor(actor, new Vec3(7, 0, 0), 0);
            game.Reset();
            ActorState state;
            game.TryGetActor(actor, out state);
            Expect.Near(state.Body.Feet.X, 7);
            game.MoveActor(actor, new Vec3(9, 0, 0), 0);
            game.TryGetActor(actor, out state);
            Expect.Near(state.Body.Feet.X, 9);
            data.RemoveActor(actor);
            game.Tick(GameInput.Default);
            Expect.That(!game.TryGetActor(actor, out state) && !data.TryFindActor("Dummy", out actor));
        }
    }

    public static void OriginShiftMovesEverything()
    {
        using (var data = new SightlineData())
        using (var game = new SightlineGame(data, new Floor()))
        using (var camera = new SightlineCamera(data, CameraInput.Default))
        {
            var offset = new Vec3(5, 0, 0);
            Vec3 eye = camera.Update(0, CameraInput.Default, null).Pose.Eye;
            data.SetSpawn(new Vec3(1, 0, 2), 30);
            game.Teleport(new Vec3(3, 0, 0), 0);
            data.ShiftOrigin(offset);
            game.ShiftOrigin(offset);
            camera.ShiftOrigin(offset);
            float yaw;
            Expect.Near(data.GetSpawn(out yaw), new Vec3(6, 0, 2));
            Expect.Equal(yaw, 30f);
            Expect.Near(game.GetPlayer().Feet.X, 8);
            CameraInput input = CameraInput.Default;
            input.Player = offset;
            Expect.Near(camera.Update(Export.Tick, input, null).Pose.Eye, eye + offset);
        }
    }

    public static void CopiesAndSavesGoOnExactly()
    {
        using (SightlineData data = Export.Load())
        using (SightlineGame game = new SightlineGame(data, new Floor()), spare = new SightlineGame(data, new Floor()))
        using (var camera = new SightlineCamera(data, CameraInput.Default))
        using (var spareCamera = new SightlineCamera(data, CameraInput.Default))
        using (var loadout = new Loadout(data))
        {
            loadout.SetRank(0, 2);
            game.SetLoadout(loadout);
            camera.SetLoadout(loadout);
            Play(game, camera);
            spare.CopyFrom(game);
            spareCamera.CopyFrom(camera);
            byte[] saved = SavedGame.Save(camera, game, loadout);
            Expect.Equal(Play(spare, spareCamera), Play(game, camera));
            loadout.SetRank(0, 0);
            SavedGame.Restore(saved, camera, game, loadout);
            Play(game, camera);
            Expect.Equal(game.GetPlayer().Feet, spare.GetPlayer().Feet);
            Expect.Equal(loadout.GetRank(0), 2);
            Expect.Refused(Status.BadArgument, "`game`",
                () => SavedGame.Restore(SavedGame.Save(loadout: loadout), game: game));
        }
    }

    /// <summary>Runs for a second, and returns where the eye is.</summary>
    static Vec3 Play(SightlineGame game, SightlineCamera camera)
    {
        var view = new CameraView();
        for (int tick = 0; tick < Limits.TicksPerSecond; ++tick)
        {
            game.Tick(new GameInput { MoveX = 1 });
            camera.FollowGame(game);
            view = camera.Update(Export.Tick, new CameraInput { Player = game.GetPlayer().Feet }, null);
        }
        return view.Pose.Eye;
    }
}
