#include "export/exporters.h"

#include "base/text/numbers.h"
#include "trace/gun_trace.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// Appends numbers at full precision, because the camera circle's rotation is sensitive to the last digit.
void addCells(std::string& text, std::initializer_list<float> cells, char separator = ',') {
    for (const float cell : cells) {
        text += separator + formatNumber(cell + 0.0f);
    }
}

void addPoint(std::string& text, const Vec3& point, char separator = ',') {
    addCells(text, {point.x(), point.y(), point.z()}, separator);
}

/// The camera runs again with no signals and no subjects, since the file gives a game neither.
std::string cameraReference(const ExportJob& job, const Run& run) {
    std::string text = "t,x,y,z,grounded,state,look_yaw,look_pitch,start_yaw,cut,eye_x,eye_y,eye_z,yaw,pitch,fov\n";
    const Stage& stage = job.scenario.stage;
    const float spawnYaw = stage.setup.spawnYaw;
    CameraRig rig = startTakeCamera(stage, run.take->start, run.player->frames.front());
    for (int tick = 0; tick <= run.ticks(); ++tick) {
        const PlayerFrame& player = run.player->frames[static_cast<std::size_t>(tick)];
        if (tick > 0) {
            tickTakeCamera(rig, stage, player, run.take->inputAt(tick - 1));
        }
        const CameraView& camera = rig.camera.view;
        const Vec2 look = tick > 0 ? Vec2(run.take->inputAt(tick - 1).look * tickSeconds) : Vec2::Zero();
        text += formatRounded(secondsAt(tick), 6);
        addPoint(text, job.toEngineSpace(player.feet));
        addCells(text, {player.onFloor ? 1.0f : 0.0f, static_cast<float>(player.state), look.x(), look.y(),
                        wrapDegrees((tick == 0 ? run.take->start.yaw.value_or(spawnYaw) : spawnYaw) + job.turn),
                        rig.ticks == 0 ? 1.0f : 0.0f});
        addPoint(text, job.toEngineSpace(camera.pose.eye));
        addCells(text, {yawInEngine(job.engine, wrapDegrees(camera.pose.yaw + job.turn)),
                        pitchInEngine(job.engine, camera.pose.pitch),
                        fovInEngine(job.engine, camera.pose.fov, exportAspect)});
        text += '\n';
    }
    return text;
}

std::string shotReference(const ExportJob& job, const Run& run) {
    const Stage& stage = job.scenario.stage;
    std::string text = "t,x,y,z,aim_yaw,aim_pitch,aim_height,result,end_x,end_y,end_z\n";
    for (const ShotRecord& record : run.player->shots) {
        const Shot shot = traceShot(*stage.scene, stage.setup.settings.trace, record.feet, record.aim);
        text += formatRounded(secondsAt(record.tick), 6);
        addPoint(text, job.toEngineSpace(record.feet));
        addCells(text, {wrapDegrees(record.aim.yaw + job.turn), record.aim.pitch, record.aim.height,
                        static_cast<float>(shot.result)});
        addPoint(text, job.toEngineSpace(shot.end));
        text += '\n';
    }
    return text;
}

std::string collisionReference(const ExportJob& job) {
    const CollisionScene& scene = *job.scenario.stage.scene;
    std::vector<SharedCollisionMesh> meshes = scene.props();
    meshes.push_back(scene.level());
    std::string text = fmt::format("# What collides in Sightline, in the axes and units of {}\n", nameOf(job.engine));
    std::size_t count = 0;
    for (const SharedCollisionMesh& mesh : meshes) {
        for (std::size_t triangle = 0; mesh && triangle < mesh->size(); ++triangle, count += 3) {
            for (const Vec3& corner : mesh->corners(triangle)) {
                addPoint(text += 'v', job.toEngineSpace(corner), ' ');
                text += '\n';
            }
            text += fmt::format("f {} {} {}\n", count + 1, count + 2, count + 3);
        }
    }
    return text;
}

} // namespace

void exportReference(const ExportJob& job) {
    for (const auto& [name, run] : job.runs) {
        if (!run.take->isPath()) {
            job.files["reference/" + name + ".camera.csv"] = cameraReference(job, run);
            job.files["reference/" + name + ".shots.csv"] = shotReference(job, run);
        }
    }
    if (job.scenario.project.exporting.collision) {
        job.files["reference/collision.obj"] = collisionReference(job);
    }
}

} // namespace sightline
