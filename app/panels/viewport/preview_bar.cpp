#include "panels/viewport/preview_bar.h"

#include "model/document.h"
#include "panels/viewport/storey_picker.h"
#include "project/properties/measures.h"
#include "project/properties/property.h"
#include "widgets/actions.h"
#include "widgets/number_field.h"

#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace sightline {
namespace {

QLabel* makeBarLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setObjectName("hint");
    label->setContentsMargins(4, 0, 4, 0);
    return label;
}

QSlider* makeBarSlider(const QString& name, const QString& tip) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(name);
    slider->setToolTip(tip);
    slider->setAccessibleName(tip);
    slider->setFixedWidth(64);
    slider->setFocusPolicy(Qt::TabFocus);
    return slider;
}

} // namespace

PreviewBar::PreviewBar(Document& document, const QList<QAction*>& cameraActions) : document_(&document) {
    setToolButtonStyle(Qt::ToolButtonTextOnly);
    addSpeed();
    addSolo();
    addActions(cameraActions);
    for (QToolButton* button : findChildren<QToolButton*>()) {
        button->setPopupMode(QToolButton::InstantPopup);
    }
    addSeparator();
    addSlice();
    Workspace* workspace = &document.workspace();
    QAction* isolated = makeAction(this, "endIsolation", tr("Isolated ✕"), {}, [workspace] {
        workspace->change([](WorkState& state) { state.isolated.clear(); });
    });
    isolated->setVisible(false);
    addAction(isolated);
    connect(workspace, &Workspace::changed, isolated,
            [workspace, isolated] { isolated->setVisible(!workspace->state().isolated.empty()); });
}

void PreviewBar::addSpeed() {
    Workspace* workspace = &document_->workspace();
    QSlider* slider = makeBarSlider("runShare", tr("The stand-in's speed, from the walk circle to the run circle"));
    slider->setRange(0, 100);
    addWidget(makeBarLabel(tr("Walk")));
    addWidget(slider);
    addWidget(makeBarLabel(tr("Run")));
    connect(slider, &QSlider::valueChanged, this, [workspace](int value) {
        workspace->change([&](WorkState& state) { state.runWeight = static_cast<float>(value) / 100.0f; });
    });
    connect(workspace, &Workspace::changed, slider,
            [workspace, slider] { slider->setValue(qRound(workspace->state().runWeight * 100.0f)); });
}

void PreviewBar::addSolo() {
    Workspace* workspace = &document_->workspace();
    const auto selected = [this] {
        const Volume* volume = onlyVolume(document_->project(), document_->selection());
        return volume != nullptr ? std::optional(volume->identity.id) : std::nullopt;
    };
    QAction* solo = makeAction(this, "solo", tr("Solo"), {}, [=](bool on) {
        workspace->change([&](WorkState& state) { state.solo = on ? selected() : std::nullopt; });
    });
    solo->setCheckable(true);
    solo->setToolTip(tr("Preview only the selected volume, at full weight, wherever the stand-in is"));
    addAction(solo);
    const auto update = [=] {
        solo->setChecked(workspace->state().solo.has_value());
        solo->setEnabled(solo->isChecked() || selected());
    };
    connect(workspace, &Workspace::changed, solo, update);
    connect(workspace, &Workspace::selectionChanged, solo, [=] {
        if (workspace->state().solo && selected()) {
            workspace->change([&](WorkState& state) { state.solo = selected(); });
        }
        update();
    });
    update();
}

void PreviewBar::addSlice() {
    Workspace* workspace = &document_->workspace();
    const auto setSlice = [workspace](std::optional<float> height) {
        workspace->change([&](WorkState& state) { state.slice = height; });
    };
    const auto overPlayer = [workspace] { return workspace->liveRig().camera.view.player.y() + sliceHeadroom; };
    QAction* slice = makeAction(this, "slice", tr("Slice"), {},
                                [=](bool on) { setSlice(on ? std::optional(overPlayer()) : std::nullopt); });
    slice->setCheckable(true);
    slice->setToolTip(tr("Hide everything above a height, for working indoors"));
    addAction(slice);

    const Property kind{.key = "Slice", .range = worldRange};
    auto* height = new NumberField(kind.range);
    height->setObjectName("sliceHeight");
    height->setToolTip(tr("Everything above this height is hidden in the editor's view. Drag it, or type it."));
    height->setAccessibleName(tr("Slice height"));
    height->setFixedWidth(height->fontMetrics().horizontalAdvance("-000.0 m") + 8);
    addWidget(height);
    connect(height, &NumberField::scrubbed, this, setSlice);
    connect(height, &NumberField::typed, this, [this, kind, setSlice](const QString& text) {
        if (const auto value = kind.parse(text.toStdString())) {
            setSlice(value->number);
        } else {
            document_->report({"", kind.key, value.error().cause});
        }
    });
    connect(height, &QLineEdit::returnPressed, this, [this] { parentWidget()->setFocus(); });
    const auto update = [=] {
        const std::optional<float> at = workspace->state().slice;
        slice->setChecked(at.has_value());
        height->setNumber(std::round(at.value_or(overPlayer()) * 100.0f) / 100.0f, at ? QString() : tr("off"));
    };
    connect(workspace, &Workspace::changed, height, update);
    update();

    auto* storeys = new StoreyPicker(*document_);
    addWidget(storeys);
    storeyActions_ = {
        makeAction(this, "storeyUp", tr("One storey u&p"), Qt::Key_PageUp, [storeys] { storeys->step(1); }),
        makeAction(this, "storeyDown", tr("One storey dow&n"), Qt::Key_PageDown, [storeys] { storeys->step(-1); })};
}

} // namespace sightline
