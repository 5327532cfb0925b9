#include "app/editor_driver.h"
#include "project/takes/take_file.h"
#include "support/puppet.h"
#include "support/scenes.h"
#include "viewport/picture/actor_instances.h"
#include "viewport/picture/game_picture.h"
#include "viewport/surface/snapshot.h"

#include <QComboBox>
#include <QPushButton>

namespace sightline {
namespace {

/// Counts the pixels in which the channels of `colour` that are on are at least twice as bright as the others.
int pixelsOfHue(const QImage& image, QColor colour) {
    int count = 0;
    for (int index = 0; index < image.width() * image.height(); ++index) {
        const QColor pixel = image.pixelColor(index % image.width(), index / image.width());
        int dimmestOn = 255;
        int brightestOff = 20;
        for (const auto channel : {&QColor::red, &QColor::green, &QColor::blue}) {
            if ((colour.*channel)() > 0) {
                dimmestOn = std::min(dimmestOn, (pixel.*channel)());
            } else {
                brightestOff = std::max(brightestOff, (pixel.*channel)());
            }
        }
        count += dimmestOn > 2 * brightestOff ? 1 : 0;
    }
    return count;
}

Stage stageWearing(Yard yard, const Path& model) {
    yard.project.character.model = model;
    return buildStage(yard.project, loadLevel({}, meshFilesOf(yard.project)).value());
}

Picture pictureFromBehind(const Stage& stage) {
    return {.main = gameView(stage.setup.settings.character, rigAtRest(stage, Vec3::Zero(), 0.0f, 5.0f)),
            .instances = actorInstances(stage, Vec3::Zero(), 0.0f)};
}

} // namespace

class OwnCharacterTest : public QObject {
    Q_OBJECT

private slots:
    void theModelIsDrawnWithItsColoursAndTextures() {
        const Scratch scratch;
        Snapshots snapshots({640, 360});
        const auto draw = [&](const Stage& stage) {
            snapshots.setStage(stage, {});
            return snapshots.take(pictureFromBehind(stage)).value();
        };
        Yard yard;
        const Path model = scratch.write("puppet.gltf", puppetGltf());
        const QImage back = draw(stageWearing(yard, model));
        QVERIFY(pixelsOfHue(back, Qt::red) > 300);
        QCOMPARE(pixelsOfHue(back, Qt::green), 0);

        yard.project.character.yaw = 180.0f;
        QVERIFY(pixelsOfHue(draw(stageWearing(yard, model)), Qt::green) > 8);

        QImage skin(4, 4, QImage::Format_RGB32);
        skin.fill(Qt::magenta);
        QVERIFY(skin.save(QString::fromStdString(toUtf8(scratch.path("skin.png")))));
        const QImage textured = draw(stageWearing(yard, scratch.write("textured.gltf", puppetGltf("skin.png"))));
        QVERIFY(pixelsOfHue(textured, Qt::magenta) > 300);
        QCOMPARE(pixelsOfHue(textured, Qt::red), 0);
    }

    void theModelIsThePlayerWhoseVisibilityIsMeasured() {
        const Scratch scratch;
        Snapshots snapshots({640, 360});
        Yard yard;
        yard.add("Screen", {0, 0, 0.5f}, {5, 5, 0.6f}).project.props.back().settings.neverCut = true;
        // This statue is a thin sheet. Once it is turned to face -Z, a quarter of it is behind the screen.
        const Stage stage =
            stageWearing(yard, scratch.write("flag.obj", "v -0.1 0 0\nv 0.3 0 0\nv 0.3 2 0\nv -0.1 2 0\nf 1 2 3 4\n"));
        snapshots.setStage(stage, {});
        Picture picture = pictureFromBehind(stage);
        picture.main.pose = {.eye = {0, 1, 3}};
        VERIFY_NEAR(snapshots.playerVisible(picture).value(), 0.75, 0.04);
    }

    void scrubbingGivesTheSamePictureForTheSameTick() {
        const Scratch scratch;
        Yard yard;
        Warnings warnings;
        const auto take = std::make_shared<const Take>(
            readTake(scratch.write("run.csv", "t,move_x,move_z,buttons\n0,1,0,\n3,0,0,\n"), warnings).value());
        const auto beside = std::make_shared<const Take>(
            readTake(scratch.write("mate.csv", "t,move_x,move_z,buttons\n0,1,-0.5,\n1,0,0,\n"), warnings).value());
        ProjectTake& mate = yard.project.takes.emplace_back();
        mate.take = beside;
        mate.teammate = true;
        const Stage stage = stageWearing(yard, scratch.write("puppet.gltf", puppetGltf()));
        const Run run = simulate(std::make_shared<const Scenario>(Scenario{yard.project, stage}), take).value();
        Snapshots snapshots({320, 180});
        snapshots.setStage(stage, {});
        const auto draw = [&](int tick) {
            Picture picture = takePicture(run, tick);
            picture.quality = Quality::Low;
            return snapshots.take(picture).value();
        };
        const QImage first = draw(50);
        QVERIFY(draw(100) != first);
        QCOMPARE(draw(50), first);

        const auto posesAt = [&](int tick) {
            std::vector<Pose> poses;
            for (const MeshInstance& instance : takePicture(run, tick).instances) {
                if (instance.model) {
                    poses.push_back(instance.joints);
                }
            }
            return poses;
        };
        const Pose standing = actorInstances(stage, Vec3::Zero(), 0.0f).front().joints;
        QCOMPARE(posesAt(50).size(), 2U);
        QVERIFY(posesAt(50)[0] != posesAt(54)[0]);
        QVERIFY(posesAt(50)[1] != standing);
        QVERIFY(posesAt(80)[1] == standing); // The teammate's take has ended.
    }

    void aModelIsChosenTunedAndReloadedInTheInspector() {
        const Scratch scratch;
        const Path model = scratch.write("art/puppet.gltf", puppetGltf());
        EditorDriver editor(scratch.write("yard.sightline", R"({"spawn": {"position": [0, 0, 0]},
            "props": [{"name": "Floor", "position": [0, -0.5, 0], "size": [24, 1, 24]}]})"));
        const Stage& stage = editor.document().stage();
        const auto* idle = editor.reveal("character.clips.idle")->findChild<QComboBox*>();
        QCOMPARE(idle->currentText(), "Needs a model");
        editor.willChoose(model);
        QTest::mouseClick(editor.reveal("character.model")->findChild<QPushButton*>(), Qt::LeftButton);
        QTRY_VERIFY(stage.model);
        QCOMPARE(idle->currentText(), "Idle (auto)");
        QTRY_VERIFY(pixelsOfHue(editor.screenshot(), Qt::red) > 20);

        editor.choose("character.clips.idle", "Wave");
        QCOMPARE(stage.model->motions[Motion::Idle].clip.name, "Wave");
        editor.trigger("undo");
        QCOMPARE(idle->currentText(), "Idle (auto)");

        scratch.write("art/puppet.gltf", "{");
        QTRY_VERIFY_WITH_TIMEOUT(!stage.model, 30000);
        VERIFY_CONTAINS(editor.message(), "built-in figure");
        scratch.write("art/puppet.gltf", puppetGltf());
        QTRY_VERIFY_WITH_TIMEOUT(stage.model, 30000);
        QVERIFY(!editor.message().contains("built-in figure"));

        VERIFY_OK(editor.document().save(scratch.path("art/copy.sightline")));
        VERIFY_CONTAINS(QString::fromStdString(scratch.read("art/copy.sightline")), "\"model\": \"puppet.gltf\"");
        editor.trigger("undo");
        QVERIFY(!stage.model);
    }

    void aProjectOpensWithoutItsModel() {
        const Scratch scratch;
        EditorDriver editor(scratch.write("yard.sightline", R"({"character": {"model": "gone.fbx"},
            "props": [{"name": "Floor", "position": [0, -0.5, 0], "size": [24, 1, 24]}]})"));
        QCOMPARE(editor.project().props.size(), 1U);
        VERIFY_CONTAINS(editor.message(), "gone.fbx");
        VERIFY_CONTAINS(editor.message(), "built-in figure");
    }
};

SIGHTLINE_SUITE(OwnCharacterTest)

} // namespace sightline

#include "own_character_test.moc"
