#include "cutout/cutout_uniforms.h"

namespace sightline {
namespace {

/// Returns a nearly saturated colour, squared because the shaders work in linear colour.
Vec3 tintOfHue(float hue) {
    const auto channel = [&](float peak) {
        const float value = mix(0.05f, 1.0f, saturate(2.0f - std::abs(wrapDegrees(hue - peak)) / 60.0f));
        return value * value;
    };
    return {channel(0.0f), channel(120.0f), channel(240.0f)};
}

} // namespace

CutoutUniforms cutoutUniforms(const CutoutFrame& frame) {
    const CutoutSettings& settings = frame.settings;
    const Capsule& body = frame.body;
    const auto row = [](const Vec3& vector, float last) {
        return std::array{vector.x(), vector.y(), vector.z(), last};
    };
    const auto inverse = [](float value) { return 1.0f / std::max(value, 1e-6f); };
    // The released C struct has no room for more rows, so the hole's top goes where only depth fade has values.
    const bool adapts = adaptsHole(settings);
    const float roofFlag = frame.isUnderRoof ? -1.0f : 0.0f;
    const Vec3 axis = frame.centre - frame.eye;
    return {
        row(frame.eye, frame.openness),
        row(axis, inverse(axis.squaredNorm())),
        row(frame.planeNormal, axis.dot(frame.planeNormal) + settings.depthMargin),
        row(body.lowCentre() - frame.eye, body.highCentre().y() - body.lowCentre().y()),
        {settings.cameraRadius, frame.coneRadius(), settings.edgeWidth / std::max(frame.coneRadius(), 1e-3f),
         frame.kneeLine},
        {body.radius + settings.groundMargin, inverse(settings.groundMargin), frame.groundTop, frame.coneNarrowing()},
        {1.0f / std::max(settings.noiseSize, 1e-2f), settings.noiseStrength,
         adapts ? frame.holeTop() : settings.fadeNear,
         adapts ? roofFlag : inverse(settings.fadeFar - settings.fadeNear)},
        row(tintOfHue(settings.tintHue), settings.tintStrength)};
}

SubjectUniforms subjectUniforms(const CutoutFrame& frame) {
    constexpr std::size_t rowsPerHole = 5;
    SubjectUniforms rows{};
    for (std::size_t index = 0; index < frame.others.size(); ++index) {
        const CutoutUniforms own = cutoutUniforms(frameOfHole(frame, frame.others[index]));
        std::copy_n(own.begin() + 1, rowsPerHole, rows.begin() + static_cast<std::ptrdiff_t>(index * rowsPerHole));
        rows.back()[index] = frame.others[index].openness;
    }
    return rows;
}

} // namespace sightline
