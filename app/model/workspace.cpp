#include "model/workspace.h"
#include "project/document/inheritance.h"

namespace sightline {

void Workspace::select(Selection selection) {
    if (selection != selection_) {
        selection_ = std::move(selection);
        emit selectionChanged();
    }
}

void Workspace::change(const std::function<void(WorkState&)>& edit) {
    const WorkState before = state_;
    edit(state_);
    if (replayState_ && std::tie(state_.standIn, state_.standInYaw, state_.runWeight, state_.solo) !=
                            std::tie(before.standIn, before.standInYaw, before.runWeight, before.solo)) {
        // The stand-in replaces the take's player, at the same position and heading.
        const CameraView& view = replayState_->rig.camera.view;
        if (state_.standIn == before.standIn) {
            state_.standIn = view.player;
        }
        if (state_.standInYaw == before.standInYaw) {
            state_.standInYaw = view.circleYaw;
        }
        setReplayState(std::nullopt);
    }
    if (state_.editedFile != before.editedFile) {
        emit editedFileChanged();
    }
    if (state_ != before) {
        emit changed();
    }
}

void Workspace::dropRemovedObjects(const Project& project, const Stage& stage) {
    select(stillPresent(selection_, project, stage));
    change([&](WorkState& state) {
        state.isolated = stillPresent(state.isolated, project, stage);
        if (findSharedFile(project, state.editedFile) == nullptr) {
            state.editedFile.clear();
        }
        if (state.solo && stillPresent({{ObjectType::Volume, *state.solo}}, project, stage).empty()) {
            state.solo.reset();
        }
    });
}

CameraRig Workspace::standInRig(const Stage& stage) const {
    const GameSetup& setup = stage.setup;
    CameraInput input{.player = state_.standIn.value_or(setup.spawn),
                      .startYaw = state_.standInYaw.value_or(setup.spawnYaw)};
    // The stand-in takes the state of a selected state camera, so that its values show while they are edited.
    for (const std::uint32_t index : setup.volumes.byState()) {
        if (const VolumeSet::Entry& entry = setup.volumes.entries()[index];
            selection_.contains({ObjectType::State, entry.id})) {
            input.state = *entry.settings.state;
        }
    }
    CameraRig rig;
    // For the same reason, a selected volume does not wait for its signal.
    for (const std::uint32_t index : setup.volumes.bySignal()) {
        if (const VolumeId id = setup.volumes.entries()[index].id; selection_.contains({ObjectType::Volume, id})) {
            forceWeight(rig.weights, setup.volumes, id, 1.0f);
        }
    }
    if (state_.solo) {
        for (const std::uint32_t index : setup.volumes.around(input.player)) {
            if (const VolumeSet::Entry& other = setup.volumes.entries()[index];
                other.settings.weightAt(input.player) > 0.0f) {
                forceWeight(rig.weights, setup.volumes, other.id, 0.0f);
            }
        }
        forceWeight(rig.weights, setup.volumes, *state_.solo, 1.0f);
    }
    startCamera(rig, stage.cameraScene(), input, {.runWeight = state_.runWeight});
    return rig;
}

void Workspace::setReplayState(std::optional<SimulationState> replayState) {
    const bool left = replayState_ && !replayState;
    replayState_ = std::move(replayState);
    emit replayStateChanged();
    if (left) {
        emit replayStateCleared();
    }
}

void Workspace::setLiveRig(const CameraRig& rig) {
    liveRig_ = rig;
    emit liveRigChanged();
}

void Workspace::setViewFocus(const ViewFocus& focus) {
    viewFocus_ = focus;
    emit viewFocusChanged();
}

void Workspace::setActivePanel(PanelId panel) {
    activePanel_ = panel;
    emit activePanelChanged();
}

} // namespace sightline
