#include "panels/shots/shots_panel.h"

#include "base/text/numbers.h"
#include "editing/object_edits.h"
#include "model/document.h"
#include "model/qt_text.h"
#include "model/shown_shot.h"
#include "panels/shots/shot_list_model.h"
#include "project/document/outline.h"
#include "simulation/checks/expectations.h"
#include "simulation/explain/explain_shot.h"
#include "widgets/actions.h"
#include "widgets/field_buttons.h"

#include <QHeaderView>
#include <QLabel>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QStyledItemDelegate>
#include <QToolBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace sightline {

namespace {

/// Wraps a column's text. QTreeView cannot do that alone, because it does not tell its delegates the column's width.
class WrappingDelegate final : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeView& view) : QStyledItemDelegate(&view), view_(&view) {
        view.setWordWrap(true);
        connect(
            view.header(), &QHeaderView::sectionResized, this, [this] { emit sizeHintChanged({}); },
            Qt::QueuedConnection);
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRect room(0, 0, view_->columnWidth(index.column()) - 8, 0);
        return {0, option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data().toString()).height() + 4};
    }

private:
    QTreeView* view_;
};

/// Returns the fields whose values the shot's explanation quotes.
std::vector<FieldMention> decidingFields(const Shot& shot) {
    constexpr std::array thresholds{std::pair(TraceReason::PitchOutsideLimits, "trace.min_pitch"),
                                    std::pair(TraceReason::PitchOutsideLimits, "trace.max_pitch"),
                                    std::pair(TraceReason::BlockedFar, "trace.close_distance"),
                                    std::pair(TraceReason::BlockedClose, "trace.close_distance"),
                                    std::pair(TraceReason::NoHeadroom, "trace.elevation_height"),
                                    std::pair(TraceReason::NormalsDiffer, "trace.normal_tolerance"),
                                    std::pair(TraceReason::TooSteep, "trace.max_slope"),
                                    std::pair(TraceReason::SurfaceBreaks, "trace.max_step"),
                                    std::pair(TraceReason::StageOff, "trace.use_ramp")};
    std::vector<FieldMention> fields;
    for (const TraceSegment& segment : shot.segments) {
        for (const auto& [reason, key] : thresholds) {
            if (segment.reason == reason) {
                fields.push_back({{key}});
            }
        }
    }
    return fields;
}

QString decisionText(const ShownShot& shown) {
    if (!shown.difference) {
        return qText(explainShot(shown.shot, shown.settings)) +
               (shown.inGame ? QObject::tr(". The game's shot went the same way.") : "");
    }
    const QString text = qText(shown.difference->text);
    return "≠ " + text.left(1).toUpper() + text.mid(1) + ".";
}

} // namespace

ShotsPanel::ShotsPanel(Document& document)
    : document_(&document), model_(new ShotListModel(document, this)), list_(new QTreeView), decision_(new QLabel),
      remedy_(new QLabel), thresholds_(new FieldButtons(document)), segments_(new QTreeWidget) {
    list_->setObjectName("shotList");
    list_->setModel(model_);
    list_->setUniformRowHeights(true);
    list_->header()->setMinimumSectionSize(40);
    list_->setColumnWidth(2, 40);
    list_->setColumnWidth(0, 140);
    list_->setColumnWidth(1, 70);
    list_->setColumnWidth(ShotListModel::editorColumn, 40);
    list_->setColumnHidden(ShotListModel::editorColumn, true);
    segments_->setObjectName("segments");
    segments_->setHeaderLabels({tr("Trace"), tr("Object"), tr("Ends at"), tr("Normal"), tr("Test")});
    segments_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    segments_->header()->setSectionResizeMode(4, QHeaderView::Stretch);
    segments_->setItemDelegateForColumn(4, new WrappingDelegate(*segments_));
    segments_->setSelectionMode(QAbstractItemView::NoSelection);
    for (QTreeView* view : {list_, static_cast<QTreeView*>(segments_)}) {
        view->setRootIsDecorated(false);
        view->setFrameShape(QFrame::NoFrame);
    }
    decision_->setObjectName("decision");
    remedy_->setObjectName("remedy");
    for (QLabel* label : {decision_, remedy_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        label->setMargin(4);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }
    auto* details = new QWidget;
    auto* column = new QVBoxLayout(details);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(decision_);
    column->addWidget(remedy_);
    column->addWidget(thresholds_);
    thresholds_->setContentsMargins(4, 0, 4, 2);
    column->addWidget(segments_, 1);
    auto* halves = new QSplitter;
    halves->addWidget(list_);
    halves->addWidget(details);
    halves->setStretchFactor(1, 1);
    halves->setSizes({335, 550});
    auto* bar = new QToolBar;
    addActions(*bar);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(halves, 1);

    timer_.setSingleShot(true);
    timer_.setInterval(30);
    const auto soon = [this] {
        if (isVisible() && !timer_.isActive()) {
            timer_.start();
        }
    };
    connect(&timer_, &QTimer::timeout, this, &ShotsPanel::refresh);
    connect(&document, &Document::changed, this, soon);
    connect(&document.workspace(), &Workspace::changed, this, soon);
    connect(&document.replay(), &Replay::runChanged, this, soon);
    connect(&document.replay(), &Replay::moved, this, soon);
    connect(list_, &QTreeView::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
    connect(
        list_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
        [this](const QModelIndex& index, const QModelIndex& before) { choose(before.isValid() ? index.row() : -1); });
}

void ShotsPanel::addActions(QToolBar& bar) {
    Workspace* workspace = &document_->workspace();
    const auto addSwitch = [&](const QString& name, const QString& text, const QKeySequence& keys, const QString& tip,
                               const std::function<void(bool)>& set, const std::function<bool()>& isOn) {
        QAction* action = makeAction(this, name, text, keys, set);
        action->setCheckable(true);
        action->setToolTip(tip);
        const auto update = [action, isOn] { action->setChecked(isOn()); };
        connect(workspace, &Workspace::changed, action, update);
        connect(document_, &Document::changed, action, update);
        update();
        menuActions_ << action;
    };
    const auto addView = [&](const QString& name, const QString& text, const QKeySequence& keys, const QString& tip,
                             bool WorkState::*flag) {
        addSwitch(
            name, text, keys, tip, [=](bool on) { workspace->change([&](WorkState& state) { state.*flag = on; }); },
            [=] { return workspace->state().*flag; });
    };
    const auto addStage = [&](const QString& name, const QString& text, const QString& tip, bool TraceSettings::*flag) {
        addSwitch(
            name, text, {}, tip,
            [=, this](bool on) {
                document_->edit(tr("switch a trace stage"), [&](Project& project) { project.game.trace.*flag = on; });
            },
            [=, this] { return document_->project().game.trace.*flag; });
    };
    addView("probe", tr("&Probe"), Qt::Key_P,
            tr("Show a live shot from the stand-in. Drag the stand-in and its aim in the viewport (P)"),
            &WorkState::showsProbe);
    addView("fan", tr("&Fan"), QKeySequence("Shift+P"),
            tr("Fire from the stand-in along every heading at once (Shift+P)"), &WorkState::showsFan);
    menuActions_ << makeSeparator(this);
    addStage("useElevation", tr("&Elevation stage"), tr("Whether a blocked shot may go over the obstacle"),
             &TraceSettings::useElevation);
    addStage("useRamp", tr("&Ramp stage"), tr("Whether a blocked shot may follow a slope or stairs"),
             &TraceSettings::useRamp);
    menuActions_ << makeSeparator(this) << makeAction(this, "pinShot", tr("Pi&n this shot"), {}, [this] { pin(); });
    menuActions_.back()->setToolTip(
        tr("Save the shot and its result for sightline check. On a pinned shot, this accepts its new result."));
    menuActions_ << (nextDifference_ = makeAction(this, "nextDifference", tr("Next &difference"), {},
                                                  [this] { chooseNextDifference(); }));
    nextDifference_->setToolTip(tr("Go to the next shot that went otherwise in the game than it does here"));
    nextDifference_->setVisible(false);
    bar.addActions(menuActions_);
}

void ShotsPanel::choose(int row) {
    if (following_) {
        return;
    }
    Workspace& workspace = document_->workspace();
    if (const PinnedShot* pinned = model_->pinnedAt(row)) {
        workspace.select({refOf(*pinned)});
        workspace.setReplayState(std::nullopt);
        workspace.change([&](WorkState& state) {
            state.showsProbe = true;
            state.standIn = pinned->position;
            state.standInYaw = pinned->aim.yaw;
            state.aim = pinned->aim;
        });
    } else if (model_->firedAt(row) != nullptr) {
        workspace.change([](WorkState& state) { state.showsProbe = false; });
        document_->replay().change([](Transport& transport) { transport.playing = false; });
        document_->replay().seekShot(static_cast<std::size_t>(row - model_->pinnedRows()));
    } else {
        return;
    }
    if (const auto shown = shownShot(*document_)) {
        constexpr float farthest = 15.0f;
        const Vec3 direction = shown->shot.end - shown->feet;
        workspace.setViewFocus(
            {ViewFocus::Kind::Region,
             Box3(shown->feet).extend(shown->feet + direction.normalized() * std::min(direction.norm(), farthest))});
    }
}

void ShotsPanel::chooseNextDifference() {
    model_->refresh();
    const int rows = model_->rowCount({});
    for (int step = 1; step <= rows; ++step) {
        const int row = (list_->currentIndex().row() + step) % rows;
        if (const ShotRecord* fired = model_->firedAt(row); fired != nullptr && fired->differs) {
            choose(row);
            return;
        }
    }
}

void ShotsPanel::pin() {
    const auto shown = shownShot(*document_);
    if (!shown) {
        document_->report({"", "", "there is no shot to pin. Choose one in the list, or switch the probe on."});
        return;
    }
    const PinnedShot shot = withCurrentResult({.identity = {"Shot"},
                                               .position = toMillimetres(shown->feet),
                                               .aim = TakeInput{.aim = shown->aim}.rounded().aim.value()},
                                              document_->project(), document_->stage());
    document_->edit(tr("pin a shot"), [&](Project& project) {
        const auto same = std::find_if(project.shots.begin(), project.shots.end(), [&](const PinnedShot& each) {
            return each.position == shown->feet && each.aim == shown->aim;
        });
        if (same != project.shots.end()) {
            *same = withCurrentResult(*same, document_->project(), document_->stage());
        } else {
            PinnedShot added = shot;
            added.identity.name = shot.object.empty() ? "Clear shot" : "At " + shot.object;
            addObject(project.shots, added);
        }
    });
}

void ShotsPanel::showEvent(QShowEvent* /*event*/) { refresh(); }

void ShotsPanel::refresh() {
    const QScopedValueRollback quiet(following_, true);
    model_->refresh();
    const Run* run = document_->replay().run();
    if (const bool isCapture = run != nullptr && run->take->capture;
        isCapture == list_->isColumnHidden(ShotListModel::editorColumn)) {
        list_->setColumnHidden(ShotListModel::editorColumn, !isCapture);
        list_->setColumnWidth(0, isCapture ? 100 : 140);
        list_->setColumnWidth(2, isCapture ? 65 : 40);
    }
    nextDifference_->setVisible(run != nullptr && std::ranges::any_of(run->player->shots, &ShotRecord::differs));
    if (const auto recent = document_->replay().recentShot(); recent && !document_->workspace().state().showsProbe) {
        list_->setCurrentIndex(model_->index(model_->pinnedRows() + static_cast<int>(*recent), 0));
    }
    const auto shown = shownShot(*document_);
    if (!shown) {
        list_->clearSelection();
    }
    segments_->clear();
    const EditorMessage advice = editorMessage(shown ? adviceForMiss(*document_, *shown) : "");
    remedy_->setText(advice.text);
    remedy_->setHidden(advice.text.isEmpty());
    thresholds_->setFields(shown && advice.fields.empty() ? decidingFields(shown->shot) : advice.fields);
    decision_->setText(
        shown ? decisionText(*shown)
              : tr("Choose a shot to see why it went where it did. Play and fire, or switch the probe on."));
    if (!shown) {
        return;
    }
    const auto addSegment = [this](const QString& title, const std::string& object, const TraceSegment& segment,
                                   const Shot& shot, const TraceSettings& settings) {
        segments_->addTopLevelItem(
            new QTreeWidgetItem({title.arg(qText(nameOf(segment.kind))), qText(object), qText(vectorText(segment.to)),
                                 segment.hit ? qText(vectorText(segment.hit->normal)) : QString(),
                                 qText(explainSegment(segment, shot, settings))}));
    };
    if (const auto& game = shown->inGame) {
        for (const TraceSegment& segment : game->shot.segments) {
            addSegment(tr("Game: %1"), segment.hit ? nameInGame(*segment.hit) : "", segment, game->shot,
                       game->settings);
        }
    }
    for (std::size_t index = 0; index < shown->shot.segments.size(); ++index) {
        addSegment(shown->inGame ? tr("Editor: %1") : "%1", shown->objects[index], shown->shot.segments[index],
                   shown->shot, shown->settings);
    }
}

} // namespace sightline
