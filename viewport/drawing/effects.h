#pragma once

#include <QString>

#include <cstdint>
#include <initializer_list>
#include <map>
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
enum class Pass : std::uint8_t {
    Shadow,
    Sky,       ///< It resets a view's colour and depth.
    SkyBehind, ///< It fills what the surfaces left, which is faster.
    Plain,
    Sliced,
    Cut,
    UsualCut,
    ShowMask,
    Mask,
    Finish,
    Blended,
    Effects,
    OverlayFills,
    OverlayHidden,
    Overlay
};

[[nodiscard]] Qt3DRender::QFilterKey* makePassKey(Pass pass);

/// Returns the key that selects a technique. Each effect has one for each `Quality` value.
[[nodiscard]] Qt3DRender::QFilterKey* makeQualityKey(int quality);

/// What a surface's shader has to do.
struct SurfaceFeatures {
    bool textured = false;
    bool alphaMasked = false;
    bool blended = false;
    bool glows = false; ///< It is unlit or emissive.
    bool glowsByTexture = false;
    bool cut = false;
};

/// All the effects. The root entity owns them, because Qt 3D would otherwise delete a shared node with its first user.
/// Qt 3D compiles every shader in the scene, so an effect is made when it is first asked for.
class Effects {
public:
    explicit Effects(Qt3DCore::QNode* root) : root_(root) {}

    /// This one is for a triangle that covers the view. It draws the sky, and finishes the picture.
    [[nodiscard]] Qt3DRender::QEffect* screen() const;
    [[nodiscard]] Qt3DRender::QEffect* scenery(const SurfaceFeatures& features) const;
    [[nodiscard]] Qt3DRender::QEffect* cap() const;
    [[nodiscard]] Qt3DRender::QEffect* figure(bool textured) const;
    [[nodiscard]] Qt3DRender::QEffect* overlay() const;
    [[nodiscard]] Qt3DRender::QEffect* gameEffects() const;

private:
    struct PassDescription;

    [[nodiscard]] Qt3DRender::QEffect* findOrCreate(std::initializer_list<PassDescription> passes) const;

    Qt3DCore::QNode* root_;
    mutable std::map<QByteArray, Qt3DRender::QEffect*> made_;
};

[[nodiscard]] Qt3DRender::QMaterial* makeMaterial(Qt3DRender::QEffect* effect,
                                                  std::initializer_list<std::pair<const char*, QVariant>> parameters);

} // namespace sightline
