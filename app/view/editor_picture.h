#pragma once

#include "picture/picture.h"

namespace sightline {

class Document;

/// The editor's own view of a document, with the player that `rig` watches. It has no inset yet.
[[nodiscard]] Picture editorPicture(const Document& document, const CameraPose& pose, const CameraRig& rig);

} // namespace sightline
