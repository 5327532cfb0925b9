#include "cutout/cutout.h"

namespace sightline {
namespace {

float latticeValue(const Vec3& cell) {
    const auto bits = [](float coordinate) {
        return static_cast<std::uint32_t>(static_cast<std::int32_t>(coordinate));
    };
    std::uint32_t hash = bits(cell.x()) * 0x8DA6B343U + bits(cell.y()) * 0xD8163841U + bits(cell.z()) * 0xCB1AB31FU;
    hash = (hash ^ (hash >> 15U)) * 0x2C1B3C6DU;
    return static_cast<float>(hash >> 16U) / 65535.0f;
}

float valueNoise(const Vec3& point) {
    const Vec3 cell = point.array().floor();
    const Vec3 ease = (point - cell).unaryExpr([](float fraction) { return smoothStep(0.0f, 1.0f, fraction); });
    const auto alongX = [&](float y, float z) {
        return mix(latticeValue(cell + Vec3(0.0f, y, z)), latticeValue(cell + Vec3(1.0f, y, z)), ease.x());
    };
    return mix(mix(alongX(0.0f, 0.0f), alongX(1.0f, 0.0f), ease.y()),
               mix(alongX(0.0f, 1.0f), alongX(1.0f, 1.0f), ease.y()), ease.z());
}

float wideCone(const CutoutFrame& frame, const Vec3& point) {
    const CutoutSettings& settings = frame.settings;
    const Vec3 axis = frame.centre - frame.eye;
    const Vec3 offset = point - frame.eye;
    const float along = std::max(offset.dot(axis) / std::max(axis.squaredNorm(), 1e-6f), 0.0f);
    const float atPlayer = frame.coneRadius();
    const float radius = along <= 1.0f ? mix(settings.cameraRadius, atPlayer, along) : atPlayer * along;
    // The edge narrows with the cone, so that it is about as wide in the picture at any depth.
    const float edge = settings.edgeWidth * radius / std::max(atPlayer, 1e-3f);
    return 1.0f - linearStep(radius, radius + edge, (offset - axis * along).norm());
}

/// A mask by how near the line of sight through the point passes to the body.
float tightCone(const CutoutFrame& frame, const Vec3& point) {
    const Vec3 sight = (point - frame.eye).normalized();
    const Vec3 low = frame.body.lowCentre() - frame.eye;
    const float span = frame.body.highCentre().y() - frame.body.lowCentre().y();
    const float rise = (sight.y() * sight.dot(low) - low.y()) / std::max(1.0f - sight.y() * sight.y(), 1e-6f);
    const Vec3 nearest = low + up(std::clamp(rise, 0.0f, span));
    const float miss = (nearest - sight * std::max(sight.dot(nearest), 0.0f)).norm();
    const float clear = frame.body.radius + frame.settings.groundMargin;
    return 1.0f - linearStep(clear, clear + frame.settings.groundMargin, miss);
}

/// Winding cannot be trusted, so a low horizontal face counts as ground whichever way it points. Higher up, a face is
/// ground only if it slopes down to the player, which an upper floor or a roof does not.
bool isGround(const CutoutFrame& frame, const Vec3& point, const Vec3& normal) {
    constexpr float steepest = 0.64f; // The cosine of 50 degrees.
    if (point.y() < frame.groundTop) {
        return std::abs(normal.y()) > steepest;
    }
    // Under a roof, a high face that seems to slope down to the player is the bevel of a tile overhead.
    if (frame.isUnderRoof && adaptsHole(frame.settings) && point.y() > frame.groundTop + surroundingsHeight) {
        return false;
    }
    return normal.y() > steepest && normal.dot(flat(frame.centre) + up(frame.groundTop) - point) > 0.0f;
}

float coneMask(const CutoutFrame& frame, const Vec3& point, const Vec3& normal) {
    constexpr float topEdge = 0.2f;
    const float aboveTop = adaptsHole(frame.settings) ? saturate((point.y() - frame.holeTop()) / topEdge) : 0.0f;
    const float narrowing = frame.settings.mode == CutoutMode::Full && isGround(frame, point, normal)
                                ? 1.0f
                                : std::max(frame.coneNarrowing(), aboveTop);
    const float wide = narrowing < 1.0f ? wideCone(frame, point) : 0.0f;
    return narrowing > 0.0f ? mix(wide, tightCone(frame, point), narrowing) : wide;
}

/// Noise affects only the soft edge: where the cone is 1, so is this mask.
float noiseMask(const CutoutFrame& frame, const Vec3& point, float cone) {
    const float blotch = valueNoise(point / std::max(frame.settings.noiseSize, 1e-2f)) * frame.settings.noiseStrength;
    return saturate(1.0f + (cone - blotch) * 4.0f);
}

bool isBeforePlane(const CutoutFrame& frame, const Vec3& point) {
    return (point - frame.centre).dot(frame.planeNormal) > frame.settings.depthMargin;
}

bool isAboveKnee(const CutoutFrame& frame, const Vec3& point) { return point.y() > frame.kneeLine; }

float ownCutAmount(const CutoutFrame& frame, const Vec3& point, const Vec3& normal) {
    const CutoutMode mode = frame.settings.mode;
    if (mode == CutoutMode::Off) {
        return 0.0f;
    }
    if (mode == CutoutMode::DepthFade) {
        return frame.openness *
               (1.0f - linearStep(frame.settings.fadeNear, frame.settings.fadeFar, (point - frame.eye).norm()));
    }
    // The cheapest masks go first, because most points are not cut.
    if ((mode == CutoutMode::Full && !isAboveKnee(frame, point)) ||
        (mode != CutoutMode::Cone && !isBeforePlane(frame, point))) {
        return 0.0f;
    }
    const float cone = coneMask(frame, point, normal);
    return frame.openness * cone * (cone > 0.0f && cone < 1.0f ? noiseMask(frame, point, cone) : 1.0f);
}

} // namespace

CutoutFrame frameCutout(const CutoutSettings& settings, const Vec3& eye, const Capsule& body, float floor) {
    const Vec3 centre = body.feet + up(body.height / 2.0f);
    const Vec3 toPlayer = centre - eye;
    const float pitch = pitchOf(toPlayer);
    const float lean = pitch * smoothStep(45.0f, 85.0f, std::abs(pitch));
    constexpr float belowEye = 0.1f;
    return {.settings = settings,
            .body = body,
            .eye = eye,
            .centre = centre,
            .planeNormal = -directionOf(yawOf(toPlayer), lean),
            .kneeLine = std::min(floor + settings.kneeHeight, eye.y() - belowEye),
            // A ledge that is high enough to hide the surroundings must open with them.
            .groundTop = mix(body.feet.y() + body.height, floor + 0.9f * surroundingsHeight, settings.adaptWeight())};
}

CutoutFrame frameOfHole(const CutoutFrame& frame, const SubjectHole& hole) {
    CutoutSettings settings = frame.settings;
    settings.clearRadius = 0.0f;
    settings.playerRadius = std::max(settings.playerRadius, 0.6f * hole.body.height + 0.5f * hole.body.radius);
    settings.kneeHeight = std::min(settings.kneeHeight, hole.body.height / 3.0f);
    CutoutFrame own = frameCutout(settings, frame.eye, hole.body, hole.floor);
    own.openness = hole.openness;
    own.narrowing = hole.narrowing;
    return own;
}

CutoutMasks cutoutMasks(const CutoutFrame& frame, const Vec3& point, const Vec3& normal) {
    const float cone = coneMask(frame, point, normal);
    return {cone, isBeforePlane(frame, point) ? 1.0f : 0.0f, noiseMask(frame, point, cone),
            isAboveKnee(frame, point) ? 1.0f : 0.0f};
}

float cutAmount(const CutoutFrame& frame, const Vec3& point, const Vec3& normal) {
    float amount = ownCutAmount(frame, point, normal);
    for (const SubjectHole& hole : frame.others) {
        amount = std::max(amount, ownCutAmount(frameOfHole(frame, hole), point, normal));
    }
    return amount;
}

float actorCutAmount(const CutoutFrame& frame, const Vec3& point, const Vec3& normal) {
    if (frame.settings.mode < CutoutMode::Cone || !isBeforePlane(frame, point)) {
        return 0.0f;
    }
    const float facing = std::abs(normal.dot((point - frame.eye).normalized()));
    return frame.settings.thinActors * tightCone(frame, point) * linearStep(0.2f, 0.4f, facing);
}

bool canGrowOver(const CutoutFrame& frame, const Vec3& point, const Vec3& normal) {
    return isAboveKnee(frame, point) && isBeforePlane(frame, point) && !isGround(frame, point, normal);
}

float ditherThreshold(std::uint32_t column, std::uint32_t row, DitherPattern pattern) {
    if (pattern != DitherPattern::Bayer) {
        // Steps of the plastic number's inverse powers spread evenly in both directions; equal steps make diagonals.
        const std::uint32_t phase =
            pattern == DitherPattern::Noise ? column * 0xC13FA9A9U + row * 0x91E10DA5U : (column + row) << 29U;
        return (static_cast<float>(phase >> 24U) + 0.5f) / 256.0f;
    }
    // A 4 by 4 Bayer matrix.
    const std::uint32_t mixed = column ^ row;
    const std::uint32_t rank = ((mixed & 1U) << 3U) | ((row & 1U) << 2U) | (mixed & 2U) | ((row & 2U) >> 1U);
    return (static_cast<float>(rank) + 0.5f) / 16.0f;
}

} // namespace sightline
