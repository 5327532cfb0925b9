using System;
using System.Collections.Generic;

namespace Sightline
{
    /// <summary>How a level's object or a prop differs from the usual.</summary>
    [Flags]
    public enum ObjectFlags
    {
        None = 0,
        NeverCut = 1,
        NotDrawn = 2,
        NoCollision = 4,
    }

    /// <summary>A volume's shape.</summary>
    public enum VolumeShape
    {
        Box,
        Sphere,
        Cylinder,
        Prism,
    }

    /// <summary>A volume to add from code. A new one has the editor's defaults.</summary>
    public sealed class VolumeSettings
    {
        public VolumeSettings(string name)
        {
            NativeVolume defaults = Native.sl_volume_default();
            Name = name;
            Shape = defaults.Shape;
            Centre = defaults.Centre;
            Size = defaults.Size;
            Yaw = defaults.Yaw;
            Priority = defaults.Priority;
            BlendDistance = defaults.BlendDistance;
            BlendTime = defaults.BlendTime;
        }

        public string Name { get; set; }
        public VolumeShape Shape { get; set; }
        public Vec3 Centre { get; set; }
        public Vec3 Size { get; set; }
        public float Yaw { get; set; }
        public float Priority { get; set; }
        public float BlendDistance { get; set; }
        public float BlendTime { get; set; }

        /// <summary>A prism's outline, relative to the centre and the yaw. Their Y is ignored.</summary>
        public List<Vec3> Corners { get; } = new List<Vec3>();

        /// <summary>Values by the key of a camera or cutout property.</summary>
        public Dictionary<string, float> Overrides { get; } = new Dictionary<string, float>();
    }

    /// <summary>The actors that a game can simulate.</summary>
    public enum ActorKind
    {
        Target,
        Pickup,
        Boulder,
        Turtle,
    }

    /// <summary>An actor to add from code. A new one has the editor's defaults.</summary>
    public sealed class ActorSettings
    {
        public ActorSettings(string name)
        {
            NativeActor defaults = Native.sl_actor_default();
            Name = name;
            Kind = defaults.Kind;
            Feet = defaults.Feet;
            Yaw = defaults.Yaw;
            Health = defaults.Health;
        }

        public string Name { get; set; }
        public ActorKind Kind { get; set; }
        public Vec3 Feet { get; set; }
        public float Yaw { get; set; }
        public float Health { get; set; }
    }
}
