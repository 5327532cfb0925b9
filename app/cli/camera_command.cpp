#include "base/text/encoding.h"
#include "base/text/numbers.h"
#include "cli/log_options.h"
#include "cli/outputs.h"
#include "project/takes/capture_file.h"
#include "simulation/replay/logged_path.h"

#include <fmt/format.h>

namespace sightline {
namespace {

Result<void> printCameraPath(const Arguments& arguments) {
    const std::string file = arguments.one("--path");
    if (isCaptureFile(pathFromUtf8(file))) {
        return fail(file, "", "this is a capture, which has more than a path. Run it with sightline replay.");
    }
    const auto text = readTextFile(pathFromUtf8(file));
    const auto opened = text.and_then([&](const std::string&) { return openStage(arguments); });
    if (!opened) {
        return fail(opened.error());
    }
    return readLoggedPath(*text, file, arguments, *opened, std::numeric_limits<double>::infinity())
        .map([&](const PlayerPath& path) {
            const std::vector<CameraView> views = runCamera(opened->stage, path);
            fmt::print("t,{}\n", cameraColumns);
            for (std::size_t row = 0; row < views.size(); ++row) {
                const CameraView& view = views[row];
                fmt::print("{},{}\n", path[row].time,
                           cameraCells(toXZ(view.centre), view.circleYaw, view.radius, view.pose));
            }
        });
}

} // namespace

Command cameraCommand() {
    return {"camera", "Run the camera over a logged player path and print its path as CSV",
            "sightline camera yard.sightline --path run.csv --set camera.walk.radius=2",
            projectParameters(
                withLogParameters({{"--path", "A game's log of times and positions, such as t,x,y,z, at any rate",
                                    ParameterKind::Required, "CSV"}})),
            printCameraPath};
}

} // namespace sightline
