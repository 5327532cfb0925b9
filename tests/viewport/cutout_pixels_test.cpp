#include "support/scenes.h"
#include "support/suite.h"
#include "surface/snapshot.h"

namespace sightline {
namespace {

constexpr QSize pictureSize(320, 180);

Picture pictureOf(const Project& project, const Stage& stage, const Vec3& feet, float yaw, float pitch) {
    GameSetup setup = stage.setup;
    setup.settings = project.game;
    return {.main = gameView(project.game.character, rigAtRest(setup, feet, yaw, pitch)),
            .figures = figuresOf(project, feet, yaw)};
}

Yard paintedRed(Yard yard) {
    yard.project.props.back().settings.colour = {255, 0, 0, 255};
    return yard;
}

bool isRed(QRgb pixel) { return qRed(pixel) > 50 && qRed(pixel) > 2 * qGreen(pixel) && qRed(pixel) > 2 * qBlue(pixel); }

bool isRedAt(const QImage& image, const CameraPose& pose, const Vec3& point) {
    const Vec3 seen = pose.project(point, 16.0f / 9.0f);
    return isRed(
        image.pixel(static_cast<int>((seen.x() + 1.0f) * 160.0f), static_cast<int>((1.0f - seen.y()) * 90.0f)));
}

} // namespace

class CutoutPixelsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Snapshots> snapshots_;

    float visibleIn(const Yard& yard, float pitch = 20.0f) {
        const Stage stage = yard.stage();
        snapshots_->setStage(stage, {});
        return snapshots_->playerVisible(pictureOf(yard.project, stage, Vec3::Zero(), 0.0f, pitch)).value();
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
        VERIFY_BELOW(0.98f, visibleIn(yard, pitch));
        yard.project.game.view.cutout.mode = CutoutMode::Off;
        QCOMPARE(visibleIn(yard, pitch), 0.0f);
    }

    void neverCutStaysWhole() {
        Yard yard = Yard().add("Wall", {-9, 0, 3}, {9, 9, 4});
        yard.project.props.back().settings.neverCut = true;
        QCOMPARE(visibleIn(yard), 0.0f);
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
            const Picture picture = pictureOf(yard.project, stage, Vec3::Zero(), 0.0f, 20.0f);
            const QImage image = snapshots_->take(picture).value();
            QCOMPARE(isRedAt(image, picture.main.pose, {0.7f, 0.9f, -1.0f}), keepsBeyond);
            QCOMPARE(isRedAt(image, picture.main.pose, {0.3f, 0.3f, 0.7f}), keepsStump);
        }
    }

    void theShaderAgreesWithTheFunction() {
        Dice dice(4);
        int cutPixels = 0;
        for (int pose = 0; pose < 30; ++pose) {
            Yard yard = paintedRed(Yard(false).add("Block", {-4, -1, 0.5f}, {4, dice.between(1, 4), 3.5f},
                                                   pose % 2 == 0 ? PropShape::Box : PropShape::Ramp));
            yard.project.game.view.cutout = {.mode = static_cast<CutoutMode>(pose % 3 == 0 ? pose % 5 : 4),
                                             .cameraRadius = dice.between(0, 1),
                                             .playerRadius = dice.between(0.5f, 1.5f),
                                             .edgeWidth = dice.between(0, 1.5f),
                                             .noiseSize = dice.between(0.1f, 1),
                                             .noiseStrength = dice.between(0, 1),
                                             .kneeHeight = dice.between(0, 1)};
            const Stage stage = yard.stage();
            snapshots_->setStage(stage, {});
            Picture picture = pictureOf(yard.project, stage, Vec3::Zero(), dice.between(-40, 40), dice.between(0, 60));
            picture.figures.clear();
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
                const float threshold = ditherThreshold(static_cast<unsigned>(column), static_cast<unsigned>(row));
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

    void thePlayerShowsInsideARealLevel() {
        NEED_SHARED()
        Project project = projectOf(realLevels()[1]);
        const Stage stage = buildStage(project, loadLevel(project.level).value());
        snapshots_->setStage(stage, {});
        int hiddenWithoutIt = 0;
        for (int heading = 0; heading < 8; ++heading) {
            const auto visible = [&](CutoutMode mode) {
                project.game.view.cutout.mode = mode;
                return snapshots_
                    ->playerVisible(
                        pictureOf(project, stage, stage.setup.spawn, 45.0f * static_cast<float>(heading), 40.0f))
                    .value();
            };
            hiddenWithoutIt += visible(CutoutMode::Off) < 0.5f ? 1 : 0;
            VERIFY_BELOW(0.98f, visible(CutoutMode::Full));
        }
        VERIFY_BELOW(0, hiddenWithoutIt);
    }
};

SIGHTLINE_SUITE(CutoutPixelsTest)

} // namespace sightline

#include "cutout_pixels_test.moc"
