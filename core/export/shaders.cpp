#include "export/exporters.h"

#include "base/text/encoding.h"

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

} // namespace

void exportShaders(const ExportJob& job) {
    addInEveryLanguage(job, "cutout", portableShader(job.engine));
    addInEveryLanguage(job, "cutout_subjects",
                       replaced(replaced(subjectsShader, "\r", ""), "subjectUniforms()", "sl_camera_subject_cutout()") +
                           "\nfloat cutSubjectsAmountInWorld(vec3 place, vec3 faceNormal) {\n    return "
                           "cutSubjectsAmount(cutFromEngine(place), normalize(cutFromEngine(faceNormal)));\n}\n");
}

} // namespace sightline
