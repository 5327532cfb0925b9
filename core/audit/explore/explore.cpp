#include "audit/explore/explore.h"

#include "audit/explore/floor_graph.h"
#include "audit/find_floor.h"

#include <random>

namespace sightline {
namespace {

/// How the bot plays one route.
struct Pace {
    float stick = 1.0f; ///< The stick's length.
    bool steersCamera = false;
};

class Bot {
public:
    Bot(const FloorGraph& graph, const ExploreOptions& options, const TakeStart& start = {})
        : stage_(&graph.stage()), floor_(&graph.floor()), graph_(graph), random_(options.seed), ticks_(options.ticks),
          state_(initialState(*stage_, start)), seen_(floor_->cells().size()), hasInvitingFloor_(hasEnclosedFloor()) {
        take_.start = start;
    }

    [[nodiscard]] bool isDone() const { return take_.ticks >= ticks_; }
    [[nodiscard]] Take& take() { return take_; }

    /// Goes somewhere new, and then perhaps stops or doubles back.
    void playOneLeg() {
        const std::vector<std::uint32_t> route = chooseRoute();
        if (route.empty()) {
            wander();
            return;
        }
        const GameSettings& settings = stage_->setup.settings;
        const float walk =
            std::clamp(settings.view.camera.walkSpeed / std::max(settings.character.runSpeed, 0.1f), 0.3f, 1.0f);
        const bool isShort = route.size() < 20;
        const Pace pace{isShort && chance(0.4f) ? walk : 1.0f, chance(0.6f)};
        if (!follow(route, pace)) {
            return;
        }
        if (chance(0.35f)) {
            lookAround();
        }
        if (chance(0.25f)) {
            const auto cells = std::min(std::ssize(route), static_cast<std::ptrdiff_t>(between(6.0f, 16.0f)));
            follow({route.rbegin(), route.rbegin() + cells}, {pace.stick, false});
        }
    }

private:
    /// The standard distributions differ between libraries, so they would not give the same take everywhere.
    float between(float low, float high) { return mix(low, high, static_cast<float>(random_() >> 8U) / 16'777'216.0f); }
    bool chance(float probability) { return between(0.0f, 1.0f) < probability; }

    [[nodiscard]] const Vec3& feet() const { return state_.game.character.feet; }
    [[nodiscard]] const Vec3& feetAt(std::uint32_t cell) const { return floor_->cells()[cell].feet; }

    /// Holds one input for a moment. A player does not change theirs on every tick either.
    void hold(const TakeInput& input) {
        constexpr int reactionTicks = 3;
        const TakeInput rounded = input.rounded();
        for (int tick = 0; tick < reactionTicks && !isDone(); ++tick) {
            take_.record(rounded);
            advance(state_, *stage_, rounded);
        }
    }

    void markSeen() {
        constexpr int reach = 5;
        const Column here = columnAt(feet(), floor_->spacing());
        for (int z = -reach; z <= reach; ++z) {
            for (int x = -reach; x <= reach; ++x) {
                for (const FloorCell& cell : floor_->cellsIn(here + Column{x, z})) {
                    if (std::abs(cell.feet.y() - feet().y()) < 1.5f) {
                        seen_[static_cast<std::size_t>(&cell - floor_->cells().data())] = true;
                    }
                }
            }
        }
    }

    /// Returns whether there are things around a cell. A player stays among them, and off empty plains and the tops of
    /// walls.
    [[nodiscard]] bool isEnclosed(std::uint32_t cell) const {
        int hits = 0;
        for (int direction = 0; direction < 8 && hits < 3; ++direction) {
            const auto hit = stage_->scene->castRay(
                {feetAt(cell) + up(0.7f), forwardOf(45.0f * static_cast<float>(direction)), 20.0f});
            hits += hit && hit->normal.y() < 0.5f ? 1 : 0;
        }
        return hits >= 3;
    }

    [[nodiscard]] bool hasEnclosedFloor() const {
        constexpr std::uint32_t stride = 7;
        for (std::uint32_t cell = 0; cell < floor_->cells().size(); cell += stride) {
            if (isEnclosed(cell)) {
                return true;
            }
        }
        return false;
    }

    /// Prefers unseen floor from which the bot can come back. Once all is seen, it starts over.
    std::vector<std::uint32_t> chooseRoute() {
        const auto start = graph_.cellAt(feet());
        if (!start) {
            return {};
        }
        markSeen();
        const float length = between(6.0f, 26.0f);
        const auto isFresh = [&](std::uint32_t cell, float) { return !seen_[cell] && graph_.isRoomy(cell); };
        const auto isFarAnd = [&](const auto& accepts) {
            return [&](std::uint32_t cell, float metres) {
                return metres > length && accepts(cell, metres) && chance(0.2f);
            };
        };
        const auto isInviting = [&](std::uint32_t cell, float metres) {
            return isFresh(cell, metres) && isEnclosed(cell);
        };
        std::vector<std::uint32_t> route;
        const auto tryRoute = [&](bool allowsDrops, const std::function<bool(std::uint32_t, float)>& isGoal) {
            if (route.empty()) {
                route = graph_.findRoute(*start, allowsDrops, isGoal);
            }
        };
        if (hasInvitingFloor_) {
            tryRoute(false, isFarAnd(isInviting));
            tryRoute(false, isInviting);
            hasInvitingFloor_ = !route.empty();
        }
        tryRoute(false, isFarAnd(isFresh));
        tryRoute(false, isFresh);
        tryRoute(true, isFresh);
        if (route.empty()) {
            seen_.assign(seen_.size(), false);
            hasInvitingFloor_ = hasEnclosedFloor();
            route = graph_.findRoute(*start, false,
                                     [&](std::uint32_t, float metres) { return metres > 2.0f && chance(0.05f); });
        }
        return route;
    }

    /// Returns whether the bot arrived.
    bool follow(const std::vector<std::uint32_t>& route, const Pace& pace) {
        constexpr int jumpWhenStuck = ticksPerSecond / 2;
        constexpr int giveUpWhenStuck = 3 * ticksPerSecond / 2;
        const float stepHeight = stage_->setup.settings.character.stepHeight;
        std::size_t next = 0;
        for (int lastProgress = take_.ticks; !isDone();) {
            // The bot heads for a point ahead on the route, which rounds its corners.
            while (next < route.size() &&
                   flat(feetAt(route[next]) - feet()).norm() < (graph_.isRoomy(route[next]) ? 1.1f : 0.5f) &&
                   std::abs(feetAt(route[next]).y() - feet().y()) < 1.2f) {
                ++next;
                lastProgress = take_.ticks;
                markSeen();
            }
            if (next == route.size()) {
                return true;
            }
            const int stuckTicks = static_cast<int>(static_cast<float>(take_.ticks - lastProgress) * pace.stick);
            const Vec3 toNext = feetAt(route[next]) - feet();
            if (stuckTicks > giveUpWhenStuck) {
                graph_.avoid(route[next]);
                seen_[route.back()] = true;
                return false;
            }
            TakeInput input{.move = toXZ(toNext).normalized() * pace.stick};
            if (const float off = wrapDegrees(yawOf(toNext) - state_.rig.camera.view.aim.yaw);
                pace.steersCamera && std::abs(off) > 25.0f) {
                input.look.x() = std::round(std::clamp(1.5f * off, -120.0f, 120.0f));
            }
            const bool isLedge = next > 0 && feetAt(route[next]).y() - feetAt(route[next - 1]).y() > 1.6f * stepHeight;
            input.set(Button::Jump, (isLedge || stuckTicks > jumpWhenStuck) && state_.game.character.grounded &&
                                        !state_.game.lastInput.jump);
            hold(input);
        }
        return false;
    }

    void holdFor(const TakeInput& input, float seconds) {
        for (const int end = take_.ticks + static_cast<int>(seconds * ticksPerSecond);
             take_.ticks < end && !isDone();) {
            hold(input);
        }
    }

    void lookAround() {
        holdFor({}, between(0.3f, 0.8f));
        if (chance(0.5f)) {
            const float rate = std::round(between(-110.0f, 110.0f));
            holdFor({.look = {rate, 0.0f}}, between(0.4f, 1.0f));
        }
    }

    /// Gets the bot out of a place from which no route leads.
    void wander() {
        TakeInput input{.move = toXZ(forwardOf(between(-180.0f, 180.0f))) * 0.4f};
        input.set(Button::Jump, state_.game.ride.boulder.has_value());
        holdFor(input, 0.3f);
        holdFor({}, 0.3f);
    }

    const Stage* stage_;
    const FloorMap* floor_;
    FloorGraph graph_;
    std::mt19937 random_;
    int ticks_;
    SimulationState state_;
    Take take_;
    std::vector<bool> seen_; ///< For each cell, whether the bot has come near it.
    bool hasInvitingFloor_;  ///< Whether unseen, enclosed floor may be left. A search for none would cover the whole
                             ///< level.
};

} // namespace

Result<Take> explore(const Scenario& scenario, const ExploreOptions& options, const Progress& progress) {
    // Metres from the spawn. This keeps the search for floor quick in an open world.
    constexpr float radius = 100.0f;
    const auto report = [&](float fraction) { return !progress || progress(fraction); };
    return findFloorNearSpawn(scenario, radius, [&](float fraction) { return report(fraction / 2.0f); })
        .and_then([&](const FloorMap& floor) -> Result<Take> {
            Bot bot(FloorGraph(scenario.stage, floor), options);
            while (!bot.isDone()) {
                bot.playOneLeg();
                if (!report(0.5f + 0.5f * static_cast<float>(bot.take().ticks) / static_cast<float>(options.ticks))) {
                    return failAsCancelled();
                }
            }
            return std::move(bot.take());
        });
}

Take tourFloor(const FloorGraph& graph, const ExploreOptions& options, const TakeStart& start) {
    Bot bot(graph, options, start);
    while (!bot.isDone()) {
        bot.playOneLeg();
    }
    return std::move(bot.take());
}

} // namespace sightline
