#include "panels/audit/audit_panel.h"

#include "audit/audit_json.h"
#include "audit/heat_colours.h"
#include "base/text/numbers.h"
#include "model/document.h"
#include "model/qt_text.h"
#include "panels/audit/finding_edits.h"
#include "panels/audit/heat_map.h"
#include "widgets/actions.h"
#include "widgets/field_buttons.h"
#include "widgets/no_wheel_combo_box.h"
#include "widgets/property_editor.h"
#include "widgets/property_form.h"

#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QToolBar>
#include <QToolButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace sightline {
namespace {

QWidget* auditSettingsForm(Document& document) {
    auto* form = new PropertyForm;
    form->addProperties(schemaOf<Project>(), "audit.", [&](const Property& property) {
        return new PropertyEditor(document, settingBinding(document, property));
    });
    QWidget* area = wrapInScrollArea(form);
    area->setFixedWidth(form->sizeHint().width() + 20);
    area->hide();
    return area;
}

QString heatLegend(const Rule& rule) {
    const auto swatch = [](Colour colour, const QString& name) {
        return QString(R"( &nbsp;<span style="color:%1">■</span>&nbsp;%2)")
            .arg(QColor(colour[0], colour[1], colour[2]).name(), name);
    };
    QString text = QString(rule.heatMeaning) + ":" + swatch(passingColour, QObject::tr("none"));
    for (std::size_t index = 0; index < heatColours.size(); ++index) {
        text += swatch(heatColours[index], heatLabels[index]);
    }
    return text;
}

/// Returns why the quick fix is disabled, or nothing if it is not.
QString whyNoFix(const Finding* finding, bool isCurrent) {
    if (finding == nullptr) {
        return QObject::tr("Select a finding first.");
    }
    if (!finding->fix && !canSuggestFor(finding->rule)) {
        return QObject::tr("There is no quick fix. %1").arg(editorMessage(finding->advice).text);
    }
    return isCurrent ? QString() : QObject::tr("The project has changed. The fix waits until the audit is up to date.");
}

QTreeWidgetItem* makeFindingRow(const Finding& finding, int number) {
    const bool isOpen = finding.status == FindingStatus::Open;
    const bool isError = finding.severity == Severity::Error;
    const QString message = (isOpen ? QString() : qText(finding.reason + " · ")) + editorMessage(finding.message).text;
    auto* row = new QTreeWidgetItem({QString::number(number),
                                     !isOpen   ? QObject::tr("✓ accepted")
                                     : isError ? QObject::tr("✗ error")
                                               : QObject::tr("⚠ warning"),
                                     nameOf(finding.rule), qText(formatRounded(finding.area, 0) + " m²"),
                                     qText(finding.place) + "  ", message});
    row->setForeground(1, !isOpen ? QColor(154, 161, 173) : isError ? QColor(255, 120, 110) : QColor(240, 190, 90));
    row->setTextAlignment(3, Qt::AlignRight | Qt::AlignVCenter);
    row->setToolTip(5, plainTooltip(message + "\n" + qText(vectorText(finding.position))));
    return row;
}

} // namespace

AuditPanel::AuditPanel(Document& document)
    : document_(&document), auditor_(&document.auditor()), list_(new QTreeWidget), heat_(new NoWheelComboBox),
      status_(new QLabel), advice_(new QLabel), buttons_(new FieldButtons(document)), legend_(new QLabel),
      progress_(new QProgressBar) {
    list_->setObjectName("findings");
    list_->setHeaderLabels({"#", tr("Severity"), tr("Rule"), tr("Area"), tr("Place"), tr("Finding")});
    list_->header()->setMinimumSectionSize(24);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(5, QHeaderView::Stretch);
    list_->setRootIsDecorated(false);
    list_->setFrameShape(QFrame::NoFrame);
    status_->setObjectName("auditStatus");
    status_->setTextFormat(Qt::PlainText);
    status_->setWordWrap(true);
    legend_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    progress_->setFixedSize(120, 12);
    progress_->setTextVisible(false);
    heat_->setObjectName("heatMap");
    heat_->setAccessibleName(tr("Heat map"));
    heat_->addItem(tr("No heat map"));
    for (const Rule& rule : auditRules()) {
        heat_->addItem(nameOf(rule.kind));
        heat_->setItemData(heat_->count() - 1, rule.meaning, Qt::ToolTipRole);
    }

    QWidget* settings = auditSettingsForm(document);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(6, 0, 6, 2);
    top->addWidget(status_, 1);
    top->addWidget(progress_);
    auto* column = new QVBoxLayout;
    column->setSpacing(0);
    column->addWidget(makeBar(settings));
    column->addLayout(top);
    column->addWidget(list_, 1);
    column->addWidget(advice_);
    column->addWidget(buttons_);
    column->addWidget(legend_);
    advice_->setObjectName("fixAdvice");
    advice_->setTextFormat(Qt::PlainText);
    advice_->setWordWrap(true);
    advice_->setContentsMargins(6, 2, 6, 0);
    buttons_->setContentsMargins(6, 0, 6, 0);
    legend_->setContentsMargins(6, 2, 6, 2);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(column, 1);
    layout->addWidget(settings);

    ticker_.setInterval(100);
    connect(&ticker_, &QTimer::timeout, this, [this] { progress_->setValue(auditor_->percentDone()); });
    connect(auditor_, &Auditor::stateChanged, this, &AuditPanel::showState);
    connect(auditor_, &Auditor::resultChanged, this, &AuditPanel::showResult);
    connect(heat_, &QComboBox::currentIndexChanged, this, &AuditPanel::showHeat);
    connect(list_, &QTreeWidget::itemSelectionChanged, this, &AuditPanel::choose);
    connect(list_, &QTreeWidget::itemClicked, this, &AuditPanel::choose);
    showState();
    showHeat();
}

void AuditPanel::setOnScreen(bool isOnScreen) {
    isShown_ = isOnScreen;
    showHeat();
}

QToolBar* AuditPanel::makeBar(QWidget* settings) {
    run_ = makeAction(this, "audit", tr("&Run the audit"), Qt::Key_F4, [this] {
        if (auditor_->isBusy()) {
            auditor_->cancel();
        } else {
            auditor_->start();
        }
        document_->workspace().setActivePanel(PanelId::Audit);
    });
    fix_ = makeAction(this, "fixFinding", tr("Quick &fix"), {}, [this] {
        const std::shared_ptr<const Audit> audit = listed_;
        const Finding& finding = *chosen();
        if (!finding.fix) {
            document_->suggester().start({.finding = finding});
            return;
        }
        beforeFix_ = applyQuickFix(*document_, *this, audit, finding) ? audit : nullptr;
        fixedRule_ = finding.rule;
    });
    // The list can be replaced while a dialog is open, so these two actions keep their audit alive.
    accept_ = makeAction(this, "acceptFinding", tr("&Accept…"), {},
                         [this] { toggleAccepted(*document_, *this, std::shared_ptr(listed_), *chosen()); });
    save_ = makeAction(this, "saveAudit", tr("Save as a &page…"), {},
                       [this] { saveAuditPage(*document_, *this, std::shared_ptr(listed_)); });
    auto* starts = new QMenu(tr("&Starts"), this);
    starts->menuAction()->setToolTip(tr("Extra start points for finding the reachable floor, besides the spawn"));
    starts->addAction(
        makeAction(this, "addAuditStart", tr("&Add one at the stand-in"), {}, [this] { addAuditStart(*document_); }));
    connect(starts, &QMenu::aboutToShow, this, [this, starts] { fillStartsMenu(*starts); });
    QAction* showSettings =
        makeAction(this, "auditSettings", tr("S&ettings"), {}, [settings](bool on) { settings->setVisible(on); });
    showSettings->setCheckable(true);
    menuActions_ = {run_, fix_, accept_, starts->menuAction(), save_, showSettings};

    auto* bar = new QToolBar;
    bar->addAction(run_);
    bar->addWidget(heat_);
    bar->addActions({fix_, accept_, makeSeparator(this), starts->menuAction(), showSettings, save_});
    qobject_cast<QToolButton*>(bar->widgetForAction(starts->menuAction()))->setPopupMode(QToolButton::InstantPopup);
    return bar;
}

void AuditPanel::fillStartsMenu(QMenu& menu) {
    qDeleteAll(menu.actions().mid(1));
    for (const AuditStart& start : document_->project().auditStarts) {
        menu.addAction(
            tr("Remove %1 at %2").arg(qText(start.identity.name).replace('&', "&&"), qText(vectorText(start.position))),
            this, [this, id = start.identity.id] {
                document_->edit(tr("remove an audit start"), [&](Project& project) {
                    std::erase_if(project.auditStarts, [&](const AuditStart& each) { return each.identity.id == id; });
                });
            });
    }
}

const Finding* AuditPanel::chosen() const {
    const QList<QTreeWidgetItem*> rows = list_->selectedItems();
    return rows.isEmpty() ? nullptr
                          : &listed_->findings[static_cast<std::size_t>(list_->indexOfTopLevelItem(rows.front()))];
}

void AuditPanel::choose() {
    if (const Finding* finding = chosen()) {
        const QSignalBlocker quiet(heat_);
        heat_->setCurrentIndex(static_cast<int>(finding->rule) + 1);
        showHeat();
        showFinding(*document_, *finding);
    }
    showState();
}

void AuditPanel::showState() {
    const bool busy = auditor_->isBusy();
    run_->setText(busy ? tr("&Cancel the audit") : tr("&Run the audit"));
    progress_->setVisible(busy);
    if (busy) {
        ticker_.start();
    } else {
        ticker_.stop();
    }
    const Finding* finding = chosen();
    const bool canFix = finding != nullptr && (finding->fix || canSuggestFor(finding->rule));
    fix_->setEnabled(canFix && auditor_->isCurrent());
    fix_->setText(!canFix        ? tr("Quick &fix")
                  : finding->fix ? qText(finding->fix->label).replace('&', "&&")
                                 : tr("Suggest a camera here"));
    const QString whyNot = whyNoFix(finding, auditor_->isCurrent());
    fix_->setToolTip(plainTooltip(whyNot.isEmpty() ? fix_->iconText() : whyNot));
    advice_->setText(whyNot);
    advice_->setVisible(finding != nullptr && !canFix);
    accept_->setEnabled(finding != nullptr && auditor_->isCurrent());
    accept_->setText(finding != nullptr && finding->status == FindingStatus::Accepted ? tr("Re&open") : tr("&Accept…"));
    save_->setEnabled(listed_ != nullptr);
    std::vector<FieldMention> fields;
    if (listed_) {
        const EditorMessage summary = editorMessage(auditSummary(*listed_));
        status_->setText((busy || auditor_->isCurrent() ? "" : tr("Out of date: ")) + summary.text);
        fields = finding != nullptr && !canFix ? editorMessage(finding->advice).fields : summary.fields;
    } else if (auditor_->problem() && !busy) {
        const EditorMessage problem = editorMessage(*auditor_->problem(), document_->project());
        status_->setText(problem.text);
        fields = problem.fields;
    } else {
        status_->setText(busy ? tr("Finding the floor and checking it…")
                              : tr("Run the audit (F4) to check the camera, the cutout and the gun at every place that "
                                   "the player can reach."));
    }
    buttons_->setFields(fields);
}

void AuditPanel::showResult() {
    const QSignalBlocker quiet(list_);
    const std::optional<Finding> before = chosen() != nullptr ? std::optional(*chosen()) : std::nullopt;
    const bool isFirst = listed_ == nullptr;
    list_->clear();
    listed_ = auditor_->audit();
    if (const auto unfixed = std::exchange(beforeFix_, nullptr); unfixed && listed_) {
        reportFixOutcome(*document_, fixedRule_, *unfixed, *listed_);
    }
    const std::size_t count = listed_ ? listed_->findings.size() : 0;
    for (std::size_t index = 0; index < count; ++index) {
        const Finding& finding = listed_->findings[index];
        QTreeWidgetItem* row = makeFindingRow(finding, static_cast<int>(index) + 1);
        list_->addTopLevelItem(row);
        if (before && before->status == finding.status &&
            matchesFinding({.rule = before->rule, .position = before->position}, finding, *listed_->floor)) {
            list_->setCurrentItem(row);
        }
    }
    if (isFirst && listed_ && heat_->currentIndex() == 0) {
        heat_->setCurrentIndex(listed_->findings.empty() ? 1 : static_cast<int>(listed_->findings.front().rule) + 1);
    }
    showHeat();
    showState();
    update(); // A list that scrolls as it shrinks leaves stale pixels on the labels below it.
}

void AuditPanel::showHeat() {
    const Rule* rule = listed_ && isShown_ && heat_->currentIndex() > 0
                           ? &auditRules()[static_cast<std::size_t>(heat_->currentIndex() - 1)]
                           : nullptr;
    legend_->setVisible(rule != nullptr);
    legend_->setText(rule != nullptr ? heatLegend(*rule) : QString());
    document_->workspace().change([&](WorkState& state) {
        state.heatMap =
            rule != nullptr ? std::make_shared<const Overlay>(buildHeatMap(*listed_, rule->kind, chosen())) : nullptr;
    });
}

} // namespace sightline
