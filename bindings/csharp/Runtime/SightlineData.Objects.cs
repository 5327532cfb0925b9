using System;
using System.Collections.Generic;
using static Sightline.Errors;
using static Sightline.Native;

namespace Sightline
{
    // Volumes and actors are numbered from 0. One that leaves keeps its number, so the others never change.
    public sealed unsafe partial class SightlineData
    {
        /// <summary>It counts the volumes that have left too.</summary>
        public int VolumeCount => sl_data_volume_count(Handle);

        /// <summary>It counts the actors that have left too.</summary>
        public int ActorCount => sl_data_actor_count(Handle);

        /// <summary>Returns the flags of the level's object or the prop of that name. Most have none.</summary>
        public ObjectFlags GetObjectFlags(string name) => sl_data_object_flags(Handle, name);

        /// <summary>Returns null past the end, and for one that has left.</summary>
        public string GetVolumeName(int volume) => Read(sl_data_volume_name(Handle, volume));

        public int FindVolume(string name)
        {
            int volume;
            NativeError error;
            Check(sl_data_find_volume(Handle, name, &volume, &error), &error);
            return volume;
        }

        public bool TryFindVolume(string name, out int volume)
        {
            int found = -1;
            NativeError error;
            bool isFound = CheckFound(sl_data_find_volume(Handle, name, &found, &error), &error);
            volume = found;
            return isFound;
        }

        /// <summary>Adds a volume of any shape, and returns its number.</summary>
        public int AddVolume(VolumeSettings volume)
        {
            Arguments.NotNull(volume, nameof(volume));
            using (var texts = new Utf8())
            {
                var overrides = new List<NativeOverride>();
                foreach (KeyValuePair<string, float> each in volume.Overrides)
                {
                    overrides.Add(new NativeOverride { Key = texts.Add(each.Key), Value = each.Value });
                }
                fixed (NativeOverride* firstOverride = overrides.ToArray())
                fixed (Vec3* corners = volume.Corners.ToArray())
                {
                    var added = new NativeVolume
                    {
                        Name = texts.Add(volume.Name),
                        Shape = volume.Shape,
                        Centre = volume.Centre,
                        Size = volume.Size,
                        Yaw = volume.Yaw,
                        Priority = volume.Priority,
                        BlendDistance = volume.BlendDistance,
                        BlendTime = volume.BlendTime,
                        Overrides = (IntPtr)firstOverride,
                        OverrideCount = overrides.Count,
                    };
                    NativeError error;
                    Status status = volume.Shape == VolumeShape.Prism
                        ? sl_data_add_prism(Handle, &added, corners, volume.Corners.Count, &error)
                        : sl_data_add_volume(Handle, &added, &error);
                    Check(status, &error);
                }
            }
            return VolumeCount - 1;
        }

        /// <summary>It is cheap enough for every frame. The volume's heading, point and placed camera move with
        /// it.</summary>
        public void MoveVolume(int volume, Vec3 centre, float yaw)
        {
            NativeError error;
            Check(sl_data_move_volume(Handle, volume, centre, yaw, &error), &error);
        }

        /// <summary>A camera that is inside blends out.</summary>
        public void RemoveVolume(int volume)
        {
            NativeError error;
            Check(sl_data_remove_volume(Handle, volume, &error), &error);
        }

        /// <summary>Returns null past the end, and for one that has left.</summary>
        public string GetActorName(int actor) => Read(sl_data_actor_name(Handle, actor));

        public int FindActor(string name)
        {
            int actor;
            NativeError error;
            Check(sl_data_find_actor(Handle, name, &actor, &error), &error);
            return actor;
        }

        public bool TryFindActor(string name, out int actor)
        {
            int found = -1;
            NativeError error;
            bool isFound = CheckFound(sl_data_find_actor(Handle, name, &found, &error), &error);
            actor = found;
            return isFound;
        }

        /// <summary>Returns its number. A running game sees it after <see cref="SightlineGame.SpawnActor"/>.</summary>
        public int AddActor(ActorSettings actor)
        {
            Arguments.NotNull(actor, nameof(actor));
            using (var texts = new Utf8())
            {
                var added = new NativeActor
                {
                    Name = texts.Add(actor.Name),
                    Kind = actor.Kind,
                    Feet = actor.Feet,
                    Yaw = actor.Yaw,
                    Health = actor.Health,
                };
                NativeError error;
                Check(sl_data_add_actor(Handle, &added, &error), &error);
            }
            return ActorCount - 1;
        }

        /// <summary>Changes where an actor is placed. In every game it starts afresh there.</summary>
        public void MoveActor(int actor, Vec3 feet, float yaw)
        {
            NativeError error;
            Check(sl_data_move_actor(Handle, actor, feet, yaw, &error), &error);
        }

        public void RemoveActor(int actor)
        {
            NativeError error;
            Check(sl_data_remove_actor(Handle, actor, &error), &error);
        }

        // The text belongs to the data, which must not be finalized while it is read.
        private string Read(byte* text)
        {
            string copy = Utf8.Read(text);
            GC.KeepAlive(this);
            return copy;
        }
    }
}
