#pragma once

#include "editing/overlay.h"
#include "simulation/stage/stage.h"

#include <QRect>

namespace sightline {

/// The role of a view, used to hide objects from some views only. `GameA` is the A side of an A/B comparison.
enum class ViewLayer : std::uint8_t { Game, Editor, GameA };

[[nodiscard]] constexpr int layerMask(ViewLayer layer) { return 1 << static_cast<int>(layer); }

/// The cutout mask that a debug view displays.
enum class ShownMask : std::uint8_t { Cone, Depth, Noise, Stump, Product };

enum class Quality : std::uint8_t { Low, Medium, High };

/// One camera's view of the stage.
struct View {
    CameraPose pose;
    std::optional<CutoutFrame> cutout{};
    ViewLayer layer = ViewLayer::Game;
    std::optional<float> slice{};    ///< Geometry above this height is not drawn.
    std::optional<ShownMask> mask{}; ///< If set, surfaces are tinted by this mask instead of being cut.
    float orthoHeight = 0.0f; ///< The metres from the bottom of an orthographic view to its top, or 0 for perspective.
    std::shared_ptr<const Overlay> effects{}; ///< The game's own steam, blasts, trails and blob shadows.
};

/// The kinds from `Target` on are actors.
enum class MeshKind : std::uint8_t { Player, LeftWing, RightWing, Target, Pickup, Boulder, Turtle, TurtleHead };

/// One mesh of the player or of an actor, posed for a frame.
struct MeshInstance {
    MeshKind kind = MeshKind::Player;
    Capsule body;
    float yaw = 0.0f;
    Eigen::Affine3f pose = Eigen::Affine3f::Identity(); ///< A local transform, applied before the yaw.
    float flash = 0.0f;                                 ///< The strength of the white hit flash, from 0 to 1.
    int hiddenIn = 0;                                   ///< The bit mask of the `ViewLayer`s that do not draw it.
    float stride = 0.0f;                                ///< The limbs' swing angle in radians.
    std::optional<std::size_t> actor{};                 ///< The actor's index, or std::nullopt for the player.
    std::shared_ptr<const Level> model{}; ///< A character's file, which is drawn in place of the kind's mesh.
    Pose joints{};                        ///< The model's pose.
};

enum class RenderMode : std::uint8_t {
    Lit,
    PlayerMask,  ///< The player above the knee is white, and everything else is black.
    PlayerAlone, ///< Like `PlayerMask`, but only the player is drawn.
    Distance,    ///< Each pixel's 24 bits hold its distance from the eye in millimetres, or 0 for the sky.
};

/// A small captioned view that is drawn over the main one.
struct Inset {
    View view;
    std::string caption;
};

/// Everything that one frame shows, apart from the level and the props.
struct Picture {
    View main;
    std::vector<Inset> insets{};
    bool insetsFillFrame = false; ///< If true, the insets tile the frame and the main view is not drawn.
    std::vector<MeshInstance> instances{};
    Overlay overlay{}; ///< It is drawn in the main view only.
    RenderMode renderMode = RenderMode::Lit;
    Quality quality = Quality::Medium;
    bool insetsInColumn = false;    ///< They stack along the right edge, which leaves the player in view.
    Vec2 insetPlace = Vec2::Ones(); ///< Where they are, from (0, 0) at the top left to (1, 1) at the bottom right.
    bool insetsCanClose = false;
};

/// Returns each inset's 16:9 rectangle in a frame of this size.
[[nodiscard]] std::vector<QRect> insetRects(const Picture& picture, QSize size);

/// Returns the rectangle of the button that hides the insets, above the last one's corner.
[[nodiscard]] QRect insetCloseButton(const QRect& inset, qreal pixelRatio);

/// Returns the height above which a view leaves out the back of one-sided faces. The editor's own view draws them all.
[[nodiscard]] float backFaceLimit(const View& view, const Stage& stage);

/// Returns the game camera's view, with its cutout. `camera` may be interpolated between the rig's ticks.
[[nodiscard]] View gameView(const CharacterSettings& character, const CameraRig& rig, const CameraView& camera);
[[nodiscard]] View gameView(const CharacterSettings& character, const CameraRig& rig);

} // namespace sightline
