#include "export/exporters.h"

#include "base/text/encoding.h"
#include "cutout/cutout_uniforms.h"

#include <fmt/format.h>

namespace sightline {
namespace {

constexpr std::string_view viewportShader =
#include "cutout_glsl.inc"
    ;

constexpr std::string_view subjectsShader =
#include "cutout_subjects_glsl.inc"
    ;

/// Returns the viewport's cutout shader without its first line and its `CUT_USUAL` variant, followed by functions that
/// take the engine's coordinates.
std::string portableShader(Engine engine) {
    std::string source = replaced(viewportShader, "\r", "");
    source.erase(0, source.find('\n'));
    const std::size_t usual = source.find("// Defining CUT_USUAL");
    source.erase(usual, source.find("#else\n") + 6 - usual);
    constexpr std::array fromEngine{"v", "vec3(v.x, v.y, -v.z)", "vec3(v.y, v.z, -v.x) * 0.01"};
    return fmt::format(
        "// Sightline's cutout for {}. Fill the uniforms from sl_camera_cutout() on every frame.\n// Discard a pixel "
        "when cutAmountInWorld(place, faceNormal) > cutDitherThreshold(pixel), except in shadow passes.{}\n"
        "// The functions above work in Sightline's axes and in metres. These take the engine's.\nvec3 "
        "cutFromEngine(vec3 v) {{\n    return {};\n}}\n\n"
        "float cutAmountInWorld(vec3 place, vec3 faceNormal) {{\n    return cutAmount(cutFromEngine(place), "
        "normalize(cutFromEngine(faceNormal)));\n}}\n\n"
        "float cutActorAmountInWorld(vec3 place, vec3 normal, float strength) {{\n    return "
        "cutActorAmount(cutFromEngine(place), normalize(cutFromEngine(normal)), strength);\n}}\n",
        nameOf(engine), replaced(source, "#endif\n", ""), fromEngine[static_cast<std::size_t>(engine)]);
}

void addInEveryLanguage(const ExportJob& job, const std::string& name, const std::string& glsl) {
    job.files["shaders/" + name + ".glsl"] = glsl;
    job.files["shaders/" + name + ".gdshaderinc"] = replaced(glsl, "\nuniform ", "\nglobal uniform ");
    std::string& hlsl = job.files["shaders/" + name + ".hlsl"] = glsl;
    for (const auto& [from, to] : {std::pair("uvec", "uint"),
                                   {"ivec", "int"},
                                   {"vec2", "float2"},
                                   {"vec3", "float3"},
                                   {"vec4", "float4"},
                                   {"mix(", "lerp("},
                                   {"\nconst ", "\nstatic const "}}) {
        hlsl = replaced(hlsl, from, to);
    }
}

/// A material cannot declare uniforms, so they become variables that one function fills from the node's inputs.
std::string unrealInclude(const ExportJob& job) {
    const auto fill = [](const auto& names) {
        std::string parameters;
        std::string assignments;
        for (const std::string_view name : names) {
            parameters += fmt::format(",\n        float4 {}", name.substr(3));
            assignments += fmt::format("    {} = {};\n", name, name.substr(3));
        }
        return std::pair(parameters, assignments);
    };
    const auto [parameters, assignments] = fill(cutoutUniformNames);
    const auto [subjectParameters, subjectAssignments] = fill(subjectUniformNames);
    const std::string functions = job.files["shaders/cutout.hlsl"] + "\n" + job.files["shaders/cutout_subjects.hlsl"];
    return fmt::format(
        "// Add this file to a Custom node's Include File Paths. The functions for the node are at its end.\n"
        "#ifndef SIGHTLINE_CUTOUT_USH\n#define SIGHTLINE_CUTOUT_USH\n\n{}\n"
        "// Returns the opacity mask. Position is the absolute world position, and Pixel is Parameters.SvPosition.xy.\n"
        "// The rest are the fields of sl_cutout, in order.\n"
        "float SightlineCutoutMask(float3 Position, float3 Normal, float2 Pixel, float Mode, float Dither{}) {{\n"
        "    cutMode = int(Mode + 0.5);\n    cutDither = int(Dither + 0.5);\n{}"
        "    return cutAmountInWorld(Position, Normal) > cutDitherThreshold(Pixel) ? 0.0 : 1.0;\n}}\n\n"
        "// The mask for the holes of other subjects, from the rows of sl_subject_cutout. Call it after "
        "SightlineCutoutMask,\n"
        "// in the same node, and multiply the two.\n"
        "float SightlineSubjectsMask(float3 Position, float3 Normal, float2 Pixel{}) {{\n{}"
        "    return cutSubjectsAmountInWorld(Position, Normal) > cutDitherThreshold(Pixel) ? 0.0 : "
        "1.0;\n}}\n\n#endif\n",
        replaced(functions, "\nuniform ", "\nstatic "), parameters, assignments, subjectParameters, subjectAssignments);
}

} // namespace

void exportShaders(const ExportJob& job) {
    addInEveryLanguage(job, "cutout", portableShader(job.engine));
    addInEveryLanguage(job, "cutout_subjects",
                       replaced(replaced(subjectsShader, "\r", ""), "subjectUniforms()", "sl_camera_subject_cutout()") +
                           "\nfloat cutSubjectsAmountInWorld(vec3 place, vec3 faceNormal) {\n    return "
                           "cutSubjectsAmount(cutFromEngine(place), normalize(cutFromEngine(faceNormal)));\n}\n");
    if (job.engine == Engine::Unreal) {
        job.files["shaders/SightlineCutout.ush"] = unrealInclude(job);
    }
}

} // namespace sightline
