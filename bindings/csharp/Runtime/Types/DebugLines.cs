namespace Sightline
{
    /// <summary>What a debug line shows. A trace's kind is Trace plus its <see cref="TraceKind"/>.</summary>
    public enum LineKind
    {
        Circle,
        Volume,
        ActiveVolume,
        Cutout,
        Body,
        Feeler,
        BlockedFeeler,
        Trace = 16,
    }

    /// <summary>Draws one debug line. Keep the delegate in a field, so that drawing makes no garbage.</summary>
    public delegate void DrawLine(Vec3 from, Vec3 to, LineKind kind);
}
