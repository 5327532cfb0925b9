#pragma once

#include "actors/actor.h"

namespace sightline {

void damageTarget(TargetState& target, float health, float damage);
void tickTarget(TargetState& target);

} // namespace sightline
