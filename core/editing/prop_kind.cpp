#include "editing/creation.h"
#include "editing/object_edits.h"
#include "editing/placed_kind.h"
#include "project/document/outline.h"

namespace sightline {
namespace {

void listProps(const Project& project, const Stage& /*stage*/, std::vector<Placed>& placed) {
    for (const Prop& prop : project.props) {
        placed.push_back(
            {refOf(prop), {ShapeKind::Box, prop.settings.position, prop.settings.size, prop.settings.yaw}});
    }
}

void placeProp(Project& project, const Placed& placed) {
    forObject(project.props, placed.ref, [&](Prop& prop) {
        prop.settings.position = placed.shape.position;
        prop.settings.size = placed.shape.size;
        prop.settings.yaw = placed.shape.yaw;
    });
}

CreationTool propTool(PropShape shape, const char* name, const char* label, char shortcut) {
    std::string objectName = label;
    std::erase(objectName, '&');
    return {name,
            label,
            shortcut,
            shape == PropShape::StreetLight ? Gesture::ClickPlace : Gesture::DragSize,
            "add a prop",
            [=](Project& project, const Stroke& stroke) {
                return addObject(project.props, Prop{{.name = objectName, .id = stroke.id},
                                                     drawnProp(shape, stroke.from(), stroke.to())});
            }};
}

std::vector<CreationTool> propTools() {
    return {propTool(PropShape::Box, "boxProp", "Bo&x", '5'),
            propTool(PropShape::Pillar, "pillarProp", "P&illar", '6'),
            propTool(PropShape::Ramp, "rampProp", "R&amp", '7'),
            propTool(PropShape::Stairs, "stairsProp", "Stairs", '8'),
            propTool(PropShape::StreetLight, "lightProp", "Street &light", '9'),
            {"meshProp", "Mesh &file…", 0, Gesture::ChooseMesh}};
}

} // namespace

const PlacedKind propKind{.type = ObjectType::Prop,
                          .section = "Blockout",
                          .resizable = true,
                          .supportSpread = 0.35f,
                          .list = listProps,
                          .place = placeProp,
                          .tools = propTools};

CreationTool meshPropTool(const Path& file, const Vec3& size) {
    return {"meshProp", "", 0, Gesture::ClickPlace, "add a prop", [=](Project& project, const Stroke& stroke) {
                PropSettings prop = drawnProp(PropShape::MeshFile, stroke.from(), stroke.to());
                prop.file = file;
                prop.size = size;
                prop.position = toMillimetres(Vec3(stroke.from() + up(size.y() / 2.0f)));
                return addObject(project.props, Prop{{.name = toUtf8(file.stem()), .id = stroke.id}, prop});
            }};
}

} // namespace sightline
