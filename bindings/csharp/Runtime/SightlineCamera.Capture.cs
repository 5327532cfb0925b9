using System;
using System.IO;
using System.Runtime.InteropServices;
using static Sightline.Errors;
using static Sightline.Native;

namespace Sightline
{
    public sealed unsafe partial class SightlineCamera
    {
        private byte[] captureBuffer;

        /// <summary>Records all that the camera is told, and its shots. The capacity is the bytes that are kept between
        /// two flushes. A frame takes 44, and 40 more for each subject that moves.</summary>
        public void StartCapture(int capacity = 65536)
        {
            var buffer = new byte[Math.Max(capacity, 1)];
            GCHandle pinned = GCHandle.Alloc(buffer, GCHandleType.Pinned);
            try
            {
                NativeError error;
                void* first = (void*)pinned.AddrOfPinnedObject();
                Check(sl_camera_start_capture(Handle, first, (UIntPtr)buffer.Length, &error), &error);
            }
            catch
            {
                pinned.Free();
                throw;
            }
            Handle.ReplaceCaptureBuffer(pinned);
            captureBuffer = buffer;
        }

        /// <summary>Appends what is new to a .slcapture file. Returns how many records did not fit since the last
        /// flush.</summary>
        public int FlushCapture(Stream file)
        {
            Arguments.NotNull(file, nameof(file));
            int lost;
            int length = (int)sl_camera_flush_capture(Handle, &lost);
            if (length > 0)
            {
                file.Write(captureBuffer, 0, length);
            }
            return lost;
        }

        /// <summary>What has not been flushed is dropped.</summary>
        public void StopCapture()
        {
            sl_camera_stop_capture(Handle);
            Handle.ReplaceCaptureBuffer(default(GCHandle));
            captureBuffer = null;
        }
    }
}
