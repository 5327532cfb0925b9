using System;
using System.Linq;
using Sightline;

static class DataTests
{
    public static void ErrorsCarryTheRuntimesMessage()
    {
        Expect.Refused(Status.BadData, "", () => SightlineData.Load(new byte[0]));
        Expect.Throws<ArgumentNullException>(() => SightlineData.Load(null));
        Expect.Equal(SightlineLibrary.Describe(Status.BadData), "the data is not valid");
        using (var data = new SightlineData())
        {
            Expect.Refused(Status.NotFound, "\"camera.walk.radius\"?", () => data.Get("camera.walk.radios"));
            Expect.Refused(Status.NotFound, "剣", () => data.FindVolume("剣"));
            Expect.Refused(Status.BadArgument, "`key`", () => data.Set(null, 1));
            Expect.Refused(Status.BadArgument, "`volume`", () => data.RemoveVolume(-1));
            Expect.Refused(Status.BadArgument, "`feet`", () => data.SetSpawn(new Vec3(float.NaN, 0, 0), 0));
        }
    }

    public static void ReloadKeepsTheCameraAndRefusesBadData()
    {
        using (SightlineData data = Export.Load())
        using (var camera = new SightlineCamera(data, CameraInput.Default))
        {
            uint revision = data.Revision;
            Vec3 eye = camera.Update(Export.Tick, CameraInput.Default, null).Pose.Eye;
            Expect.Refused(Status.BadData, "", () => data.Reload(Export.Bytes("edited").Take(100).ToArray()));
            Expect.Equal(data.Revision, revision);
            data.Reload(Export.Bytes("edited"));
            Expect.That(data.Revision != revision);
            Expect.Equal(data.Get("camera.walk.distance"), 8f);
            Expect.Near(camera.Update(Export.Tick, CameraInput.Default, null).Pose.Eye, eye, 0.2);
            Expect.Equal(Math.Abs(data.Turn), 180f);
        }
    }

    public static void LevelsStreamInAndOut()
    {
        using (var data = new SightlineData())
        {
            int volume;
            data.LoadLevel("Yard", Export.Bytes(), new Vec3(100, 0, 0), 90);
            Expect.That(data.TryFindVolume("Alley", out volume));
            data.UnloadLevel("Yard");
            Expect.Equal(data.GetVolumeName(volume), null);
            Expect.That(!data.TryFindVolume("Alley", out volume));
            Expect.Refused(Status.NotFound, "Yard", () => data.UnloadLevel("Yard"));
            Expect.Equal(data.GetObjectFlags("Nothing"), ObjectFlags.None);
        }
    }

    public static void VolumesOfEveryShapeOverrideTheCamera()
    {
        foreach (VolumeShape shape in Enum.GetValues(typeof(VolumeShape)))
        {
            using (var data = new SightlineData())
            using (var camera = new SightlineCamera(data, CameraInput.Default))
            {
                int volume = data.AddVolume(new VolumeSettings("広場")
                {
                    Shape = shape,
                    Size = new Vec3(20, 20, 20),
                    Corners = { new Vec3(-20, 0, -10), new Vec3(20, 0, -10), new Vec3(0, 0, 20) },
                    Overrides = { ["camera.walk.fov"] = 40, ["camera.walk.pitch"] = 5 },
                });
                Expect.Equal(data.GetVolumeName(volume), "広場");
                Expect.Equal(data.FindVolume("広場"), volume);
                Expect.Near(Settle(camera).Fov, 40, 0.01);
                Expect.Near(Settle(camera).Pitch, 5, 0.01);
                data.MoveVolume(volume, new Vec3(100, 0, 0), 0);
                Expect.Near(Settle(camera).Fov, data.Get("camera.walk.fov"), 0.01);
                camera.ForceVolume(volume, 1);
                Expect.Near(Settle(camera).Fov, 40, 0.01);
                Expect.Near(camera.GetVolumeWeight(volume), 1);
                camera.ReleaseVolume(volume);
                Expect.Near(Settle(camera).Fov, data.Get("camera.walk.fov"), 0.01);
                data.RemoveVolume(volume);
                Expect.Equal(data.GetVolumeName(volume), null);
            }
        }
    }

    // The values are those of the sample's gun.upgrades.
    public static void UpgradesAreListedAndEvaluated()
    {
        using (SightlineData data = Export.Load())
        {
            int trigger = data.FindUpgrade("Upgrade.Gun.Trigger");
            Upgrade upgrade = data.GetUpgrade(trigger);
            Expect.That(trigger < data.UpgradeCount && !data.TryFindUpgrade("Upgrade.None", out int missing));
            Expect.Equal($"{upgrade.Tag} {upgrade.TopRank} {upgrade.Powers.Count}", "Upgrade.Gun.Trigger 5 2");
            Power range = upgrade.Powers[1];
            Expect.Equal($"{range.Name} {range.Row} {range.Format}", "Range Upgrade.Gun.Range whole");
            Expect.Equal(data.GetPowerValue(trigger, 3, 1), 48f);
            Expect.Throws<ArgumentOutOfRangeException>(() => data.GetPowerValue(trigger, 3, 2));
            Expect.Equal(data.Describe(data.FindUpgrade("Upgrade.Gun.Rounds"), 2), "Shots deal 29 damage.");
            Expect.That(Enumerable.Range(0, data.RowCount).Select(data.GetRowTag).Contains(range.Row));
            Expect.Near(data.Evaluate(range.Row, 1.5f), 42);
        }
    }

    public static void EachPlayerHasTheirOwnLoadout()
    {
        using (SightlineData data = Export.Load())
        using (Loadout first = new Loadout(data), second = new Loadout(data))
        {
            int rounds = data.FindUpgrade("Upgrade.Gun.Rounds");
            first.SetRank(rounds, 2);
            second.SetRank(rounds, 5);
            Expect.Equal(first.Get("gun.damage"), 29f);
            Expect.Equal(second.GetRank(rounds), 5);
            Expect.Equal(second.GetPowerValue(rounds, 0), 50f);
            data.SetLoadout(second);
            Expect.Equal(data.Get("gun.damage"), 50f);
            Expect.Equal(first.Get("gun.damage"), 29f);
        }
    }

    static CameraPose Settle(SightlineCamera camera) => Enumerable.Range(0, 600)
        .Select(tick => camera.Update(Export.Tick, CameraInput.Default, null).Pose).ToArray().Last();
}
