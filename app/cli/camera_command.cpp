#include "cli/inputs.h"
#include "paths/player_path.h"
#include "text/encoding.h"
#include "text/numbers.h"

#include <fmt/core.h>

namespace sightline {
namespace {

Result<void> printCameraPath(const Arguments& arguments) {
    const std::string file = arguments.one("--path");
    const auto path =
        readTextFile(pathFromText(file)).and_then([&](const std::string& text) { return parsePlayerPath(text, file); });
    if (!path) {
        return fail(path.error());
    }
    return openStage(arguments).map([&](const OpenedStage& opened) {
        const std::vector<CameraView> views = runCamera(opened.stage, *path);
        fmt::print("t,centre_x,centre_z,circle_yaw,radius,eye_x,eye_y,eye_z,yaw,pitch,fov\n");
        for (std::size_t row = 0; row < views.size(); ++row) {
            const CameraView& view = views[row];
            const CameraPose& pose = view.pose;
            std::string line = fmt::format("{}", (*path)[row].time);
            for (const float value : {view.centre.x(), view.centre.z(), view.circleYaw, view.radius, pose.eye.x(),
                                      pose.eye.y(), pose.eye.z(), pose.yaw, pose.pitch, pose.fov}) {
                line += "," + formatRounded(value, 6);
            }
            fmt::print("{}\n", line);
        }
    });
}

} // namespace

Command cameraCommand() {
    return {"camera", "Run the camera over a logged player path and print its path as CSV",
            "sightline camera yard.sightline --path run.csv --set camera.walk.radius=2",
            projectParameters(
                {{"--path", "Columns t,x,y,z at any rate, and optionally grounded", ParameterKind::Required, "CSV"}}),
            printCameraPath};
}

} // namespace sightline
