#include "panels/timeline/timeline_panel.h"

#include "base/text/numbers.h"
#include "model/document.h"
#include "model/qt_text.h"
#include "panels/timeline/take_edits.h"
#include "panels/timeline/track_view.h"
#include "widgets/actions.h"
#include "widgets/file_dialogs.h"
#include "widgets/no_wheel_combo_box.h"

#include <QInputDialog>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace sightline {
namespace {

QString metricText(const ComfortKind& kind, const Comfort& comfort) {
    const float value = (comfort.*kind.figure).value;
    return qText(formatRounded(value, value < 20.0f ? 1 : 0));
}

} // namespace

TimelinePanel::TimelinePanel(Document& document) : document_(&document), takes_(new NoWheelComboBox) {
    Replay* replay = &document.replay();
    takes_->setObjectName("takes");
    takes_->setAccessibleName(tr("Take"));
    takes_->setPlaceholderText(tr("No take"));
    takes_->setFixedWidth(150);
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->addWidget(takes_);
    addTakeActions(*bar);
    addTransport(*bar);
    auto* instances = new QToolBar;
    addMetrics(*instances);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(new TrackView(*replay), 1);
    layout->addWidget(instances);

    connect(takes_, &QComboBox::activated, this, [this, replay] { replay->choose(takes_->currentData().toUInt()); });
    connect(replay, &Replay::takesChanged, this, &TimelinePanel::refreshTakes);
    connect(replay, &Replay::runChanged, this, &TimelinePanel::refreshRun);
    refreshTakes();
    refreshRun();
}

QAction* TimelinePanel::add(const QString& name, const QString& text, const QKeySequence& keys,
                            const std::function<void(bool)>& run) {
    menuActions_ << makeAction(this, name, text, keys, run);
    return menuActions_.back();
}

void TimelinePanel::addTakeActions(QToolBar& bar) {
    Replay* replay = &document_->replay();
    const auto trim = [this, replay](bool keepsStart, bool keepsEnd) {
        return [=, this](bool) {
            const TickRange marked = replay->transport().range.value_or(TickRange());
            trimCurrentTake(*document_, keepsStart ? TickRange{0, replay->tick()}
                                        : keepsEnd ? TickRange{replay->tick(), replay->run()->ticks()}
                                                   : marked);
        };
    };
    QAction* keep = add("keepTake", tr("&Keep"), Qt::Key_K, [this](bool) { keepTake(*document_); });
    keep->setToolTip(tr("Save this recording with the project (K)"));
    QAction* tour = add("explore", tr("E&xplore"), Qt::Key_F3, [this](bool) { exploreLevel(*document_, ++tours_); });
    tour->setToolTip(tr("Let a bot tour the level for a minute, and make that a take to tune against (F3)"));
    add("renameTake", tr("Re&name…"), {}, [this, replay](bool) {
        const QString name = QInputDialog::getText(this, tr("Name the take"), tr("Name"), QLineEdit::Normal,
                                                   qText(replay->current()->name))
                                 .trimmed();
        if (!name.isEmpty()) {
            renameTake(*document_, name.toStdString());
        }
    });
    add("trimBefore", tr("Trim &before the playhead"), {}, trim(false, true));
    add("trimAfter", tr("Trim a&fter the playhead"), {}, trim(true, false));
    add("trimToRange", tr("Trim to the marked &range"), {}, trim(false, false));
    changed_ = add("pinResult", tr("Pin its result"), {}, [this](bool) { pinTakeResult(*document_); });
    add("teammate", tr("Play as a tea&mmate"), {}, [this](bool on) {
        setTeammate(*document_, on);
        refreshTakes();
    })->setCheckable(true);
    add("deleteTake", tr("&Delete"), {}, [this](bool) { deleteTake(*document_); });
    add("importTake", tr("&Import a take, capture or log…"), {}, [this](bool) {
        if (const auto file = askForFile(this, tr("Import a take"),
                                         tr("Takes, captures and logs (*.slcapture *.csv *.tsv *.txt *.log)"))) {
            importTake(*document_, *file);
        }
    });
    auto* more = new QToolButton;
    more->setText(tr("Take ▾"));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    more->menu()->addActions(menuActions_.mid(2));
    bar.addActions({keep, tour});
    bar.addWidget(more);
    bar.addSeparator();
    menuActions_ << makeSeparator(this);
}

void TimelinePanel::addTransport(QToolBar& bar) {
    Replay* replay = &document_->replay();
    const auto step = [replay](int ticks) {
        return [=](bool) {
            replay->change([](Transport& transport) { transport.playing = false; });
            replay->seek(replay->tick() + ticks);
        };
    };
    bar.addAction(
        add("rewind", tr("To the &start"), QKeySequence("Shift+Home"), step(-maxTakeSeconds * ticksPerSecond)));
    bar.addAction(add("stepBack", tr("Back a tick"), Qt::Key_Comma, step(-1)));
    QAction* play = add("replay", tr("Re&play or pause"), Qt::Key_Space, [replay](bool) {
        replay->change([](Transport& transport) { transport.playing = !transport.playing; });
    });
    bar.addAction(play);
    bar.addAction(add("stepOn", tr("Forward a tick"), Qt::Key_Period, step(1)));
    QAction* loop = add("loop", tr("&Loop"), {},
                        [replay](bool on) { replay->change([&](Transport& transport) { transport.loops = on; }); });
    loop->setCheckable(true);
    bar.addAction(loop);
    auto* speed = new NoWheelComboBox;
    speed->setObjectName("replaySpeed");
    speed->setAccessibleName(tr("Speed"));
    for (const float rate : {0.1f, 0.25f, 0.5f, 1.0f, 2.0f}) {
        speed->addItem(QString("%1×").arg(rate), rate);
    }
    bar.addWidget(speed);
    bar.addSeparator();
    QAction* takeOver =
        add("takeOver", tr("Take &over"), Qt::Key_F7, [this](bool) { document_->playback().takeOver(); });
    takeOver->setToolTip(tr("Continue playing from the playhead (F7)"));
    QAction* pin = add("pinA", tr("Pin as &A"), {}, [replay](bool on) { replay->pinA(on); });
    pin->setToolTip(tr("Keep the settings as they are now, to compare your next edits with"));
    pin->setCheckable(true);
    bar.addActions({takeOver, pin});

    connect(speed, &QComboBox::activated, this, [replay, speed] {
        replay->change([&](Transport& transport) { transport.speed = speed->currentData().toFloat(); });
    });
    const auto update = [=, this] {
        const Transport& transport = replay->transport();
        play->setIcon(iconNamed(transport.playing ? "pause" : "replay"));
        loop->setChecked(transport.loops);
        pin->setChecked(replay->scenarioA() != nullptr);
        speed->setCurrentIndex(speed->findData(transport.speed));
        findChild<QAction*>("trimToRange")->setEnabled(transport.range.has_value());
    };
    connect(replay, &Replay::moved, this, update);
    connect(replay, &Replay::takesChanged, this, update);
    update();
}

void TimelinePanel::addMetrics(QToolBar& bar) {
    Replay* replay = &document_->replay();
    QFont smaller = font();
    smaller.setPointSizeF(smaller.pointSizeF() * 0.9);
    for (const ComfortKind& kind : comfortKinds) {
        metrics_ << makeAction(this, kind.key, {}, {}, [this, replay, &kind] {
            replay->seek((comfortOf(*replay->run()).*kind.figure).worstTick);
        });
        bar.addAction(metrics_.back());
        bar.widgetForAction(metrics_.back())->setFont(smaller);
    }
    withShake_ = makeAction(this, "withShake", tr("With shake"), {}, [this] { refreshRun(); });
    withShake_->setToolTip(tr("Count the shakes in these figures"));
    withShake_->setCheckable(true);
    withShake_->setChecked(true);
    bar.addAction(withShake_);
    bar.widgetForAction(withShake_)->setFont(smaller);
    metrics_ << makeAction(this, "takeChanged", tr("⚠ Changed"), {}, [this] { pinTakeResult(*document_); });
    bar.addAction(metrics_.back());
}

const Comfort& TimelinePanel::comfortOf(const Run& run) const {
    return withShake_->isChecked() ? run.comfort : run.comfortWithoutShake;
}

void TimelinePanel::refreshTakes() {
    const Replay& replay = document_->replay();
    takes_->clear();
    for (const ListedTake& listed : replay.takes()) {
        takes_->addItem(qText(listed.name) + (!listed.take  ? tr(" (unreadable)")
                                              : listed.kept ? QString()
                                                            : tr(" (not kept)")),
                        listed.id);
    }
    const auto current = replay.current();
    takes_->setCurrentIndex(current ? takes_->findData(current->id) : -1);
    findChild<QAction*>("keepTake")->setEnabled(current && !current->kept);
    findChild<QAction*>("deleteTake")->setEnabled(current.has_value());
    changed_->setEnabled(current && current->kept && current->take);
    auto* teammate = findChild<QAction*>("teammate");
    teammate->setEnabled(changed_->isEnabled());
    teammate->setChecked(current &&
                         std::ranges::count(document_->stage().teammates, current->take, &Teammate::take) > 0);
}

void TimelinePanel::refreshRun() {
    const Run* run = document_->replay().run();
    const Run* a = document_->replay().runA();
    for (const char* name : {"renameTake", "trimBefore", "trimAfter", "rewind", "stepBack", "replay", "stepOn"}) {
        findChild<QAction*>(name)->setEnabled(run != nullptr);
    }
    findChild<QAction*>("takeOver")->setEnabled(run != nullptr);
    for (std::size_t index = 0; index < comfortKinds.size(); ++index) {
        const ComfortKind& kind = comfortKinds[index];
        QAction* figure = metrics_[static_cast<qsizetype>(index)];
        figure->setEnabled(run != nullptr && (comfortOf(*run).*kind.figure).value > 0.0f);
        figure->setText(kind.name + (run == nullptr
                                         ? QString()
                                         : " " + (a != nullptr ? metricText(kind, comfortOf(*a)) + "→" : QString()) +
                                               metricText(kind, comfortOf(*run)) + kind.unit));
        figure->setToolTip(QString(kind.help) + tr(" Click to go to the worst moment."));
    }
    withShake_->setVisible(run != nullptr && !run->camera->steadyPoses.empty());
    QStringList changes;
    for (const std::string& change : changesInTake(*document_)) {
        changes << qText(change);
    }
    metrics_.back()->setVisible(!changes.isEmpty());
    metrics_.back()->setToolTip(
        plainTooltip(tr("This take now %1.\nThat fails sightline check. Click to pin the new result.")
                         .arg(changes.join(tr(", and ")))));
}

} // namespace sightline
