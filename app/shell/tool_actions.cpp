#include "shell/tool_actions.h"

#include "editing/object_edits.h"
#include "model/document.h"
#include "model/qt_text.h"
#include "project/document/outline.h"
#include "project/document/presets.h"
#include "widgets/actions.h"
#include "widgets/file_dialogs.h"

#include <QMenu>
#include <QWidget>

namespace sightline {
namespace {

void chooseMeshProp(Document& document, QWidget& window) {
    const auto file =
        askForFile(&window, QObject::tr("Choose a mesh"), QObject::tr("Meshes (%1)").arg(levelPatterns()));
    if (!file) {
        return;
    }
    document.reloadMeshes({.props = {*file}}, [&document, path = *file](const Result<void>& outcome) {
        if (!outcome) {
            document.report(outcome.error());
            return;
        }
        const MeshFile& loaded = document.stage().level.meshFiles.at(path);
        if (loaded.problem) {
            document.report(*loaded.problem);
            return;
        }
        const Vec3 size = toMillimetres(Vec3(loaded.mesh->bounds.sizes().cwiseMax(0.001f)));
        document.workspace().change([&](WorkState& state) {
            state.tool = {ToolKind::Create, std::make_shared<const CreationTool>(meshPropTool(path, size))};
        });
    });
}

struct ToolMaker {
    Document& document;
    QWidget& window;

    template <class Run, class IsOn>
    [[nodiscard]] QAction* toggle(const QString& name, const QString& text, const QKeySequence& keys, Run run,
                                  IsOn isOn) const {
        Workspace* workspace = &document.workspace();
        QAction* action = makeAction(&window, name, text, keys, std::move(run));
        action->setCheckable(true);
        const auto update = [action, workspace, isOn] { action->setChecked(isOn(workspace->state())); };
        QObject::connect(workspace, &Workspace::changed, action, update);
        QObject::connect(action, &QAction::triggered, action, update);
        update();
        return action;
    }

    [[nodiscard]] QAction* gizmo(const QString& name, const QString& text, const QKeySequence& keys,
                                 GizmoMode mode) const {
        const auto choose = [mode](WorkState& state) {
            state.gizmo = mode;
            state.tool = {};
        };
        return toggle(
            name, text, keys, [workspace = &document.workspace(), choose] { workspace->change(choose); },
            [mode](const WorkState& state) { return state.gizmo == mode && state.tool.kind == ToolKind::Select; });
    }

    [[nodiscard]] QAction* tool(const CreationTool& creation) const {
        const Tool wanted{ToolKind::Create, std::make_shared<const CreationTool>(creation)};
        const auto choose = [&document = document, &window = window, wanted] {
            if (wanted.creation->gesture == Gesture::ChooseMesh) {
                chooseMeshProp(document, window);
            } else {
                document.workspace().change(
                    [&](WorkState& state) { state.tool = state.tool == wanted ? Tool() : wanted; });
            }
        };
        return toggle(qText(creation.name), qText(creation.label), QKeySequence(creation.shortcut), choose,
                      [name = creation.name](const WorkState& state) {
                          return state.tool.creation && state.tool.creation->name == name;
                      });
    }
};

} // namespace

ToolActions makeToolActions(Document& document, QWidget& window) {
    const ToolMaker make{document, window};
    QList<ToolSection> sections;
    for (const PlacedKind* kind : placedKinds) {
        if (sections.isEmpty() || sections.back().title != kind->section) {
            sections.push_back({kind->section, {}});
        }
        for (const CreationTool& creation : kind->tools()) {
            sections.back().actions.push_back(make.tool(creation));
        }
    }
    auto* states = new QMenu(QObject::tr("State ca&mera"), &window);
    for (const PlayerState state : {PlayerState::Glide, PlayerState::Ride, PlayerState::Dash, PlayerState::Air}) {
        states->addAction(
            makeAction(&window, qText(nameOf(state)) + "Camera", qText(labelOf(nameOf(state))), {}, [&document, state] {
                ObjectRef added;
                document.edit(QObject::tr("add a state camera"),
                              [&](Project& project) { added = addObject(project.stateCameras, starterCamera(state)); });
                document.workspace().select({added});
            }));
    }
    return {.gizmos = {make.gizmo("move", QObject::tr("Select and &move"), Qt::Key_W, GizmoMode::Move),
                       make.gizmo("turn", QObject::tr("Select and ro&tate"), Qt::Key_E, GizmoMode::Turn),
                       make.gizmo("resize", QObject::tr("Select and &resize"), Qt::Key_R, GizmoMode::Resize),
                       make.toggle(
                           "snap", QObject::tr("S&nap without holding Ctrl"), {},
                           [&document] {
                               document.workspace().change([](WorkState& state) { state.snaps = !state.snaps; });
                           },
                           [](const WorkState& state) { return state.snaps; })},
            .sections = sections,
            .stateCameras = states->menuAction(),
            .shake = makeAction(&window, "shake", QObject::tr("S&hake"), {}, [&document] {
                ObjectRef added;
                document.edit(QObject::tr("add a shake"),
                              [&](Project& project) { added = addObject(project.shakes, Shake{{"Shake"}}); });
                document.workspace().select({added});
                document.playback().previewShakes();
            })};
}

} // namespace sightline
