#pragma once

#include "simulation/cutout/visibility.h"
#include "viewport/picture/actor_instances.h"
#include "viewport/picture/cutout_pictures.h"
#include "viewport/surface/snapshot.h"

namespace sightline {

inline constexpr QSize pictureSize(320, 180);

[[nodiscard]] inline Picture gamePicture(const Project& project, const Stage& stage, const Vec3& feet, float yaw,
                                         float pitch) {
    Stage tuned = stage;
    tuned.setup.settings = project.game;
    return {.main = gameView(project.game.character, rigAtRest(tuned, feet, yaw, pitch)),
            .instances = actorInstances(stage, feet, yaw)};
}

[[nodiscard]] inline bool isRed(QRgb pixel) {
    return qRed(pixel) > 50 && qRed(pixel) > 2 * qGreen(pixel) && qRed(pixel) > 2 * qBlue(pixel);
}

[[nodiscard]] inline bool isRedAt(const QImage& image, const CameraPose& pose, const Vec3& point) {
    const Vec3 projected = pose.project(point, 16.0f / 9.0f);
    return isRed(image.pixel(static_cast<int>((projected.x() + 1.0f) * 160.0f),
                             static_cast<int>((1.0f - projected.y()) * 90.0f)));
}

} // namespace sightline
