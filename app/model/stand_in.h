#pragma once

#include "math/vec.h"

namespace sightline {

class Document;

/// Puts the stand-in at a place and makes sure that it shows: play and replay stop, and a roof above it is sliced off.
void showStandInAt(Document& document, const Vec3& feet, float yaw, bool runs = false);

} // namespace sightline
