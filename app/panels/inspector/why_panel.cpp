#include "panels/inspector/why_panel.h"

#include "base/text/numbers.h"
#include "model/document.h"
#include "model/qt_text.h"
#include "project/document/overrides.h"
#include "project/document/presets.h"
#include "simulation/explain/explain_rig.h"
#include "simulation/explain/explain_value.h"

#include <QComboBox>
#include <QDockWidget>
#include <QHeaderView>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace sightline {
namespace {

QString weightText(float fraction) { return qText(formatRounded(fraction * 100.0f, 0)) + "%"; }

QString valueText(const Property& property, float value) {
    return qText(property.type == PropertyType::Number ? formatRounded(value, 2) : property.format({.number = value}));
}

QString titleOf(const Property& property) {
    QStringList words = qText(property.key).split('.');
    words.removeOne("camera");
    for (QString& word : words) {
        word = qText(labelOf(word.toStdString()));
    }
    return words.join(" ▸ ") + (property.range.unit.empty() ? QString() : " (" + qText(property.range.unit) + ")");
}

} // namespace

WhyPanel::WhyPanel(Document& document) : document_(&document), property_(new QComboBox), sources_(new QTreeWidget) {
    property_->setObjectName("whyProperty");
    property_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    property_->setFocusPolicy(Qt::TabFocus);
    property_->setToolTip(tr("Or right-click any camera or cutout field and choose Why this value."));
    for (const Property& property : schemaOf<ViewSettings>().properties()) {
        property_->addItem(titleOf(property), qText(property.key));
    }
    property_->addItem(tr("Rig, subjects and shake"), "rig");

    sources_->setObjectName("whySources");
    sources_->setHeaderLabels({tr("Source"), tr("Weight"), tr("Used"), tr("Value"), tr("Part")});
    const QStringList meanings{tr("The active volumes from the highest priority down, then the base value"),
                               tr("1 inside the volume, easing to 0 outside it"),
                               tr("Its weight, limited to what higher priorities leave over"),
                               tr("The value that it sets"),
                               tr("Its value times the weight that is used. These add up to the result.")};
    for (int column = 0; column < meanings.size(); ++column) {
        sources_->headerItem()->setToolTip(column, meanings[column]);
    }
    sources_->setRootIsDecorated(false);
    sources_->setSelectionMode(QAbstractItemView::NoSelection);
    sources_->setFocusPolicy(Qt::NoFocus);
    sources_->setFrameShape(QFrame::NoFrame);
    sources_->header()->setStretchLastSection(false);
    sources_->header()->setMinimumSectionSize(30);
    sources_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    sources_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 3, 0, 0);
    layout->setSpacing(3);
    layout->addWidget(property_);
    layout->addWidget(sources_);

    Workspace* workspace = &document.workspace();
    timer_.setSingleShot(true);
    timer_.setInterval(60);
    connect(&timer_, &QTimer::timeout, this, &WhyPanel::refresh);
    connect(workspace, &Workspace::liveRigChanged, this, [this] {
        if (isVisible() && !timer_.isActive()) {
            timer_.start();
        }
    });
    const auto showChosen = [this, workspace] {
        property_->setCurrentIndex(property_->findData(qText(workspace->state().explainedProperty)));
    };
    showChosen();
    connect(workspace, &Workspace::changed, this, showChosen);
    connect(property_, &QComboBox::currentIndexChanged, this, [this, workspace] {
        workspace->change(
            [&](WorkState& state) { state.explainedProperty = property_->currentData().toString().toStdString(); });
        refresh();
    });
    connect(sources_, &QTreeWidget::itemClicked, this, [this, workspace](const QTreeWidgetItem* item) {
        const VolumeId id = item->data(0, Qt::UserRole).toUInt();
        if (const Selection volume = stillPresent({{ObjectType::Volume, id}, {ObjectType::State, id}},
                                                  document_->project(), document_->stage());
            !volume.empty()) {
            workspace->select(volume);
        }
    });
}

void WhyPanel::showEvent(QShowEvent* /*event*/) { timer_.start(); }

void WhyPanel::setRow(int row, const QStringList& cells, bool counts, std::uint32_t volume) {
    QTreeWidgetItem* item =
        row < sources_->topLevelItemCount() ? sources_->topLevelItem(row) : new QTreeWidgetItem(sources_);
    item->setData(0, Qt::UserRole, volume);
    item->setToolTip(0, {});
    for (int column = 0; column < cells.size(); ++column) {
        item->setText(column, cells[column]);
        item->setTextAlignment(column, Qt::AlignVCenter | (column > 0 ? Qt::AlignRight : Qt::AlignLeft));
        item->setForeground(column, palette().brush(counts ? QPalette::Text : QPalette::PlaceholderText));
    }
}

int WhyPanel::showRig() {
    const CameraRig& rig = document_->workspace().liveRig();
    int row = 0;
    for (const RigSource& source : rigSources(rig, document_->project(), document_->stage())) {
        setRow(row++,
               {qText(source.name),
                source.volume != 0 ? weightText(weightOf(rig.weights, source.volume)) : QString(),
                weightText(source.influence),
                qText(source.role),
                {}},
               source.influence > 0.005f, source.volume);
    }
    return row;
}

int WhyPanel::showProperty(const Property& property) {
    const GameSetup& setup = document_->stage().setup;
    const CameraRig& rig = document_->workspace().liveRig();

    int row = 0;
    for (const Contribution& source : explainValue(setup.settings.view, setup.volumes, rig.weights, property)) {
        const QString own = source.volume ? qText(nameOfVolume(document_->project(), *source.volume)) : tr("Base");
        const QString name = own.isEmpty() ? tr("(deleted)") : own;
        const bool adds = source.value && property.type == PropertyType::Number;
        setRow(row,
               {name, source.volume ? weightText(source.weight) : QString(),
                source.value ? weightText(source.influence) : QString(),
                source.value ? valueText(property, *source.value) : "–",
                adds ? valueText(property, *source.value * source.influence) : QString()},
               source.influence > 0.0f, source.volume.value_or(0));
        const QString detail =
            source.value ? tr("Priority %1").arg(source.priority) : tr("It does not override this property.");
        sources_->topLevelItem(row++)->setToolTip(0, source.volume ? plainTooltip(name + "\n" + detail) : QString());
    }
    setRow(row, {tr("Result"), {}, {}, {}, valueText(property, Schema<ViewSettings>::get(rig.mixed, property).number)},
           true);
    sources_->topLevelItem(row)->setForeground(4, QColor(0xffd27a));
    return row + 1;
}

void WhyPanel::refresh() {
    const Property* property = schemaOf<ViewSettings>().find(property_->currentData().toString().toStdString());
    const int rows = property != nullptr ? showProperty(*property) : showRig();
    sources_->viewport()->update(); // Qt skips cells that change while a new row waits to be laid out.
    while (sources_->topLevelItemCount() > rows) {
        delete sources_->takeTopLevelItem(rows);
    }
}

} // namespace sightline
