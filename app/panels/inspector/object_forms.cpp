#include "panels/inspector/object_forms.h"

#include "model/document.h"
#include "model/qt_text.h"
#include "model/rig_edits.h"
#include "panels/inspector/override_editor.h"
#include "panels/inspector/preset_picker.h"
#include "project/properties/game_properties.h"
#include "widgets/property_editor.h"
#include "widgets/property_form.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

namespace sightline {
namespace {

template <class Object> struct FormBuilder {
    using Test = std::function<bool(const Object&)>;

    Document& document;
    PropertyForm* form = new PropertyForm;

    explicit FormBuilder(Document& open) : document(open) { form->addSection(Object::info.title); }

    /// Shows the row that was added last only while it applies to a selected object.
    void onlyIf(const Test& applies) const {
        const auto update = [&open = document, row = form->lastRow(), applies] {
            bool shown = false;
            forSelected<Object>(open.project(), open.selection(),
                                [&](const Object& object) { shown = shown || applies(object); });
            for (QWidget* part : row) {
                part->setHidden(!shown);
            }
        };
        QObject::connect(&document, &Document::changed, form, update);
        QObject::connect(&document.workspace(), &Workspace::selectionChanged, form, update);
        update();
    }

    void add(const Property& property) const {
        auto* editor = new PropertyEditor(document, objectBinding<Object>(document, property));
        editor->setObjectName(qText(std::string(Object::info.name) + "." + property.key));
        form->addRow(qText(property.label()), qText(property.help), {editor});
    }

    void add(std::initializer_list<const char*> keys, const Test& applies = {}) const {
        for (const char* key : keys) {
            add(*schemaOf<Object>().find(key));
            if (applies) {
                onlyIf(applies);
            }
        }
    }

    /// Adds every property except those that the outliner shows.
    void addEverything() const {
        for (const Property& property : schemaOf<Object>().properties()) {
            if (!property.editorOnly) {
                add(property);
            }
        }
    }

    void addButton(const QString& name, const QString& text, const std::function<void()>& run,
                   const Test& applies) const {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setFocusPolicy(Qt::TabFocus);
        QObject::connect(button, &QPushButton::clicked, form, run);
        form->addRow({}, {}, {button});
        onlyIf(applies);
    }
};

void addOverrides(PropertyForm& form, Document& document, ObjectType type) {
    Workspace* workspace = &document.workspace();
    auto* link = new QCheckBox(QObject::tr("Override walk and run together"));
    link->setObjectName("linkCircles");
    link->setFocusPolicy(Qt::TabFocus);
    link->setChecked(workspace->state().linksCircles);
    QObject::connect(link, &QCheckBox::clicked, workspace,
                     [workspace](bool on) { workspace->change([&](WorkState& state) { state.linksCircles = on; }); });
    QObject::connect(workspace, &Workspace::changed, link,
                     [workspace, link] { link->setChecked(workspace->state().linksCircles); });
    form.addWide(link);
    form.addProperties(
        schemaOf<ViewSettings>(), "",
        [&](const Property& property) { return new OverrideEditor(document, type, property); }, false);
}

std::function<void()> chooseTool(Document& document, ToolKind kind) {
    return [&document, kind] { document.workspace().change([&](WorkState& state) { state.tool = {kind}; }); };
}

void addRigRows(const FormBuilder<Volume>& build) {
    Document& document = build.document;
    const auto hasRig = [](RigKind kind) {
        return [kind](const Volume& volume) { return volume.settings.rig.kind == kind; };
    };
    build.add({"rig"});
    build.add({"eye"}, hasRig(RigKind::Fixed));
    build.addButton(
        "fixCameraHere", QObject::tr("Fix it at the editor's view"), [&document] { fixCameraAtView(document); },
        hasRig(RigKind::Fixed));
    build.addButton("drawRail", QObject::tr("Draw the rail"), chooseTool(document, ToolKind::Rail),
                    hasRig(RigKind::Rail));
    build.add({"rail_lead", "rail_speed"}, hasRig(RigKind::Rail));
    build.add({"aim", "eye_yaw", "eye_pitch"}, std::not_fn(hasRig(RigKind::Follow)));
    build.add({"dead_zone", "pan_time"}, [](const Volume& volume) {
        const RigSettings& rig = volume.settings.rig;
        return rig.kind == RigKind::Rail || (rig.kind == RigKind::Fixed && rig.aim == RigAim::Pan);
    });
}

PropertyForm* volumeForm(Document& document) {
    const FormBuilder<Volume> build(document);
    const auto hasHeading = [](Heading heading) {
        return [heading](const Volume& volume) { return volume.settings.heading == heading; };
    };

    build.add({"name"});
    build.form->addRow(QObject::tr("Preset"), qText(schemaOf<Volume>().find("preset")->help),
                       {new PresetPicker(document)});
    addRigRows(build);
    build.add({"heading"});
    build.add({"fixed_yaw"}, hasHeading(Heading::Fixed));
    build.addButton("drawLine", QObject::tr("Draw the line"), chooseTool(document, ToolKind::Line),
                    hasHeading(Heading::Line));
    build.add({"point"}, hasHeading(Heading::Point));
    build.addButton("pickPoint", QObject::tr("Pick it in the viewport"), chooseTool(document, ToolKind::Point),
                    hasHeading(Heading::Point));
    build.add({"yaw_range"}, std::not_fn(hasHeading(Heading::Free)));
    build.add({"priority", "blend_distance", "blend_time"});
    build.add({"frame"});
    build.addButton("pickSubject", QObject::tr("Pick actors to frame"), chooseTool(document, ToolKind::Frame),
                    [](const Volume&) { return true; });
    build.add({"signal"});
    build.add({"duration"}, [](const Volume& volume) { return !volume.settings.signal.empty(); });
    addOverrides(*build.form, document, ObjectType::Volume);
    build.form->addSection(QObject::tr("Blend and limits"), false);
    build.add({"blend_out_time", "easing", "min_pitch", "max_pitch"});
    build.form->addSection(QObject::tr("Shape"));
    build.add({"shape", "position", "size", "yaw"});
    return build.form;
}

PropertyForm* propForm(Document& document) {
    const FormBuilder<Prop> build(document);
    const auto isMesh = [](const Prop& prop) { return prop.settings.shape == PropShape::MeshFile; };
    const auto useOwnSize = [&document] {
        document.edit(QObject::tr("use the file's size"), [&](Project& project) {
            forSelected<Prop>(project, document.selection(), [&](Prop& prop) {
                if (const auto mesh = document.stage().level.meshOf(prop.settings)) {
                    prop.settings.size = mesh->bounds.sizes().cwiseMax(0.001f);
                }
            });
        });
    };
    build.add({"name", "shape"});
    build.add({"file"}, isMesh);
    build.add({"position", "size"});
    build.addButton("ownSize", QObject::tr("Use the file's size"), useOwnSize, isMesh);
    build.add({"yaw", "never_cut"});
    build.add({"colour"}, std::not_fn(isMesh));
    return build.form;
}

/// Creates a form for the project settings that apply to the selected kind of object.
PropertyForm* sharedForm(Document& document, std::string_view prefix, const QString& title) {
    auto* form = new PropertyForm;
    form->addSection(title);
    for (const Property& property : schemaOf<Project>().properties()) {
        if (property.key.starts_with(prefix)) {
            auto* editor = new PropertyEditor(document, settingBinding(document, property));
            editor->setObjectName("selected." + editor->objectName());
            form->addRow(qText(property.label()), qText(property.help), {editor});
        }
    }
    return form;
}

PropertyForm* actorForm(Document& document) {
    const FormBuilder<Actor> build(document);
    const auto is = [](ActorKind kind) { return [kind](const Actor& actor) { return actor.settings.kind == kind; }; };
    build.add({"name", "kind", "position", "yaw", "frame_weight", "frame_radius"});
    for (std::size_t index = 0; index < actorTypes.size(); ++index) {
        for (const std::string_view key : actorTypes[index]->ownKeys) {
            build.add(*schemaOf<Actor>().find(key));
            build.onlyIf(is(static_cast<ActorKind>(index)));
        }
    }
    build.addButton("drawRoute", QObject::tr("Draw a route"), chooseTool(document, ToolKind::Route),
                    [](const Actor& actor) { return typeOf(actor.settings.kind).followsRoute; });
    for (std::size_t index = 0; index < actorTypes.size(); ++index) {
        if (const ActorType& type = *actorTypes[index]; !type.sharedPrefix.empty()) {
            build.form->addForm(sharedForm(document, type.sharedPrefix, QObject::tr("Every %1").arg(qText(type.name))));
            build.onlyIf(is(static_cast<ActorKind>(index)));
        }
    }
    return build.form;
}

PropertyForm* importedForm(Document& document) {
    const FormBuilder<ImportedObject> build(document);
    build.add({"drawn", "collides", "never_cut"});
    return build.form;
}

PropertyForm* takeForm(Document& document) {
    const FormBuilder<ProjectTake> build(document);
    build.add({"name", "teammate", "tolerance"});
    return build.form;
}

PropertyForm* shakeForm(Document& document) {
    const FormBuilder<Shake> build(document);
    build.addEverything();
    build.addButton(
        "previewShake", QObject::tr("Preview"), [&document] { document.playback().previewShakes(); },
        [](const Shake&) { return true; });
    return build.form;
}

PropertyForm* buildForm(Document& document) {
    const FormBuilder<Build> build(document);
    build.addEverything();
    const auto always = [](const Build&) { return true; };
    build.addButton(
        "buildFromLoadout", QObject::tr("Take the loadout's ranks"),
        [&document] {
            document.edit(QObject::tr("change a build"), [&](Project& project) {
                forSelected<Build>(project, document.selection(),
                                   [&](Build& each) { each.ranks = ranksOf(project.loadout); });
            });
        },
        always);
    build.addButton(
        "buildToLoadout", QObject::tr("Make it the loadout"),
        [&document] {
            document.edit(QObject::tr("change the loadout"), [&](Project& project) {
                forSelected<Build>(project, document.selection(),
                                   [&](const Build& each) { project.loadout = ownedUpgradesOf(each.ranks); });
            });
        },
        always);
    return build.form;
}

/// Creates the form of a kind that has no layout of its own: all its properties, in the order of its schema.
template <class Object> PropertyForm* defaultForm(Document& document) {
    const FormBuilder<Object> build(document);
    build.addEverything();
    if constexpr (HasOverrides<Object>) {
        addOverrides(*build.form, document, Object::type);
    }
    return build.form;
}

} // namespace

PropertyForm* makeObjectForm(Document& document, ObjectType type) {
    constexpr std::array customForms{
        std::pair(ObjectType::Volume, &volumeForm), std::pair(ObjectType::Prop, &propForm),
        std::pair(ObjectType::Actor, &actorForm),   std::pair(ObjectType::Imported, &importedForm),
        std::pair(ObjectType::Take, &takeForm),     std::pair(ObjectType::Shake, &shakeForm),
        std::pair(ObjectType::Build, &buildForm)};
    for (const auto& [customType, makeForm] : customForms) {
        if (customType == type) {
            return makeForm(document);
        }
    }
    PropertyForm* form = nullptr;
    forEachListMember([&]<class Object>(std::vector<Object> Project::*) {
        if (Object::type == type) {
            form = defaultForm<Object>(document);
        }
    });
    return form != nullptr ? form : sharedForm(document, "spawn.", QObject::tr("Spawn"));
}

} // namespace sightline
