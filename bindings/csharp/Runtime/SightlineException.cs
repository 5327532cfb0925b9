using System;

namespace Sightline
{
    /// <summary>Why a call failed.</summary>
    public enum Status
    {
        Ok,
        BadArgument,
        BadData,
        NewerData,
        NotFound,
    }

    /// <summary>The runtime refused a call, and changed nothing. The message is the runtime's own.</summary>
    public sealed class SightlineException : Exception
    {
        public SightlineException(Status status, string message) : base(message)
        {
            Status = status;
        }

        public Status Status { get; }
    }
}
