#include "widgets/property_editor.h"

#include "base/text/numbers.h"
#include "editing/object_edits.h"
#include "model/document.h"
#include "model/qt_text.h"
#include "project/properties/game_properties.h"
#include "widgets/clip_picker.h"
#include "widgets/file_dialogs.h"
#include "widgets/inheritance_mark.h"
#include "widgets/no_wheel_combo_box.h"
#include "widgets/number_field.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QContextMenuEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QStyle>

namespace sightline {
namespace {

template <class Part> bool differIn(const std::vector<PropertyValue>& values, const Part& part) {
    return std::any_of(values.begin(), values.end(),
                       [&](const PropertyValue& value) { return part(value) != part(values.front()); });
}

/// Returns the value that the game uses for a project setting, if an upgrade binding makes it differ.
std::optional<float> boundValue(const Document& document, const Property& property) {
    const Property* inGame = document.project().bindings.empty() || schemaOf<Project>().find(property.key) != &property
                                 ? nullptr
                                 : schemaOf<GameSettings>().find(property.key);
    if (inGame == nullptr) {
        return std::nullopt;
    }
    const float used = Schema<GameSettings>::get(document.stage().setup.settings, *inGame).number;
    return used != Schema<Project>::get(document.project(), property).number ? std::optional(used) : std::nullopt;
}

/// A number is tuned if it differs from its default or, in a project that extends a file, if it overrides that file.
bool isTuned(const Document& document, const Binding& binding, const PropertyValue& value) {
    const Property& property = *binding.property;
    const Project& project = document.project();
    if (property.type != PropertyType::Number || value.automatic) {
        return false;
    }
    if (binding.isSetting && project.extends) {
        return project.ownKeys.contains(property.key) && editedFileFor(document, project, property) == nullptr;
    }
    return value != property.defaultValue;
}

bool areMixed(const std::vector<PropertyValue>& values) { return differIn(values, std::identity()); }

/// Returns the text that a number field shows in place of a plain value, if any. The three fields of a vector have room
/// only for their numbers.
QString placeholderFor(const PropertyValue& value, float number, bool isMixed, bool isAxis) {
    if (isMixed) {
        return QObject::tr("mixed");
    }
    if (value.automatic && isAxis) {
        return qText(formatRounded(number, 2));
    }
    return value.automatic ? QObject::tr("%1 (auto)").arg(qText(formatRounded(number, 3))) : QString();
}

/// Adds a submenu that binds the property to any power of any upgrade.
void addBindingMenu(QMenu& menu, Document& document, const std::string& key) {
    const UpgradeSet& upgrades = document.stage().upgrades->set;
    QMenu* offered = menu.addMenu(QObject::tr("Bind to an upgrade"));
    offered->setEnabled(upgrades.size() > 0);
    for (std::uint32_t index = 0; index < upgrades.size(); ++index) {
        const Upgrade& upgrade = upgrades.upgrade({index});
        for (const Power& power : upgrade.powers) {
            const bool multiplies =
                upgrades.rankPower({}, {index}).values[static_cast<std::size_t>(&power - upgrade.powers.data())] ==
                1.0f;
            const BoundProperty binding{
                {key}, key, upgrade.tag, power.name, multiplies ? BindingOperation::Multiply : BindingOperation::Set};
            offered->addAction(qText(upgrade.tag + ": " + power.name).replace('&', "&&"), &document,
                               [&document, binding] {
                                   document.edit(QObject::tr("bind %1").arg(qText(binding.property)),
                                                 [&](Project& project) { addObject(project.bindings, binding); });
                                   document.workspace().select({refOf(binding)});
                               });
        }
    }
}

} // namespace

PropertyEditor::PropertyEditor(Document& document, Binding binding)
    : document_(&document), binding_(std::move(binding)) {
    const Property& declared = *binding_.property;
    setObjectName(qText(declared.key));
    const std::string defaultText = declared.format(declared.defaultValue);
    setToolTip(plainTooltip(
        qText(declared.help) + "\n\n" + tr("%1 takes %2.").arg(qText(declared.key), qText(declared.allowed())) +
        (defaultText.empty() ? QString() : tr(" Right-click to reset it to %1.").arg(qText(defaultText)))));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3);
    switch (declared.type) {
    case PropertyType::Number:
        addNumber(std::nullopt);
        break;
    case PropertyType::Vector:
        for (int axis = 0; axis < 3; ++axis) {
            addNumber(axis);
        }
        break;
    case PropertyType::Flag:
        addFlag();
        break;
    case PropertyType::Choice:
        addChoice();
        break;
    case PropertyType::Text:
    case PropertyType::Names:
    case PropertyType::Ranks:
        if (const auto motion = motionOfKey(declared.key)) {
            addClip(*motion);
        } else {
            addText();
        }
        break;
    case PropertyType::File:
        addFile();
        break;
    case PropertyType::Tint:
        addColour();
        break;
    case PropertyType::Points:
    case PropertyType::Curve:
        addPoints();
        break;
    }
    const auto refreshIfShown = [this] {
        if (isVisible()) {
            refresh();
        }
    };
    connect(&document, &Document::changed, this, refreshIfShown);
    connect(&document.workspace(), &Workspace::selectionChanged, this, refreshIfShown);
    if (binding_.isSetting) {
        connect(&document.workspace(), &Workspace::editedFileChanged, this, refreshIfShown);
    }
    refresh();
}

QString PropertyEditor::stepName() const { return tr("change %1").arg(qText(binding_.property->key)); }

void PropertyEditor::apply(const Binding::Update& update) {
    document_->edit(stepName(), [&](Project& project) { binding_.update(project, update); });
}

void PropertyEditor::applyValue(const PropertyValue& value) {
    apply([&](PropertyValue& old) { old = value; });
}

void PropertyEditor::addNumber(std::optional<int> axis) {
    auto* field = new NumberField(binding_.property->range, !axis);
    layout()->addWidget(field);
    const auto part = [axis](const PropertyValue& value) { return axis ? value.vector[*axis] : value.number; };
    const auto setTo = [axis](float number) {
        return [axis, number](PropertyValue& value) {
            value.automatic = false;
            (axis ? value.vector[*axis] : value.number) = number;
        };
    };
    refreshers_.emplace_back([this, field, part, axis](const Values& values) {
        const float number = part(values.front());

        field->setNumber(number, placeholderFor(values.front(), number, differIn(values, part), axis.has_value()));
        const std::optional<float> bound = boundValue(*document_, *binding_.property);
        if (bound) {
            field->setToolTip(
                tr("An upgrade is bound to this, so the game uses %1. See the Loadout panel.").arg(*bound));
        } else {
            field->setToolTip(values.front().automatic && axis ? tr("Chosen automatically. Type a value to set it.")
                                                               : QString());
        }
        if (field->property("bound") != bound.has_value()) {
            field->setProperty("bound", bound.has_value());
            field->style()->polish(field);
        }
        if (const bool tuned = isTuned(*document_, binding_, values.front()); field->property("tuned") != tuned) {
            field->setProperty("tuned", tuned);
            field->style()->polish(field);
        }
    });

    connect(field, &NumberField::typed, this, [this, setTo](const QString& text) {
        Property single = *binding_.property;
        single.type = PropertyType::Number;
        const auto value = single.parse(text.toStdString());
        if (!value) {
            document_->report({"", single.key, value.error().cause});
        } else if (value->automatic) {
            applyValue(*value);
        } else {
            apply(setTo(value->number));
        }
    });
    connect(field, &NumberField::returnPressed, &document_->workspace(), &Workspace::finishEntry);
    connect(field, &NumberField::scrubStarted, this, [this] { document_->beginDrag(stepName()); });
    connect(field, &NumberField::scrubbed, this, [this, setTo](float number) {
        document_->updateDrag([&](Project& project) { binding_.update(project, setTo(number)); });
    });
    connect(field, &NumberField::scrubEnded, document_, &Document::endDrag);
    connect(field, &NumberField::scrubCancelled, document_, &Document::cancelDrag);
}

void PropertyEditor::addFlag() {
    auto* box = new QCheckBox;
    layout()->addWidget(box);
    refreshers_.emplace_back([box](const Values& values) {
        box->setTristate(false);
        box->setCheckState(areMixed(values)                ? Qt::PartiallyChecked
                           : values.front().number != 0.0f ? Qt::Checked
                                                           : Qt::Unchecked);
    });
    connect(box, &QCheckBox::clicked, this, [this](bool on) { applyValue(Field<bool>::read(on)); });
}

void PropertyEditor::addChoice() {
    auto* box = new NoWheelComboBox;
    layout()->addWidget(box);
    box->setPlaceholderText(tr("mixed"));
    const auto choices = static_cast<int>(binding_.property->choices.size());
    for (const std::string& choice : binding_.property->choices) {
        box->addItem(qText(labelOf(choice)));
    }
    if (binding_.property->canBeAutomatic) {
        box->addItem(tr("Auto"));
    }
    refreshers_.emplace_back([box, choices](const Values& values) {
        const int chosen = values.front().automatic ? choices : static_cast<int>(values.front().number);
        box->setCurrentIndex(areMixed(values) ? -1 : chosen);
    });
    connect(box, &QComboBox::activated, this, [this, choices](int index) {
        applyValue({.number = static_cast<float>(index), .automatic = index == choices});
    });
}

void PropertyEditor::addText() {
    auto* field = new QLineEdit;
    layout()->addWidget(field);
    refreshers_.emplace_back([this, field](const Values& values) {
        field->setPlaceholderText(areMixed(values) ? tr("mixed") : QString());
        field->setText(areMixed(values) ? QString() : qText(binding_.property->format(values.front())));
    });
    connect(field, &QLineEdit::editingFinished, this, [this, field] {
        if (field->isModified()) {
            field->setModified(false);
            if (const auto value = binding_.property->parse(field->text().trimmed().toStdString())) {
                applyValue(*value);
            } else {
                document_->report(value.error());
            }
        }
    });
    // Losing the focus is what commits the text.
    connect(field, &QLineEdit::returnPressed, &document_->workspace(), &Workspace::finishEntry);
}

void PropertyEditor::addClip(Motion motion) {
    auto* box = new NoWheelComboBox;
    layout()->addWidget(box);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    refreshers_.emplace_back([this, box, motion](const Values& values) {
        listClips(*box, document_->stage(), motion, values.front().text);
    });
    connect(box, &QComboBox::activated, this,
            [this, box] { applyValue({.text = box->currentData().toString().toStdString()}); });
}

void PropertyEditor::addFile() {
    auto* button = new QPushButton;
    layout()->addWidget(button);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    refreshers_.emplace_back([button](const Values& values) {
        const QString name = button->fontMetrics()
                                 .elidedText(qPath(pathFromUtf8(values.front().text).filename()), Qt::ElideMiddle,
                                             11 * button->fontMetrics().height())
                                 .replace('&', "&&");
        button->setText(areMixed(values) ? tr("mixed") : name.isEmpty() ? tr("Choose…") : name);
    });
    connect(button, &QPushButton::clicked, this, [this] {
        if (const auto file = askForFile(this, tr("Choose a mesh"), tr("Meshes (%1)").arg(levelPatterns()))) {
            applyValue({.text = toUtf8(*file)});
        }
    });
}

void PropertyEditor::addColour() {
    auto* button = new QPushButton;
    layout()->addWidget(button);
    refreshers_.emplace_back([button](const Values& values) {
        QPixmap swatch(14, 14);
        swatch.fill(QColor(qText(values.front().text)));
        button->setIcon(swatch);
        button->setText(areMixed(values) ? tr("mixed") : qText(values.front().text));
    });
    connect(button, &QPushButton::clicked, this, [this, button] {
        if (const QColor colour = QColorDialog::getColor(QColor(button->text()), this); colour.isValid()) {
            applyValue({.text = colour.name().toStdString()});
        }
    });
}

void PropertyEditor::addPoints() {
    auto* label = new QLabel;
    label->setObjectName("hint");
    layout()->addWidget(label);
    refreshers_.emplace_back([label](const Values& values) {
        label->setText(areMixed(values)
                           ? tr("mixed")
                           : tr("%1 points").arg(values.front().points.size() + values.front().curve.size()));
    });
}

void PropertyEditor::refresh() {
    if (mark_ == nullptr && binding_.isSetting && document_->project().extends) {
        mark_ = new InheritanceMark(*document_, *binding_.property);
        qobject_cast<QBoxLayout*>(layout())->insertWidget(0, mark_);
    }
    if (mark_ != nullptr) {
        mark_->refresh();
    }
    if (const Values values = binding_.read(document_->project()); !values.empty()) {
        for (const auto& refresher : refreshers_) {
            refresher(values);
        }
    }
}

void PropertyEditor::showEvent(QShowEvent* /*event*/) { refresh(); }

void PropertyEditor::contextMenuEvent(QContextMenuEvent* event) {
    const Property& declared = *binding_.property;
    const std::string defaultText = declared.format(declared.defaultValue);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(defaultText.empty() ? tr("Clear") : tr("Reset to %1").arg(qText(defaultText)), this,
                    [this] { applyValue(binding_.property->defaultValue); });
    if (mark_ != nullptr) {
        mark_->addChoicesTo(*menu);
    }
    if (schemaOf<ViewSettings>().find(declared.key) != nullptr || declared.key == "rig") {
        menu->addAction(tr("Why this value?"), this, [this] {
            document_->workspace().change([&](WorkState& state) { state.explainedProperty = binding_.property->key; });
            document_->workspace().setActivePanel(PanelId::Why);
        });
    }
    if (declared.type == PropertyType::Number && schemaOf<Project>().find(declared.key) == &declared &&
        schemaOf<GameSettings>().find(declared.key) != nullptr) {
        addBindingMenu(*menu, *document_, declared.key);
    }
    menu->popup(event->globalPos());
}

} // namespace sightline
