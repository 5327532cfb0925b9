#include "project/document/migration.h"
#include "support/large_inputs.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "viewport/drawing/renderer.h"
#include "viewport/picture/label_layout.h"
#include "viewport/picture/textures.h"
#include "viewport/test_pictures.h"
#include "viewport/unchunked_stage.h"

#include <QBuffer>
#include <QOffscreenSurface>

namespace sightline {

class RendererTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Snapshots> snapshots_;

private slots:
    void initTestCase() { snapshots_ = std::make_unique<Snapshots>(pictureSize); }
    void cleanupTestCase() { snapshots_.reset(); }

    void aTexturesAlphaMaskLeavesHoles() {
        QImage texture(2, 1, QImage::Format_ARGB32);
        texture.setPixel(0, 0, qRgba(255, 0, 0, 255));
        texture.setPixel(1, 0, qRgba(255, 0, 0, 0));
        QBuffer png;
        QVERIFY(texture.save(&png, "PNG"));
        const Scratch scratch;
        scratch.write("leaf.png", png.data().toStdString());
        scratch.write("leaf.mtl", "newmtl leaf\nmap_Kd leaf.png\n");
        Project project = Yard().project;
        project.level.file = scratch.write("leaf.obj", "mtllib leaf.mtl\nusemtl leaf\nv -6 0 -3\nv 6 0 -3\nv 6 4 -3\nv "
                                                       "-6 4 -3\nvt 0 0\nvt 1 0\nf 1/1 2/2 3/2 4/1\n");
        const Stage stage = buildStage(project, loadLevel(project.level).value());
        Warnings warnings;
        snapshots_->setStage(stage, prepareMeshes(stage.level, warnings));
        const Picture picture = gamePicture(project, stage, Vec3::Zero(), 0.0f, 20.0f);
        const QImage image = snapshots_->take(picture).value();
        QVERIFY(isRedAt(image, picture.main.pose, {-3, 2, -3}));
        QVERIFY(!isRedAt(image, picture.main.pose, {3, 2, -3}));
    }

    void oneObjectOfASharedChunkCanBeHiddenAndShown() {
        const Scratch scratch;
        scratch.write("red.mtl", "newmtl red\nKd 1 0 0\n");
        Project project = Yard().project;
        project.level.file =
            scratch.write("two.obj", "mtllib red.mtl\nv -6 0 -3\nv 0 0 -3\nv 6 0 -3\nv -6 4 -3\nv 0 4 -3\nv 6 4 -3\n"
                                     "o Left\nusemtl red\nf 1 2 5 4\no Right\nusemtl red\nf 2 3 6 5\n");
        const LoadedLevel level = loadLevel(project.level).value();
        QCOMPARE(prepareMesh(*level.level).chunks.size(), 1U);
        for (const std::string hidden : {"Left", "Right", "Neither"}) {
            project.imported = {{.identity = {hidden}, .drawn = false}};
            const Stage stage = buildStage(project, level);
            snapshots_->setStage(stage, {});
            const Picture picture = gamePicture(project, stage, Vec3::Zero(), 0.0f, 20.0f);
            const QImage image = snapshots_->take(picture).value();
            QCOMPARE(isRedAt(image, picture.main.pose, {-3, 2, -3}), hidden != "Left");
            QCOMPARE(isRedAt(image, picture.main.pose, {3, 2, -3}), hidden != "Right");
        }
    }

    void instancesAreDrawnAndCutLikeSeparateMeshes() {
        const Scratch scratch;
        std::vector<Eigen::Affine3f> placements;
        for (std::size_t index = 0; index < 64; ++index) {
            placements.emplace_back(placementTransform(placeInRows(index, 64), 40.0f * static_cast<float>(index)) *
                                    Eigen::Scaling(index % 3 == 0 ? -1.5f : 1.0f, 3.0f, 1.5f));
        }
        std::array<std::vector<QImage>, 2> images;
        for (const bool shares : {false, true}) {
            Project project = projectWithDefaults();
            project.level.file = scratch.write("rocks.glb", repeatedMeshGlb(rockMesh(), placements, shares));
            project.imported = {{.identity = {"Rock29"}, .drawn = false}, {.identity = {"Rock37"}, .neverCut = true}};
            const Stage stage = buildStage(project, loadLevel(project.level).value());
            QCOMPARE(stage.level.level->placements.empty(), !shares);
            QOffscreenSurface surface;
            surface.create();
            Renderer renderer(surface, pictureSize);
            renderer.setStage(stage, {});
            for (const float yaw : {0.0f, 170.0f, 60.0f, -100.0f}) {
                // After the first pose, one frame must be enough, or instances would flicker as they come into view.
                for (int frame = yaw == 0.0f ? 0 : 7; frame < 8; ++frame) {
                    renderer.draw(gamePicture(project, stage, {0.1f, 0, -14.5f}, yaw, 10.0f), pictureSize, 1.0);
                }
                images.at(shares ? 1 : 0).push_back(renderer.capture());
            }
        }
        for (std::size_t view = 0; view < images[0].size(); ++view) {
            int red = 0;
            int different = 0;
            for (int pixel = 0; pixel < pictureSize.width() * pictureSize.height(); ++pixel) {
                const QPoint at(pixel % pictureSize.width(), pixel / pictureSize.width());
                red += isRed(images[0][view].pixel(at)) ? 1 : 0;
                different += std::abs(qRed(images[0][view].pixel(at)) - qRed(images[1][view].pixel(at))) > 8 ? 1 : 0;
            }
            QVERIFY(red > 2000);
            VERIFY_BELOW(different, 60);
        }
    }

    void theLargestTexturesAreHalvedToFitTheBudget() {
        Level mesh;
        for (const QSize size : {QSize(2048, 2048), QSize(2048, 1024), QSize(256, 256)}) {
            QImage image(size, QImage::Format_Mono);
            image.fill(0);
            QBuffer png;
            QVERIFY(image.save(&png, "PNG"));
            mesh.textures.push_back({"texture", png.data().toStdString()});
        }
        LoadedLevel level{.source = {}, .level = std::make_shared<const Level>(mesh)};
        Warnings warnings;
        const PreparedMeshes whole = prepareMeshes(level, warnings);
        QVERIFY(warnings.empty());

        level.source.textureBudget = 30.0f; // They take 37.3, 18.7 and 0.6 MB.
        const std::vector<QImage> images = prepareMeshes(level, warnings, whole).at(level.level)->images;
        QCOMPARE((QList{images[0].size(), images[1].size(), images[2].size()}),
                 (QList<QSize>{{1024, 1024}, {2048, 1024}, {256, 256}}));
        VERIFY_CONTAINS(warnings.at(0).cause.c_str(), "would take 57 MB, so 1 of 3 were scaled down");
        QVERIFY(textureWarnings(level) == warnings);
    }

    void anOverlappingLabelMovesUp() {
        LabelLayout layout;
        QCOMPARE(layout.place({0, 100, 50, 20}), QRectF(0, 100, 50, 20));
        QCOMPARE(layout.place({40, 110, 50, 20}), QRectF(40, 79, 50, 20));
        QCOMPARE(layout.place({0, 100, 50, 20}), QRectF(0, 58, 50, 20));
        QCOMPARE(layout.place({60, 100, 50, 20}), QRectF(60, 100, 50, 20));
    }

    void cullingChangesNoPixel() {
        NEED_SHARED()
        Project project;
        project.level.file = sharedPath("levels/godot_zdm2/zdm2.glb");
        const auto level = std::make_shared<const Level>(tiled(*loadLevel(project.level).value().level, 500000));
        project.spawn.position = Vec3::Zero();
        const Stage stage = buildStage(project, {project.level, level, std::make_shared<const CollisionMesh>(*level)});
        QOffscreenSurface surface;
        surface.create();
        const auto renderAll = [&](const Stage& drawnStage) {
            Renderer renderer(surface, pictureSize);
            renderer.setStage(drawnStage, {});
            std::vector<QImage> images;
            for (const Stance& stance : stancesIn(stage, 10)) {
                Picture picture = gamePicture(project, stage, stance.feet, stance.yaw, 10.0f);
                picture.quality = Quality::Low;
                // After the first pose, one frame must be enough, or a moving cutout would flicker.
                for (int frame = images.empty() ? 0 : 2; frame < 3; ++frame) {
                    renderer.draw(picture, pictureSize, 1.0);
                }
                images.push_back(renderer.capture());
            }
            return images;
        };
        const std::vector<QImage> culled = renderAll(stage);
        const std::vector<QImage> whole = renderAll(unchunked(stage));
        for (std::size_t index = 0; index < whole.size(); ++index) {
            QCOMPARE(culled[index].size(), pictureSize);
            int differing = 0;
            for (int pixel = 0; pixel < 320 * 180; ++pixel) {
                differing += std::abs(qGray(culled[index].pixel(pixel % 320, pixel / 320)) -
                                      qGray(whole[index].pixel(pixel % 320, pixel / 320))) > 8
                                 ? 1
                                 : 0;
            }
            VERIFY_BELOW(differing, 60); // Coplanar faces depend on the draw order.
        }
    }
};

SIGHTLINE_SUITE(RendererTest)

} // namespace sightline

#include "renderer_test.moc"
