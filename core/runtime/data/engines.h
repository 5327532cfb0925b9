#pragma once

#include "camera/camera_view.h"

#include <array>
#include <cstdint>

namespace sightline {

enum class Engine : std::uint8_t { Godot, Unity, Unreal };

inline constexpr std::array<const char*, 3> engineNames{"godot", "unity", "unreal"};

[[nodiscard]] constexpr const char* nameOf(Engine engine) { return engineNames[static_cast<std::size_t>(engine)]; }

[[nodiscard]] constexpr float unitsPerMetre(Engine engine) { return engine == Engine::Unreal ? 100.0f : 1.0f; }

[[nodiscard]] inline Vec3 toEngine(Engine engine, const Vec3& point) {
    return engine == Engine::Unreal ? Vec3(Vec3(-point.z(), point.x(), point.y()) * 100.0f)
                                    : Vec3(point.x(), point.y(), engine == Engine::Unity ? -point.z() : point.z());
}

[[nodiscard]] inline Vec3 fromEngine(Engine engine, const Vec3& point) {
    return engine == Engine::Unreal ? Vec3(Vec3(point.y(), point.z(), -point.x()) / 100.0f) : toEngine(engine, point);
}

[[nodiscard]] constexpr float yawInEngine(Engine engine, float yaw) { return engine == Engine::Godot ? -yaw : yaw; }
[[nodiscard]] constexpr float pitchInEngine(Engine engine, float pitch) {
    return engine == Engine::Unity ? pitch : -pitch;
}

[[nodiscard]] inline float fovInEngine(Engine engine, float fov, float aspect) {
    return engine == Engine::Unreal ? 2.0f * degrees(std::atan(std::tan(radians(fov / 2.0f)) * aspect)) : fov;
}

[[nodiscard]] inline CameraPose toEngine(Engine engine, const CameraPose& pose, float aspect) {
    return {toEngine(engine, pose.eye), yawInEngine(engine, pose.yaw), pitchInEngine(engine, pose.pitch),
            fovInEngine(engine, pose.fov, aspect)};
}

} // namespace sightline
