#pragma once

#include "support/scenes.h"

#include <map>

namespace sightline {

/// Returns a yard with the defaults of a new project.
[[nodiscard]] Yard newYard(bool withFloor = true);

/// Opens one of tests/fixtures/camera. A mesh gets the defaults of a new project.
[[nodiscard]] Project cameraCase(const Path& name);

[[nodiscard]] std::shared_ptr<const Scenario> scenarioOf(const Project& project, const Stage* previous = nullptr);

/// Returns copies of a project's level side by side, with a start point for the audit on each.
[[nodiscard]] std::shared_ptr<const Scenario> tiledScenario(Project project, std::size_t copies);

struct Building {
    std::string name;
    Project project; ///< It has the defaults of a new project.
};

/// Returns the real levels that have an inside, and then our own fort.
[[nodiscard]] std::vector<Building> buildings();

/// Adds a QtTest data row, with the column `int index`, for each of `buildings`.
void addBuildingRows();

/// Returns repeatable random places on the reachable floor, each with a yaw.
[[nodiscard]] std::vector<Stance> reachableStances(const Scenario& scenario, std::size_t count);

/// What one collision mode did over some takes.
struct TourFigures {
    double pops = 0.0;
    double armTravel = 0.0;      ///< m
    double secondsOutside = 0.0; ///< The first surface from the eye toward the head is a back face.
    double secondsOutOfFrame = 0.0;
};

/// Returns the figures of a bot's tours, with the seeds from 1 on, in the order of `CollisionMode`.
[[nodiscard]] std::array<TourFigures, 3> measureTours(const Project& project, std::uint32_t tours, int seconds);

using Tours = std::vector<std::shared_ptr<const Take>>;

/// Returns a bot's tours of a minute, with consecutive seeds.
[[nodiscard]] Tours toursOf(const Scenario& scenario, std::uint32_t count, std::uint32_t firstSeed = 1);

/// How a project's camera does on some tours, with collision off in the project and in every volume.
struct CameraVerdict {
    double outside = 0.0;  ///< The fraction of the time.
    double distance = 0.0; ///< The mean, from the eye to the player's head.
    double angle = 0.0;    ///< The mean, in degrees down from the eye to the player's head.
    double peakYawRate = 0.0;
    int jolts = 0; ///< The tours on which the eye's acceleration passes 150 m/s².
};

/// `runs` holds the tours as they were last played, which spares playing the character again.
[[nodiscard]] CameraVerdict judgeCamera(Project project, const Stage& stage, const Tours& tours,
                                        std::vector<Run>& runs);

inline constexpr std::array nearerScales{1.0f, 0.8f, 0.65f, 0.56f, 0.51f};
inline constexpr std::array fartherScales{1.2f, 1.45f};

/// Tries cameras for the whole level, at six pitches for each scale of the distance. A scale over 1 applies to the
/// walk's distance only. Returns those that keep half the distance, keyed by their fraction of time outside on these
/// tours.
[[nodiscard]] std::multimap<double, Project> rankSingleCameras(const Scenario& base, const Tours& tours,
                                                               std::vector<Run>& runs, double baseDistance,
                                                               std::span<const float> scales);

/// Counts the rays that are cast through it. It can also miss back faces, as the physics of some engines does.
class HostWorld final : public CollisionWorld {
public:
    explicit HostWorld(const CollisionWorld& world, bool hitsBackFaces = true)
        : world_(&world), hitsBackFaces_(hitsBackFaces) {}

    /// Returns the number of rays since the last call.
    int takeRayCount() { return std::exchange(rays_, 0); }

    [[nodiscard]] std::optional<Hit> castRay(const Ray& ray) const override;
    [[nodiscard]] std::optional<Hit> sweepCapsule(const Capsule& capsule, const Vec3& motion) const override {
        return world_->sweepCapsule(capsule, motion);
    }
    [[nodiscard]] std::optional<Overlap> overlapCapsule(const Capsule& capsule) const override {
        return world_->overlapCapsule(capsule);
    }

private:
    const CollisionWorld* world_;
    bool hitsBackFaces_;
    mutable int rays_ = 0;
};

/// Runs the camera over a player on level ground, for whom `feetAt(seconds)` gives the position. It returns the rig on
/// every tick.
[[nodiscard]] std::vector<CameraRig> rigsAlong(const CameraScene& scene, float seconds,
                                               const std::function<Vec3(float)>& feetAt, float yaw = 0.0f);

} // namespace sightline
