using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Sightline;

/// <summary>Compares the binding with sightline.h. The C compiler gives the sizes, offsets and values.</summary>
static class HeaderTests
{
    const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;
    static readonly Assembly Binding = typeof(Vec3).Assembly;
    static readonly string Header = Regex.Replace(
        File.ReadAllText(Program.Repository + "/core/runtime/sightline.h"), @"/\*.*?\*/", "", RegexOptions.Singleline);

    static readonly Dictionary<string, Type> RenamedStructs = new Dictionary<string, Type>
    {
        ["sl_pose"] = typeof(CameraPose), ["sl_view"] = typeof(CameraView), ["sl_ray"] = typeof(RayQuery),
        ["sl_event"] = typeof(GameEvent), ["sl_tick"] = typeof(TickResult), ["sl_player"] = typeof(PlayerInfo),
    };

    /// <summary>A constant belongs to the type of the first prefix that it has.</summary>
    static readonly Tuple<string, Type>[] Prefixes =
    {
        Prefix<EngineKind>("ENGINE"), Prefix<ObjectKind>("OBJECT"), Prefix<RayFilter>("RAY"),
        Prefix<ObjectFlags>("FLAG"), Prefix<VolumeShape>("SHAPE"), Prefix<ActorKind>("ACTOR"),
        Prefix<PlayerState>("STATE"), Prefix<ArmAction>("ARM"), Prefix<SubjectRole>("SUBJECT"),
        Prefix<TraceKind>("TRACE"), Prefix<Buttons>("BUTTON"), Prefix<EventKind>("EVENT"),
        Prefix<TurtlePhase>("TURTLE"), Prefix<LineKind>("LINE"), Tuple.Create("SL_", typeof(Status)),
    };

    public static void EveryFunctionIsImportedWithItsSignatureAndUsed()
    {
        Type native = Binding.GetType("Sightline.Native");
        Marshal.PrelinkAll(native);
        string callers = string.Concat(
            Directory.GetFiles(Program.Repository + "/bindings/csharp/Runtime", "*.cs", SearchOption.AllDirectories)
                .Where(path => !Path.GetFileName(path).StartsWith("Native.")).Select(File.ReadAllText));
        Match[] functions = Matches(Header, @"^SL_API ([^(]+) (sl_\w+)\(([^)]*)\)");
        Expect.Equal(functions.Length, Matches(Header, "^SL_API").Length, "the functions that were parsed");
        foreach (Match function in functions)
        {
            string name = function.Groups[2].Value;
            MethodInfo import = native.GetMethod(name, Any);
            Expect.That(import != null, $"{name} is not imported.");
            Expect.That(callers.Contains(name + "("), $"Nothing calls {name}.");
            string[] types = Matches(function.Groups[3].Value, @"([^,]+) \w+").Select(Group(1)).ToArray();
            Expect.Equal(import.GetParameters().Length, types.Length, $"the parameter count of {name}");
            Expect.That(Fits(function.Groups[1].Value, import.ReturnType), $"{name} returns another type.");
            foreach (ParameterInfo parameter in import.GetParameters())
            {
                Expect.That(Fits(types[parameter.Position], parameter.ParameterType), $"{name}: {parameter} is wrong.");
            }
        }
        Expect.Equal(native.GetMethods(Any).Count(method => method.Name.StartsWith("sl_")), functions.Length);
        Console.WriteLine($"The header's {functions.Length} functions are covered.");
    }

    public static void EveryStructHasTheCompilersLayout()
    {
        var claims = new List<string>();
        Match[] structs = Matches(Header, @"^typedef struct (sl_\w+) \{([^}]*)\}");
        Expect.Equal(structs.Length, Matches(Header, @"\bstruct\b[^;]*?\{").Length, "the structs that were parsed");
        foreach (Match each in structs)
        {
            string name = each.Groups[1].Value;
            Type type = StructOf(name);
            Expect.That(type != null, $"{name} has no struct.");
            claims.Add($"sizeof({name}) == {Marshal.SizeOf(type)}");
            var fields = new Queue<FieldInfo>(type.GetFields(Any).Where(field => !field.IsStatic));
            foreach (string line in Matches(each.Groups[2].Value, @"(\w[^;]*);").Select(Group(1)))
            {
                // A callback's line becomes that of a plain pointer.
                string plainLine = Regex.Replace(line, @".*\(\*(\w+)\).*", "void* $1");
                Match parts = Regex.Match(plainLine, @"((?:const )?\S+) (.*)");
                foreach (string member in Matches(parts.Groups[2].Value, @"(\w+)[^,]*").Select(Group(1)))
                {
                    FieldInfo field = fields.Dequeue();
                    Expect.Equal(Plain(field.Name), member == "ignore_actors" ? "filter" : Plain(member), name);
                    Expect.That(line.Contains("[") || Fits(parts.Groups[1].Value, field.FieldType),
                        $"{name}.{member} has another type.");
                    claims.Add($"offsetof({name}, {member}) == {Marshal.OffsetOf(type, field.Name)}");
                    claims.Add($"sizeof((({name}*)0)->{member}) == {SizeOf(field)}");
                }
            }
            Expect.Equal(fields.Count, 0, $"the extra fields of {type.Name}");
        }
        Prove("layout.c", claims);
        Console.WriteLine($"The header's {structs.Length} structs are covered.");
    }

    public static void EveryConstantHasTheCompilersValue()
    {
        var claims = new List<string>();
        foreach (string name in Matches(Header, @"^enum \{([^}]*)\}").Select(Group(1))
            .SelectMany(list => Matches(list, @"(SL_\w+)[^,]*")).Select(Group(1)))
        {
            Tuple<string, Type> prefix = Prefixes.First(each => name.StartsWith(each.Item1));
            string rest = Plain(name.Substring(prefix.Item1.Length).Replace("MOST", "MAX").Replace("SMALLEST", "MIN"));
            FieldInfo constant = prefix.Item2.GetFields().Concat(typeof(Limits).GetFields())
                .SingleOrDefault(field => Plain(field.Name) == rest);
            Expect.That(constant != null, $"{name} has no constant.");
            claims.Add($"{name} == {constant.GetRawConstantValue()}");
        }
        Expect.Equal(claims.Count, Matches(Header, @"(?<=^enum \{[^}]*)SL_\w+").Length, "the constants");
        Prove("constants.c", claims);
        Console.WriteLine($"The header's {claims.Count} constants are covered.");
    }

    public static void PackageHasTheHeadersVersion()
    {
        string version = Regex.Match(Header, "SL_VERSION \"(.*)\"").Groups[1].Value;
        Expect.Equal(SightlineLibrary.Version, version);
        Expect.That(File.ReadAllText(Program.Repository + "/bindings/csharp/package.json").Contains($"\"{version}\""));
        Expect.Equal(SightlineLibrary.VersionNumber, SightlineLibrary.RequiredVersionNumber);
    }

    public static void EveryCallbackIsStaticAndMarkedForIl2Cpp()
    {
        Delegate[] callbacks = Binding.GetTypes().SelectMany(type => type.GetFields(Any))
            .Where(field => field.IsInitOnly && field.FieldType.IsDefined(typeof(UnmanagedFunctionPointerAttribute)))
            .Select(field => (Delegate)field.GetValue(null)).ToArray();
        Expect.Equal(callbacks.Length, Matches(Header, @"\(\*\w+\)\(").Length, "the number of callbacks");
        foreach (Delegate callback in callbacks)
        {
            Expect.That(callback.Method.IsStatic && callback.Method.CustomAttributes.Any(attribute =>
                attribute.AttributeType.Name == "MonoPInvokeCallbackAttribute" &&
                Equals(attribute.ConstructorArguments[0].Value, callback.GetType())), callback.Method.Name);
        }
    }

    static void Prove(string file, IEnumerable<string> claims)
    {
        File.WriteAllLines(file, claims.Select(claim => $"_Static_assert({claim}, \"{claim}\");"));
        Program.Run("gcc", $"-std=c11 -fsyntax-only -include \"{Program.Repository}/core/runtime/sightline.h\" {file}");
    }

    static bool Fits(string cType, Type type)
    {
        cType = cType.Replace("const ", "").Trim();
        if (cType.EndsWith("*"))
        {
            string target = cType.Substring(0, cType.Length - 1);
            return type == typeof(IntPtr) || (target == "char" && type == typeof(string)) ||
                Plain(type.Name) == Plain(target + "Handle").Substring(2) ||
                (type.IsPointer && Fits(target, type.GetElementType()));
        }
        type = type.IsEnum ? Enum.GetUnderlyingType(type) : type;
        switch (cType)
        {
            case "void": return type == typeof(void) || type == typeof(byte);
            case "char": return type == typeof(byte);
            case "float": return type == typeof(float);
            case "double": return type == typeof(double);
            case "size_t": return type == typeof(UIntPtr);
            case "sl_draw_line": return type == typeof(IntPtr);
            case "uint32_t": return type == typeof(int) || type == typeof(uint);
            case "int32_t":
            case "sl_status":
            case "sl_engine": return type == typeof(int);
            default: return type == StructOf(cType);
        }
    }

    static Type StructOf(string name)
    {
        if (RenamedStructs.ContainsKey(name))
        {
            return RenamedStructs[name];
        }
        string plain = Plain(name).Substring(2);
        return Binding.GetType("Sightline.Native" + plain, false, true) ??
            Binding.GetType("Sightline." + plain, false, true);
    }

    static int SizeOf(FieldInfo field)
    {
        var buffer = field.GetCustomAttribute<FixedBufferAttribute>();
        if (buffer != null)
        {
            return buffer.Length * Marshal.SizeOf(buffer.ElementType);
        }
        Type type = field.FieldType;
        return type.IsPointer ? IntPtr.Size : Marshal.SizeOf(type.IsEnum ? Enum.GetUnderlyingType(type) : type);
    }

    static Tuple<string, Type> Prefix<T>(string word) => Tuple.Create($"SL_{word}_", typeof(T));
    static string Plain(string name) => name.Replace("_", "").ToLowerInvariant();
    static Func<Match, string> Group(int index) => match => match.Groups[index].Value;

    static Match[] Matches(string text, string pattern) =>
        Regex.Matches(text, pattern, RegexOptions.Multiline).Cast<Match>().ToArray();
}
