#pragma once

#include "data/engines.h"
#include "game/bindings.h"

#include <string>

namespace sightline {

inline constexpr std::uint32_t runtimeDataFormat = 2;

struct NamedVolume {
    std::string name;
    VolumeSettings settings;
};

struct NamedActor {
    std::string name;
    ActorSettings settings;
};

struct NamedShake {
    std::string name;
    ShakeSettings settings;
};

struct UpgradeData {
    Upgrade upgrade;
    std::vector<Effect> effects; ///< The rows that its powers and its description use.
    int rank = 0;                ///< Its rank in the editor's loadout.
};

/// An object of the level, or a prop, that is not simply drawn, solid and cut.
struct FlaggedObject {
    std::string name;
    bool drawn = true;
    bool collides = true;
    bool neverCut = false;
};

/// Everything that a game needs from a project: the contents of runtime.sldata.
struct RuntimeData {
    Engine engine = Engine::Godot;
    GameSettings settings{}; ///< The values before upgrade bindings are applied.
    Vec3 spawn = Vec3::Zero();
    float spawnYaw = 0.0f;
    float killHeight = -100.0f;
    std::vector<NamedVolume> volumes{};
    std::vector<NamedActor> actors{};
    std::vector<UpgradeData> upgrades{};
    std::vector<PowerBinding> bindings{};
    std::vector<NamedShake> shakes{};
    std::vector<Effect> otherRows{}; ///< The rows that no upgrade uses.
    std::vector<FlaggedObject> objects{};
    float turn = 0.0f; ///< The degrees by which the export was rotated from the editor's world.
};

/// Rotates everything that is placed about the origin's vertical axis, and then moves it.
void moveWorld(RuntimeData& data, float yaw, const Vec3& offset);

[[nodiscard]] inline Vec3 turnedBy(const Vec3& point, float yaw) {
    // Rounded, so that a quarter turn is exact.
    const Vec3 right = (rightOf(yaw) * 1e6f).array().round() / 1e6f;
    return {point.x() * right.x() - point.z() * right.z(), point.y(), point.x() * right.z() + point.z() * right.x()};
}

[[nodiscard]] std::string formatRuntimeData(RuntimeData data);

struct DataProblem {
    std::string message;
    bool isNewer = false;
};

/// Reads format 1 or 2, and validates every value. Data that it accepts is safe to run.
[[nodiscard]] std::optional<DataProblem> parseRuntimeData(std::string_view bytes, RuntimeData& data);

/// Returns the revision of valid data. It is the header's checksum, so the same project always gives the same one.
[[nodiscard]] std::uint32_t revisionOf(std::string_view bytes);

/// Returns the FNV-1a hash, which the header stores for the bytes after it.
[[nodiscard]] std::uint32_t checksumOf(std::string_view bytes);

} // namespace sightline
