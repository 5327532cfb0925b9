#include "audit/changes.h"

#include "project/document/presets.h"

#include <set>

namespace sightline {
namespace {

bool intersectsAny(const std::vector<Box3>& boxes, const Box3& box, float margin) {
    const Box3 grown(box.min() - Vec3::Constant(margin), box.max() + Vec3::Constant(margin));
    return !box.isEmpty() &&
           std::any_of(boxes.begin(), boxes.end(), [&](const Box3& each) { return each.intersects(grown); });
}

bool haveSameCells(const FloorMap& floor, const FloorTile& tile, const FloorMap& other) {
    const FloorTile* match = other.tileAt(tile.place);
    return match != nullptr && std::ranges::equal(floor.cellsOf(tile), other.cellsOf(*match));
}

} // namespace

AuditChanges::AuditChanges(const Audit& before, const AuditContext& now) : before_(&before), now_(&now) {
    const auto sharedInputs = [](const Scenario& each) {
        const Stage& stage = each.stage;
        return std::tie(stage.level.level, stage.objectFlags, stage.drawsBackFaces, stage.setup.settings.view,
                        stage.setup.settings.character, each.project.audit.spacing, each.project.audit.headings);
    };
    everythingChanged_ = sharedInputs(*before.scenario) != sharedInputs(now.scenario);
    const GameSetup& earlier = before.scenario->stage.setup;
    everythingChanged_ =
        everythingChanged_ || (!earlier.framedActors.empty() && earlier.actors != now.stage.setup.actors);
    traceChanged_ = before.scenario->stage.setup.settings.trace != now.stage.setup.settings.trace;
    compareProps();
    compareVolumes();
    compareFloors();
}

void AuditChanges::compareProps() {
    // An unchanged prop keeps the same mesh object, so comparing pointers is enough.
    const auto& previous = before_->scenario->stage.scene->props();
    const auto& current = now_->stage.scene->props();
    for (const auto& [these, others] : {std::pair(&previous, &current), {&current, &previous}}) {
        const std::set<SharedCollisionMesh> kept(others->begin(), others->end());
        for (const SharedCollisionMesh& mesh : *these) {
            if (!kept.contains(mesh)) {
                changedGeometry_.push_back(mesh->bounds());
            }
        }
    }
}

void AuditChanges::compareVolumes() {
    const VolumeSet& previous = before_->scenario->stage.setup.volumes;
    const VolumeSet& current = now_->stage.setup.volumes;
    for (const auto& [these, others] : {std::pair(&previous, &current), {&current, &previous}}) {
        for (const VolumeSet::Entry& entry : these->entries()) {
            const auto match = others->indexOf(entry.id);
            if (!entry.deleted &&
                (!match || others->entries()[*match].deleted || others->entries()[*match].settings != entry.settings)) {
                changedVolumes_.push_back(entry.reach);
                everythingChanged_ = everythingChanged_ || entry.settings.state == PlayerState::Ground;
            }
        }
    }
}

void AuditChanges::compareFloors() {
    constexpr std::size_t maxBoxes = 64;
    const FloorMap& previous = *before_->floor;
    if (&previous == &now_->floor) {
        return;
    }
    std::vector<Box3> boxes;
    for (const auto& [these, others] : {std::pair(&previous, &now_->floor), {&now_->floor, &previous}}) {
        for (const FloorTile& tile : these->tiles()) {
            if (!haveSameCells(*these, tile, *others)) {
                boxes.push_back(tile.bounds);
            }
        }
    }
    // Merge consecutive boxes to limit their number. Tiles are stored row by row, so these are close together.
    const std::size_t boxesPerMerge = boxes.size() / maxBoxes + 1;
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        if (index % boxesPerMerge == 0) {
            changedGeometry_.emplace_back();
        }
        changedGeometry_.back().extend(boxes[index]);
    }
}

const RuleOutcome* AuditChanges::reusableOutcome(const FloorTile& tile, const Rule& rule) const {
    const FloorMap& previous = *before_->floor;
    if (everythingChanged_ || (traceChanged_ && rule.usesTraceSettings) ||
        !rule.hasSameSettings(before_->scenario->project.audit, now_->settings) ||
        (&previous != &now_->floor && !haveSameCells(now_->floor, tile, previous))) {
        return nullptr;
    }
    const RuleOutcome& outcome =
        before_->tiles[static_cast<std::size_t>(previous.tileAt(tile.place) - previous.tiles().data())]
                      [static_cast<std::size_t>(rule.kind)];
    // The margin is needed because a rule may read neighbouring cells.
    const float margin = 2.0f * previous.spacing() + 0.5f;
    return intersectsAny(changedVolumes_, tile.bounds, margin) ||
                   intersectsAny(changedGeometry_, outcome.queryBounds, margin)
               ? nullptr
               : &outcome;
}

} // namespace sightline
