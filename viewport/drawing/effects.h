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

/// The render passes. A frame graph leaf draws every entity that has a shader for the leaf's pass. `UsualCut` is a
/// faster `Cut` for the default cutout: full mode with Bayer dithering, and only the player's hole.
enum class Pass : std::uint8_t { Shadow, Sky, Plain, Sliced, Cut, UsualCut, ShowMask, Mask, OverlayHidden, Overlay };

[[nodiscard]] Qt3DRender::QFilterKey* makePassKey(Pass pass);

/// Returns the key that selects a technique. Each effect has one for each `Quality` value.
[[nodiscard]] Qt3DRender::QFilterKey* makeQualityKey(int quality);

/// The effects for one kind of surface, without and with the cutout.
struct SceneryEffect {
    Qt3DRender::QEffect* uncut;
    Qt3DRender::QEffect* cut;
};

/// All the effects. The root entity owns them, because Qt 3D would otherwise delete a shared node with its first user.
struct Effects {
    explicit Effects(Qt3DCore::QNode* root);

    Qt3DRender::QEffect* sky;
    SceneryEffect gridded;
    SceneryEffect textured;
    SceneryEffect alphaMasked;
    Qt3DRender::QEffect* cap;
    Qt3DRender::QEffect* actor;
    Qt3DRender::QEffect* overlay;
};

[[nodiscard]] Qt3DRender::QMaterial* makeMaterial(Qt3DRender::QEffect* effect,
                                                  std::initializer_list<std::pair<const char*, QVariant>> parameters);

} // namespace sightline
