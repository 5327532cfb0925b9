using System;
using static Sightline.Errors;
using static Sightline.Native;

namespace Sightline
{
    /// <summary>Everything that was authored. Its cameras, loadouts and games keep its memory alive, so they can be
    /// disposed in any order. Threads may share one that nobody changes.</summary>
    public sealed unsafe partial class SightlineData : IDisposable
    {
        private readonly DataHandle handle;
        private bool isDisposed;

        /// <summary>Creates data with the default settings, and no volumes, actors or upgrades.</summary>
        public SightlineData() : this(sl_data_create())
        {
        }

        private SightlineData(IntPtr created)
        {
            handle = new DataHandle(created);
        }

        /// <summary>Identifies the export's contents. The editor shows it in the format "x8".</summary>
        public uint Revision => sl_data_revision(Handle);

        /// <summary>The engine that it was exported for.</summary>
        public EngineKind Engine => sl_data_engine(Handle);

        /// <summary>The degrees to the right by which that engine's importer turns a level.</summary>
        public float Turn => sl_data_turn(Handle);

        // The handle stays open while a camera refers to it, so it cannot tell that this object was disposed.
        internal DataHandle Handle
        {
            get
            {
                if (isDisposed)
                {
                    throw new ObjectDisposedException(nameof(SightlineData));
                }
                return handle;
            }
        }

        /// <summary>Validates and copies the bytes of an export's runtime.sldata.</summary>
        public static SightlineData Load(byte[] bytes)
        {
            IntPtr created;
            NativeError error;
            fixed (byte* first = Arguments.Pinnable(bytes))
            {
                Check(sl_data_load(first, (UIntPtr)bytes.Length, &created, &error), &error);
            }
            return new SightlineData(created);
        }

        /// <summary>Switches to a newer export between frames. Cameras, loadouts and games keep their state. If it
        /// throws, the old data stays in use.</summary>
        public void Reload(byte[] bytes)
        {
            NativeError error;
            fixed (byte* first = Arguments.Pinnable(bytes))
            {
                Check(sl_data_reload(Handle, first, (UIntPtr)bytes.Length, &error), &error);
            }
        }

        /// <summary>Adds the volumes, actors and object flags of another export, turned and then moved. Loading a name
        /// again reloads that level.</summary>
        public void LoadLevel(string name, byte[] bytes, Vec3 offset = default(Vec3), float yaw = 0)
        {
            NativeError error;
            fixed (byte* first = Arguments.Pinnable(bytes))
            {
                Check(sl_data_load_level(Handle, name, first, (UIntPtr)bytes.Length, offset, yaw, &error), &error);
            }
        }

        public void UnloadLevel(string name)
        {
            NativeError error;
            Check(sl_data_unload_level(Handle, name, &error), &error);
        }

        /// <summary>Gets a property such as "camera.walk.radius", with the loadout applied. A flag is 0 or 1, and a
        /// choice is its index.</summary>
        public float Get(string key)
        {
            float value;
            NativeError error;
            Check(sl_data_get(Handle, key, &value, &error), &error);
            return value;
        }

        public void Set(string key, float value)
        {
            NativeError error;
            Check(sl_data_set(Handle, key, value, &error), &error);
        }

        public Vec3 GetSpawn(out float yaw)
        {
            Vec3 feet;
            float heading;
            NativeError error;
            Check(sl_data_get_spawn(Handle, &feet, &heading, &error), &error);
            yaw = heading;
            return feet;
        }

        public void SetSpawn(Vec3 feet, float yaw)
        {
            NativeError error;
            Check(sl_data_set_spawn(Handle, feet, yaw, &error), &error);
        }

        /// <summary>Follows a move of the whole world. Shift each camera and game too.</summary>
        public void ShiftOrigin(Vec3 offset)
        {
            NativeError error;
            Check(sl_data_shift_origin(Handle, offset, &error), &error);
        }

        /// <summary>Traces a shot that no capture records.</summary>
        public Shot TraceShot(IRayCaster world, Vec3 feet, Aim aim)
        {
            NativeCollision collision = Callbacks.Collision;
            Shot shot;
            NativeError error;
            using (new CallbackScope(Arguments.NotNull(world, nameof(world))))
            {
                Check(sl_trace_shot(Handle, &collision, feet, aim, &shot, &error), &error);
            }
            return shot;
        }

        public void Dispose()
        {
            isDisposed = true;
            handle.Dispose();
        }
    }
}
