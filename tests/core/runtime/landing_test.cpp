#include "core/runtime/pipeline_driver.h"
#include "frames/frame_camera.h"
#include "project/document/migration.h"
#include "simulation/replay/comfort.h"
#include "support/suite.h"

namespace sightline {
namespace {

using InputAtTime = std::function<CameraInput(float)>;

CameraSettings newCamera() { return projectWithDefaults().game.view.camera; }

/// The player drops from this height to 0, and may jump again at once.
InputAtTime fallFrom(float height, bool jumps = false) {
    return [=](float seconds) -> CameraInput {
        constexpr float gravity = 22.0f;
        const float sinceLanding = seconds - std::sqrt(2.0f * height / gravity);
        const float sinceJump = sinceLanding - 1.5f * tickSeconds;
        const float feet = sinceLanding < 0.0f ? height - gravity * seconds * seconds / 2.0f
                           : jumps             ? std::max(sinceJump * (7.3f - gravity * sinceJump / 2.0f), 0.0f)
                                               : 0.0f;
        return {.player = up(feet), .ground = seconds <= 0.0f || feet <= 0.0f ? std::optional(feet) : std::nullopt};
    };
}

std::vector<CameraView> viewsOf(const CameraSettings& settings, const InputAtTime& inputAt) {
    PipelineDriver camera(settings, inputAt(0.0f));
    std::vector<CameraView> views{camera.view()};
    for (int tick = 1; tick <= 4 * ticksPerSecond; ++tick) {
        camera.tick(inputAt(static_cast<float>(tick) * tickSeconds));
        views.push_back(camera.view());
    }
    return views;
}

float peakAcceleration(const CameraSettings& settings, const InputAtTime& inputAt) {
    std::vector<CameraFrame> frames;
    for (const CameraView& view : viewsOf(settings, inputAt)) {
        frames.push_back({view.pose});
    }
    return measureComfort(frames, {}, 0.0f).acceleration.value;
}

float restingHeight(const CameraSettings& settings) {
    return PipelineDriver(settings, {.ground = 0.0f}).view().pose.eye.y();
}

} // namespace

class LandingTest : public QObject {
    Q_OBJECT

private slots:
    void theCameraBrakesGentlyOnlyInANewProject() {
        for (const bool jumps : {false, true}) {
            for (const float height : {0.5f, 1.0f, 2.0f, 3.0f, 4.5f, 6.0f}) {
                VERIFY_BELOW(peakAcceleration(newCamera(), fallFrom(height, jumps)), 105.0f);
            }
            VERIFY_BELOW(200.0f, peakAcceleration({}, fallFrom(6.0f, jumps)));
        }
    }

    void afterAnyFallItDipsLittleAndSettles() {
        CameraSettings settings = newCamera();
        const float rest = restingHeight(settings);
        for (const auto& [height, smoothing] : {std::pair(1.0f, 0.6f),
                                                {5.0f, 0.6f},
                                                {12.0f, 0.6f},
                                                {36.0f, 0.6f},
                                                {1.0f, 2.0f},
                                                {8.0f, 2.0f},
                                                {8.0f, 0.05f}}) {
            settings.walk.heightSmoothing = settings.run.heightSmoothing = smoothing;
            const std::vector<CameraView> views = viewsOf(settings, fallFrom(height));
            for (const CameraView& view : views) {
                VERIFY_BELOW(rest - view.pose.eye.y(), height > 2.0f ? settings.maxLag : 1e-3f);
                VERIFY_BELOW(-1e-4f, view.kneeFloor); // A lower knee line would cut the ground away.
                QVERIFY(view.pose.shows(view.player + up(0.9f)));
            }
            VERIFY_NEAR(views.back().pose.eye.y(), rest, 1e-3);
        }
    }

    void feetThatSnapDownLedgesDoNotJerkIt() {
        const InputAtTime downLedges = [](float seconds) {
            const float feet = -0.4f * std::min(std::floor(seconds * 20.0f), 4.0f);
            return CameraInput{.player = up(feet), .ground = feet};
        };
        const auto largestChange = [&](const CameraSettings& settings) {
            const std::vector<CameraView> views = viewsOf(settings, downLedges);
            float largest = 0.0f;
            for (std::size_t tick = 2; tick < views.size(); ++tick) {
                const auto heightAt = [&](std::size_t back) { return views[tick - back].pose.eye.y(); };
                largest = std::max(largest, std::abs(heightAt(0) - 2.0f * heightAt(1) + heightAt(2)));
            }
            return largest;
        };
        VERIFY_BELOW(largestChange(newCamera()), 0.06f);
        VERIFY_BELOW(0.2f, largestChange({}));
    }

    void withoutHeightSmoothingItStaysRigid() {
        CameraSettings settings = newCamera();
        settings.walk.heightSmoothing = settings.run.heightSmoothing = 0.0f;
        for (const CameraView& view : viewsOf(settings, fallFrom(6.0f))) {
            VERIFY_NEAR(view.pose.eye.y() - view.player.y(), restingHeight(settings), 0.03);
        }
    }

    void itIsMuchTheSameAtAnyFrameRate() {
        const ViewSettings settings{newCamera()};
        const VolumeSet volumes;
        for (const float height : {1.0f, 2.0f, 3.0f, 4.5f, 6.0f}) {
            const InputAtTime inputAt = fallFrom(height);
            const std::vector<CameraView> ticked = viewsOf(settings.camera, inputAt);
            for (const int rate : {30, 90, 240}) {
                FrameCamera camera(settings, volumes, inputAt(0.0f));
                float worst = 0.0f;
                for (int frame = 1; frame < 3 * rate; ++frame) {
                    const CameraInput input = inputAt(static_cast<float>(frame) / static_cast<float>(rate));
                    const Vec3 eye = camera.advance(settings, volumes, 1.0 / rate, input).pose.eye;
                    if (frame * ticksPerSecond % rate == 0) {
                        const auto tick = static_cast<std::size_t>(frame * ticksPerSecond / rate);
                        worst = std::max(worst, (eye - ticked[tick].pose.eye).norm());
                    }
                }
                // Below the tick rate, the landing can be mistimed by one tick of the fall.
                VERIFY_BELOW(worst, rate < ticksPerSecond ? 1.1f * std::sqrt(44.0f * height) * tickSeconds : 0.005f);
            }
        }
    }
};

SIGHTLINE_SUITE(LandingTest)

} // namespace sightline

#include "landing_test.moc"
