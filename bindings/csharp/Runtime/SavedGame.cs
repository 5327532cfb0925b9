using System;
using static Sightline.Errors;
using static Sightline.Native;

namespace Sightline
{
    /// <summary>Saves state as bytes that also fit other platforms, later libraries and later exports. Changes to
    /// the data are not saved.</summary>
    public static unsafe class SavedGame
    {
        public static byte[] Save(SightlineCamera camera = null, SightlineGame game = null, Loadout loadout = null)
        {
            CameraHandle cameraHandle = camera?.Handle ?? CameraHandle.None;
            GameHandle gameHandle = game?.Handle ?? GameHandle.None;
            LoadoutHandle loadoutHandle = loadout?.Handle ?? LoadoutHandle.None;
            UIntPtr size;
            NativeError error;
            Check(sl_save(cameraHandle, gameHandle, loadoutHandle, null, UIntPtr.Zero, &size, &error), &error);
            var bytes = new byte[(int)size];
            fixed (byte* first = bytes)
            {
                Check(sl_save(cameraHandle, gameHandle, loadoutHandle, first, size, &size, &error), &error);
            }
            return bytes;
        }

        /// <summary>The game goes on exactly. The camera cuts to the same place and direction. Both take the
        /// loadout.</summary>
        public static void Restore(byte[] bytes, SightlineCamera camera = null, SightlineGame game = null,
            Loadout loadout = null)
        {
            CameraHandle cameraHandle = camera?.Handle ?? CameraHandle.None;
            GameHandle gameHandle = game?.Handle ?? GameHandle.None;
            LoadoutHandle loadoutHandle = loadout?.Handle ?? LoadoutHandle.None;
            NativeError error;
            using (new CallbackScope(game?.World))
            fixed (byte* first = Arguments.Pinnable(bytes))
            {
                var size = (UIntPtr)bytes.Length;
                Check(sl_restore(cameraHandle, gameHandle, loadoutHandle, first, size, &error), &error);
            }
        }
    }
}
