using System.Runtime.InteropServices;

namespace Sightline
{
    /// <summary>What the player is doing, for the state cameras.</summary>
    public enum PlayerState
    {
        Ground,
        Air,
        Dash,
        Glide,
        Ride,
    }

    /// <summary>What a camera is told on each frame. Start from <see cref="Default"/>.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct CameraInput
    {
        /// <summary>The player's feet.</summary>
        public Vec3 Player;
        private int grounded;
        public PlayerState State;
        /// <summary>Degrees right since the last update.</summary>
        public float LookYaw;
        /// <summary>Degrees down since the last update.</summary>
        public float LookPitch;
        /// <summary>The heading to take at the start and after a teleport.</summary>
        public float StartYaw;

        /// <summary>The player is standing or riding.</summary>
        public bool Grounded
        {
            get { return grounded != 0; }
            set { grounded = value ? 1 : 0; }
        }

        public static CameraInput Default => Native.sl_camera_input_default();
    }

    /// <summary>What a camera gives on each frame.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct CameraView
    {
        public CameraPose Pose;
        public Aim Aim;
        /// <summary>The circle's centre.</summary>
        public Vec3 Centre;
        public float CircleYaw;
        public float Radius;
        /// <summary>From 0 for the walk circle to 1 for the run circle.</summary>
        public float RunShare;
        private int cut;

        /// <summary>The camera cut, so do not interpolate from the previous frame.</summary>
        public bool Cut => cut != 0;
    }

    /// <summary>What collision is doing to the camera's distance.</summary>
    public enum ArmAction
    {
        Clear,
        Ignoring,
        PullingIn,
        Blocked,
        Holding,
        EasingOut,
    }

    /// <summary>What collision and the cutout are doing.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe struct CameraDetails
    {
        internal int Size;
        /// <summary>From the player's chest to the eye.</summary>
        public float ArmLength;
        /// <summary>How much shorter collision has made the arm.</summary>
        public float ArmCorrection;
        public ArmAction ArmAction;
        /// <summary>How far the ground has raised the eye.</summary>
        public float GroundLift;
        /// <summary>The cutout's radius at the player.</summary>
        public float HoleRadius;
        /// <summary>The height below which a one-sided face is drawn from behind, as its stump.</summary>
        public float KneeLine;
        /// <summary>From 0 to 1: how dark to draw the sky.</summary>
        public float Darkness;
        /// <summary>The strength for the shader's cutActorAmount.</summary>
        public float ThinActors;
        /// <summary>Degrees by which shake lowers the camera's right side.</summary>
        public float Roll;
        /// <summary>From 0 to 1: how much of the pose comes from fixed and rail cameras.</summary>
        public float RigWeight;
        private int isLockedOn;
        /// <summary>The id of the subject that the player is locked on to.</summary>
        public uint LockTarget;
        private int aimsWithFacing;

        public bool IsLockedOn => isLockedOn != 0;

        /// <summary>Shots should follow the character's facing here, and not the view's aim.</summary>
        public bool AimsWithFacing => aimsWithFacing != 0;
    }
}
