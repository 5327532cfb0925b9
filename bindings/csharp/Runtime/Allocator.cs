using System;
using System.Runtime.InteropServices;

namespace Sightline
{
    /// <summary>Provides the runtime's memory. The finalizer thread may call it too. It must not throw.</summary>
    public interface IAllocator
    {
        /// <summary>Returns memory that is aligned as malloc's is. Returning zero ends the program.</summary>
        IntPtr Allocate(long size);

        void Release(IntPtr memory);
    }

    /// <summary>Routes the shared library's memory through the game. Apple's systems do not allow it.</summary>
    public static unsafe class AllocatorHooks
    {
        [UnmanagedFunctionPointer(Native.Cdecl)]
        private delegate IntPtr AllocateFunction(void* user, UIntPtr size);

        [UnmanagedFunctionPointer(Native.Cdecl)]
        private delegate void ReleaseFunction(void* user, IntPtr memory);

        private static readonly AllocateFunction Allocate = OnAllocate;
        private static readonly ReleaseFunction Release = OnRelease;
        private static IAllocator current;

        /// <summary>Call it while no handle exists. Null goes back to malloc. Do that before the scripts are unloaded,
        /// because the library stays loaded and would call into them.</summary>
        public static void Set(IAllocator allocator)
        {
            var hooks = new NativeAllocator
            {
                Size = sizeof(NativeAllocator),
                Allocate = Marshal.GetFunctionPointerForDelegate(Allocate),
                Release = Marshal.GetFunctionPointerForDelegate(Release),
            };
            NativeError error;
            Errors.Check(Native.sl_set_allocator(allocator != null ? &hooks : null, &error), &error);
            current = allocator;
        }

        [MonoPInvokeCallback(typeof(AllocateFunction))]
        private static IntPtr OnAllocate(void* user, UIntPtr size) => current.Allocate((long)size.ToUInt64());

        [MonoPInvokeCallback(typeof(ReleaseFunction))]
        private static void OnRelease(void* user, IntPtr memory) => current.Release(memory);
    }
}
