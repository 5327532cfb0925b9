#include "support/scenes.h"
#include "support/suite.h"
#include "viewport/picture/game_picture.h"
#include "viewport/surface/snapshot.h"

namespace sightline {
namespace {

constexpr QSize shadedSize(640, 360);
const CameraPose overTheYard{{0, 4, 8}, 0.0f, 20.0f};

Vec3 colourAt(const QImage& image, QPoint pixel) {
    const QColor colour = image.pixelColor(pixel);
    return Eigen::Vector3i(colour.red(), colour.green(), colour.blue()).cast<float>();
}

QPoint pixelOf(const Vec3& point, const CameraPose& pose = overTheYard) {
    const Vec3 seen = pose.project(point, 16.0f / 9.0f);
    return {static_cast<int>((seen.x() + 1.0f) * 320.0f), static_cast<int>((1.0f - seen.y()) * 180.0f)};
}

Vec3 colourAt(const QImage& image, const Vec3& point) { return colourAt(image, pixelOf(point)); }

Yard greyYard(Yard yard) {
    for (Prop& prop : yard.project.props) {
        prop.settings.colour = {170, 170, 170, 255};
    }
    return yard;
}

/// Returns a stage with an upright pane at z = 0, in front of a red wall.
Stage paneOf(const Material& material) {
    auto level = std::make_shared<Level>();
    for (const Vec3& corner : {Vec3(-2, 0, 0), Vec3(2, 0, 0), Vec3(2, 3, 0), Vec3(-2, 3, 0)}) {
        level->mesh.vertices.push_back({.position = corner});
    }
    level->mesh.triangles = {{0, 1, 2}, {0, 2, 3}};
    level->surfaces = {{0, 2, 0, 0}};
    level->bounds = level->mesh.bounds();
    level->objects = {{"Pane", true, true, level->bounds}};
    level->materials = {material};
    Yard yard = Yard().add("Wall", {-9, 0, -3}, {9, 9, -2});
    yard.project.props.back().settings.colour = {255, 0, 0, 255};
    return buildStage(yard.project, {{}, level, std::make_shared<const CollisionMesh>(*level)});
}

} // namespace

class ShadingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Snapshots> snapshots_;

    QImage imageOf(const Stage& stage, const Picture& picture = {.main = {overTheYard}}) {
        snapshots_->setStage(stage, {});
        return snapshots_->take(picture).value();
    }

private slots:
    void initTestCase() { snapshots_ = std::make_unique<Snapshots>(shadedSize); }
    void cleanupTestCase() { snapshots_.reset(); }

    void floorsWallsAndSteepSlopesHaveTheirOwnTints() {
        Yard yard = greyYard(Yard()
                                 .add("Wall", {-9, 0, -5}, {9, 9, -4})
                                 .add("Gentle", {-4, 0, -2}, {-2, 1, 0}, PropShape::Ramp)
                                 .add("Steep", {2, 0, -2}, {4, 3, 0}, PropShape::Ramp));
        const auto warmth = [](const Vec3& colour) { return colour.x() / colour.z(); };
        for (const Quality quality : {Quality::Low, Quality::Medium, Quality::High}) {
            const QImage image = imageOf(yard.stage(), {.main = {overTheYard}, .quality = quality});
            const Vec3 floor = colourAt(image, Vec3(0.5f, 0, 1.5f));
            const Vec3 wall = colourAt(image, Vec3(0.5f, 3.5f, -4));
            VERIFY_BELOW(40.0f, (floor - wall).norm());
            VERIFY_BELOW(warmth(floor) + 0.15f, warmth(wall));
            VERIFY_NEAR(warmth(colourAt(image, Vec3(-2.5f, 0.25f, -0.5f))), warmth(floor), 0.05);
            VERIFY_BELOW(warmth(wall) + 0.3f, warmth(colourAt(image, Vec3(2.5f, 1.1f, -0.73f))));
        }
        yard.project.game.character.maxSlope = 60.0f;
        VERIFY_BELOW(warmth(colourAt(imageOf(yard.stage()), Vec3(2.5f, 1.1f, -0.73f))), 1.0f);
    }

    void aRoomIsAboutAsBrightAsTheOpenAir() {
        const Yard open = greyYard(Yard().add("Wall", {-9, 0, -5}, {9, 9, -4}));
        const QImage outside = imageOf(open.stage());
        const QImage inside = imageOf(Yard(open).add("Roof", {-30, 9, -30}, {30, 10, 30}).stage());
        for (const Vec3& point : {Vec3(0.5f, 0, 1.5f), Vec3(0.5f, 3.5f, -4)}) {
            const float ratio = colourAt(inside, point).mean() / colourAt(outside, point).mean();
            VERIFY_BELOW(0.85f, ratio);
            VERIFY_BELOW(ratio, 0.99f); // The shadow is still there.
        }
    }

    void aCornerHasALineAndOcclusionAndAFlatFloorHasNeither() {
        const Stage stage = greyYard(Yard().add("Wall", {-9, 0, -1.5f}, {9, 9, -0.5f})).stage();
        const QImage plain = imageOf(stage, {.main = {overTheYard}, .quality = Quality::Low});
        const QImage finished = imageOf(stage);
        const auto shade = [&](QPoint pixel) {
            return colourAt(finished, pixel).mean() / colourAt(plain, pixel).mean();
        };
        const QPoint corner = pixelOf({0.5f, 0, -0.5f});
        VERIFY_BELOW(std::min({shade(corner - QPoint(0, 1)), shade(corner), shade(corner + QPoint(0, 1))}), 0.75f);
        const QImage occluded = imageOf(stage, {.main = {overTheYard}, .quality = Quality::High});
        VERIFY_BELOW(colourAt(occluded, corner - QPoint(0, 5)).mean(),
                     0.95f * colourAt(plain, corner - QPoint(0, 5)).mean());
        VERIFY_NEAR(shade(pixelOf({0.5f, 0, 2.5f})), 1.0, 0.02);
        VERIFY_NEAR(shade({0, 359}), 1.0, 0.05);
    }

    void aSlantedEdgeIsSmoothed() {
        const Stage stage = paneOf({.colour = {0, 1, 0}, .unlit = true});
        CameraPose tilted = overTheYard;
        tilted.roll = 20.0f;
        const auto mixedPixels = [&](Quality quality) {
            const QImage image = imageOf(stage, {.main = {tilted}, .quality = quality});
            const QRect aroundEdge(pixelOf({0, 3, 0}, tilted) - QPoint(30, 20), QSize(60, 40));
            int mixed = 0;
            for (int index = 0; index < 60 * 40; ++index) {
                const float green = colourAt(image, aroundEdge.topLeft() + QPoint(index % 60, index / 60)).y();
                mixed += green > 50.0f && green < 200.0f ? 1 : 0;
            }
            return mixed;
        };
        QCOMPARE(mixedPixels(Quality::Low), 0);
        VERIFY_BELOW(25, mixedPixels(Quality::Medium));
    }

    void unlitEmissiveAndBlendedMaterialsAreDrawnAsTheySay() {
        const Vec3 middle(0.5f, 2.5f, 0);
        for (const Quality quality : {Quality::Low, Quality::Medium}) {
            const auto seen = [&](const Material& material) {
                return colourAt(imageOf(paneOf(material), {.main = {overTheYard}, .quality = quality}), middle);
            };
            // The haze accounts for the tolerances.
            VERIFY_NEAR(seen({.colour = {0.25f, 1.0f, 0.25f}, .unlit = true}), Vec3(128, 255, 128), 6.0);
            VERIFY_NEAR(seen({.colour = {0, 0, 0}, .emissive = {0.25f, 0.25f, 1.0f}}), Vec3(128, 128, 255), 6.0);
            const Vec3 solid = seen({.colour = {0, 0, 1}});
            const Vec3 wall = seen({.blends = true, .opacity = 0.0f});
            VERIFY_BELOW(150.0f, wall.x() - wall.z());
            VERIFY_NEAR(seen({.colour = {0, 0, 1}, .blends = true, .opacity = 0.4f}), Vec3(mix(wall, solid, 0.4f)),
                        6.0);
        }
    }

    void steamShowsInAnInsetAndNotInAMask() {
        const Stage stage = Yard().stage();
        Picture picture{.main = {overTheYard}, .insets = {{{overTheYard}, "Inset"}}};
        const QPoint middle = insetRects(picture, shadedSize).front().center();
        const Vec3 clear = colourAt(imageOf(stage, picture), middle);
        VERIFY_NEAR(clear, colourAt(imageOf(stage), QPoint(320, 180)), 20.0);
        const auto effects = std::make_shared<Overlay>();
        effects->puffs = {{overTheYard.eye + overTheYard.forward() * 5.0f, 1.0f, {255, 0, 255, 255}}};
        picture.insets.front().view.effects = effects;
        const QImage image = imageOf(stage, picture);
        VERIFY_NEAR(colourAt(image, middle), Vec3(255, 0, 255), 3.0);
        VERIFY_NEAR(colourAt(image, QPoint(320, 180)), clear, 40.0);
        picture.renderMode = RenderMode::PlayerMask;
        QCOMPARE(colourAt(imageOf(stage, picture), middle), Vec3(0, 0, 0));
    }

    void aTopViewHasNoPerspective() {
        Yard yard = Yard().add("Tower", {4, 0, -2}, {6, 40, 0});
        yard.project.props.back().settings.colour = {255, 0, 0, 255};
        const QImage image =
            imageOf(yard.stage(), {.main = {.pose = {{0, 100, 0}, 0.0f, 90.0f}, .orthoHeight = 18.0f}});
        // There are 20 pixels to a metre.
        const auto isTower = [&](int x, int y) { return qRed(image.pixel(x, y)) > 2 * qGreen(image.pixel(x, y)); };
        QVERIFY(isTower(402, 142) && isTower(437, 177));
        QVERIFY(!isTower(397, 160) && !isTower(443, 160) && !isTower(420, 137) && !isTower(420, 183));
    }

    void aSequenceGivesTheSameImagesAsSinglePictures() {
        const auto scenario = sampleScenario();
        const Run run = *simulate(scenario, scenario->project.takes.front().take);
        snapshots_->setStage(scenario->stage, {});
        std::vector<QImage> sequence;
        snapshots_->startSequence(takePicture(run, 0.0));
        for (int frame = 1; frame <= 4; ++frame) {
            sequence.push_back(snapshots_->continueSequence(takePicture(run, 40.5 * frame)).value());
        }
        snapshots_ = std::make_unique<Snapshots>(shadedSize);
        for (std::size_t frame = 0; frame < sequence.size(); ++frame) {
            QVERIFY(sequence[frame] == imageOf(scenario->stage, takePicture(run, 40.5 * static_cast<double>(frame))));
        }
        QVERIFY(sequence[2] != sequence[3]);
    }
};

SIGHTLINE_SUITE(ShadingTest)

} // namespace sightline

#include "shading_test.moc"
