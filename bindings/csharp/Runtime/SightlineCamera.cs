using System;
using static Sightline.Errors;
using static Sightline.Native;

namespace Sightline
{
    /// <summary>One player's camera and cutout, for one thread at a time. The calls of a frame make no
    /// garbage.</summary>
    public sealed unsafe partial class SightlineCamera : IDisposable
    {
        public SightlineCamera(SightlineData data, CameraInput input)
        {
            Handle = new CameraHandle(Arguments.NotNull(data, nameof(data)).Handle);
            IntPtr created;
            NativeError error;
            Check(sl_camera_create(Handle.Data, &input, &created, &error), &error);
            Handle.Adopt(created);
        }

        internal CameraHandle Handle { get; }

        /// <summary>Call it once a frame, at any rate. <paramref name="seen"/> is the drawn geometry. Null turns
        /// collision off, and leaves the cutout open at its plain size.</summary>
        public CameraView Update(double seconds, CameraInput input, IRayCaster seen)
        {
            NativeCollision callbacks = Callbacks.Collision;
            NativeCollision* collision = seen != null ? &callbacks : null;
            CameraView view;
            NativeError error;
            using (new CallbackScope(seen))
            {
                Check(sl_camera_update(Handle, seconds, &input, collision, &view, &error), &error);
            }
            return view;
        }

        /// <summary>Cuts. Collision and the cutout catch up in the next update, which may be for 0 seconds.</summary>
        public CameraView Teleport(CameraInput input)
        {
            CameraView view;
            NativeError error;
            Check(sl_camera_teleport(Handle, &input, &view, &error), &error);
            return view;
        }

        public void ShiftOrigin(Vec3 offset)
        {
            NativeError error;
            Check(sl_camera_shift_origin(Handle, offset, &error), &error);
        }

        /// <summary>Blends a volume to a weight from 0 to 1, wherever the player is.</summary>
        public void ForceVolume(int volume, float weight)
        {
            NativeError error;
            Check(sl_camera_force_volume(Handle, volume, weight, &error), &error);
        }

        /// <summary>Lets the player's position decide a forced volume's weight again.</summary>
        public void ReleaseVolume(int volume) => ForceVolume(volume, -1);

        public float GetVolumeWeight(int volume) => sl_camera_volume_weight(Handle, volume);

        public Cutout GetCutout()
        {
            Cutout cutout;
            NativeError error;
            Check(sl_camera_cutout(Handle, &cutout, &error), &error);
            return cutout;
        }

        public SubjectCutout GetSubjectCutout()
        {
            var cutout = new SubjectCutout { Size = sizeof(SubjectCutout) };
            NativeError error;
            Check(sl_camera_subject_cutout(Handle, &cutout, &error), &error);
            return cutout;
        }

        /// <summary>Returns the fraction of a surface that is cut at a point, so that clicks can go through the
        /// hole.</summary>
        public float GetCutAmount(Vec3 point, Vec3 faceNormal) => sl_camera_cut_amount(Handle, point, faceNormal);

        /// <summary>The same for an actor, which thins out where it covers the player.</summary>
        public float GetActorCutAmount(Vec3 point, Vec3 normal) => sl_camera_actor_cut_amount(Handle, point, normal);

        public CameraDetails GetDetails()
        {
            var details = new CameraDetails { Size = sizeof(CameraDetails) };
            NativeError error;
            Check(sl_camera_get_details(Handle, &details, &error), &error);
            return details;
        }

        /// <summary>Turns the movement stick into a direction in the world. Call it once a frame. While a volume turns
        /// the camera, a held stick keeps its direction.</summary>
        public Vec3 MoveDirection(float right, float forward) => sl_camera_move_direction(Handle, right, forward);

        /// <summary>Sets the velocity of a platform that carries the player, which then does not count as
        /// running.</summary>
        public void SetPlatformVelocity(Vec3 velocity)
        {
            NativeError error;
            Check(sl_camera_set_platform_velocity(Handle, velocity, &error), &error);
        }

        /// <summary>Takes a copy, so set it again after a rank changes.</summary>
        public void SetLoadout(Loadout loadout)
        {
            NativeError error;
            Check(sl_camera_set_loadout(Handle, Arguments.NotNull(loadout, nameof(loadout)).Handle, &error), &error);
        }

        /// <summary>Traces a shot with this player's loadout. A capture records it.</summary>
        public Shot TraceShot(IRayCaster world, Vec3 feet, Aim aim)
        {
            NativeCollision collision = Callbacks.Collision;
            Shot shot;
            NativeError error;
            using (new CallbackScope(Arguments.NotNull(world, nameof(world))))
            {
                Check(sl_camera_trace_shot(Handle, &collision, feet, aim, &shot, &error), &error);
            }
            return shot;
        }

        /// <summary>Takes the exact state of another camera of the same data, for rollback. It keeps its own
        /// capture.</summary>
        public void CopyFrom(SightlineCamera source)
        {
            NativeError error;
            Check(sl_camera_copy(Handle, Arguments.NotNull(source, nameof(source)).Handle, &error), &error);
        }

        public void Draw(DrawLine draw)
        {
            using (new CallbackScope(Arguments.NotNull(draw, nameof(draw))))
            {
                sl_camera_draw(Handle, Callbacks.DrawLinePointer, null);
            }
        }

        public void Dispose() => Handle.Dispose();
    }
}
