#include "level/animation/body_probe.h"

#include "level/animation/skinning.h"

#include <complex>

namespace sightline {
namespace {

std::size_t lowestOf(std::span<const Vec3> points) {
    return static_cast<std::size_t>(std::ranges::min_element(points, {}, [](const Vec3& point) { return point.y(); }) -
                                    points.begin());
}

} // namespace

BodyProbe::BodyProbe(const Level& character, const Pose& standing)
    : character_(&character), moments_(character.skeleton.bones.size(), Eigen::Vector4f::Zero()) {
    const Mesh mesh{skinVertices(character, standing), character.mesh.triangles};
    bounds_ = mesh.bounds();
    std::vector<float> areas(mesh.vertices.size());
    for (std::size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        const float area = mesh.areaNormal(triangle).norm();
        for (const std::uint32_t vertex : mesh.triangles[triangle]) {
            areas[vertex] += area;
        }
    }
    std::vector<std::size_t> low;
    for (std::size_t vertex = 0; vertex < areas.size(); ++vertex) {
        const BoneWeights& influences = character.skeleton.influences[vertex];
        for (std::size_t slot = 0; slot < influences.bones.size() && influences.weights[slot] > 0.0f; ++slot) {
            moments_[influences.bones[slot]] +=
                areas[vertex] * influences.weights[slot] * character.mesh.vertices[vertex].position.homogeneous();
        }
        if (!(mesh.vertices[vertex].position.y() > bounds_.min().y() + 0.03f * bounds_.sizes().y())) {
            low.push_back(vertex);
        }
    }
    constexpr std::size_t maxSoles = 128;
    for (std::size_t index = 0; index < low.size(); index += low.size() / maxSoles + 1) {
        soles_.push_back(low[index]);
    }
    standingSoles_ = soles(standing);
}

Vec3 BodyProbe::centre(const Pose& pose) const {
    const std::vector<Eigen::AffineCompact3f> bones = boneTransforms(character_->skeleton, pose);
    Vec3 sum = Vec3::Zero();
    float total = 0.0f;
    for (std::size_t bone = 0; bone < bones.size(); ++bone) {
        sum += bones[bone].matrix() * moments_[bone];
        total += moments_[bone].w();
    }
    return total > 0.0f ? Vec3(sum / total) : Vec3::Zero();
}

BodyProbe::Soles BodyProbe::soles(const Pose& pose) const {
    const std::vector<Eigen::AffineCompact3f> bones = boneTransforms(character_->skeleton, pose);
    Soles points(soles_.size());
    std::ranges::transform(soles_, points.begin(),
                           [&](std::size_t vertex) { return skinVertex(*character_, bones, vertex).position; });
    return points;
}

float BodyProbe::clearance(const Pose& pose) const {
    const Soles points = soles(pose);
    return points[lowestOf(points)].y() - bounds_.min().y();
}

Vec3 BodyProbe::groundVelocity(std::span<const Soles> frames, float seconds) const {
    // The point that is lowest at both ends of an interval is the planted one, unless both feet are in the air.
    std::vector<std::pair<float, Vec3>> steps;
    for (std::size_t frame = 1; frame < frames.size(); ++frame) {
        Soles higher(soles_.size());
        std::ranges::transform(frames[frame - 1], frames[frame], higher.begin(),
                               [](const Vec3& a, const Vec3& b) { return a.cwiseMax(b).eval(); });
        const std::size_t sole = lowestOf(higher);
        steps.emplace_back(higher[sole].y(), flat(frames[frame - 1][sole] - frames[frame][sole]));
    }
    std::ranges::sort(steps, {}, &std::pair<float, Vec3>::first);
    const float ground = steps[steps.size() / 8].first + 0.01f * bounds_.sizes().y();
    std::erase_if(steps, [&](const auto& step) { return step.first > ground; });
    Vec3 median = Vec3::Zero();
    for (const int axis : {0, 2}) {
        std::ranges::sort(steps, {}, [&](const auto& step) { return step.second[axis]; });
        median[axis] = steps[steps.size() / 2].second[axis];
    }
    return median * static_cast<float>(frames.size() - 1) / seconds;
}

Gait BodyProbe::gait(const Clip& clip) const {
    std::vector<Soles> frames(clip.frames.size());
    std::ranges::transform(clip.frames, frames.begin(), [&](const Pose& pose) { return soles(pose); });
    Gait gait{groundVelocity(frames, clip.seconds)};
    if (gait.velocity.norm() < 0.1f * bounds_.sizes().y()) {
        return {};
    }

    // The left foot's lead over the right swings once in each cycle, so its strongest harmonic gives count and phase.
    const Vec3 forward = gait.velocity.normalized();
    const Vec3 left = Vec3::UnitY().cross(forward);
    float middle = 0.0f;
    for (const Vec3& sole : standingSoles_) {
        middle += sole.dot(left) / static_cast<float>(standingSoles_.size());
    }
    std::vector<float> leads(frames.size() - 1);
    for (std::size_t frame = 0; frame < leads.size(); ++frame) {
        for (std::size_t sole = 0; sole < soles_.size(); ++sole) {
            leads[frame] += frames[frame][sole].dot(forward) * (standingSoles_[sole].dot(left) - middle);
        }
    }
    constexpr float turn = 2.0f * std::numbers::pi_v<float>;
    constexpr float maxCyclesPerSecond = 3.0f;
    float strongest = 0.0f;
    for (int cycles = 1; cycles == 1 || static_cast<float>(cycles) <= maxCyclesPerSecond * clip.seconds; ++cycles) {
        std::complex<float> sum;
        for (std::size_t frame = 0; frame < leads.size(); ++frame) {
            sum += leads[frame] * std::polar(1.0f, turn * static_cast<float>(cycles) * static_cast<float>(frame) /
                                                       static_cast<float>(leads.size()));
        }
        if (std::abs(sum) > strongest) {
            strongest = std::abs(sum);
            gait.cycles = cycles;
            gait.phase = std::arg(sum) / turn;
        }
    }
    return gait;
}

} // namespace sightline
