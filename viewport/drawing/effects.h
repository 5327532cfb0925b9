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
enum class Pass : std::uint8_t { Shadow, Sky, Plain, Sliced, Cut, UsualCut, ShowMask, Mask, OverlayHidden, Overlay };

[[nodiscard]] Qt3DRender::QFilterKey* makePassKey(Pass pass);

/// Each effect has a technique for each `Quality`, by its number.
[[nodiscard]] Qt3DRender::QFilterKey* makeQualityKey(int quality);

/// One look, with and without the cutout.
struct SceneryEffect {
    Qt3DRender::QEffect* whole;
    Qt3DRender::QEffect* cut;
};

/// The shaders. The root owns them, because a shared node would otherwise die with its first user.
struct Effects {
    explicit Effects(Qt3DCore::QNode* root);

    Qt3DRender::QEffect* sky;
    SceneryEffect gridded;
    SceneryEffect textured;
    SceneryEffect holed;
    Qt3DRender::QEffect* cap;
    Qt3DRender::QEffect* figure;
    Qt3DRender::QEffect* overlay;
};

[[nodiscard]] Qt3DRender::QMaterial* makeMaterial(Qt3DRender::QEffect* effect,
                                                  std::initializer_list<std::pair<const char*, QVariant>> parameters);

} // namespace sightline
