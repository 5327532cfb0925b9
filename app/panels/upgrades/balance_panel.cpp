#include "panels/upgrades/balance_panel.h"

#include "editing/object_edits.h"
#include "model/document.h"
#include "model/qt_text.h"
#include "panels/upgrades/rank_chart.h"
#include "widgets/actions.h"
#include "widgets/field_buttons.h"
#include "widgets/no_wheel_combo_box.h"

#include <QHeaderView>
#include <QLabel>
#include <QSplitter>
#include <QTableWidget>
#include <QToolBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace sightline {
namespace {

template <class Object> QStringList headingsOf(const std::vector<Object>& objects) {
    QStringList names;
    for (const Object& object : objects) {
        names << qText(object.identity.name);
    }
    return names;
}

template <class Object> void selectAt(Document& document, const std::vector<Object>& objects, int index) {
    if (index >= 0 && index < std::ssize(objects)) {
        document.workspace().select({refOf(objects[static_cast<std::size_t>(index)])});
    }
}

/// Returns the same build's figure against each enemy with the pinned settings, or nothing where A lacks it.
std::vector<std::optional<double>> figuresOfA(const std::optional<Balance>& a, const Balance& b,
                                              const FightChoice& choice) {
    std::vector<std::optional<double>> figures(b.enemies().size());
    const Build* build = a ? findNamed(a->builds(), b.builds()[choice.build].identity.name) : nullptr;
    const auto figure = a ? a->findFigure(b.figureNames()[choice.figure]) : std::nullopt;
    if (build == nullptr || !figure) {
        return figures;
    }
    const std::vector<Fight> fights = a->fights(a->loadoutOf(static_cast<std::size_t>(build - a->builds().data())));
    for (std::size_t index = 0; index < figures.size(); ++index) {
        if (const Enemy* enemy = findNamed(a->enemies(), b.enemies()[index].identity.name)) {
            figures[index] = fights[static_cast<std::size_t>(enemy - a->enemies().data())][*figure];
        }
    }
    return figures;
}

} // namespace

BalancePanel::BalancePanel(Document& document)
    : document_(&document), figure_(new NoWheelComboBox), grid_(new QTableWidget), upgrades_(new QTreeWidget),
      chart_(new RankChart), hint_(new QLabel), buttons_(new FieldButtons(document)) {
    figure_->setObjectName("figure");
    figure_->setAccessibleName(tr("Figure"));
    figure_->addItems({tr("Damage per second"), tr("Shots to kill"), tr("Time to kill (s)")});
    figure_->setCurrentIndex(TimeToKill);
    figure_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    grid_->setObjectName("fights");
    grid_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    grid_->setSelectionMode(QAbstractItemView::SingleSelection);
    grid_->setAlternatingRowColors(true);
    grid_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    grid_->horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance("0.0000 → 0.0000"));
    upgrades_->setObjectName("gains");
    upgrades_->setHeaderLabels({tr("Upgrade"), tr("Per rank"), tr("Saves no shot")});
    upgrades_->setRootIsDecorated(false);
    upgrades_->setUniformRowHeights(true);
    upgrades_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    hint_->setObjectName("hint");
    hint_->setTextFormat(Qt::PlainText);
    hint_->setWordWrap(true);
    hint_->setMargin(3);
    auto* bar = new QToolBar;
    bar->setToolButtonStyle(Qt::ToolButtonTextOnly);
    bar->addWidget(figure_);
    addActions(*bar);
    auto* parts = new QSplitter;
    for (QWidget* part : std::initializer_list<QWidget*>{grid_, upgrades_, chart_}) {
        parts->addWidget(part);
    }
    parts->setSizes({440, 330, 300});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(parts, 1);
    layout->addWidget(hint_);
    layout->addWidget(buttons_);
    buttons_->setContentsMargins(3, 0, 3, 0);

    connect(&document.replay(), &Replay::takesChanged, this, &BalancePanel::refresh); // It follows every edit, and A.
    connect(figure_, &QComboBox::activated, this, [this](int index) {
        refresh();
        selectAt(*document_, document_->project().metrics, index - FirstMetric);
    });
    connect(grid_, &QTableWidget::currentCellChanged, this, &BalancePanel::refresh);
    connect(upgrades_, &QTreeWidget::currentItemChanged, this, &BalancePanel::refresh);
    connect(grid_->verticalHeader(), &QHeaderView::sectionClicked, this,
            [this](int row) { selectAt(*document_, document_->project().builds, row); });
    connect(grid_->horizontalHeader(), &QHeaderView::sectionClicked, this,
            [this](int column) { selectAt(*document_, document_->project().enemies, column); });
}

void BalancePanel::addActions(QToolBar& bar) {
    const auto add = [&](const QString& name, const QString& text, const std::function<ObjectRef(Project&)>& create) {
        bar.addAction(makeAction(this, name, text, {}, [this, text, create] {
            ObjectRef added;
            if (document_->edit(text.toLower(), [&](Project& project) { added = create(project); })) {
                document_->workspace().select({added});
            }
            if (added.type == ObjectType::Metric) {
                figure_->setCurrentIndex(figure_->count() - 1);
                refresh();
            }
        }));
    };
    add("addBuild", tr("Add build"), [](Project& project) {
        return addObject(project.builds, Build{{"Build"}, ranksOf(project.loadout)});
    });
    add("addEnemy", tr("Add enemy"), [](Project& project) { return addObject(project.enemies, Enemy{{"Enemy"}}); });
    add("addMetric", tr("Add metric"), [](Project& project) { return addObject(project.metrics, Metric{{"Metric"}}); });
    add("addBound", tr("Add bound"), [this](Project& project) {
        const Balance balance(document_->project(), document_->stage().upgrades->set);
        const FightChoice fight = chosenFight();
        return addObject(project.bounds, Bound{{"Bound"},
                                               balance.figureNames()[fight.figure],
                                               balance.builds()[fight.build].identity.name,
                                               balance.enemies()[fight.enemy].identity.name});
    });
    QAction* pin =
        makeAction(this, "pinBalance", tr("Pin as A"), {}, [this](bool on) { document_->replay().pinA(on); });
    pin->setCheckable(true);
    connect(&document_->replay(), &Replay::takesChanged, pin,
            [this, pin] { pin->setChecked(document_->replay().scenarioA() != nullptr); });
    bar.addSeparator();
    bar.addAction(pin);
}

void BalancePanel::showEvent(QShowEvent* /*event*/) { refresh(); }

FightChoice BalancePanel::chosenFight() const {
    const Project& project = document_->project();
    const auto within = [](int index, std::size_t count) {
        return std::min(static_cast<std::size_t>(std::max(index, 0)), std::max<std::size_t>(count, 1) - 1);
    };
    return {within(grid_->currentRow(), project.builds.size()), within(grid_->currentColumn(), project.enemies.size()),
            within(figure_->currentIndex(), FirstMetric + project.metrics.size())};
}

void BalancePanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const Project& project = document_->project();
    const Balance balance(project, document_->stage().upgrades->set);
    const QSignalBlocker quietGrid(grid_);
    const QSignalBlocker quietUpgrades(upgrades_);
    const auto figures = static_cast<int>(balance.figureNames().size());
    while (figure_->count() > figures) {
        figure_->removeItem(figures);
    }
    for (int index = FirstMetric; index < figures; ++index) {
        if (index == figure_->count()) {
            figure_->addItem({});
        }
        figure_->setItemText(index, qText(balance.figureNames()[static_cast<std::size_t>(index)]));
    }
    fillGrid(balance);
    fillGains(balance);

    EditorMessage message =
        balance.problems().empty() ? EditorMessage() : editorMessage(balance.problems().front(), project);
    for (const Bound& bound : project.bounds) {
        if (const auto breaches = message.text.isEmpty() ? breachesOf(bound, balance) : std::vector<std::string>();
            !breaches.empty()) {
            message.text = qText(bound.identity.name + ": " + breaches.front());
        }
    }
    const FightChoice fight = chosenFight();
    if (!message.text.isEmpty()) {
        message.text.prepend("⚠ ");
    } else if (upgrades_->topLevelItemCount() == 0) {
        message = editorMessage("No upgrade changes these figures yet. Right-click gun.damage or gun.interval to bind "
                                "one, or add a metric.");
    } else {
        message.text = tr("The ranks are for %1 against %2. Click a cell for another fight, or a heading to edit it.")
                           .arg(qText(balance.builds()[fight.build].identity.name),
                                qText(balance.enemies()[fight.enemy].identity.name));
    }
    hint_->setText(message.text);
    buttons_->setFields(message.fields);
}

void BalancePanel::fillGrid(const Balance& balance) {
    const auto& pinned = document_->replay().scenarioA();
    const auto a = pinned ? std::optional(Balance(pinned->project, pinned->stage.upgrades->set)) : std::nullopt;
    grid_->setRowCount(static_cast<int>(balance.builds().size()));
    grid_->setColumnCount(static_cast<int>(balance.enemies().size()));
    grid_->setVerticalHeaderLabels(headingsOf(balance.builds()));
    grid_->setHorizontalHeaderLabels(headingsOf(balance.enemies()));
    FightChoice fight = chosenFight();
    for (fight.build = 0; fight.build < balance.builds().size(); ++fight.build) {
        const std::vector<Fight> fights = balance.fights(balance.loadoutOf(fight.build));
        const auto before = figuresOfA(a, balance, fight);
        for (fight.enemy = 0; fight.enemy < fights.size(); ++fight.enemy) {
            const double value = fights[fight.enemy][fight.figure];
            const QString now = qText(formatFigure(value));
            const QString old = qText(formatFigure(before[fight.enemy].value_or(value)));
            const bool isOut = std::ranges::any_of(
                document_->project().bounds, [&](const Bound& bound) { return breaks(bound, balance, fight, value); });
            const auto row = static_cast<int>(fight.build);
            const auto column = static_cast<int>(fight.enemy);
            if (grid_->item(row, column) == nullptr) {
                grid_->setItem(row, column, new QTableWidgetItem);
                grid_->item(row, column)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            }
            grid_->item(row, column)->setText((isOut ? "⚠ " : "") + (old == now ? now : old + " → " + now));
            grid_->item(row, column)
                ->setForeground(isOut        ? QColor(0xff8a7a)
                                : old != now ? QColor(0xffd27a)
                                             : palette().text().color());
        }
    }
}

void BalancePanel::fillGains(const Balance& balance) {
    const std::vector<RankGains> all = rankGains(balance, chosenFight());
    const QVariant chosen =
        upgrades_->currentItem() != nullptr ? upgrades_->currentItem()->data(0, Qt::UserRole) : QVariant();
    while (upgrades_->topLevelItemCount() > std::ssize(all)) {
        delete upgrades_->takeTopLevelItem(upgrades_->topLevelItemCount() - 1);
    }
    int current = 0;
    for (int row = 0; row < std::ssize(all); ++row) {
        const RankGains& gains = all[static_cast<std::size_t>(row)];
        const Upgrade& upgrade = balance.upgrades().upgrade(gains.upgrade);
        QStringList wasted;
        for (const int rank : gains.wastedRanks) {
            wasted << QString::number(rank);
        }
        QTreeWidgetItem* item =
            row < upgrades_->topLevelItemCount() ? upgrades_->topLevelItem(row) : new QTreeWidgetItem(upgrades_);
        item->setText(0, upgrade.name.empty()
                             ? qText(upgrade.tag).section('.', upgrade.tag.starts_with("Upgrade.") ? 1 : 0)
                             : qText(upgrade.name));
        item->setText(1, (gains.gainPerRank > 0.0 ? "+" : "") + qText(formatFigure(gains.gainPerRank)));
        item->setText(2, wasted.isEmpty() ? QString() : tr("Rank %1").arg(wasted.join(", ")));
        item->setData(0, Qt::UserRole, qText(upgrade.tag));
        current = chosen == qText(upgrade.tag) ? row : current;
    }
    upgrades_->setCurrentItem(upgrades_->topLevelItem(current));
    chart_->setGains(all.empty() ? RankGains() : all[static_cast<std::size_t>(current)]);
}

} // namespace sightline
