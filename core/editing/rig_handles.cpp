#include "editing/rig_handles.h"

#include "base/text/numbers.h"
#include "editing/palette.h"
#include "editing/volume_handles.h"
#include "project/document/outline.h"
#include "project/document/overrides.h"

namespace sightline {
namespace {

constexpr float frustumDepth = 3.0f;
constexpr float wideAspect = 16.0f / 9.0f;

const Property& fovProperty(std::string_view circle) {
    return *schemaOf<ViewSettings>().find(std::string(circle) + "fov");
}

void setFov(VolumeSettings& volume, float fov) {
    for (const std::string_view circle : {walkPrefix, runPrefix}) {
        const Property& property = fovProperty(circle);
        setOverride(volume.overrides, slotOf(property),
                    std::clamp(std::round(fov), property.range.min, property.range.max));
    }
}

void setAim(RigSettings& rig, float yaw, float pitch) {
    rig.yaw = std::round(wrapDegrees(yaw) * 10.0f) / 10.0f;
    rig.pitch = std::clamp(std::round(pitch * 10.0f) / 10.0f, -90.0f, 90.0f);
}

const VolumeSet::Entry* entryOf(const Volume& volume, const Stage& stage) {
    const auto index = stage.setup.volumes.indexOf(volume.identity.id);
    return index ? &stage.setup.volumes.entries()[*index] : nullptr;
}

CameraPose restingPose(const VolumeSettings& volume, const Stage& stage) {
    const Vec2 aim =
        restingAim(volume, volume.rig.eye, flat(volume.shape.position) + up(guideHeightOf(volume.shape) + 1.0f));
    return {volume.rig.eye, aim.x(), aim.y(),
            findOverride(volume.overrides, slotOf(fovProperty(walkPrefix)))
                .value_or(stage.setup.settings.view.camera.walk.fov)};
}

/// Returns a drag that changes one volume's settings with `edit(settings, from, to)`.
template <class Edit> Handle::Drag dragVolume(VolumeId id, const Edit& edit) {
    return [=](Project& project, const Pointer& from, const Pointer& to) {
        std::string status;
        forObject(project.volumes, {ObjectType::Volume, id},
                  [&](Volume& volume) { status = edit(volume.settings, from, to); });
        return status;
    };
}

/// Returns a drag that moves a point level, or else straight up and down, and stores it with `put(rig, point)`.
template <class Put> Handle::Drag dragPoint(VolumeId id, const Vec3& start, bool raises, const Put& put) {
    return dragVolume(id, [=](VolumeSettings& volume, const Pointer& from, const Pointer& to) {
        const Vec3 point = toMillimetres(
            raises ? Vec3(flat(start) +
                          up(to.snapped(start.y() + to.along(start, up(1.0f)) - from.along(start, up(1.0f)))))
                   : to.snappedXZ(start + to.onPlane(start.y()) - from.onPlane(start.y())));
        put(volume.rig, point);
        return formatRounded(point.x(), 2) + ", " + formatRounded(point.y(), 2) + ", " + formatRounded(point.z(), 2);
    });
}

template <class Put>
void addPointInSpace(std::vector<Handle>& handles, VolumeId id, const std::string& name, const Vec3& point,
                     const Put& put) {
    handles.push_back({"raise " + name,
                       HandleRole::AxisY,
                       {point + up(0.3f), point + up(1.5f)},
                       HandleTip::Arrow,
                       dragPoint(id, point, true, put)});
    handles.push_back({"move " + name, HandleRole::Guide, {point}, HandleTip::None, dragPoint(id, point, false, put)});
}

/// Returns the direction from the eye to where the pointer has dragged a point, across the screen.
Vec3 directionDraggedTo(const Pointer& pointer, const Vec3& eye, const Vec3& start) {
    const Ray ray = pointer.ray();
    const Vec3 forward = pointer.pose.forward();
    return (ray.at((start - pointer.pose.eye).dot(forward) / ray.direction.dot(forward)) - eye).normalized();
}

void addFixedHandles(std::vector<Handle>& handles, VolumeId id, const CameraPose& pose) {
    addPointInSpace(handles, id, "the eye", pose.eye, [](RigSettings& rig, const Vec3& point) { rig.eye = point; });
    const Vec3 middle = pose.eye + pose.forward() * frustumDepth;
    handles.push_back({"aim the camera",
                       HandleRole::Guide,
                       {middle},
                       HandleTip::None,
                       dragVolume(id, [=](VolumeSettings& volume, const Pointer&, const Pointer& to) {
                           const Vec3 direction = directionDraggedTo(to, pose.eye, middle);
                           setAim(volume.rig, to.snapped(yawOf(direction), snapAngle),
                                  to.snapped(pitchOf(direction), snapAngle));
                           return "Yaw " + formatRounded(*volume.rig.yaw, 0) + "°, pitch " +
                                  formatRounded(*volume.rig.pitch, 0) + "°";
                       })});
    const Vec3 corner = pose.eye + pose.directionThrough({1.0f, 1.0f}, wideAspect) * frustumDepth;
    handles.push_back({"set the field of view",
                       HandleRole::Corner,
                       {corner},
                       HandleTip::None,
                       dragVolume(id, [=](VolumeSettings& volume, const Pointer&, const Pointer& to) {
                           const float angle = std::acos(
                               std::clamp(directionDraggedTo(to, pose.eye, corner).dot(pose.forward()), 0.1f, 1.0f));
                           const float fov = 2.0f * degrees(std::atan(std::tan(angle) / std::hypot(1.0f, wideAspect)));
                           setFov(volume, fov);
                           return "Field of view " + formatRounded(fov, 0) + "°";
                       })});
}

void addRailHandles(std::vector<Handle>& handles, VolumeId id, const std::vector<Vec3>& points) {
    for (std::size_t index = 0; index < points.size(); ++index) {
        const auto at = static_cast<std::ptrdiff_t>(index);
        addPointInSpace(handles, id, "rail point " + std::to_string(index + 1), points[index],
                        [index](RigSettings& rig, const Vec3& point) { rig.rail[index] = point; });
        handles.back().remove = [id, at](Project& project) {
            forObject(project.volumes, {ObjectType::Volume, id},
                      [&](Volume& volume) { volume.settings.rig.rail.erase(volume.settings.rig.rail.begin() + at); });
        };
        if (index + 1 < points.size()) {
            const Vec3 between = mix(points[index], points[index + 1], 0.5f);
            handles.push_back({"add rail point " + std::to_string(index + 2),
                               HandleRole::NewCorner,
                               {between},
                               HandleTip::None,
                               dragPoint(id, between, false, [at](RigSettings& rig, const Vec3& point) {
                                   rig.rail.insert(rig.rail.begin() + at + 1, point);
                               })});
        }
    }
}

/// Joins places along the middle of the volume to where the eye is for a player who stands there.
void drawRailTies(Overlay& overlay, const VolumeSet::Entry& entry, const Stage& stage) {
    constexpr int ties = 8;
    const VolumeShape& shape = entry.settings.shape;
    const Vec3 along =
        shape.size.x() >= shape.size.z() ? Vec3(shape.size.x(), 0.0f, 0.0f) : Vec3(0.0f, 0.0f, shape.size.z());
    for (int tie = 0; tie < ties; ++tie) {
        const Vec3 middle = shape.toWorld(along * ((static_cast<float>(tie) + 0.5f) / ties - 0.5f));
        const auto hit = stage.scene->castRay({middle, up(-1.0f), shape.size.y() / 2.0f});
        const Vec3 floor = hit ? hit->point : Vec3(flat(middle) + up(guideHeightOf(shape)));
        overlay.lines.push_back(
            {floor, startPlacedCamera(entry, {floor + up(1.0f), floor}).eye, {faded(guideColour, 0.7f), 1.2f, 5.0f}});
        overlay.dots.push_back({floor, guideColour, 5.0f});
    }
}

void drawRail(Overlay& overlay, const Rail& rail, const Pen& pen) {
    const int steps = std::clamp(static_cast<int>(rail.length() * 2.0f), 8, 2000);
    Polyline curve;
    for (int step = 0; step <= steps; ++step) {
        curve.push_back(rail.at(rail.length() * static_cast<float>(step) / static_cast<float>(steps)));
    }
    overlay.addPath(curve, pen);
}

} // namespace

std::vector<Handle> rigHandles(const Volume& volume, const Stage& stage) {
    std::vector<Handle> handles;
    const VolumeSet::Entry* entry = entryOf(volume, stage);
    if (volume.settings.rig.kind == RigKind::Fixed && entry != nullptr) {
        addFixedHandles(handles, entry->id, restingPose(entry->settings, stage));
    } else if (volume.settings.rig.kind == RigKind::Rail) {
        addRailHandles(handles, volume.identity.id, volume.settings.rig.rail);
    }
    return handles;
}

void drawRig(Overlay& overlay, const Volume& volume, const OverlayContext& context, bool selected) {
    const VolumeSet::Entry* entry = entryOf(volume, context.stage);
    if (entry == nullptr || context.isGameView) {
        return;
    }
    const VolumeSettings& settings = entry->settings;
    const Vec3 middle = flat(settings.shape.position) + up(guideHeightOf(settings.shape));
    const Pen pen{faded(guideColour, selected ? 1.0f : 0.6f), selected ? 3.0f : 2.0f, 0.0f, selected};
    if (settings.rig.kind == RigKind::Fixed && (settings.rig.eye - context.eye).norm() > 0.5f) {
        overlay.addFrustum(restingPose(settings, context.stage), pen.colour, selected ? frustumDepth : 1.3f);
    } else if (settings.rig.kind == RigKind::Rail) {
        drawRail(overlay, entry->rail, pen);
    }
    if (!selected) {
        return;
    }
    if (settings.rig.kind == RigKind::Rail) {
        drawRailTies(overlay, *entry, context.stage);
    }
    for (const Subject& subject : context.stage.subjectsAsPlaced) {
        if (std::ranges::count(settings.frame, subject.id) > 0) {
            overlay.lines.push_back({middle, subject.centre(), {pen.colour, 1.5f, 5.0f, true}});
            overlay.addCircle(subject.centre(), subject.framedRadius(), pen);
        }
    }
}

void fixCamera(VolumeSettings& volume, const CameraPose& pose) {
    volume.rig.kind = RigKind::Fixed;
    volume.rig.eye = toMillimetres(pose.eye);
    setAim(volume.rig, pose.yaw, pose.pitch);
    setFov(volume, pose.fov);
}

void setRail(VolumeSettings& volume, const std::vector<Vec3>& floorPoints) {
    volume.rig.kind = RigKind::Rail;
    volume.rig.rail.clear();
    for (const Vec3& point : floorPoints) {
        volume.rig.rail.push_back(toMillimetres(Vec3(point + up(drawnRailHeight))));
    }
}

} // namespace sightline
