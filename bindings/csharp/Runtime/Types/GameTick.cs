using System;
using System.Runtime.InteropServices;

namespace Sightline
{
    /// <summary>The buttons that are held. Lock and Switch reach a camera that follows the game.</summary>
    [Flags]
    public enum Buttons
    {
        None = 0,
        Jump = 1,
        Dash = 2,
        Use = 4,
        Glide = 8,
        Fire = 16,
        Lock = 32,
        Switch = 64,
    }

    /// <summary>What a game is told on each tick. Start from <see cref="Default"/>.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct GameInput
    {
        /// <summary>With MoveZ, a direction in the world. A length of 1 is a full run.</summary>
        public float MoveX;
        public float MoveZ;
        public Buttons Buttons;
        private int hasAim;
        public Aim Aim;

        /// <summary>If it is false, the aim is along the character's facing.</summary>
        public bool HasAim
        {
            get { return hasAim != 0; }
            set { hasAim = value ? 1 : 0; }
        }

        public static GameInput Default => Native.sl_game_input_default();
    }

    /// <summary>What can happen in a tick.</summary>
    public enum EventKind
    {
        Jump,
        Land,
        Fire,
        Dash,
        Glide,
        WindUp,
        Hit,
        Respawn,
        Pickup,
        Drop,
        Throw,
        Mount,
        Dismount,
        Explode,
        Hurt,
    }

    /// <summary>Something that happened in a tick.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct GameEvent
    {
        public EventKind Kind;
        /// <summary>The actor's number, or -1 for none.</summary>
        public int Actor;
    }

    /// <summary>All that happened in a tick.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe struct TickResult
    {
        private int eventCount;
        private fixed int events[Limits.MaxEvents * 2]; // An event is two words.
        private int respawned;
        private int fired;
        /// <summary>The shot, if it fired. A target or actor that it hit has its number in the data.</summary>
        public Shot Shot;

        /// <summary>If it is true, teleport the camera.</summary>
        public bool Respawned => respawned != 0;

        public bool Fired => fired != 0;

        public int EventCount => eventCount;

        public GameEvent GetEvent(int index)
        {
            fixed (int* first = events)
            {
                return ((GameEvent*)first)[Arguments.Index(index, eventCount, nameof(index))];
            }
        }
    }
}
