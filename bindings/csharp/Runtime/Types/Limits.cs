namespace Sightline
{
    /// <summary>The runtime's fixed sizes and its rate.</summary>
    public static class Limits
    {
        public const int MaxSubjects = 16;
        public const int MaxSegments = 16;
        public const int MaxEvents = 32;
        public const int MinCaptureBuffer = 4096;
        public const int TicksPerSecond = 60;
    }
}
