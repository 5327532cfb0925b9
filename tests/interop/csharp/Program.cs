using System;
using System.Diagnostics;
using System.Globalization;
using System.Linq;
using System.Reflection;

/// <summary>Runs each public method of each class whose name ends in Tests, in the folder of the exports.</summary>
static class Program
{
    public static string Repository { get; private set; }
    public static string Editor { get; private set; }

    /// <summary>Runs a program that must succeed, and returns what it printed.</summary>
    public static string Run(string program, string arguments)
    {
        var start = new ProcessStartInfo(program, arguments) { UseShellExecute = false, RedirectStandardOutput = true };
        using (Process process = Process.Start(start))
        {
            string output = process.StandardOutput.ReadToEnd();
            process.WaitForExit();
            Expect.That(process.ExitCode == 0, $"{program} {arguments} failed: {output}");
            return output;
        }
    }

    static int Main(string[] arguments)
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        if (arguments[0] == "--benchmark")
        {
            Benchmark.Run();
            return 0;
        }
        Repository = arguments[0];
        Editor = arguments[1];
        MethodInfo[] tests = typeof(Program).Assembly.GetTypes().Where(type => type.Name.EndsWith("Tests"))
            .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static)).ToArray();
        int failures = 0;
        foreach (MethodInfo test in tests)
        {
            try
            {
                test.Invoke(null, null);
            }
            catch (TargetInvocationException thrown)
            {
                Console.WriteLine($"FAIL {test.Name}: {thrown.InnerException}");
                ++failures;
            }
        }
        Console.WriteLine($"{tests.Length - failures} of {tests.Length} tests passed.");
        return failures == 0 && tests.Length > 0 ? 0 : 1;
    }
}
