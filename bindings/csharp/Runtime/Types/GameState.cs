using System.Runtime.InteropServices;

namespace Sightline
{
    /// <summary>The state of a game's character.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct PlayerInfo
    {
        public Vec3 Feet;
        public Vec3 Velocity;
        public float Yaw;
        public PlayerState State;
        private int grounded;
        public float Health;
        public float WingSpread;
        public float WingBank;
        public float ParticleRate;
        /// <summary>The actor that is carried, or -1.</summary>
        public int Carried;
        /// <summary>The actor that is ridden, or -1.</summary>
        public int Ridden;

        public bool Grounded => grounded != 0;
    }

    /// <summary>Where a turtle is in its attack.</summary>
    public enum TurtlePhase
    {
        Calm,
        WindingUp,
        CoolingDown,
    }

    /// <summary>The state of one of a game's actors.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct ActorState
    {
        public ActorKind Kind;
        public Capsule Body;
        public float Yaw;
        /// <summary>For a target.</summary>
        public float Health;
        /// <summary>A boulder's rotation, as a quaternion.</summary>
        public Vec4 Roll;
        /// <summary>For a turtle, as are the steam and the head's angles.</summary>
        public TurtlePhase Phase;
        private int steams;
        public float HeadYaw;
        public float HeadPitch;

        public bool Steams => steams != 0;
    }
}
