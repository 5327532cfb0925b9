using System;
using Sightline;

static class Expect
{
    public static void That(bool isTrue, string problem = "A condition is false.")
    {
        if (!isTrue)
        {
            throw new Exception(problem);
        }
    }

    public static void Equal<T>(T actual, T expected, string what = "a value") =>
        That(Equals(actual, expected), $"Got {actual} for {what}, but expected {expected}.");

    public static void Near(double actual, double expected, double tolerance = 1e-3) =>
        That(Math.Abs(actual - expected) <= tolerance, $"Got {actual}, but expected {expected}.");

    public static void Near(Vec3 actual, Vec3 expected, double tolerance = 1e-3) =>
        That(Distance(actual, expected) <= tolerance, $"Got {actual}, but expected {expected}.");

    public static double Distance(Vec3 a, Vec3 b)
    {
        Vec3 step = a - b;
        return Math.Sqrt(step.X * step.X + step.Y * step.Y + step.Z * step.Z);
    }

    public static T Throws<T>(Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T thrown)
        {
            return thrown;
        }
        throw new Exception($"No {typeof(T).Name} was thrown.");
    }

    public static void Refused(Status status, string partOfMessage, Action action)
    {
        var thrown = Throws<SightlineException>(action);
        Equal(thrown.Status, status);
        That(thrown.Message.Contains(partOfMessage), $"\"{thrown.Message}\" lacks \"{partOfMessage}\".");
    }
}
