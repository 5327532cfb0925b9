#include "moves/glide.h"

namespace sightline {

CharacterSettings glidingBody(CharacterSettings body, const GlideSettings& settings) {
    body.runSpeed = settings.speed;
    body.airAcceleration = settings.acceleration;
    body.turnSpeed = settings.turnSpeed;
    return body;
}

float glidingFall(float speed, const GlideSettings& settings, float gravity) {
    return std::max(easedToward(speed, -settings.fallSpeed, settings.easeTime), speed - gravity * tickSeconds);
}

void tickGlideEffects(GlideState& glide, const GlideSettings& settings, const Vec3& velocity, float turned) {
    glide.opening = saturate(glide.opening + tickSeconds / (glide.active ? std::max(settings.openTime, 1e-3f)
                                                                         : -std::max(settings.foldTime, 1e-3f)));
    if (glide.opening <= 0.0f) {
        glide = {};
        return;
    }
    constexpr float bankTime = 0.5f;
    glide.turning.approach(glide.active ? turned / std::max(settings.turnSpeed * tickSeconds, 1e-3f) : 0.0f,
                           SmoothingRate::settlingIn(bankTime));
    glide.effects = {
        settings.spread.at(glide.opening),
        std::copysign(1.0f, glide.turning.value) * settings.bank.at(std::abs(glide.turning.value)) * glide.opening,
        glide.active ? settings.particles.at(flat(velocity).norm() / std::max(settings.speed, 1e-3f)) : 0.0f};
}

} // namespace sightline
