using System;
using System.Runtime.ExceptionServices;

namespace Sightline
{
    /// <summary>Names the object that answers the callbacks of one native call. The runtime calls back only during a
    /// call and on its thread, so nothing needs a GCHandle. Scopes nest, so a callback may use other handles.</summary>
    internal struct CallbackScope : IDisposable
    {
        [ThreadStatic] private static object target;
        [ThreadStatic] private static Exception failure;

        private readonly object outerTarget;

        internal CallbackScope(object callbackTarget)
        {
            outerTarget = target;
            target = callbackTarget;
        }

        /// <summary>It is null once a callback has failed.</summary>
        internal static object Target => target;

        /// <summary>Keeps an exception until the native call has returned, because it must not unwind C++.</summary>
        internal static void Fail(Exception exception)
        {
            failure = exception;
            target = null;
        }

        /// <summary>Throws the exception that a callback threw, if any did.</summary>
        public void Dispose()
        {
            target = outerTarget;
            Exception thrown = failure;
            if (thrown != null)
            {
                failure = null;
                ExceptionDispatchInfo.Capture(thrown).Throw();
            }
        }
    }
}
