using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Sightline
{
    /// <summary>Holds native copies of the strings that a struct points to.</summary>
    internal sealed unsafe class Utf8 : IDisposable
    {
        private readonly List<IntPtr> copies = new List<IntPtr>();

        /// <summary>Copies a text that the runtime owns. The marshaller would free it if it were a string.</summary>
        internal static string Read(byte* text)
        {
            if (text == null)
            {
                return null;
            }
            int length = 0;
            while (text[length] != 0)
            {
                ++length;
            }
            return Encoding.UTF8.GetString(text, length);
        }

        internal IntPtr Add(string text)
        {
            if (text == null)
            {
                return IntPtr.Zero;
            }
            byte[] bytes = Encoding.UTF8.GetBytes(text + '\0');
            IntPtr copy = Marshal.AllocHGlobal(bytes.Length);
            copies.Add(copy);
            Marshal.Copy(bytes, 0, copy, bytes.Length);
            return copy;
        }

        public void Dispose()
        {
            copies.ForEach(Marshal.FreeHGlobal);
            copies.Clear();
        }
    }
}
