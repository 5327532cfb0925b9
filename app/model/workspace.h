#pragma once

#include "editing/gizmo.h"
#include "editing/placed_kind.h"
#include "simulation/replay/run.h"
#include "simulation/replay/simulation_state.h"
#include "viewport/picture/picture.h"

#include <QObject>

namespace sightline {

enum class ToolKind : std::uint8_t { Select, Create, Line, Point, Route, Rail, Frame };

/// What the left mouse button does in the viewport.
struct Tool {
    ToolKind kind = ToolKind::Select;
    std::shared_ptr<const CreationTool> creation{}; ///< This is set for `ToolKind::Create`.

    bool operator==(const Tool&) const = default;
};

/// What fills the viewport while nothing is being played.
enum class ViewKind : std::uint8_t { Editor, Game, Modes, Masks };

/// The panels that can be brought to the front when they have something new to show.
enum class PanelId : std::uint8_t { Why, Compare, Upgrades, Audit, Suggest };

/// What the editor's camera should be looking at.
struct ViewFocus {
    enum class Kind : std::uint8_t { SelectedObjects, StandIn, Region };

    Kind kind = Kind::SelectedObjects;
    Box3 region{}; ///< The camera moves only if this is not in view already.
};

/// The metres that a new slice leaves above a floor.
inline constexpr float sliceHeadroom = 2.5f;

/// Identifies a field of the inspector.
struct FieldRef {
    std::string key;                   ///< A key of the project or of `object`. An override's starts with "overrides.".
    std::optional<ObjectRef> object{}; ///< `std::nullopt` means the project's own settings.

    bool operator==(const FieldRef&) const = default;
};

/// The volumes that Suggest proposes, as the viewport shows them.
struct ProposalPreview {
    std::shared_ptr<const Scenario> proposed; ///< The project with all of them accepted.
    Overlay outlines;
};

/// The target of an audit's finding, which is not in the project. The probe sees it from that finding's place.
struct ImaginedTarget {
    Vec3 shooter;
    Vec3 feet;

    bool operator==(const ImaginedTarget&) const = default;
};

/// The editor's view and tool options. They are not saved in the project and cannot be undone.
struct WorkState {
    Tool tool;
    GizmoMode gizmo = GizmoMode::Move;
    bool snaps = false;
    bool linksCircles = true;      ///< Editing an override of the walk or run circle edits both.
    std::optional<Vec3> standIn{}; ///< The feet of the stand-in, the preview player. `std::nullopt` means the spawn.
    std::optional<float> standInYaw{};
    float runWeight = 0.0f;
    /// This volume alone acts on the stand-in, with a weight of 1, wherever the stand-in is.
    std::optional<VolumeId> solo{};
    Selection isolated{};
    std::optional<float> slice{};
    Quality quality = Quality::Medium;
    ViewKind view = ViewKind::Editor;
    float aspectGuide = 0.0f; ///< The guide's width divided by its height. 0 hides the guide.
    bool showsCutout = false;
    bool showsVolumes = true;
    bool showsInsets = true;
    bool isClean = false; ///< The game's view has no overlays or insets.
    bool showsReach = false;
    bool showsFeelers = true; ///< The camera's collision shows its rays and its reasons.
    bool explainsDash = false;
    bool showsControls = true;
    bool fillsScreen = false; ///< The window is full screen and shows only the viewport.
    bool showsProbe = false;  ///< The probe is on: the stand-in shows a shot that follows every edit.
    bool showsFan = false;
    std::optional<Aim> aim{}; ///< The probe's aim, once the user has dragged it.
    std::shared_ptr<const Overlay> heatMap{};
    std::shared_ptr<const ProposalPreview> proposals{};
    std::optional<ImaginedTarget> imaginedTarget{};
    std::string explainedProperty = "camera.walk.distance"; ///< The key of the property in the Why panel.
    Path editedFile{}; ///< The shared file that edits go to. It is empty for the project itself.

    bool operator==(const WorkState&) const = default;
};

/// The state that the panels share besides the project: the selection, the tools and the stand-in player.
class Workspace final : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const Selection& selection() const { return selection_; }
    void select(Selection selection);

    [[nodiscard]] const WorkState& state() const { return state_; }
    void change(const std::function<void(WorkState&)>& edit);

    /// Drops references to objects that an edit has removed.
    void dropRemovedObjects(const Project& project, const Stage& stage);

    /// Returns the game camera at rest over the stand-in.
    [[nodiscard]] CameraRig standInRig(const Stage& stage) const;

    /// Returns the take's state at the playhead. It is shown in place of the stand-in until the user changes the
    /// stand-in.
    [[nodiscard]] const std::optional<SimulationState>& replayState() const { return replayState_; }
    void setReplayState(std::optional<SimulationState> replayState);
    [[nodiscard]] CameraRig shownRig(const Stage& stage) const {
        return replayState_ ? replayState_->rig : standInRig(stage);
    }

    /// Returns the game camera that is on show: that of the play session, the take or the stand-in.
    [[nodiscard]] const CameraRig& liveRig() const { return liveRig_; }
    void setLiveRig(const CameraRig& rig);

    /// Returns the pose of the editor's own camera, as it was last drawn.
    [[nodiscard]] const CameraPose& editorPose() const { return editorPose_; }
    void setEditorPose(const CameraPose& pose) { editorPose_ = pose; }

    /// These two notify even if the value is the same, because the user may have moved the camera or the docks since.
    [[nodiscard]] const ViewFocus& viewFocus() const { return viewFocus_; }
    void setViewFocus(const ViewFocus& focus);
    [[nodiscard]] PanelId activePanel() const { return activePanel_; }
    void setActivePanel(PanelId panel);

    /// Asks for a field to be brought into view and given the keyboard focus.
    void showField(const FieldRef& field) { emit fieldRequested(field); }

    /// Asks for the keyboard to go back to the viewport, as when a field is done with.
    void finishEntry() { emit entryFinished(); }

signals:
    void selectionChanged();
    void changed();
    void liveRigChanged();
    void viewFocusChanged();
    void activePanelChanged();
    void fieldRequested(const sightline::FieldRef& field);
    void entryFinished();
    void editedFileChanged();
    void replayStateChanged();
    void replayStateCleared();

private:
    Selection selection_;
    WorkState state_;
    std::optional<SimulationState> replayState_;
    CameraRig liveRig_;
    CameraPose editorPose_;
    ViewFocus viewFocus_;
    PanelId activePanel_ = PanelId::Why;
};

} // namespace sightline
