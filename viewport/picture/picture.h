#pragma once

#include "picture/overlay.h"
#include "stage/stage.h"

#include <QRect>

namespace sightline {

struct View {
    CameraPose pose;
    std::optional<CutoutFrame> cutout{};
    bool isEditors = false;       ///< It leaves out what the designer has hidden.
    std::optional<float> slice{}; ///< Nothing above this height is drawn.
};

enum class FigureKind : std::uint8_t { Player, Target };

struct Figure {
    FigureKind kind = FigureKind::Player;
    Capsule body;
    float yaw = 0.0f;
    float fall = 0.0f;   ///< From standing (0) to flat on its back (1).
    float flash = 0.0f;  ///< From 0 to 1, after a hit.
    bool hidden = false; ///< In the editor's view.
};

enum class Paint : std::uint8_t {
    Lit,
    PlayerMask,  ///< The player above the knee in white, and all else black.
    PlayerAlone, ///< The same with nothing in the way.
};

/// All that one frame shows besides the level and props.
struct Picture {
    View main;
    std::optional<View> inset{};
    std::vector<Figure> figures{};
    Overlay overlay{}; ///< In the main view only.
    Paint paint = Paint::Lit;
};

/// Where the inset lies in a picture of this size.
[[nodiscard]] QRect insetRect(QSize picture);

/// The player and the targets. Targets without a state are unhurt.
[[nodiscard]] std::vector<Figure> figuresOf(const Project& project, const Vec3& player, float playerYaw,
                                            std::span<const TargetState> targets = {});

[[nodiscard]] View gameView(const CharacterSettings& character, const CutoutSettings& cutout, const CameraView& camera);
[[nodiscard]] View gameView(const CharacterSettings& character, const CameraRig& rig);

} // namespace sightline
