#pragma once

#include "picture/picture.h"

namespace sightline {

class Document;

enum class GameShown : std::uint8_t { Not, Inset, Large };

/// The editor's view of a document: the stand-in or the take's moment, with `rig` as the game's camera.
[[nodiscard]] Picture editorPicture(const Document& document, const CameraPose& pose, const CameraRig& rig,
                                    GameShown game);

} // namespace sightline
