using System;

namespace Sightline
{
    /// <summary>Checks the arguments that the runtime never sees.</summary>
    internal static class Arguments
    {
        internal static T NotNull<T>(T value, string name) where T : class
        {
            if (value == null)
            {
                throw new ArgumentNullException(name);
            }
            return value;
        }

        internal static int Index(int index, int count, string name)
        {
            if (index < 0 || index >= count)
            {
                throw new ArgumentOutOfRangeException(name, index, $"It must be at least 0 and less than {count}.");
            }
            return index;
        }

        /// <summary>An empty array pins to null, but an empty file is bad data, not a bad argument.</summary>
        internal static byte[] Pinnable(byte[] bytes) => NotNull(bytes, nameof(bytes)).Length > 0 ? bytes : new byte[1];
    }
}
