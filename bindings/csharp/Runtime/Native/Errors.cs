namespace Sightline
{
    /// <summary>Turns a status into an exception.</summary>
    internal static unsafe class Errors
    {
        internal static void Check(Status status, NativeError* error)
        {
            if (status != Status.Ok)
            {
                throw new SightlineException(status, Utf8.Read(error->Message));
            }
        }

        /// <summary>For the Try methods, to which a missing name is no error.</summary>
        internal static bool CheckFound(Status status, NativeError* error)
        {
            if (status == Status.NotFound)
            {
                return false;
            }
            Check(status, error);
            return true;
        }
    }
}
