#include "project/document/migration.h"
#include "simulation/cutout/visibility.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/tours.h"
#include "viewport/cutout_survey.h"
#include "viewport/picture/cutout_pictures.h"
#include "viewport/surface/snapshot.h"
#include "viewport/test_pictures.h"

namespace sightline {
namespace {

Yard paintedRed(Yard yard) {
    yard.project.props.back().settings.colour = {255, 0, 0, 255};
    return yard;
}

} // namespace

class CutoutPixelsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Snapshots> snapshots_;

    float visibleFraction(const Yard& yard, float pitch = 20.0f) {
        const Stage stage = yard.stage();
        snapshots_->setStage(stage, {});
        return snapshots_->playerVisible(gamePicture(yard.project, stage, Vec3::Zero(), 0.0f, pitch)).value();
    }

private slots:
    void initTestCase() { snapshots_ = std::make_unique<Snapshots>(pictureSize); }
    void cleanupTestCase() { snapshots_.reset(); }

    void fullShowsAPlayerWhoIsOtherwiseHidden_data() {
        QTest::addColumn<Vec3>("low");
        QTest::addColumn<Vec3>("high");
        QTest::addColumn<float>("pitch");
        QTest::newRow("wall half-way") << Vec3(-9, 0, 3) << Vec3(9, 9, 4) << 20.0f;
        QTest::newRow("against the wall") << Vec3(-9, 0, 0.35f) << Vec3(9, 9, 1) << 20.0f;
        QTest::newRow("camera inside a block") << Vec3(-9, 0, 1) << Vec3(9, 9, 20) << 20.0f;
        QTest::newRow("ceiling") << Vec3(-9, 2, -9) << Vec3(9, 2.3f, 9) << 35.0f;
        QTest::newRow("ceiling, straight down") << Vec3(-9, 2, -9) << Vec3(9, 2.3f, 9) << 90.0f;
        QTest::newRow("camera below the floor") << Vec3(-9, -9, 1) << Vec3(9, 3, 2) << -20.0f;
    }

    void fullShowsAPlayerWhoIsOtherwiseHidden() {
        QFETCH(const Vec3, low);
        QFETCH(const Vec3, high);
        QFETCH(const float, pitch);
        Yard yard = Yard().add("Blocker", low, high);
        VERIFY_BELOW(0.98f, visibleFraction(yard, pitch));
        yard.project.game.view.cutout.mode = CutoutMode::Off;
        QCOMPARE(visibleFraction(yard, pitch), 0.0f);
    }

    void aTeammateGetsAHoleWithTheirOwnKneeLine() {
        Yard yard = paintedRed(Yard().add("Ledge", {2, 0, -9}, {9, 1.5f, -3}).add("Wall", {2, 0, -3}, {9, 9, -2.9f}));
        yard.project.game.view.camera.framing.team = TeamCamera::Separate;
        const Stage stage = yard.stage();
        snapshots_->setStage(stage, {});
        const std::array teammate{Subject{1, {{5, 1.5f, -3.6f}}, SubjectRole::Teammate}};
        for (const bool isThere : {false, true}) {
            CameraRig rig;
            startCamera(rig, stage.cameraScene(std::span(teammate).first(isThere ? 1 : 0)), {});
            const Picture picture{.main = gameView(yard.project.game.character, rig)};
            const QImage image = snapshots_->take(picture).value();
            QCOMPARE(isRedAt(image, picture.main.pose, {4.7f, 2.7f, -2.9f}), !isThere);
            QVERIFY(isRedAt(image, picture.main.pose, {4.7f, 1.7f, -2.9f}));
            QCOMPARE(cutAmount(*picture.main.cutout, {4.7f, 2.7f, -2.9f}, Vec3::UnitZ()), isThere ? 1.0f : 0.0f);
        }
    }

    void aNeverCutObjectIsNotCut() {
        Yard yard = Yard().add("Wall", {-9, 0, 3}, {9, 9, 4});
        yard.project.props.back().settings.neverCut = true;
        QCOMPARE(visibleFraction(yard), 0.0f);
    }

    void onlyTheRightModesKeepTheStumpAndWhatIsBeyond() {
        for (const auto& [mode, keepsBeyond, keepsStump] : {std::tuple(CutoutMode::Cone, false, false),
                                                            {CutoutMode::ConeDepth, true, false},
                                                            {CutoutMode::Full, true, true}}) {
            Yard yard = paintedRed(paintedRed(Yard().add("Beyond", {-9, 0, -1.1f}, {9, 9, -1}))
                                       .add("Between", {-9, 0, 0.6f}, {9, 9, 0.7f}));
            yard.project.game.view.cutout.mode = mode;
            const Stage stage = yard.stage();
            snapshots_->setStage(stage, {});
            const Picture picture = gamePicture(yard.project, stage, Vec3::Zero(), 0.0f, 20.0f);
            const QImage image = snapshots_->take(picture).value();
            QCOMPARE(isRedAt(image, picture.main.pose, {0.7f, 0.9f, -1.0f}), keepsBeyond);
            QCOMPARE(isRedAt(image, picture.main.pose, {0.3f, 0.3f, 0.7f}), keepsStump);
        }
    }

    void theShaderAgreesWithTheRuntime() {
        Dice dice(4);
        int cutPixels = 0;
        for (int pose = 0; pose < 42; ++pose) {
            Yard yard = paintedRed(Yard(false).add("Block", {-4, -1, 0.5f}, {4, dice.between(1, 4), 3.5f},
                                                   pose % 2 == 0 ? PropShape::Box : PropShape::Ramp));
            yard.project.game.view.cutout = {.mode = static_cast<CutoutMode>(pose % 3 == 0 ? pose % 5 : 4),
                                             .cameraRadius = dice.between(0, 1),
                                             .playerRadius = dice.between(0.5f, 1.5f),
                                             .edgeWidth = dice.between(0, 1.5f),
                                             .noiseSize = dice.between(0.1f, 1),
                                             .noiseStrength = dice.between(0, 1),
                                             .kneeHeight = dice.between(0, 1),
                                             .depthMargin = dice.between(0, 1),
                                             .dither = static_cast<DitherPattern>(pose / 2 % 3)};
            const bool adapts = pose >= 30;
            yard.project.game.view.cutout.clearRadius = adapts ? 4.0f : 0.0f;
            const Stage stage = yard.stage();
            snapshots_->setStage(stage, {});
            Picture picture =
                gamePicture(yard.project, stage, Vec3::Zero(), dice.between(-40, 40), dice.between(0, 60));
            picture.instances.clear();
            picture.main.layer = ViewLayer::GameA; // This layer has no stump caps.
            picture.quality = Quality::Low;        // Anti-aliasing would mix the dither's pixels.
            picture.main.cutout->openness = std::min(dice.between(0, 3), 1.0f);
            if (adapts) {
                picture.main.cutout->isUnderRoof = pose % 4 == 1;
                picture.main.cutout->grownRadius = dice.between(1, 5);
                picture.main.cutout->narrowing = saturate(dice.between(-0.5f, 1.5f));
            }
            const QImage image = snapshots_->take(picture).value();
            const CameraPose& camera = picture.main.pose;
            const CutoutFrame frame = picture.main.cutout.value_or(CutoutFrame());

            int differing = 0;
            for (int pixel = 0; pixel < 320 * 180; ++pixel) {
                const int column = pixel % 320;
                const int row = pixel / 320;
                const Vec2 through =
                    (Eigen::Vector2i(column, row).cast<float>().array() + 0.5f) / Eigen::Array2f(160, 90) - 1.0f;
                Ray ray{camera.eye, camera.directionThrough(through, 16.0f / 9.0f), 100.0f};
                auto hit = stage.scene->castRay(ray);
                const float threshold =
                    ditherThreshold(static_cast<unsigned>(column), static_cast<unsigned>(row), frame.settings.dither);
                while (hit &&
                       cutAmount(frame, hit->point, hit->backFace ? Vec3(-hit->normal) : hit->normal) > threshold) {
                    ++cutPixels;
                    ray.origin = hit->point + ray.direction * 1e-4f;
                    hit = stage.scene->castRay(ray);
                }
                differing += hit.has_value() != isRed(image.pixel(column, 179 - row)) ? 1 : 0;
            }
            VERIFY_BELOW(differing, 320 * 180 * 0.005);
        }
        VERIFY_BELOW(50'000, cutPixels);
    }

    void aOneSidedWallIsNotDrawnFromBehindButLeavesItsStump() {
        Project project = cameraCase("one-sided-wall.gltf");
        project.game.view.cutout.mode = CutoutMode::Off;
        for (const bool drawsBackFaces : {false, true}) {
            project.drawsBackFaces = drawsBackFaces;
            const Stage stage = scenarioOf(project)->stage;
            snapshots_->setStage(stage, {});
            const Picture picture = gamePicture(project, stage, Vec3::Zero(), 0.0f, 20.0f);
            QCOMPARE(snapshots_->playerVisible(picture).value(), drawsBackFaces ? 0.0f : 1.0f);
            QCOMPARE(playerVisibility(stage, *picture.main.cutout), drawsBackFaces ? 0.0f : 1.0f);
            QCOMPARE(snapshots_->pointsVisible(picture.main, std::array{Vec3(0, 0.1f, 2.8f)}).value(), 0.0f);
        }
    }

    void aTwoSidedMaterialIsDrawnFromBehind() {
        const Scratch scratch;
        Project project = cameraCase("one-sided-wall.gltf");
        project.level.file =
            scratch.write("wall.gltf", replaced(readFile(project.level.file).value(), "false", "true"));
        project.game.view.cutout.mode = CutoutMode::Off;
        const Stage stage = scenarioOf(project)->stage;
        snapshots_->setStage(stage, {});
        const Picture picture = gamePicture(project, stage, Vec3::Zero(), 0.0f, 20.0f);
        QCOMPARE(snapshots_->playerVisible(picture).value(), 0.0f);
        QCOMPARE(playerVisibility(stage, *picture.main.cutout), 0.0f);
    }

    void underAnUpperFloorTheRoomShowsAndTheOutsideIsDark() {
        const Project project = cameraCase("house.obj");
        const Stage stage = scenarioOf(project)->stage;
        snapshots_->setStage(stage, {});
        const Picture picture = gamePicture(project, stage, Vec3::Zero(), 0.0f, 20.0f);
        const QImage image = snapshots_->take(picture).value();
        for (const Vec3& floor : {Vec3(3, 0, 0), Vec3(-3, 0, -2), Vec3(0, 0, 2)}) {
            QVERIFY(!isRedAt(image, picture.main.pose, floor));
        }
        VERIFY_BELOW(qGray(image.pixel(160, 2)), 30);
        VERIFY_BELOW(
            0.99f, snapshots_->pointsVisible(picture.main, findSurroundings(stage, Vec3::Zero(), 4.0f, 0.5f)).value());
    }

    void aTargetThatCoversThePlayerThinsOutInANewProject() {
        VERIFY_BELOW(visibleFraction(Yard().target({0, 0, 0.9f}), 0.0f), 0.2f);
        VERIFY_BELOW(0.85f, visibleFraction(newYard().target({0, 0, 0.9f}), 0.0f));
    }

    void inPixelsTheSurroundingsShowAndAClearViewIsLeftAlone() {
        // Rendering is slow, so only one level is drawn here, at a few places. The benchmarks draw them all.
        const auto scenario = scenarioOf(buildings().front().project);
        snapshots_->setStage(scenario->stage, {});
        const SurroundingsSurvey survey = surveySurroundings(*snapshots_, *scenario, 30);
        VERIFY_BELOW(0.95, survey.shown);
        VERIFY_BELOW(2, survey.clearViews);
        VERIFY_BELOW(survey.worstChanged, 0.02);
    }

    void fullShowsThePlayerAndCutsNothingElseInRealLevels_data() { addRealLevelRows(); }

    void fullShowsThePlayerAndCutsNothingElseInRealLevels() {
        QFETCH(const int, index);
        const Project project = projectOf(realLevels()[static_cast<std::size_t>(index)]);
        const Stage stage = buildStage(project, loadLevel(project.level).value());
        const std::vector<Stance> stances = stancesIn(stage, 200);
        QCOMPARE(stances.size(), 200U);
        snapshots_->setStage(stage, {});
        int drawn = 0;
        for (const Stance& stance : stances) {
            const Picture picture = gamePicture(project, stage, stance.feet, stance.yaw, 20.0f);
            if (playerVisibility(stage, *withCutoutMode(picture.main, CutoutMode::Off).cutout) > 0.98f) {
                continue;
            }
            VERIFY_BELOW(0.98f, playerVisibility(stage, *picture.main.cutout));
            // Rendering is slow, so only a few are drawn here. The benchmarks draw all of them.
            if (++drawn <= 4) {
                VERIFY_BELOW(0.98f, snapshots_->playerVisible(picture).value());
                QCOMPARE(strayCutPixels(*snapshots_, stage, picture), 0);
            }
        }
        VERIFY_BELOW(0, drawn);
    }

    void theStrayPixelCountCatchesTheModesThatCutTooMuch() {
        Yard yard = Yard().add("Beyond", {-9, 0, -1.1f}, {9, 9, -1});
        yard.project.game.view.cutout.mode = CutoutMode::Cone;
        const Stage stage = yard.stage();
        snapshots_->setStage(stage, {});
        VERIFY_BELOW(500,
                     strayCutPixels(*snapshots_, stage, gamePicture(yard.project, stage, Vec3::Zero(), 0.0f, 20.0f)));
    }

    void theStumpOfASolidSunkInTheFloorLooksSolid() {
        const Yard yard = paintedRed(Yard().add("Block", {-1, -0.5f, 0.8f}, {1, 5, 2.6f}));
        const Stage stage = yard.stage();
        snapshots_->setStage(stage, {});
        Picture picture = gamePicture(yard.project, stage, Vec3::Zero(), 0.0f, 35.0f);
        const Vec3 onTheStump(0.0f, 0.5f, 1.7f);
        QVERIFY(isRedAt(snapshots_->take(picture).value(), picture.main.pose, onTheStump));
        picture.main.layer = ViewLayer::GameA; // This layer has no stump caps.
        QVERIFY(!isRedAt(snapshots_->take(picture).value(), picture.main.pose, onTheStump));
    }

    void aCutWallKeepsItsShadow() {
        // The sun is behind the camera and to its right, so the wall's shadow falls past the player.
        const Yard yard = Yard().add("Wall", {-9, 0, 2}, {9, 9, 2.2f});
        const Stage stage = yard.stage();
        snapshots_->setStage(stage, {});
        Picture picture = gamePicture(yard.project, stage, Vec3::Zero(), 0.0f, 20.0f);
        const Vec3 projected = picture.main.pose.project({0.6f, 0.0f, -1.5f}, 16.0f / 9.0f);
        const auto brightness = [&](Quality quality) {
            picture.quality = quality;
            return qGray(snapshots_->take(picture).value().pixel(static_cast<int>((projected.x() + 1.0f) * 160.0f),
                                                                 static_cast<int>((1.0f - projected.y()) * 90.0f)));
        };
        const int unshadowed = brightness(Quality::Low);
        VERIFY_BELOW(brightness(Quality::Medium), unshadowed * 0.9);
        VERIFY_BELOW(brightness(Quality::High), unshadowed * 0.9);
    }

    void computedVisibilityMatchesTheRenderedImage() {
        const Yard yard = Yard().add("Pillar", {0, 0, 2}, {2, 9, 3});
        const Stage stage = yard.stage();
        snapshots_->setStage(stage, {});
        const Picture picture = gamePicture(yard.project, stage, Vec3::Zero(), 0.0f, 20.0f);
        const View uncut = withCutoutMode(picture.main, CutoutMode::Off);
        VERIFY_NEAR(playerVisibility(stage, *uncut.cutout), 0.5, 0.01);
        for (const CutoutMode mode : allCutoutModes) {
            const View view = withCutoutMode(picture.main, mode);
            VERIFY_NEAR(snapshots_->playerVisible({.main = view, .instances = picture.instances}).value(),
                        playerVisibility(stage, *view.cutout), 0.05);
        }
    }
};

SIGHTLINE_SUITE(CutoutPixelsTest)

} // namespace sightline

#include "cutout_pixels_test.moc"
