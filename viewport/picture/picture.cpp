#include "picture/picture.h"

namespace sightline {

QRect insetRect(QSize picture) {
    const int margin = picture.height() / 50;
    const int width = std::max(std::min(picture.width() * 34 / 100, picture.height() * 8 / 10), 16);
    const int height = width * 9 / 16;
    return {picture.width() - width - margin, picture.height() - height - margin, width, height};
}

std::vector<Figure> figuresOf(const Project& project, const Vec3& player, float playerYaw,
                              std::span<const TargetState> targets) {
    std::vector<Figure> figures{{FigureKind::Player, project.game.character.bodyAt(player), playerYaw}};
    for (std::size_t index = 0; index < project.actors.size(); ++index) {
        const Actor& actor = project.actors[index];
        const TargetState state = index < targets.size() ? targets[index] : TargetState();
        figures.push_back({FigureKind::Target, TargetSettings{actor.position}.body(), actor.yaw,
                           state.down ? smoothStep(0.0f, 0.3f, state.sinceHit) : 0.0f,
                           1.0f - linearStep(0.05f, 0.2f, state.sinceHit)});
    }
    return figures;
}

View gameView(const CharacterSettings& character, const CutoutSettings& cutout, const CameraView& camera) {
    return {camera.pose, frameCutout(cutout, camera.pose.eye, character.bodyAt(camera.player), camera.kneeFloor)};
}

View gameView(const CharacterSettings& character, const CameraRig& rig) {
    return gameView(character, rig.mixed.cutout, rig.camera.view);
}

} // namespace sightline
