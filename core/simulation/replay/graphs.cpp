#include "simulation/replay/graphs.h"

namespace sightline {

std::span<const Graph> graphs() {
    static constexpr std::array all{
        Graph{"Speed", " m/s", 2.0f,
              [](const Run& run, std::size_t tick) {
                  return run.camera->frames[tick].restarted
                             ? 0.0f
                             : flat(run.player->frames[tick].feet - run.player->frames[tick - 1].feet).norm() /
                                   tickSeconds;
              }},
        Graph{"Radius", " m", 1.0f, [](const Run& run, std::size_t tick) { return run.camera->frames[tick].radius; }},
        Graph{"Distance", " m", 2.0f,
              [](const Run& run, std::size_t tick) { return run.camera->frames[tick].distance; }},
        Graph{"Arm", " m", 2.0f, [](const Run& run, std::size_t tick) { return run.camera->frames[tick].arm; }},
        Graph{"Yaw rate", "°/s", 20.0f,
              [](const Run& run, std::size_t tick) {
                  const std::vector<CameraFrame>& frames = run.camera->frames;
                  return frames[tick].cut
                             ? 0.0f
                             : wrapDegrees(frames[tick].pose.yaw - frames[tick - 1].pose.yaw) / tickSeconds;
              }},
        Graph{"Field of view", "°", 5.0f,
              [](const Run& run, std::size_t tick) { return run.camera->frames[tick].pose.fov; }},
        Graph{"Subjects framed", "", 1.0f,
              [](const Run& run, std::size_t tick) { return run.camera->frames[tick].subjects; }},
        Graph{"Shake", "", 1.0f, [](const Run& run, std::size_t tick) { return run.camera->frames[tick].shake; }},
        Graph{"Player visible", "%", 100.0f, [](const Run& run, std::size_t tick) {
                  return run.visibility
                             ? 100.0f *
                                   run.visibility->fractions[tick / static_cast<std::size_t>(run.visibility->stride)]
                             : 100.0f;
              }}};
    return all;
}

} // namespace sightline
