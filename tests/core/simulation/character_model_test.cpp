#include "base/text/encoding.h"
#include "base/text/json.h"
#include "export/export.h"
#include "level/animation/clip_names.h"
#include "level/animation/skinning.h"
#include "level/import/level_cache.h"
#include "project/document/project_file.h"
#include "simulation/animation/player_pose.h"
#include "support/puppet.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>
#include <assimp/scene.h>

namespace sightline {
namespace {

Stage stageWithModel(Project project, const Path& model) {
    project.character.model = model;
    return buildStage(project, loadLevel(project.level, meshFilesOf(project)).value());
}

Path mannequinFile() { return sharedPath("characters/mannequin/AnimationLibrary_Godot_Standard.gltf"); }

/// Assimp 5.2 writes a broken binary FBX, and takes the times of keys for seconds whatever their unit.
Path exportedAsFbx(const Path& gltf, const Path& fbx) {
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFile(toUtf8(gltf), 0);
    for (aiAnimation* animation : std::span(scene->mAnimations, scene->mNumAnimations)) {
        const double rate = std::exchange(animation->mTicksPerSecond, 1.0);
        const auto toSeconds = [&](auto& key) { key.mTime /= rate; };
        animation->mDuration = std::ceil(animation->mDuration / rate);
        for (const aiNodeAnim* channel : std::span(animation->mChannels, animation->mNumChannels)) {
            std::ranges::for_each(std::span(channel->mPositionKeys, channel->mNumPositionKeys), toSeconds);
            std::ranges::for_each(std::span(channel->mRotationKeys, channel->mNumRotationKeys), toSeconds);
            std::ranges::for_each(std::span(channel->mScalingKeys, channel->mNumScalingKeys), toSeconds);
        }
    }
    Assimp::Exporter().Export(scene, "fbxa", toUtf8(fbx));
    return fbx;
}

/// Returns where the model's vertices are after the last of the frames, for a player who faces -Z.
std::vector<Vec3> modelPoints(const Stage& stage, std::span<const PlayerFrame> frames = {}) {
    const GameSettings& settings = stage.setup.settings;
    const PlayerPose pose = posePlayer(*stage.model, settings, frames, static_cast<int>(frames.size()));
    std::vector<Vec3> points;
    for (const Vertex& vertex : skinVertices(*stage.model->file, pose.joints)) {
        points.emplace_back(settings.character.height * (stage.model->fit * vertex.position) +
                            (frames.empty() ? Vec3::Zero() : frames.back().feet));
    }
    return points;
}

Box3 boxAround(const std::vector<Vec3>& points) {
    Box3 box;
    std::ranges::for_each(points, [&](const Vec3& point) { box.extend(point); });
    return box;
}

/// Adds frames in which the player moves at a steady velocity.
void keepMoving(std::vector<PlayerFrame>& frames, int ticks, const Vec3& velocity,
                PlayerState state = PlayerState::Ground) {
    for (int tick = 0; tick < ticks; ++tick) {
        frames.push_back(
            {.feet = (frames.empty() ? Vec3::Zero() : frames.back().feet) + velocity * tickSeconds, .state = state});
    }
}

/// Returns the median speed over the ground of the lowest vertex while it touches it, in the third second of a run.
float footSlide(const Stage& stage, float speed) {
    std::vector<PlayerFrame> frames;
    keepMoving(frames, 120, {0, 0, -speed});
    std::vector<std::pair<float, float>> lowest;
    std::vector<Vec3> before = modelPoints(stage, frames);
    for (int tick = 0; tick < 60; ++tick) {
        keepMoving(frames, 1, {0, 0, -speed});
        const std::vector<Vec3> now = modelPoints(stage, frames);
        const auto sole = static_cast<std::size_t>(
            std::ranges::min_element(now, {}, [](const Vec3& point) { return point.y(); }) - now.begin());
        lowest.emplace_back(now[sole].y(), std::abs(now[sole].z() - before[sole].z()) / tickSeconds);
        before = now;
    }
    const float ground = std::ranges::min(lowest).first;
    std::erase_if(lowest, [&](const auto& each) { return each.first > ground + 0.03f; });
    std::ranges::sort(lowest, {}, &std::pair<float, float>::second);
    return lowest[lowest.size() / 2].second;
}

QStringList matchesOf(const std::vector<std::string>& names) {
    QStringList matches;
    for (const Motion motion : allMotions) {
        const auto match = matchClip(names, motion);
        matches << (match ? QString::fromStdString(names[*match]) : "-");
    }
    return matches;
}

QString stageWarningText(const Stage& stage) {
    QString text;
    for (const Problem& warning : stage.warnings()) {
        text += QString::fromStdString(warning.text());
    }
    return text;
}

} // namespace

class CharacterModelTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    Path puppet_ = scratch_.write("puppet.gltf", puppetGltf());

private slots:
    void clipsAreMatchedByTheirUsualNames_data() {
        QTest::addColumn<QString>("others");
        QTest::addColumn<QString>("expected");
        QTest::newRow("Mixamo")
            << "Walking Backwards,Left Strafe Walking,Running Jump,Falling To Roll,Sitting Idle,Falling Back Death"
            << "Breathing Idle,Walking,Running,Jumping Up,Falling Idle,Sprinting Forward Roll,Flying";
        QTest::newRow("Unreal") << "MM_Land,MM_Walk_Bwd,MF_Jog_Left,MM_Rifle_Idle,MM_Run_Stop"
                                << "MM_Idle,MM_Walk_Fwd,MM_Run_Fwd,MM_Jump,MM_Fall_Loop,MM_Dash,-";
        QTest::newRow("Unreal 4")
            << "ThirdPersonJump_End"
            << "ThirdPersonIdle,ThirdPersonWalk,ThirdPersonRun,ThirdPersonJump_Start,ThirdPersonJump_Loop,-,-";
        QTest::newRow("Unity") << "JumpLand,Walk_N_Land,Run_N_Land,HumanoidCrouchIdle"
                               << "Idle,Walk_N,Run_N,JumpStart,InAir,-,-";
        QTest::newRow("Godot") << "Armature|Attack,moves/wall_slide,Rig|Trunk"
                               << "Armature|idle-loop,moves/walk,Run|run-cycle,jump,fall,dodge,glide-loop";
        QTest::newRow("KayKit") << "Jump_Land,Jump_Full_Long,2H_Melee_Idle,Dodge_Backward,Running_Strafe_Left"
                                << "Idle,Walking_A,Running_A,Jump_Start,Jump_Idle,Dodge_Forward,-";
    }
    void clipsAreMatchedByTheirUsualNames() {
        QFETCH(QString, others);
        QFETCH(QString, expected);
        std::vector<std::string> names;
        for (const QString& name : (others + "," + expected).split(',')) {
            names.push_back(name.toStdString());
        }
        QCOMPARE(matchesOf(names), expected.split(','));
    }

    void theModelStandsInTheCapsuleAndFacesForward() {
        Yard yard;
        yard.project.game.character.height = 1.0f;
        const Stage stage = stageWithModel(yard.project, puppet_);
        QCOMPARE(stageWarningText(stage), QString());
        const Box3 box = boxAround(modelPoints(stage));
        VERIFY_NEAR(box.min(), Vec3(-0.15f, 0.0f, -0.2f), 1e-4); // The nose is in front.
        VERIFY_NEAR(box.max(), Vec3(0.15f, 1.0f, 0.1f), 1e-4);
    }

    void aModelThatWalksAlongAnotherAxisIsTurned() {
        const std::string turned =
            replaced(puppetGltf(), "\"children\"", R"("rotation":[0,0.7071068,0,0.7071068],"children")");
        Yard yard;
        yard.project.character.clips[Motion::Run] = noClip; // Its root motion would still go along Z.
        const Stage stage = stageWithModel(yard.project, scratch_.write("turned.gltf", turned));
        VERIFY_NEAR(boxAround(modelPoints(stage)).min(), Vec3(-0.27f, 0.0f, -0.36f), 1e-3);
    }

    void stridesAreMeasuredWithAndWithoutRootMotion() {
        const Stage stage = stageWithModel(Yard().project, puppet_);
        const ByMotion<MotionClip>& motions = stage.model->motions;
        VERIFY_NEAR(motions[Motion::Walk].stride, 0.8, 0.01);
        VERIFY_NEAR(motions[Motion::Run].stride, 0.8, 0.01);
        VERIFY_NEAR(std::remainder(motions[Motion::Walk].phase, 1.0f), 0.0, 0.01);
        VERIFY_NEAR(std::abs(motions[Motion::Run].phase), 0.5, 0.01);
    }

    void feetStayPlantedAtAnySpeed() {
        const Stage stage = stageWithModel(Yard().project, puppet_);
        for (const float speed : {0.5f, 1.4f, 2.8f, 6.0f}) {
            VERIFY_BELOW(footSlide(stage, speed), 0.03f * speed);
        }
    }

    void rootMotionIsRemoved() {
        const Stage stage = stageWithModel(Yard().project, puppet_);
        VERIFY_NEAR(stage.model->motions[Motion::Jump].clip.seconds, 0.5, 0.04); // The wait and the descent are cut.
        std::vector<PlayerFrame> frames;
        for (int tick = 0; tick < 120; ++tick) {
            keepMoving(frames, 1, {0, tick < 80 ? 0.0f : 3.0f, -6}, tick < 80 ? PlayerState::Ground : PlayerState::Air);
            const Box3 box = boxAround(modelPoints(stage, frames)).translated(-frames.back().feet);
            VERIFY_NEAR(box.max().y(), 1.8, 0.01);
            VERIFY_BELOW(std::abs(box.center().z()), 0.15f);
        }
    }

    void theStateChoosesTheMotion() {
        const Stage stage = stageWithModel(Yard().project, puppet_);
        std::vector<PlayerFrame> frames;
        for (const auto& [motion, velocity, state] : {std::tuple(Motion::Idle, Vec3(0, 0, 0), PlayerState::Ground),
                                                      {Motion::Walk, Vec3(1.4f, 0, 0), PlayerState::Ground},
                                                      {Motion::Run, Vec3(6, 0, 0), PlayerState::Ground},
                                                      {Motion::Jump, Vec3(6, 3, 0), PlayerState::Air},
                                                      {Motion::Fall, Vec3(6, -3, 0), PlayerState::Air},
                                                      {Motion::Dash, Vec3(30, 0, 0), PlayerState::Dash},
                                                      {Motion::Glide, Vec3(6, -2, 0), PlayerState::Glide},
                                                      {Motion::Idle, Vec3(6, 0, 0), PlayerState::Ride}}) {
            keepMoving(frames, 5, velocity, state);
            VERIFY_NEAR(posePlayer(*stage.model, {}, frames, 0).weights[motion], frames.size() == 5 ? 1.0 : 0.5, 1e-4);
            keepMoving(frames, 15, velocity, state);
            VERIFY_NEAR(posePlayer(*stage.model, {}, frames, 0).weights[motion], 1.0, 1e-4);
        }
    }

    void aShortDropDoesNotInterruptARun() {
        const Stage stage = stageWithModel(Yard().project, puppet_);
        std::vector<PlayerFrame> frames;
        keepMoving(frames, 20, {6, 0, 0});
        keepMoving(frames, 4, {6, -1, 0}, PlayerState::Air);
        VERIFY_NEAR(posePlayer(*stage.model, {}, frames, 0).weights[Motion::Run], 1.0, 1e-4);
    }

    void aChosenClipReplacesTheMatchAndAWrongNameIsAWarning() {
        Yard yard;
        yard.project.character.clips[Motion::Idle] = "Wave";
        yard.project.character.clips[Motion::Walk] = noClip;
        yard.project.character.clips[Motion::Run] = "Rum";
        const Stage stage = stageWithModel(yard.project, puppet_);
        QCOMPARE(stage.model->motions[Motion::Idle].clip.name, "Wave");
        QCOMPARE(stage.model->matches[Motion::Idle], "Idle");
        QCOMPARE(stage.model->motions[Motion::Walk].clip.name, "Run");
        VERIFY_CONTAINS(stageWarningText(stage), "character.clips.run: the model has no clip called \"Rum\"");
        VERIFY_CONTAINS(stageWarningText(stage), "Did you mean \"Run\"?");
    }

    void filesBesideTheModelAddClips() {
        const Scratch folder;
        const Path model = folder.write("hero.gltf", puppetGltf());
        const LevelSource source{.file = model, .isCharacter = true};
        const LevelCache cache{folder.path("cache"), "build"};
        Result<Level> imported = importLevel(source);
        cache.store(source, imported);
        QCOMPARE(cache.find(source).value().skeleton.clips[2].frames, imported->skeleton.clips[2].frames);
        QVERIFY(!cache.find({model}));

        const FileStamp before = stampOfCharacter(model);
        Json one = Json::parse(puppetGltf());
        one["animations"] = Json::array({one["animations"][4]});
        folder.write("hero@Flying.gltf", one.dump());
        folder.write("hero@broken.gltf", "{");
        QVERIFY(stampOfCharacter(model) != before);
        QVERIFY(!cache.find(source));
        const Stage stage = stageWithModel(Yard().project, model);
        QCOMPARE(stage.model->matches[Motion::Glide], "Flying");
        QCOMPARE(stage.model->file->skeleton.clips[5].frames, stage.model->file->skeleton.clips[4].frames);
        VERIFY_CONTAINS(stageWarningText(stage), "hero@broken.gltf: the file is damaged");
    }

    void anFbxPreRotationAppliesOnce() {
        const Level level =
            importLevel({.file = sourcePath("tests/fixtures/characters/pre-rotated.fbx"), .isCharacter = true}).value();
        const Clip& clip = level.skeleton.clips.at(0);
        QCOMPARE(clip.name, "pre-rotated"); // The file calls it mixamo.com.
        // The joint is 2 m up and pre-rotated 90° about Z. The clip turns it 90° about X.
        const std::vector<Vertex> first = skinVertices(level, clip.frames.front());
        VERIFY_NEAR(first[1].position, Vec3(0, 3, 0), 1e-4);
        VERIFY_NEAR(first[2].position, Vec3(-1, 2, 0), 1e-4);
        VERIFY_NEAR(skinVertices(level, clip.frames.back())[2].position, Vec3(0, 2, 1), 1e-4);
    }

    void anUnriggedMeshIsAStatue() {
        const Stage stage =
            stageWithModel(Yard().project, scratch_.write("statue.obj", "v 90 5 0\nv 110 5 0\nv 100 25 0\nf 1 2 3\n"));
        QCOMPARE(stageWarningText(stage), QString());
        std::vector<PlayerFrame> frames;
        keepMoving(frames, 60, {0, 0, -6});
        const Box3 box = boxAround(modelPoints(stage, frames));
        VERIFY_NEAR(box.min(), Vec3(-0.9f, 0.0f, -6.0f), 1e-3);
        VERIFY_NEAR(box.max(), Vec3(0.9f, 1.8f, -6.0f), 1e-3);
    }

    void aBadFileLeavesTheBuiltInFigureAndAWarning() {
        for (const auto& [file, cause] :
             {std::pair(scratch_.path("missing.glb"), "no such file"),
              {scratch_.write("cut.gltf", puppetGltf().substr(0, 900)), "cut off"},
              {scratch_.write("notes.txt", "hello"), "not a model format"},
              {scratch_.write("flat.obj", "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n"), "flat"}}) {
            const Stage stage = stageWithModel(Yard().project, file);
            QVERIFY(!stage.model);
            VERIFY_CONTAINS(stageWarningText(stage), QString::fromStdString(toUtf8(file)));
            VERIFY_CONTAINS(stageWarningText(stage), cause);
            VERIFY_CONTAINS(stageWarningText(stage), "built-in figure");
        }
    }

    void theModelChangesNothingInTheGame() {
        const auto plain = sampleScenario();
        Project project = plain->project;
        project.character = {puppet_, 90.0f};
        const auto dressed = std::make_shared<const Scenario>(Scenario{project, stageWithModel(project, puppet_)});
        QVERIFY(dressed->stage.model);
        QCOMPARE(dressed->stage.triangles(), plain->stage.triangles());
        Warnings warnings;
        QVERIFY(makeExport(dressed, warnings).value() == makeExport(plain, warnings).value());
        for (const ProjectTake& entry : project.takes) {
            const Run with = simulate(dressed, entry.take).value();
            const Run without = simulate(plain, entry.take).value();
            QVERIFY(with.player->frames == without.player->frames);
            QCOMPARE(with.stateAt(with.ticks()).rig.camera.view.pose.eye,
                     without.stateAt(with.ticks()).rig.camera.view.pose.eye);
        }
    }

    void thePathIsRelativeToTheProject() {
        Project project;
        project.character.model = puppet_;
        const Path file = scratch_.path("levels/yard.sightline");
        const std::string text = formatProject(project, file);
        VERIFY_CONTAINS(QString::fromStdString(text), "\"model\": \"../puppet.gltf\"");
        Warnings warnings;
        QCOMPARE(parseProject(text, file, warnings).value().character, project.character);
    }

    void theMannequinMovesWithoutSlidingOrPopping_data() {
        QTest::addColumn<bool>("asFbx");
        QTest::newRow("glTF") << false;
        QTest::newRow("FBX") << true;
    }
    void theMannequinMovesWithoutSlidingOrPopping() {
        QFETCH(bool, asFbx);
        Path file = mannequinFile();
        if (file.empty()) {
            QSKIP("../shared/characters is not beside this checkout");
        }
        if (asFbx) {
            file = exportedAsFbx(file, scratch_.path("mannequin.fbx"));
        }
        const auto sample = sampleScenario();
        const Stage stage = stageWithModel(sample->project, file);
        QVERIFY2(stage.model, qPrintable(stageWarningText(stage)));
        const ByMotion<std::string> expected{
            {"Idle_Loop", "Walk_Loop", "Jog_Fwd_Loop", "Jump_Start", "Jump_Loop", "Roll", ""}};
        QVERIFY(stage.model->matches == expected);
        const Box3 standing = boxAround(modelPoints(stage));
        VERIFY_NEAR(standing.min().y(), 0.0, 1e-3);
        VERIFY_NEAR(standing.max().y(), 1.8, 0.06);
        VERIFY_BELOW(standing.sizes().x(), 1.0f); // The arms are down.
        for (const float speed : {1.0f, 2.0f, 6.0f}) {
            VERIFY_BELOW(footSlide(stage, speed), 0.2f * speed);
        }

        // The fastest thing in the clips is a foot in the roll, which moves less than this in a tick.
        constexpr float maxStep = 0.6f;
        const auto course = std::ranges::find(sample->project.takes, "Course",
                                              [](const ProjectTake& each) { return each.identity.name; });
        const Run run = simulate(sample, course->take).value();
        std::vector<Vec3> before = modelPoints(stage);
        for (std::size_t count = 1; count <= run.player->frames.size(); ++count) {
            const auto frames = std::span(run.player->frames).first(count);
            std::vector<Vec3> now = modelPoints(stage, frames);
            float step = 0.0f;
            for (std::size_t index = 0; index < now.size(); ++index) {
                now[index] -= frames.back().feet;
                step = std::max(step, (now[index] - before[index]).norm());
            }
            VERIFY_BELOW(step, maxStep);
            before = std::move(now);
        }
    }
};

SIGHTLINE_SUITE(CharacterModelTest)

} // namespace sightline

#include "character_model_test.moc"
