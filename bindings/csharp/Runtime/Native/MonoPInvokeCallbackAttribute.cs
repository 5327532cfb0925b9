using System;

namespace Sightline
{
    /// <summary>Marks a static method that native code calls. IL2CPP and Mono's AOT compiler look for this name in any
    /// namespace, so Unity's own attribute is not needed.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type delegateType)
        {
            DelegateType = delegateType;
        }

        public Type DelegateType { get; }
    }
}
