#include "editing/volume_handles.h"

#include "base/text/numbers.h"
#include "project/document/outline.h"
#include "project/document/overrides.h"
#include "project/document/presets.h"

namespace sightline {
namespace {

template <class Change> void changeVolume(Project& project, VolumeId id, const Change& change) {
    forSelected<Volume>(project, {{ObjectType::Volume, id}}, [&](Volume& volume) { change(volume.settings); });
}

std::vector<Vec2>& pointsOf(VolumeSettings& volume, bool isOutline) {
    return isOutline ? volume.shape.outline : volume.line;
}

/// Adds a handle on each point, and one between each pair that inserts a point.
void addPointHandles(std::vector<Handle>& handles, const Volume& volume, bool isOutline) {
    const VolumeId id = volume.identity.id;
    const VolumeShape& shape = volume.settings.shape;
    const std::vector<Vec2>& points = isOutline ? shape.outline : volume.settings.line;
    const float height = guideHeightOf(shape);
    const auto inWorld = [&](const Vec2& point) { return Vec3(flat(shape.toWorld(fromXZ(point, 0.0f))) + up(height)); };
    const auto change = [id, isOutline](Project& project, const auto& edit) {
        changeVolume(project, id, [&](VolumeSettings& settings) {
            edit(pointsOf(settings, isOutline), settings.shape);
            if (isOutline) {
                centreOnOutline(settings);
            }
        });
    };
    const auto dragOf = [change](const Vec3& start, std::size_t index, bool adds) -> Handle::Drag {
        return [=](Project& project, const Pointer& from, const Pointer& to) {
            const Vec3 moved = to.snappedXZ(start + to.onPlane(start.y()) - from.onPlane(start.y()));
            change(project, [&](std::vector<Vec2>& list, const VolumeShape& space) {
                const auto at = list.begin() + static_cast<std::ptrdiff_t>(index);
                *(adds ? list.insert(at, Vec2::Zero()) : at) = toMillimetres(toXZ(space.toLocal(moved)));
            });
            return formatRounded(moved.x(), 2) + ", " + formatRounded(moved.z(), 2);
        };
    };
    const std::string what = isOutline ? "corner " : "line point ";
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Vec3 point = inWorld(points[index]);
        handles.push_back({"move " + what + std::to_string(index + 1),
                           isOutline ? HandleRole::Corner : HandleRole::Guide,
                           {point},
                           HandleTip::None,
                           dragOf(point, index, false),
                           [change, index](Project& project) {
                               change(project, [&](std::vector<Vec2>& list, const VolumeShape&) {
                                   list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
                               });
                           }});
        if (isOutline || index + 1 < points.size()) {
            const Vec3 between = mix(point, inWorld(points[(index + 1) % points.size()]), 0.5f);
            handles.push_back({"add " + what + std::to_string(index + 2),
                               HandleRole::NewCorner,
                               {between},
                               HandleTip::None,
                               dragOf(between, index + 1, true)});
        }
    }
}

Handle fixedYawHandle(const Volume& volume) {
    const VolumeShape& shape = volume.settings.shape;
    const Vec3 start = flat(shape.position) + up(guideHeightOf(shape));
    const Vec3 tip = start + forwardOf(volume.settings.fixedYaw) * std::max(0.4f * toXZ(shape.size).minCoeff(), 2.0f);
    return {"turn the fixed yaw",
            HandleRole::Guide,
            {mix(start, tip, 0.4f), tip},
            HandleTip::Arrow,
            [id = volume.identity.id, start](Project& project, const Pointer&, const Pointer& to) {
                const float yaw = to.snapped(std::round(yawOf(to.onPlane(start.y()) - start)), snapAngle);
                changeVolume(project, id, [&](VolumeSettings& settings) { settings.fixedYaw = yaw; });
                return formatRounded(yaw, 0) + "°";
            }};
}

Handle pointHandle(const Volume& volume, const Stage& stage, const ViewFilter& filter) {
    const Vec3 start = volume.settings.point;
    return {"move the point of interest",
            HandleRole::Guide,
            {start},
            HandleTip::None,
            [id = volume.identity.id, start, filter, &stage](Project& project, const Pointer&, const Pointer& to) {
                const auto surface = pickSurface(stage, filter, to.ray());
                const Vec3 point = toMillimetres(surface ? surface->point : to.atDepthOf(start));
                changeVolume(project, id, [&](VolumeSettings& settings) { settings.point = point; });
                return "Height " + inMetres(point.y());
            }};
}

const Property& circleProperty(bool run, const std::string& word) {
    return *schemaOf<ViewSettings>().find(std::string(run ? runPrefix : walkPrefix) + word);
}

float roundedValue(const Property& property, float value) {
    return std::clamp(std::round(value * 100.0f) / 100.0f, property.range.min, property.range.max);
}

} // namespace

float guideHeightOf(const VolumeShape& shape) {
    return shape.kind == ShapeKind::Sphere ? shape.position.y()
                                           : baseCentre(shape).y() + std::min(volumeSinkDepth, shape.size.y() / 2.0f);
}

void centreOnOutline(VolumeSettings& volume) {
    const Vec2 middle = boundsOf(volume.shape.outline).center();
    volume.shape.position = toMillimetres(volume.shape.toWorld(fromXZ(middle, 0.0f)));
    for (const bool isOutline : {true, false}) {
        for (Vec2& point : pointsOf(volume, isOutline)) {
            point = toMillimetres(Vec2(point - middle));
        }
    }
    sizeFromOutline(volume.shape);
}

std::vector<Handle> volumeHandles(const Volume& volume, const Stage& stage, const ViewFilter& filter) {
    std::vector<Handle> handles;
    if (volume.settings.shape.kind == ShapeKind::Prism) {
        addPointHandles(handles, volume, true);
    }
    if (volume.settings.heading == Heading::Line) {
        addPointHandles(handles, volume, false);
    } else if (volume.settings.heading == Heading::Fixed) {
        handles.push_back(fixedYawHandle(volume));
    } else if (volume.settings.heading == Heading::Point) {
        handles.push_back(pointHandle(volume, stage, filter));
    }
    return handles;
}

Handle rimHandle(bool run, const Vec3& centre, float radius, std::optional<VolumeId> source) {
    return {run ? "set the run radius" : "set the walk radius", run ? HandleRole::RunRim : HandleRole::WalkRim,
            ringOf(centre, radius), HandleTip::None, [=](Project& project, const Pointer&, const Pointer& to) {
                return setViewValue(project, source, circleProperty(run, "radius"),
                                    to.snapped((to.onPlane(centre.y()) - centre).norm(), 0.25f));
            }};
}

std::string setViewValue(Project& project, std::optional<VolumeId> source, const Property& property, float value) {
    value = roundedValue(property, value);
    if (source) {
        forEachSelected(project, {{ObjectType::Volume, *source}, {ObjectType::State, *source}},
                        [&]<class Object>(Object& object) {
                            if constexpr (HasOverrides<Object>) {
                                setOverride(overridesOf(object), slotOf(property), value);
                            }
                        });
    } else {
        Schema<ViewSettings>::set(project.game.view, property, {value});
    }
    return property.label() + " " + inMetres(value) +
           (source ? " in " + nameOfVolume(project, *source) : ", the base value");
}

void useView(Project& project, const Selection& selection, const CameraPose& pose, float distance, bool walk,
             bool run) {
    forSelected<Volume>(project, selection,
                        [&](Volume& volume) { volume.settings.fixedYaw = std::round(wrapDegrees(pose.yaw)); });
    for (const bool onRun : {false, true}) {
        if (!(onRun ? run : walk)) {
            continue;
        }
        for (const auto& [word, seen] : {std::pair("distance", distance), {"pitch", pose.pitch}, {"fov", pose.fov}}) {
            const Property& property = circleProperty(onRun, word);
            const float value = roundedValue(property, seen);
            forEachSelected(project, selection, [&]<class Object>(Object& object) {
                if constexpr (HasOverrides<Object>) {
                    setOverride(overridesOf(object), slotOf(property), value);
                }
            });
            if (!hasOverriders(selection)) {
                Schema<ViewSettings>::set(project.game.view, property, {value});
            }
        }
    }
}

} // namespace sightline
