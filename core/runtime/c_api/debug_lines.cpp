#include "c_api/handles.h"

using namespace sightline;

namespace {

constexpr std::size_t ringSides = 24;

Vec3 ringPoint(std::size_t corner) { return forwardOf(360.0f * static_cast<float>(corner) / ringSides); }

struct LineDrawer {
    sl_draw_line draw;
    void* user;

    void line(const Vec3& from, const Vec3& to, int32_t kind) const { draw(user, toC(from), toC(to), kind); }

    /// Draws a loop at the bottom and one at the top, joined by four or more vertical lines.
    template <class PointAt> void cage(std::size_t corners, float height, int32_t kind, const PointAt& pointAt) const {
        for (std::size_t corner = 0; corner < corners; ++corner) {
            const Vec3 from = pointAt(corner);
            const Vec3 to = pointAt((corner + 1) % corners);
            line(from, to, kind);
            if (height > 0.0f) {
                line(from + up(height), to + up(height), kind);
            }
            if (height > 0.0f && (corners != ringSides || corner % 6 == 0)) {
                line(from, from + up(height), kind);
            }
        }
    }

    void body(const Capsule& capsule) const {
        cage(ringSides, capsule.height, SL_LINE_BODY,
             [&](std::size_t corner) { return Vec3(capsule.feet + ringPoint(corner) * capsule.radius); });
    }

    void shape(const VolumeShape& volume, int32_t kind) const {
        const Vec3 half = volume.size / 2.0f;
        const auto placed = [&](const Vec3& unit) { return volume.toWorld(unit.cwiseProduct(half)); };
        if (volume.kind == ShapeKind::Prism) {
            cage(volume.outline.size(), volume.size.y(), kind,
                 [&](std::size_t corner) { return volume.toWorld(fromXZ(volume.outline[corner], -half.y())); });
        } else if (volume.kind == ShapeKind::Box) {
            cage(4, volume.size.y(), kind, [&](std::size_t corner) {
                return placed(ringPoint(6 * corner + 3) * std::numbers::sqrt2_v<float> - up(1.0f));
            });
        } else if (volume.kind == ShapeKind::Cylinder) {
            cage(ringSides, volume.size.y(), kind,
                 [&](std::size_t corner) { return placed(ringPoint(corner) - up(1.0f)); });
        } else {
            for (int axis = 0; axis < 3; ++axis) {
                cage(ringSides, 0.0f, kind, [&](std::size_t corner) {
                    return placed(Vec3::Unit(axis) * ringPoint(corner).x() +
                                  Vec3::Unit((axis + 1) % 3) * ringPoint(corner).z());
                });
            }
        }
    }
};

} // namespace

void sl_camera_draw(const sl_camera* camera, sl_draw_line draw, void* user) noexcept {
    if (camera == nullptr || draw == nullptr) {
        return;
    }
    const LineDrawer drawer{draw, user};
    const CameraView& view = camera->camera.view();
    drawer.cage(ringSides, 0.0f, SL_LINE_CIRCLE,
                [&](std::size_t corner) { return Vec3(view.centre + ringPoint(corner) * view.radius); });
    drawer.line(view.centre, view.centre + forwardOf(view.circleYaw) * view.radius, SL_LINE_CIRCLE);
    const CutoutFrame frame = camera->cutout();
    drawer.cage(ringSides, 0.0f, SL_LINE_CUTOUT, [&](std::size_t corner) {
        return Vec3(frame.centre +
                    (view.pose.right() * ringPoint(corner).x() + view.pose.upward() * ringPoint(corner).z()) *
                        frame.coneRadius());
    });
    const ArmState& arm = camera->camera.rig().arm;
    for (const Feeler& feeler : arm.feelers) {
        drawer.line(arm.chest + feeler.from, arm.chest + feeler.to,
                    feeler.isBlocked ? SL_LINE_BLOCKED_FEELER : SL_LINE_FEELER);
    }
    for (const VolumeSet::Entry& entry : camera->data->setup().volumes.entries()) {
        if (!entry.settings.state && !entry.deleted) {
            drawer.shape(entry.settings.shape,
                         sl_camera_volume_weight(camera, entry.id) > 0.01f ? SL_LINE_ACTIVE_VOLUME : SL_LINE_VOLUME);
        }
    }
}

void sl_shot_draw(const sl_shot* shot, sl_draw_line draw, void* user) noexcept {
    for (uint32_t index = 0;
         shot != nullptr && draw != nullptr && index < std::min<uint32_t>(shot->segment_count, SL_MOST_SEGMENTS);
         ++index) {
        draw(user, shot->segments[index].from, shot->segments[index].to, SL_LINE_TRACE + shot->segments[index].kind);
    }
}

void sl_game_draw(const sl_game* game, sl_draw_line draw, void* user) noexcept {
    if (game == nullptr || draw == nullptr) {
        return;
    }
    const LineDrawer drawer{draw, user};
    drawer.body(game->settings.in(*game->data).character.bodyAt(game->state.character.feet));
    for (const ActorState& actor : game->state.actors) {
        if (!actor.removed) {
            drawer.body(actor.body());
        }
    }
}
