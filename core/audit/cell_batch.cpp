#include "audit/cell_batch.h"

#include "cutout/sight.h"

#include <numeric>

namespace sightline {

std::vector<Box3> AuditContext::neverCutBounds(const Stage& stage) {
    std::vector<Box3> bounds;
    for (std::size_t index = 0; index < stage.objectFlags.neverCut.size(); ++index) {
        if (stage.objectFlags.neverCut[index]) {
            bounds.push_back(stage.level.level->objects[index].bounds);
        }
    }
    for (std::size_t index = 0; index < stage.props.size(); ++index) {
        if (stage.props[index].settings.neverCut) {
            bounds.push_back(stage.scene->props()[index]->bounds());
        }
    }
    return bounds;
}

CellBatch::CellBatch(const AuditContext& context, std::span<const FloorCell> cells)
    : context_(&context), cells_(cells), order_(cells.size()), viewIndexes_(cells.size() * context.viewCount()) {
    std::iota(order_.begin(), order_.end(), std::size_t{0});
    const float lowest = std::min_element(cells.begin(), cells.end(), [](const FloorCell& a, const FloorCell& b) {
                             return a.feet.y() < b.feet.y();
                         })->feet.y();
    const auto storeyIndex = [&](std::size_t index) { return static_cast<int>((feet(index).y() - lowest) / 1.9f); };
    std::stable_sort(order_.begin(), order_.end(),
                     [&](std::size_t a, std::size_t b) { return storeyIndex(a) < storeyIndex(b); });

    for (const FloorCell& cell : cells) {
        const auto isInBlock = [&](std::size_t other) {
            return cells[other].column.x >> 1 == cell.column.x >> 1 &&
                   cells[other].column.z >> 1 == cell.column.z >> 1 && std::abs(feet(other).y() - cell.feet.y()) < 1.0f;
        };
        const auto found = std::ranges::find_if(representatives_, isInBlock);
        const std::size_t chosen = found != representatives_.end() ? *found : representatives_.size();
        representatives_.push_back(chosen);
    }

    const GameSetup& setup = context.stage.setup;
    const Capsule body = setup.settings.character.bodyAt(Vec3::Zero());
    // The views are relative to the player, so all cells with the same volume blend can use the same ones.
    CameraScene held = setup.cameraScene();
    held.holdVolumes = true;
    CameraScene unblocked = context.stage.cameraScene();
    unblocked.world = nullptr;
    CameraRig rig;
    CameraRig viewRig;
    std::uint32_t firstView = 0;
    for (const std::size_t index : order_) {
        startCamera(rig, unblocked, {.player = feet(index)});
        CameraConstraints relative = rig.constraints;
        if (relative.pointWeight > 0.0f) {
            relative.point -= feet(index);
        }
        if (views_.empty() || rig.mixed != viewRig.mixed || relative != viewRig.constraints) {
            firstView = static_cast<std::uint32_t>(views_.size());
            viewRig.mixed = rig.mixed;
            viewRig.constraints = relative;
            for (std::size_t view = 0; view < context.viewCount(); ++view) {
                startCamera(viewRig, held, {.startYaw = context.viewYaw(view)},
                            {.runWeight = context.isRunningView(view) ? 1.0f : 0.0f});
                const CameraView& settled = viewRig.camera.view;
                views_.push_back({settled.pose, settled.aim, cutoutOf(viewRig, settled, body)});
            }
        }
        const auto indexes = std::span(viewIndexes_).subspan(index * context.viewCount(), context.viewCount());
        std::iota(indexes.begin(), indexes.end(), firstView);
        collideViews(index, rig);
    }
}

void CellBatch::collideViews(std::size_t cell, CameraRig& rig) {
    const CameraSettings& camera = rig.mixed.camera;
    const bool isDirected = rig.constraints.hasRig || !rig.framing.tracked.empty();
    if (!isDirected && camera.collision.mode == CollisionMode::Off && camera.groundClearance <= 0.0f &&
        rig.mixed.cutout.clearRadius <= 0.0f) {
        return;
    }
    CameraScene scene = context_->stage.cameraScene();
    scene.holdVolumes = true;
    float reach = rig.mixed.cutout.clearRadius;
    for (std::size_t view = 0; view < context_->viewCount(); ++view) {
        startView(rig, scene, {.player = feet(cell), .startYaw = context_->viewYaw(view)},
                  {.runWeight = context_->isRunningView(view) ? 1.0f : 0.0f});
        reach = std::max(
            {reach, rig.arm.freeArm.norm(), isDirected ? (rig.camera.view.pose.eye - feet(cell)).norm() : 0.0f});
        if (isDirected || rig.lift.height > 0.0f || rig.arm.correction > 0.0f) {
            CameraView moved = rig.camera.view;
            moved.pose.eye -= feet(cell);
            moved.kneeFloor = 0.0f;
            CutoutFrame frame = cutoutOf(rig, moved, scene.player);
            frame.others.clear();
            viewIndexes_[cell * context_->viewCount() + view] = static_cast<std::uint32_t>(views_.size());
            views_.push_back({moved.pose, moved.aim, frame});
        }
    }
    const Vec3 margin =
        Vec3::Constant(reach + 3.0f * (camera.collision.ignoredWidth + camera.collision.margin) + scene.player.height);
    cameraBounds_.extend(feet(cell) - margin).extend(feet(cell) + margin);
}

CameraRig CellBatch::rig(std::size_t cell, std::size_t view) const {
    return rigAtRest(context_->stage, feet(cell), context_->viewYaw(view), {},
                     context_->isRunningView(view) ? 1.0f : 0.0f);
}

CutoutFrame CellBatch::frame(std::size_t cell, std::size_t view, const CollisionWorld& world) const {
    CutoutFrame frame = this->view(cell, view).frame;
    frame.body.feet = feet(cell);
    frame.eye += feet(cell);
    frame.centre += feet(cell);
    frame.kneeLine += feet(cell).y();
    frame.groundTop += feet(cell).y();
    frame.openness = cutoutOpensFor(frame.settings, world, frame.eye, frame.body) ? 1.0f : 0.0f;
    return frame;
}

} // namespace sightline
