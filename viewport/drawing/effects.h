#pragma once

#include <QString>

#include <cstdint>
#include <initializer_list>
#include <utility>

class QVariant;

namespace Qt3DCore {
class QNode;
}

namespace Qt3DRender {
class QEffect;
class QFilterKey;
class QMaterial;
} // namespace Qt3DRender

namespace sightline {

/// A frame graph leaf draws every entity that has a shader for its pass.
enum class Pass : std::uint8_t { Sky, Plain, Sliced, Cut, Mask, OverlayHidden, Overlay };

[[nodiscard]] Qt3DRender::QFilterKey* makePassKey(Pass pass);

/// The shaders. The root owns them, because a shared node would otherwise die with its first user.
struct Effects {
    explicit Effects(Qt3DCore::QNode* root);

    Qt3DRender::QEffect* sky;
    Qt3DRender::QEffect* gridded;
    Qt3DRender::QEffect* textured;
    Qt3DRender::QEffect* figure;
    Qt3DRender::QEffect* overlay;
};

[[nodiscard]] Qt3DRender::QMaterial* makeMaterial(Qt3DRender::QEffect* effect,
                                                  std::initializer_list<std::pair<const char*, QVariant>> parameters);

} // namespace sightline
