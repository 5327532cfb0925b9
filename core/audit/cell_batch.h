#pragma once

#include "audit/floor_map.h"
#include "audit/ray_queue.h"
#include "simulation/replay/run.h"

namespace sightline {

/// The read-only inputs that every rule needs.
struct AuditContext {
    const Scenario& scenario;
    const FloorMap& floor;
    const Stage& stage = scenario.stage;
    const AuditSettings& settings = scenario.project.audit;
    std::vector<Box3> neverCut = neverCutBounds(stage); ///< The bounds of each object that the cutout never cuts.

    [[nodiscard]] static std::vector<Box3> neverCutBounds(const Stage& stage);

    /// A view is one heading at one pace. The walking views come first, then the running views.
    [[nodiscard]] std::size_t viewCount() const { return 2 * settings.headingCount(); }
    [[nodiscard]] bool isRunningView(std::size_t view) const { return view >= settings.headingCount(); }
    [[nodiscard]] float viewYaw(std::size_t view) const {
        return wrapDegrees(360.0f * static_cast<float>(view % settings.headingCount()) /
                           static_cast<float>(settings.headingCount()));
    }
};

/// The settled camera and its cutout, for a player at the origin.
struct SettledView {
    CameraPose pose;
    Aim aim;
    CutoutFrame frame;
};

/// Floor cells that are checked together, with their cameras. Cells with the same blended settings share cameras.
class CellBatch {
public:
    CellBatch(const AuditContext& context, std::span<const FloorCell> cells);

    [[nodiscard]] const AuditContext& context() const { return *context_; }
    [[nodiscard]] std::size_t size() const { return cells_.size(); }
    [[nodiscard]] const FloorCell& cell(std::size_t index) const { return cells_[index]; }
    [[nodiscard]] const Vec3& feet(std::size_t index) const { return cells_[index].feet; }

    /// Returns the cells' indices sorted by storey, which keeps consecutive rays coherent.
    [[nodiscard]] const std::vector<std::size_t>& order() const { return order_; }

    [[nodiscard]] const SettledView& view(std::size_t cell, std::size_t view) const {
        return views_[viewIndexes_[cell * context_->viewCount() + view]];
    }

    /// Returns the cell that stands in for this one in costly checks: one on the same storey of a block of 2 by 2.
    [[nodiscard]] std::size_t representative(std::size_t cell) const { return representatives_[cell]; }

    /// Returns the camera in world space, with its cutout grown to the surroundings. This casts dozens of rays.
    [[nodiscard]] CameraRig rig(std::size_t cell, std::size_t view) const;

    /// Returns the bounds of the geometry that can affect these cameras.
    [[nodiscard]] const Box3& cameraBounds() const { return cameraBounds_; }

    /// Returns the cutout in world space, at its plain size. `world` is queried only if the cutout opens when the
    /// player is hidden.
    [[nodiscard]] CutoutFrame frame(std::size_t cell, std::size_t view, const CollisionWorld& world) const;

private:
    /// Replaces those of a cell's views that collision, the ground, a rig or a subject moves. `rig` has the cell's
    /// volume blend.
    void collideViews(std::size_t cell, CameraRig& rig);

    const AuditContext* context_;
    std::span<const FloorCell> cells_;
    std::vector<std::size_t> order_;
    std::vector<std::uint32_t> viewIndexes_; ///< For each cell and view, its index in `views_`.
    std::vector<std::size_t> representatives_;
    Box3 cameraBounds_;
    std::vector<SettledView> views_;
};

} // namespace sightline
