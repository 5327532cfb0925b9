#include "audit/find_floor.h"

#include "base/text/numbers.h"
#include "project/document/outline.h"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <deque>
#include <unordered_set>

namespace sightline {
namespace {

/// A position where walking stopped, either against an obstacle or just past a ledge. Jumps are tried from here.
struct WalkLimit {
    Vec3 feet = Vec3::Zero();
    Vec3 direction = Vec3::Zero();
    bool isLedge = false;
};

/// An attempt to walk from a cell to the centre of a neighbouring column.
struct WalkAttempt {
    Footing from;
    Column column;
};

/// The floor that one walk or jump attempt reached, and where the walk stopped if it failed.
struct MoveResult {
    FixedList<Footing, 4> reached{};
    std::optional<WalkLimit> limit{};
};

class FloorFlood {
public:
    explicit FloorFlood(const Scenario& scenario)
        : scenario_(&scenario), world_(scenario.stage.scene.get()), character_(scenario.stage.setup.settings.character),
          spacing_(scenario.project.audit.spacing), starts_{scenario.stage.setup.spawn} {
        for (const AuditStart& start : scenario.project.auditStarts) {
            starts_.push_back(start.position);
        }
    }

    [[nodiscard]] std::vector<FloorCell>& cells() { return cells_; }

    void startAt(const Vec3& feet) {
        if (const auto landed =
                simulateUntilLanded(placeCharacter(*world_, character_, feet, 0.0f), Vec3::Zero(), false)) {
            add(*landed);
        }
    }

    /// Restarts from the next start point that is on new floor, and returns false if there is none. Start points are
    /// used one at a time, so that one on known floor changes nothing.
    bool startAtNextPoint() {
        const std::size_t known = cells_.size();
        for (; !starts_.empty() && cells_.size() == known; starts_.pop_front()) {
            startAt(starts_.front());
        }
        return cells_.size() > known;
    }

    /// Runs one wave of walks, or of jumps once no walks are left. Returns false if there is nothing left to try.
    bool runWave() {
        // Jumps run in small waves, because the floor that one finds makes the jumps near it unnecessary.
        constexpr std::size_t jumpsPerWave = 128;
        const std::vector<WalkAttempt> walks = takeNextWalks();
        const bool isWalking = !walks.empty();
        std::vector<MoveResult> wave(isWalking ? walks.size() : std::min(walkLimits_.size(), jumpsPerWave));
        tbb::parallel_for(std::size_t{0}, wave.size(), [&](std::size_t index) {
            wave[index] = isWalking ? tryWalk(walks[index]) : tryJumps(walkLimits_[index]);
        });
        if (!isWalking) {
            walkLimits_.erase(walkLimits_.begin(), walkLimits_.begin() + std::ssize(wave));
        }
        for (const MoveResult& result : wave) {
            if (result.limit) {
                walkLimits_.push_back(*result.limit);
            }
            for (const Footing& footing : result.reached) {
                add(footing);
            }
        }
        return !wave.empty();
    }

private:
    void add(const Footing& footing) {
        const FloorCell cell{toMillimetres(footing.feet), columnAt(footing.feet, spacing_)};
        if (isInRegion(*scenario_, cell.feet) && !hasFloorAt(cell.column, cell.feet.y(), sameFloorTolerance())) {
            heights_.emplace(cell.column.key(), cell.feet.y());
            cells_.push_back(cell);
            for (const Column step : sideSteps) {
                pendingWalks_.push_back({footing, cell.column + step});
            }
        }
    }

    /// Takes one walk for each column of unknown floor. Other walks to that column stay queued, in case it fails.
    [[nodiscard]] std::vector<WalkAttempt> takeNextWalks() {
        std::vector<WalkAttempt> chosen;
        std::unordered_set<std::uint64_t> targetColumns;
        for (const WalkAttempt& attempt : std::exchange(pendingWalks_, {})) {
            if (!hasFloorAt(attempt.column, attempt.from.feet.y(), sameFloorTolerance())) {
                auto& list = targetColumns.insert(attempt.column.key()).second ? chosen : pendingWalks_;
                list.push_back(attempt);
            }
        }
        return chosen;
    }

    /// This and `tryJumps` change no state, so many threads may call them at once.
    [[nodiscard]] MoveResult tryWalk(const WalkAttempt& attempt) const {
        const Vec3 goal = columnCentre(attempt.column, spacing_, 0.0f);
        const CharacterState walked =
            walkToward(*world_, character_,
                       {{.feet = attempt.from.feet, .grounded = true, .contactHeight = attempt.from.height}}, goal);
        MoveResult result;
        if (walked.grounded && columnAt(walked.feet, spacing_) == attempt.column) {
            result.reached.push({walked.feet, walked.contactHeight});
        } else {
            result.limit = {walked.feet, flat(goal - attempt.from.feet).normalized(), !walked.grounded};
        }
        return result;
    }

    /// Jumps and falls take many ticks to simulate, so they are tried only toward floor that walking has not found.
    [[nodiscard]] MoveResult tryJumps(const WalkLimit& limit) const {
        MoveResult result;
        const auto tryMove = [&](const Vec3& move, float speed, bool jumps) {
            CharacterState character{{limit.feet, move.normalized() * speed},
                                     character_.coyoteTime + 2.0f * tickSeconds};
            character.grounded = !limit.isLedge;
            character.contactHeight = limit.feet.y();
            if (const auto feet = simulateUntilLanded(character, move, jumps)) {
                result.reached.push(*feet);
            }
        };
        if (!limit.isLedge) {
            if (distanceToNewFloor(limit.feet, limit.direction, character_.radius + 1.5f)) {
                tryMove(limit.direction * 0.3f, 0.0f, true);
                tryMove(limit.direction, 0.0f, true);
            }
            return result;
        }
        if (distanceToNewFloor(limit.feet, limit.direction, 1.0f)) {
            tryMove(limit.direction * 0.15f, 1.0f, false);
        }
        const float airTime = 2.0f * std::sqrt(2.0f * character_.jumpHeight / std::max(character_.gravity, 0.1f));
        for (const float yawOffset : {0.0f, 45.0f, -45.0f}) {
            const Vec3 direction = forwardOf(yawOf(limit.direction) + yawOffset);
            if (const auto distance =
                    distanceToNewFloor(limit.feet, direction, std::min(1.6f * character_.runSpeed * airTime, 40.0f))) {
                const float speedFraction =
                    saturate((*distance + character_.radius) / std::max(0.8f * character_.runSpeed * airTime, 0.1f));
                tryMove(direction * speedFraction, character_.runSpeed * speedFraction, true);
            }
        }
        return result;
    }

    /// Returns the height difference within which two points in a column count as the same floor. Separate floors are
    /// at least a body's height apart, while one slope crosses a column at several heights.
    [[nodiscard]] float sameFloorTolerance() const { return std::max(1.0f, 0.75f * spacing_); }

    [[nodiscard]] bool hasFloorAt(Column column, float height, float tolerance) const {
        const auto [first, last] = heights_.equal_range(column.key());
        return std::any_of(first, last, [&](const auto& known) { return std::abs(known.second - height) < tolerance; });
    }

    /// Returns the distance to the first walkable surface with no known cell on it or next to it. The probes point down
    /// from the top of a jump.
    [[nodiscard]] std::optional<float> distanceToNewFloor(const Vec3& feet, const Vec3& direction,
                                                          float maxDistance) const {
        constexpr float step = 0.4f;
        const Vec3 knees = feet + up(character_.radius);
        const float rise = character_.jumpHeight + 0.05f;
        const auto ceiling = world_->castRay({knees, up(1.0f), rise + 0.1f});
        const Ray ahead{knees + up(ceiling ? ceiling->distance - 0.1f : rise), direction, maxDistance};
        const auto wall = world_->castRay(ahead);
        const float clearDistance = wall ? wall->distance : maxDistance;
        for (int probe = 1; static_cast<float>(probe) * step < clearDistance; ++probe) {
            const auto floor = world_->castRay({ahead.at(static_cast<float>(probe) * step), up(-1.0f), 1e5f});
            if (!floor || floor->normal.y() < std::cos(radians(character_.maxSlope + 0.1f))) {
                continue;
            }
            const Column column = columnAt(floor->point, spacing_);
            if (!hasFloorAt(column, floor->point.y(), sameFloorTolerance()) &&
                std::none_of(sideSteps.begin(), sideSteps.end(), [&](Column side) {
                    return hasFloorAt(column + side, floor->point.y(), character_.stepHeight);
                })) {
                return static_cast<float>(probe) * step;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Footing> simulateUntilLanded(CharacterState character, const Vec3& move,
                                                             bool jumps) const {
        constexpr int maxFallTicks = 30 * ticksPerSecond;
        for (int tick = 0; tick < maxFallTicks; ++tick) {
            if (character.feet.y() <= scenario_->stage.setup.killHeight) {
                break;
            }
            if (character.grounded && (tick > 0 || !jumps)) {
                return Footing{character.feet, character.contactHeight};
            }
            tickCharacter(character, *world_, character_, {move, jumps && tick == 0});
        }
        return std::nullopt;
    }

    const Scenario* scenario_;
    const CollisionScene* world_;
    CharacterSettings character_;
    float spacing_;
    std::deque<Vec3> starts_;
    std::deque<WalkLimit> walkLimits_;
    std::vector<FloorCell> cells_;
    std::vector<WalkAttempt> pendingWalks_;
    std::unordered_multimap<std::uint64_t, float> heights_;
};

Vec3 regionCentre(const Scenario& scenario) {
    return scenario.project.audit.regionCentre.value_or(scenario.stage.setup.spawn);
}

Problem tooMuchFloorError(float area, float spacing) {
    const float suggestedSpacing = std::ceil(2.0f * std::sqrt(4.0f * area / static_cast<float>(maxFloorCells))) / 2.0f;
    return {"", "audit.spacing",
            fmt::format("the level has about {:.0f} m² of floor, which is {:.1f} million cells at a spacing of {} m. "
                        "The limit is {} million. Audit a part of it with audit.region.radius (try 100) and "
                        "audit.region.centre, or widen audit.spacing to {}.",
                        area, area / (spacing * spacing) / 1e6f, formatNumber(spacing), maxFloorCells / 1'000'000,
                        formatNumber(suggestedSpacing))};
}

} // namespace

float estimateFloorArea(const Scenario& scenario) {
    constexpr int gridSize = 96;
    const CharacterSettings& body = scenario.stage.setup.settings.character;
    Box3 bounds = scenario.stage.scene->bounds();
    if (const float radius = scenario.project.audit.regionRadius; radius > 0.0f) {
        const Vec3 reach(radius, 1e6f, radius);
        bounds.clamp({regionCentre(scenario) - reach, regionCentre(scenario) + reach});
    }
    if (bounds.isEmpty()) {
        return 0.0f;
    }
    const Vec3 step = flat(bounds.sizes()) / gridSize;
    int floors = 0;
    for (int index = 0; index < gridSize * gridSize; ++index) {
        const Vec3 place = Eigen::Vector3i(index % gridSize, 0, index / gridSize).cast<float>() + Vec3::Constant(0.5f);
        Vec3 from = flat(bounds.min()) + step.cwiseProduct(place) + up(bounds.max().y() + 2.0f * body.height);
        if (!isInRegion(scenario, from)) {
            continue;
        }
        for (int face = 0; face < 64; ++face) {
            const auto hit = scenario.stage.scene->castRay({from, up(-1.0f), 1e6f});
            if (!hit) {
                break;
            }
            if ((face == 0 || !hit->backFace) && hit->distance > body.height &&
                hit->normal.y() > std::cos(radians(body.maxSlope))) {
                ++floors;
            }
            from = hit->point - up(0.01f);
        }
    }
    return static_cast<float>(floors) * step.x() * step.z();
}

bool isInRegion(const Scenario& scenario, const Vec3& point) {
    const float radius = scenario.project.audit.regionRadius;
    return radius <= 0.0f || flat(point - regionCentre(scenario)).norm() <= radius;
}

Result<FloorMap> findFloor(const Scenario& scenario, const Progress& progress) {
    const AuditSettings& settings = scenario.project.audit;
    FloorFlood flood(scenario);
    std::vector<FloorCell>& cells = flood.cells();
    if (!flood.startAtNextPoint() && settings.regionRadius > 0.0f) {
        flood.startAt(regionCentre(scenario));
    }
    if (cells.empty()) {
        const bool byRegion = settings.regionRadius > 0.0f && settings.regionCentre;
        return fail("", byRegion ? "audit.region.centre" : "spawn.position",
                    fmt::format("no floor can be reached from {}: the player falls out of the level. Move it over a "
                                "floor, and check level.scale and level.up.",
                                vectorText(byRegion ? regionCentre(scenario) : scenario.stage.setup.spawn)));
    }

    // The area is estimated only after many cells are found, so that a small level is not rejected because of a huge
    // ground plane that the player cannot reach.
    constexpr float cellsBeforeEstimate = 60'000.0f;
    const float cellArea = settings.spacing * settings.spacing;
    std::optional<float> estimate;
    while (flood.runWave() || flood.startAtNextPoint()) {
        const auto found = static_cast<float>(cells.size());
        if (!estimate && found > cellsBeforeEstimate) {
            estimate = estimateFloorArea(scenario) / cellArea;
        }
        const float expected = std::max(estimate.value_or(0.0f), found);
        if (expected > static_cast<float>(maxFloorCells)) {
            return fail(tooMuchFloorError(expected * cellArea, settings.spacing));
        }
        if (progress && !progress(found / (expected + cellsBeforeEstimate / 4.0f))) {
            return failAsCancelled();
        }
    }
    return FloorMap(std::move(cells), settings.spacing);
}

Result<FloorMap> findFloorNearSpawn(Scenario scenario, float radius, const Progress& progress) {
    scenario.project.audit = {.regionRadius = radius};
    scenario.project.auditStarts.clear();
    return findFloor(scenario, progress);
}

CharacterState walkToward(const CollisionWorld& world, const CharacterSettings& settings, CharacterState character,
                          const Vec3& goal) {
    const CapsuleMover mover(world, settings);
    const float stepLength = std::max(0.75f * settings.radius, 0.05f);
    float remaining = flat(goal - character.feet).norm();
    while (remaining > 0.01f && character.grounded) {
        character.velocity = clampLength(flat(goal - character.feet), stepLength) / tickSeconds;
        moveBody(character, mover, settings.gravity);
        if (const float before = std::exchange(remaining, flat(goal - character.feet).norm());
            before - remaining < 0.1f * std::min(stepLength, before)) {
            break;
        }
    }
    return character;
}

bool haveSameFloor(const Scenario& a, const Scenario& b) {
    const auto inputsOf = [](const Scenario& each) {
        const AuditSettings& audit = each.project.audit;
        return std::tie(each.stage.scene, each.stage.setup.settings.character, each.stage.setup.spawn,
                        each.project.auditStarts, audit.spacing, audit.regionCentre, audit.regionRadius);
    };
    return inputsOf(a) == inputsOf(b);
}

} // namespace sightline
