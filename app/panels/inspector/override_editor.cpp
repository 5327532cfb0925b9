#include "panels/inspector/override_editor.h"

#include "model/document.h"
#include "model/qt_text.h"
#include "project/document/presets.h"
#include "widgets/property_editor.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QStyle>

namespace sightline {
namespace {

/// The values that a property can take for a volume or preset: its own override, its preset's, and the base value.
struct OverrideLayers {
    std::optional<float> own;
    std::optional<float> preset;
    float base = 0.0f;

    [[nodiscard]] float inEffect() const { return own.value_or(preset.value_or(base)); }
};

template <class Object>
OverrideLayers overrideLayers(const Project& project, const Object& object, const Property& property) {
    OverrideLayers layers{findOverride(overridesOf(object), slotOf(property)),
                          {},
                          Schema<ViewSettings>::get(project.game.view, property).number};
    if constexpr (Object::type == ObjectType::Volume) {
        const Preset* preset = findNamed(project.presets, object.preset);
        layers.preset = preset != nullptr ? findOverride(preset->overrides, slotOf(property)) : std::nullopt;
    }
    return layers;
}

template <class AnyProject, class Visit>
void forEachWithOverrides(AnyProject& project, const Selection& selection, ObjectType type, const Visit& visit) {
    forEachSelected(project, selection, [&]<class Object>(Object& object) {
        if constexpr (HasOverrides<std::remove_const_t<Object>>) {
            if (Object::type == type) {
                visit(object);
            }
        }
    });
}

} // namespace

OverrideEditor::OverrideEditor(Document& document, ObjectType type, const Property& property)
    : document_(&document), type_(type), property_(&property), checkbox_(new QCheckBox) {
    const auto read = [this](const Project& project) {
        std::vector<PropertyValue> values;
        forEachWithOverrides(project, document_->selection(), type_, [&](const auto& object) {
            values.push_back({overrideLayers(project, object, *property_).inEffect()});
        });
        return values;
    };
    const auto update = [this](Project& project, const Binding::Update& change) {
        forEachWithOverrides(project, document_->selection(), type_, [&](auto& object) {
            PropertyValue value{overrideLayers(project, object, *property_).inEffect()};
            change(value);
            for (const Property* each : edited()) {
                setOverride(overridesOf(object), slotOf(*each), value.number);
            }
        });
    };
    const QString name = qText(std::string(infoOf(type).name) + ".overrides." + property.key);
    field_ = new PropertyEditor(document, {&property, read, update});
    field_->setObjectName(name);
    checkbox_->setObjectName(name + ".tick");
    checkbox_->setAccessibleName(tr("Override %1").arg(qText(property.key)));
    checkbox_->setFocusPolicy(Qt::TabFocus);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(checkbox_);
    row->addWidget(field_, 1);
    connect(checkbox_, &QCheckBox::clicked, this, [this] { setOverridden(!checkbox_->property("own").toBool()); });
    connect(&document, &Document::changed, this, &OverrideEditor::refresh);
    connect(&document.workspace(), &Workspace::selectionChanged, this, &OverrideEditor::refresh);
}

std::vector<const Property*> OverrideEditor::edited() const {
    std::vector<const Property*> properties{property_};
    if (const Property* twin = otherCircleProperty(schemaOf<ViewSettings>(), *property_);
        twin != nullptr && document_->workspace().state().linksCircles) {
        properties.push_back(twin);
    }
    return properties;
}

void OverrideEditor::setOverridden(bool on) {
    document_->edit(
        (on ? tr("override %1") : tr("stop overriding %1")).arg(qText(property_->key)), [&](Project& project) {
            forEachWithOverrides(project, document_->selection(), type_, [&](auto& object) {
                for (const Property* each : edited()) {
                    setOverride(overridesOf(object), slotOf(*each),
                                on ? std::optional(overrideLayers(project, object, *each).inEffect()) : std::nullopt);
                }
            });
        });
}

void OverrideEditor::showEvent(QShowEvent* /*event*/) { refresh(); }

void OverrideEditor::refresh() {
    if (!isVisible()) {
        return;
    }
    bool allOwn = true;
    bool anySet = false;
    forEachWithOverrides(document_->project(), document_->selection(), type_, [&](const auto& object) {
        const OverrideLayers layers = overrideLayers(document_->project(), object, *property_);
        allOwn = allOwn && layers.own;
        anySet = anySet || layers.own || layers.preset;
    });
    checkbox_->setProperty("own", allOwn);
    checkbox_->setCheckState(allOwn ? Qt::Checked : anySet ? Qt::PartiallyChecked : Qt::Unchecked);
    checkbox_->setToolTip(allOwn ? tr("Overridden here. Click to remove the override.")
                          : anySet
                              ? tr("Set by the preset, or by only some of the selection. Click to override it here.")
                              : tr("This is the base value, which applies unless another volume sets it. Click, or "
                                   "edit the field, to override it."));
    if (field_->property("overridden") != anySet) {
        field_->setProperty("overridden", anySet);
        for (QWidget* part : field_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            part->style()->polish(part);
        }
    }
}

} // namespace sightline
