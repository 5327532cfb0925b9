#pragma once

#include "viewport/picture/picture.h"

namespace sightline {

class Document;

/// Returns the editor's view of a document, showing the stand-in or the take's player. `rig` is the game camera.
[[nodiscard]] Picture editorPicture(const Document& document, const View& editorView, const CameraRig& rig);

} // namespace sightline
