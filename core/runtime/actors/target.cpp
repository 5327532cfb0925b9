#include "actors/target.h"

#include "math/tick.h"

namespace sightline {

void damageTarget(TargetState& target, float health, float damage) {
    target.damage += damage;
    target.lastHit = damage;
    target.sinceHit = 0.0f;
    target.down = target.damage >= health;
}

void tickTarget(TargetState& target) {
    constexpr float secondsDown = 2.5f;
    target.sinceHit += tickSeconds;
    if (target.down && target.sinceHit >= secondsDown) {
        target = {};
    }
}

} // namespace sightline
