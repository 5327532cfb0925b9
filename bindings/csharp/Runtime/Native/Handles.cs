using System;
using System.Runtime.InteropServices;

namespace Sightline
{
    internal abstract class RuntimeHandle : SafeHandle
    {
        protected RuntimeHandle() : base(IntPtr.Zero, true)
        {
        }

        public override bool IsInvalid => handle == IntPtr.Zero;
    }

    internal sealed class DataHandle : RuntimeHandle
    {
        internal DataHandle(IntPtr created)
        {
            SetHandle(created);
        }

        protected override bool ReleaseHandle()
        {
            Native.sl_data_destroy(handle);
            return true;
        }
    }

    /// <summary>Counts as a reference to its data, so handles can be disposed or finalized in any order. Each kind has
    /// a None, which stands for a null pointer because the marshaller refuses a null handle.</summary>
    internal abstract class ChildHandle : RuntimeHandle
    {
        protected ChildHandle(DataHandle data)
        {
            Data = data;
        }

        internal DataHandle Data { get; }

        internal void Adopt(IntPtr created)
        {
            bool isAdded = false;
            Data.DangerousAddRef(ref isAdded);
            SetHandle(created);
        }

        protected abstract void Destroy();

        protected sealed override bool ReleaseHandle()
        {
            Destroy();
            Data.DangerousRelease();
            return true;
        }
    }

    internal sealed class CameraHandle : ChildHandle
    {
        internal static readonly CameraHandle None = new CameraHandle(null);

        private GCHandle captureBuffer;

        internal CameraHandle(DataHandle data) : base(data)
        {
        }

        /// <summary>Takes over the pin of the buffer that the camera records into, and frees the last one.</summary>
        internal void ReplaceCaptureBuffer(GCHandle pinned)
        {
            if (captureBuffer.IsAllocated)
            {
                captureBuffer.Free();
            }
            captureBuffer = pinned;
        }

        protected override void Destroy()
        {
            Native.sl_camera_destroy(handle);
            ReplaceCaptureBuffer(default(GCHandle));
        }
    }

    internal sealed class GameHandle : ChildHandle
    {
        internal static readonly GameHandle None = new GameHandle(null);

        internal GameHandle(DataHandle data) : base(data)
        {
        }

        protected override void Destroy() => Native.sl_game_destroy(handle);
    }

    internal sealed class LoadoutHandle : ChildHandle
    {
        internal static readonly LoadoutHandle None = new LoadoutHandle(null);

        internal LoadoutHandle(DataHandle data) : base(data)
        {
        }

        protected override void Destroy() => Native.sl_loadout_destroy(handle);
    }
}
