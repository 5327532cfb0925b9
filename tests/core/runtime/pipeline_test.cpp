#include "support/c_api.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace sightline {
namespace {

constexpr float inTheOpen = 0.0f;
constexpr float behindTheWall = 30.0f;

/// A wall stands between the camera and a player at x = `behindTheWall`. The cutout opens only while they are hidden.
Scenario wallScenario() {
    Yard yard;
    yard.add("Wall", {25, 0, 2}, {35, 8, 2.3f});
    yard.project.game.view.cutout.opens = CutoutOpens::WhenHidden;
    yard.project.game.view.camera.walk.rotationTightness = yard.project.game.view.camera.run.rotationTightness = 1e9f;
    return {yard.project, yard.stage()};
}

/// The same scenario through the C API.
struct HostCamera {
    Scenario scenario = wallScenario();
    CHandle<sl_data> data = loadedByC(formatRuntimeData(buildRuntimeData(scenario)));
    sl_collision collision = callbacksOnto(*scenario.stage.drawn);
    sl_camera_input input = sl_camera_input_default();
    CHandle<sl_camera> camera = cameraByC(data.get(), input);

    [[nodiscard]] float openness() const {
        sl_cutout cutout{};
        sl_camera_cutout(camera.get(), &cutout, nullptr);
        return cutout.rows[0][3];
    }

    float update(float x, double seconds = 1.0 / 60.0) {
        input.player.x = x;
        sl_camera_update(camera.get(), seconds, &input, &collision, nullptr, nullptr);
        return openness();
    }

    float teleport(float x) {
        input.player.x = x;
        sl_camera_teleport(camera.get(), &input, nullptr, nullptr);
        return openness();
    }
};

} // namespace

class PipelineTest : public QObject {
    Q_OBJECT

private slots:
    void aCutDoesNotFlashTheCutout() {
        HostCamera host;
        QCOMPARE(host.openness(), 0.0f);
        QCOMPARE(host.update(inTheOpen), 0.0f);
        QCOMPARE(host.teleport(inTheOpen - 15.0f), 0.0f);
        QCOMPARE(host.update(inTheOpen - 15.0f, 1.0 / 240.0), 0.0f);

        // A long step cuts too, and that call has the collision.
        QCOMPARE(host.update(behindTheWall, 1.0 / 240.0), 1.0f);
        QCOMPARE(host.teleport(behindTheWall + 1.0f), 1.0f);
        QCOMPARE(host.update(inTheOpen, 1.0 / 240.0), 0.0f);
    }

    void theFirstUpdateAfterATeleportAgreesWithTheEditor() {
        HostCamera host;
        for (const float x : {behindTheWall, inTheOpen}) {
            host.teleport(x);
            QCOMPARE(host.update(x, 0.0), x == behindTheWall ? 1.0f : 0.0f);
            QCOMPARE(host.openness(), rigAtRest(host.scenario.stage, {x, 0, 0}, 0.0f).openness.value);
        }
    }

    void theCApiOpensTheCutoutAsTheEditorDoes() {
        HostCamera host;
        const Stage& stage = host.scenario.stage;
        CameraRig rig = rigAtRest(stage, {20, 0, 0}, 0.0f);
        host.teleport(20.0f);
        float widest = 0.0f;
        for (int tick = 1; tick <= 400; ++tick) {
            // A frame's tick becomes final on the next frame.
            const float x = 20.0f + 0.06f * static_cast<float>(tick);
            const float openness = host.update(x);
            VERIFY_NEAR(openness, rig.openness.value, 1e-6);
            tickCamera(rig, stage.cameraScene(), {{x, 0, 0}, 0.0f});
            widest = std::max(widest, rig.openness.value);
        }
        QVERIFY(widest > 0.99f && rig.openness.value < 0.01f);
    }

    void withoutCollisionTheCutoutStaysOpen() {
        HostCamera host;
        sl_camera_update(host.camera.get(), 0.01, &host.input, nullptr, nullptr, nullptr);
        QCOMPARE(host.openness(), 1.0f);
    }

    void theCutoutOpensForAnyHiddenSubject() {
        Scenario scenario = wallScenario();
        scenario.stage.setup.settings.view.camera.framing.team = TeamCamera::Separate;
        CameraScene scene = scenario.stage.cameraScene();
        const std::array others{Subject{0, {{behindTheWall, 0, -1}}, SubjectRole::Teammate}};
        CameraRig rig;
        startCamera(rig, scene, {{23, 0, 0}, 0.0f});
        QVERIFY(cutoutOf(rig, rig.camera.view, scene.player).others.empty());
        scene.subjects = others;
        startCamera(rig, scene, {{23, 0, 0}, 0.0f});
        const CutoutFrame frame = cutoutOf(rig, rig.camera.view, scene.player);
        QCOMPARE(frame.others.size(), 1U);
        QCOMPARE(frame.others[0].openness, 1.0f);
    }

    void eachKindOfActorStartsWithItsOwnState() {
        for (std::size_t index = 0; index < actorTypes.size(); ++index) {
            const auto kind = static_cast<ActorKind>(index);
            QCOMPARE(startActor({kind}, {}).kind(), kind);
        }
    }
};

SIGHTLINE_SUITE(PipelineTest)

} // namespace sightline

#include "pipeline_test.moc"
