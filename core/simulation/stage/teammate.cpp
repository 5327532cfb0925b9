#include "simulation/stage/teammate.h"

namespace sightline {
namespace {

std::vector<PlayerFrame> followPath(const PlayerPath& path, int ticks) {
    std::vector<PlayerFrame> frames;
    PlayerFrame frame{path.front().feet};
    for (int tick = 0; tick <= ticks; ++tick) {
        const double time = path.front().time + secondsAt(tick);
        const auto next = std::ranges::upper_bound(path, time, {}, &PathSample::time);
        const PathSample& last = *std::prev(next);
        const Vec3 feet = next == path.end() ? last.feet
                                             : mix(last.feet, next->feet,
                                                   static_cast<float>((time - last.time) / (next->time - last.time)));
        frame.yaw = flat(feet - frame.feet).norm() > 2e-3f ? yawOf(feet - frame.feet) : frame.yaw;
        frame.feet = feet;
        frames.push_back(frame);
    }
    return frames;
}

} // namespace

std::vector<PlayerFrame> playAsTeammate(const Take& take, const GameSetup& setup, const CollisionWorld& level) {
    const int ticks = std::min(take.ticks, 600 * ticksPerSecond);
    if (take.isPath()) {
        return followPath(take.path, ticks);
    }
    GameState game = startGame(setup, level, gameStartOf(take.start, setup));
    std::vector frames{playerFrame(game)};
    for (int tick = 0; tick < ticks; ++tick) {
        const bool respawned = tickGame(game, setup, level, take.inputAt(tick).forGame()).respawned;
        frames.push_back(playerFrame(game, respawned));
    }
    return frames;
}

} // namespace sightline
