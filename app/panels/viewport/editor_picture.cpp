#include "panels/viewport/editor_picture.h"

#include "editing/cutout_handles.h"
#include "editing/wireframe.h"
#include "model/document.h"
#include "model/shown_shot.h"
#include "panels/viewport/edit_overlay.h"
#include "panels/viewport/game_overlay.h"
#include "panels/viewport/move_overlay.h"
#include "panels/viewport/team_picture.h"
#include "simulation/cutout/visibility.h"
#include "simulation/explain/explain_arm.h"
#include "trace/gun_trace.h"
#include "viewport/picture/cutout_pictures.h"
#include "viewport/picture/game_picture.h"

namespace sightline {
namespace {

/// Draws a path for half a minute on each side of the playhead, so that a long take does not fill the level with lines.
template <class PointAt>
void drawTrail(Overlay& overlay, const Run& run, int playhead, const Pen& pen, const PointAt& pointAt) {
    constexpr int reach = 30 * ticksPerSecond;
    constexpr int stride = 4;
    const auto last = static_cast<std::size_t>(std::min(playhead + reach, run.ticks()));
    for (auto tick = static_cast<std::size_t>(std::max(playhead - reach, 0) / stride) * stride; tick < last;
         tick += stride) {
        const std::size_t next = std::min(tick + stride, last);
        const auto frames = std::span(run.camera->frames).subspan(tick + 1, next - tick);
        const bool isGap = pen.dash > 0.0f && tick / stride % 2 == 1;
        if (!isGap && std::none_of(frames.begin(), frames.end(), [](const CameraFrame& frame) { return frame.cut; })) {
            overlay.lines.push_back({pointAt(tick), pointAt(next), {pen.colour, pen.width}});
        }
    }
}

void drawPaths(Overlay& overlay, const Replay& replay) {
    for (const auto& [run, pen] : {std::pair(replay.runA(), pathPenA), {replay.run(), pathPenB}}) {
        if (const Run* each = run; each != nullptr && replay.isInUse()) {
            drawTrail(overlay, *each, replay.tick(), pen,
                      [&](std::size_t tick) { return each->camera->frames[tick].pose.eye; });
            drawTrail(overlay, *each, replay.tick(), {faded(pen.colour, 0.5f), 1.2f, pen.dash},
                      [&](std::size_t tick) { return Vec3(each->player->frames[tick].feet + up(0.05f)); });
        }
    }
}

void drawFan(Overlay& overlay, const Stage& stage, const Vec3& feet, Aim aim) {
    constexpr int headings = 72;
    for (int heading = 0; heading < headings; ++heading) {
        aim.yaw += 360.0f / headings;
        const Shot shot = traceShot(stage.world(), stage.setup.settings.trace, feet, aim);
        const Pen pen = penOf(shot.result);
        for (const TraceSegment& segment : shot.segments) {
            if (segment.kind == shot.result) {
                overlay.lines.push_back(
                    {segment.from, segment.to, {faded(pen.colour, 0.8f), pen.width * 0.5f, pen.dash}});
            }
        }
        overlay.dots.push_back({shot.end, pen.colour, isTarget(shot.hit) ? 10.0f : 3.0f});
    }
}

void drawShownShot(Overlay& overlay, const ShownShot& shown) {
    drawShot(overlay, shown.shot, 1.0f);
    if (shown.imaginedTarget) {
        const ActorState target{{.feet = *shown.imaginedTarget}};
        for (const Polyline& line : wireframeOf(
                 {ShapeKind::Cylinder, target.centre(), {2.0f * target.radius, target.height, 2.0f * target.radius}})) {
            overlay.addPath(line, {white, 1.5f, 6.0f});
        }
    }
    if (shown.difference) {
        for (const TraceSegment& segment : shown.inGame->shot.segments) {
            overlay.lines.push_back({segment.from, segment.to, gameShotPen});
        }
        overlay.dots.push_back({shown.inGame->shot.end, gameShotPen.colour, 12.0f});
        overlay.labels.push_back({shown.inGame->shot.end + up(0.8f), "In the game", gameShotPen.colour});
        overlay.addCircle(shown.difference->position, 0.35f, {gameShotPen.colour, 3.0f, 0.0f, true});
    }
    for (std::size_t index = 0; index < shown.shot.segments.size(); ++index) {
        if (const TraceSegment& segment = shown.shot.segments[index]; segment.hit) {
            overlay.addArrow(segment.to, segment.to + segment.hit->normal * 0.7f, {white, 1.5f});
            if (segment.to == shown.shot.end) {
                overlay.labels.push_back({segment.to + up(0.4f), shown.objects[index], penOf(segment.kind).colour});
            }
        }
    }
}

/// Draws the subjects of a capture that are not the project's actors, and so have no mesh.
void drawHostSubjects(Overlay& overlay, const Replay& replay) {
    if (replay.run() == nullptr || !replay.run()->take->capture) {
        return;
    }
    for (const Subject& subject : replay.run()->player->actors.at(std::min(replay.tick(), replay.run()->ticks()))) {
        if (const Capsule& body = subject.body; subject.id >= firstHostSubjectId) {
            const Vec3 size(2.0f * body.radius, body.height, 2.0f * body.radius);
            for (const Polyline& line : wireframeOf({ShapeKind::Cylinder, subject.centre(), size})) {
                overlay.addPath(line, {white, 2.0f});
            }
            overlay.labels.push_back(
                {body.feet + up(body.height), "Subject " + std::to_string(subject.id - firstHostSubjectId)});
        }
    }
}

void drawPanelOverlay(Overlay& overlay, const Overlay& added, std::optional<float> slice, const Stage& stage,
                      const Vec3& eye) {
    std::copy_if(added.fills.begin(), added.fills.end(), std::back_inserter(overlay.fills),
                 [&](const OverlayFill& fill) { return !slice || fill.corners[0].y() < *slice; });
    for (OverlayLabel label : added.labels) {
        if (!slice || label.position.y() < *slice) {
            // Dim a label that is hidden, or one on another storey would seem to belong to this one.
            const Vec3 from = label.position + up(0.1f);
            const auto hit = stage.drawn->castRay({from, (eye - from).normalized(), (eye - from).norm()});
            label.colour = faded(label.colour, hit && (!slice || hit->point.y() < *slice) ? 0.3f : 1.0f);
            overlay.labels.push_back(std::move(label));
        }
    }
    overlay.lines.insert(overlay.lines.end(), added.lines.begin(), added.lines.end());
}

void drawCutout(Overlay& overlay, const CutoutFrame& frame) {
    const CutoutLines lines = cutoutLines(frame);
    for (const Polyline& line : lines.cone) {
        overlay.addPath(line, {cutoutColour, 1.5f});
    }
    overlay.addPath(lines.edge, {faded(cutoutColour, 0.6f), 1.2f, 6.0f});
    for (const auto& [sheet, name] : {std::pair(&lines.plane, "Depth plane"), {&lines.knee, "Knee line"}}) {
        const Polyline& corners = *sheet;
        overlay.addPath(corners, {cutoutColour, 1.5f, 12.0f});
        overlay.fills.push_back({{corners[0], corners[1], corners[2]}, faded(cutoutColour, 0.12f)});
        overlay.fills.push_back({{corners[0], corners[2], corners[3]}, faded(cutoutColour, 0.12f)});
        overlay.labels.push_back({corners[3], name, cutoutColour});
    }
}

/// Draws the actors' health, and the moves that the stand-in or the take's player can make from here.
void drawMoves(Overlay& overlay, const Document& document, const CameraView& view, const CameraPose& pose) {
    const Stage& stage = document.stage();
    const WorkState& state = document.workspace().state();
    const std::optional<SimulationState>& replayState = document.workspace().replayState();
    GameState game;
    GameInput input{.aim = probeAim(document)};
    if (const Run* run = document.replay().run(); replayState && run != nullptr) {
        game = replayState->game;
        input = run->take->inputAt(replayState->tick).forGame();
        drawHealth(overlay, stage, game);

    } else {
        game.character.feet = view.player;
        game.actors = stage.actorsAsPlaced;
    }

    if (state.explainsDash) {
        drawDashAim(overlay, stage, game, input, pose, true);
    }
    if (state.showsReach) {
        drawReach(overlay, stage, view.player, view.aim.yaw);
    }
}

/// Takes the view and the figures of a second game camera's picture, and returns that view.
View addSecondGame(Picture& picture, Picture second) {
    second.main.layer = ViewLayer::GameA;
    for (MeshInstance& figure : picture.instances) {
        figure.hiddenIn |= layerMask(ViewLayer::GameA);
    }
    for (MeshInstance& figure : second.instances) {
        figure.hiddenIn |= ~layerMask(ViewLayer::GameA);
        picture.instances.push_back(std::move(figure));
    }
    picture.overlay.addFrustum(second.main.pose, pathPenA.colour);
    return second.main;
}

/// Adds the game camera with the pinned settings (A), at the same tick or over the same stand-in.
void addViewOfA(Picture& picture, const Document& document, const Scenario& a) {
    const Run* run = document.workspace().replayState() ? document.replay().runA() : nullptr;
    const SimulationState state = run != nullptr ? document.replay().stateOf(*run)
                                                 : SimulationState{0, {}, document.workspace().standInRig(a.stage)};
    Picture ofA = run != nullptr ? playedPicture(a.stage, state, state.rig.camera.view, state.game.character.yaw,
                                                 framesUpTo(*run, state.tick))
                                 : standInPicture(a.stage, state.rig);
    picture.insets = {{addSecondGame(picture, std::move(ofA)), "A"}, {picture.insets.front().view, "B"}};
}

/// Adds the game camera as it would be over the stand-in with the proposed volumes.
void addProposedView(Picture& picture, const Workspace& workspace, const Stage& proposed) {
    picture.insets = {{picture.insets.front().view, "Now"},
                      {addSecondGame(picture, standInPicture(proposed, workspace.standInRig(proposed))), "Proposed"}};
}

/// Draws what only the editor's own camera shows.
void drawEditorAids(Picture& picture, const Document& document, const CameraRig& rig) {
    const WorkState& state = document.workspace().state();
    const Vec3& eye = picture.main.pose.eye;
    Overlay& overlay = picture.overlay;
    for (const Overlay* added : {state.heatMap.get(), state.proposals ? &state.proposals->outlines : nullptr}) {
        if (added != nullptr) {
            drawPanelOverlay(overlay, *added, document.filter().slice, document.stage(), eye);
        }
    }
    if ((rig.camera.view.pose.eye - eye).norm() > 0.5f) {
        overlay.addFrustum(rig.camera.view.pose, white);
    }
    drawPaths(overlay, document.replay());
    if (state.showsFeelers) {
        drawFeelers(overlay, rig.arm);
    }
    if (state.showsCutout) {
        drawCutout(overlay, *picture.insets.back().view.cutout);
    }
}

/// Returns the game's view of the take's player or the stand-in.
Picture shownGame(const Document& document, const CameraRig& rig) {
    const std::optional<SimulationState>& state = document.workspace().replayState();
    if (!state) {
        return standInPicture(document.stage(), rig);
    }
    const Run* run = document.replay().run();
    return playedPicture(document.stage(), *state, rig.camera.view, state->game.character.yaw,
                         run != nullptr ? framesUpTo(*run, state->tick) : std::span<const PlayerFrame>());
}

} // namespace

Picture editorPicture(const Document& document, const View& editorView, const CameraRig& rig) {
    const WorkState& state = document.workspace().state();
    const bool isLarge = state.view != ViewKind::Editor;
    const Project& project = document.project();
    const Stage& stage = document.stage();
    const ViewFilter& filter = document.filter();
    const CameraView& view = rig.camera.view;
    const std::optional<SimulationState>& replayState = document.workspace().replayState();

    Picture picture = shownGame(document, rig);
    picture.insets = {{std::exchange(picture.main, editorView), "Game camera"}};
    picture.main.effects = picture.insets.front().view.effects;
    for (MeshInstance& figure : picture.instances) {
        figure.hiddenIn |=
            figure.actor && !filter.shows(refOf(project.actors[*figure.actor])) ? layerMask(ViewLayer::Editor) : 0;
    }
    if (state.view == ViewKind::Modes || state.view == ViewKind::Masks) {
        picture.main = picture.insets.front().view;
        return state.view == ViewKind::Masks
                   ? maskComparison(picture)
                   : modeComparison(picture, springArmPose(rig, stage),
                                    [&](const View& each) { return playerVisibility(stage, *each.cutout); });
    }
    Overlay& overlay = picture.overlay;
    if (replayState) {
        drawTeammateNames(overlay, stage, *replayState);
        drawHostSubjects(overlay, document.replay());
    }
    if (state.proposals && !replayState) {
        addProposedView(picture, document.workspace(), state.proposals->proposed->stage);
    } else if (const auto& a = document.replay().scenarioA()) {
        addViewOfA(picture, document, *a);
    }
    if (isLarge && picture.insets.size() > 1) {
        picture.insetsFillFrame = true;
        overlay = {};
        return picture;
    }
    if (isLarge) {
        picture.main = picture.insets.front().view;
        if (state.isClean) {
            return {.main = picture.main, .instances = std::move(picture.instances)};
        }
    } else {
        drawEditorAids(picture, document, rig);
    }
    drawSelection(overlay, project, stage, document.selection(), picture.main.pose.eye);
    if (isLarge || !state.showsInsets) {
        picture.insets.clear();
    }
    if (replayState && state.showsInsets && !document.replay().scenarioA()) {
        addTeamInsets(picture, stage, *replayState);
    }
    drawLockOn(overlay, rig);
    drawPlacedObjects(overlay,
                      {project, stage, document.selection(), filter, rig.weights, picture.main.pose.eye, isLarge});

    drawCircles(overlay, rig.mixed.camera, view);
    drawMoves(overlay, document, view, picture.main.pose);
    if (state.showsFan) {
        drawFan(overlay, stage, view.player, probeAim(document));
    }
    if (const auto shown = shownShot(document)) {
        drawShownShot(overlay, *shown);
    }
    return picture;
}

} // namespace sightline
