namespace Sightline
{
    /// <summary>Describes the native library that is loaded.</summary>
    public static unsafe class SightlineLibrary
    {
        /// <summary>The oldest library that has every function of this binding.</summary>
        public const int RequiredVersionNumber = 200;

        public static string Version => Utf8.Read(Native.sl_version());

        /// <summary>It is 10000 * major + 100 * minor + patch.</summary>
        public static int VersionNumber => Native.sl_version_number();

        public static string Describe(Status status) => Utf8.Read(Native.sl_status_text(status));
    }
}
