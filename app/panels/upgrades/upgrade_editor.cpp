#include "panels/upgrades/upgrade_editor.h"

#include "model/document.h"
#include "model/qt_text.h"
#include "model/table_edits.h"
#include "panels/upgrades/description_edit.h"
#include "panels/upgrades/table_grid.h"
#include "panels/upgrades/table_model.h"
#include "project/tables/row_index.h"
#include "project/upgrades/renaming.h"
#include "upgrades/tag.h"
#include "widgets/actions.h"
#include "widgets/no_wheel_combo_box.h"

#include <QCompleter>
#include <QHeaderView>
#include <QListWidget>
#include <QSpinBox>
#include <QSplitter>
#include <QStringListModel>
#include <QStyledItemDelegate>
#include <QTableWidget>
#include <QToolBar>
#include <QVBoxLayout>

namespace sightline {
namespace {

constexpr std::array powerFields{&Power::name, &Power::row, &Power::format};

QStringList rowNames(const CurveTable& table) {
    QStringList names;
    for (const CurveRow& row : table.rows) {
        names << qText(row.name);
    }
    return names;
}

std::vector<std::pair<std::string, std::string>> parseFields(const QString& text) {
    std::vector<std::pair<std::string, std::string>> fields;
    for (const QString& entry : text.split(';')) {
        if (const std::string key = entry.section('=', 0, 0).trimmed().toStdString(); !key.empty()) {
            std::erase_if(fields, [&](const auto& field) { return field.first == key; });
            fields.emplace_back(key, entry.section('=', 1).trimmed().toStdString());
        }
    }
    return fields;
}

class PowerDelegate final : public QStyledItemDelegate {
public:
    PowerDelegate(const TableModel& model, QObject* parent) : QStyledItemDelegate(parent), model_(&model) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        auto* field = new QLineEdit(parent);
        if (index.column() > 0) {
            field->setCompleter(
                new QCompleter(index.column() == 1 ? rowNames(*model_->table()) : formatNames(), field));
            field->completer()->setCaseSensitivity(Qt::CaseInsensitive);
            field->completer()->setFilterMode(Qt::MatchContains);
        }
        return field;
    }

private:
    const TableModel* model_;
};

} // namespace

UpgradeEditor::UpgradeEditor(Document& document, const TableModel& model, const TableGrid& grid)
    : document_(&document), model_(&model), grid_(&grid), chosen_(new NoWheelComboBox), tag_(new QLineEdit),
      name_(new QLineEdit), fields_(new QLineEdit), topRank_(new QSpinBox), description_(new DescriptionEdit),
      powers_(new QTableWidget(0, 3)), cards_(new QListWidget) {
    chosen_->setObjectName("upgrade");
    chosen_->setModel(new QStringListModel(chosen_));
    chosen_->setPlaceholderText(tr("Select rows and press New"));
    chosen_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    chosen_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    tag_->setObjectName("upgradeTag");
    tag_->setPlaceholderText(tr("Tag"));
    name_->setObjectName("upgradeName");
    name_->setPlaceholderText(tr("Display name"));
    fields_->setObjectName("upgradeFields");
    fields_->setPlaceholderText(tr("Fields, such as rarity=Rare; slot=Blade"));
    topRank_->setRange(1, highestRank);
    topRank_->setPrefix(tr("Top rank "));
    topRank_->setKeyboardTracking(false);
    powers_->setObjectName("powers");
    powers_->setHorizontalHeaderLabels({tr("Power"), tr("Row"), tr("Format")});
    powers_->setItemDelegate(new PowerDelegate(model, this));

    powers_->setWordWrap(false);
    powers_->setMinimumHeight(40);
    powers_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    powers_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    powers_->horizontalHeader()->setStretchLastSection(true);
    powers_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    cards_->setObjectName("cards");
    cards_->setWordWrap(true);
    cards_->setSelectionMode(QAbstractItemView::NoSelection);
    cards_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    cards_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    auto* bar = new QToolBar;
    bar->addWidget(chosen_);
    addActions(*bar);
    auto* names = new QHBoxLayout;
    names->addWidget(tag_, 1);
    names->addWidget(topRank_);
    auto* halves = new QSplitter;
    halves->addWidget(powers_);
    halves->addWidget(cards_);
    halves->setSizes({330, 170});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(3, 0, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(bar);
    layout->addLayout(names);
    auto* texts = new QHBoxLayout;
    texts->addWidget(name_, 2);
    texts->addWidget(fields_, 3);
    layout->addLayout(texts);
    layout->addWidget(description_);
    layout->addWidget(halves, 1);
    connectFields();
    refresh();
}

void UpgradeEditor::addActions(QToolBar& bar) {
    bar.addAction(makeAction(this, "newUpgrade", tr("New"), {}, [this] { addUpgrade(); }));
    bar.addAction(makeAction(this, "deleteUpgrade", tr("Delete"), {}, [this] {
        editTable(*document_, model_->tableIndex(), tr("delete an upgrade"), [this](CurveTable& table) {
            std::erase_if(table.upgrades, [&](const Upgrade& each) { return each.tag == upgrade()->tag; });
            return Result<void>();
        });
    }));
    QAction* add = makeAction(this, "addPowers", tr("Add selected rows"), {}, [this] {
        changePowers([this](auto& powers, auto& sources) {
            const std::vector<Power> more = powersOfSelectedRows();
            powers.insert(powers.end(), more.begin(), more.end());
            sources.resize(powers.size());
        });
    });
    add->setToolTip(tr("Give this upgrade a power for each row that is selected in the grid"));
    bar.addAction(add);
    const auto onCurrentPower = [this](const QString& name, const QString& text, int by) {
        powers_->addAction(makeAction(this, name, text, {}, [this, by] {
            changePowers([&, at = powers_->currentRow()](auto& powers, auto& sources) {
                const auto move = [&](auto& list) {
                    if (by == 0) {
                        list.erase(list.begin() + at);
                    } else {
                        std::iter_swap(list.begin() + at, list.begin() + at + by);
                    }
                };
                if (at >= 0 && at + by >= 0 && at + by < std::ssize(powers)) {
                    move(powers);
                    move(sources);
                }
            });
        }));
    };
    onCurrentPower("powerUp", tr("Move up"), -1);
    onCurrentPower("powerDown", tr("Move down"), 1);
    onCurrentPower("removePower", tr("Remove"), 0);
    powers_->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void UpgradeEditor::connectFields() {
    connect(model_, &TableModel::tableChanged, this, &UpgradeEditor::refresh);
    connect(chosen_, &QComboBox::activated, this, &UpgradeEditor::refresh);
    connect(description_, &QLineEdit::textChanged, this, &UpgradeEditor::refreshCards);
    connect(description_, &QLineEdit::editingFinished, this, [this] {
        if (description_->isModified()) {
            description_->setModified(false);
            change(tr("change a description"),
                   [this](Upgrade& each) { each.description = description_->text().toStdString(); });
        }
    });
    connect(name_, &QLineEdit::editingFinished, this, [this] {
        if (name_->isModified()) {
            change(tr("change a display name"),
                   [this](Upgrade& each) { each.name = name_->text().trimmed().toStdString(); });
        }
    });
    connect(fields_, &QLineEdit::editingFinished, this, [this] {
        if (fields_->isModified()) {
            change(tr("change the fields"), [this](Upgrade& each) { each.fields = parseFields(fields_->text()); });
        }
    });
    connect(topRank_, &QSpinBox::valueChanged, this,
            [this](int rank) { change(tr("change a top rank"), [rank](Upgrade& each) { each.topRank = rank; }); });
    connect(tag_, &QLineEdit::editingFinished, this, [this] {
        if (tag_->isModified() && upgrade() != nullptr) {
            tag_->setModified(false);
            editTables(*document_, model_->tableIndex(), tr("rename an upgrade"), [this](Project& project) {
                return renameTag(project, model_->tableIndex(), upgrade()->tag, tag_->text().toStdString(),
                                 RenameScope::Upgrade);
            });
            refresh();
        }
    });
    connect(powers_, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* item) {
        changePowers([&](auto& powers, auto&) {
            powers[static_cast<std::size_t>(item->row())].*powerFields[static_cast<std::size_t>(item->column())] =
                item->text().trimmed().toStdString();
        });
    });
}

const Upgrade* UpgradeEditor::upgrade() const {
    const auto index = static_cast<std::size_t>(chosen_->currentIndex());
    return model_->table() && index < model_->table()->upgrades.size() ? &model_->table()->upgrades[index] : nullptr;
}

void UpgradeEditor::choose(std::size_t upgrade) {
    chosen_->setCurrentIndex(static_cast<int>(upgrade));
    refresh();
}

void UpgradeEditor::change(const QString& name, const std::function<void(Upgrade&)>& how) {
    if (upgrade() != nullptr) {
        editTable(*document_, model_->tableIndex(), name, [&](CurveTable& table) {
            how(table.upgrades[static_cast<std::size_t>(chosen_->currentIndex())]);
            return Result<void>();
        });
    }
}

void UpgradeEditor::changePowers(
    const std::function<void(std::vector<Power>&, std::vector<std::optional<std::size_t>>&)>& how) {
    if (upgrade() == nullptr) {
        return;
    }
    std::vector<Power> powers = upgrade()->powers;
    std::vector<std::optional<std::size_t>> sources(powers.size());
    std::generate(sources.begin(), sources.end(), [next = std::size_t{0}]() mutable { return next++; });
    how(powers, sources);
    if (powers != upgrade()->powers) {
        editTables(*document_, model_->tableIndex(), tr("change the powers"), [&](Project& project) {
            setPowers(project, model_->tableIndex(), static_cast<std::size_t>(chosen_->currentIndex()), powers,
                      sources);
            return Result<void>();
        });
    }
}

std::vector<Power> UpgradeEditor::powersOfSelectedRows() const {
    std::vector<Power> powers;
    for (const RowCells& each : grid_->selectedCells()) {
        const CurveRow& row = model_->table()->rows[each.row];
        const std::string word = row.name.substr(row.name.rfind('.') + 1);
        powers.push_back({word, row.name,
                          row.neutral() == 1.0f         ? "bonus"
                          : isSameTag(word, "Chance")   ? "percent"
                          : isSameTag(word, "Cooldown") ? "seconds"
                                                        : ""});
    }
    return powers;
}

void UpgradeEditor::addUpgrade() {
    const bool added = editTable(*document_, model_->tableIndex(), tr("add an upgrade"), [this](CurveTable& table) {
        Upgrade fresh{"", static_cast<int>(std::clamp(table.ranks.back(), 1.0f, float{highestRank})), "",
                      powersOfSelectedRows()};
        const std::string stem =
            fresh.powers.empty() ? "Upgrade.New"
                                 : fresh.powers[0].row.substr(
                                       0, fresh.powers.size() > 1 ? fresh.powers[0].row.rfind('.') : std::string::npos);
        const auto isTaken = [&](const Upgrade& each) { return isSameTag(each.tag, fresh.tag); };
        fresh.tag = stem;
        fresh.name = fresh.powers.empty() ? "" : table.rows[table.rowNamed(fresh.powers[0].row).value()].style.label;
        for (int number = 2; std::any_of(table.upgrades.begin(), table.upgrades.end(), isTaken); ++number) {
            fresh.tag = stem + std::to_string(number);
        }
        for (const Power& power : fresh.powers) {
            fresh.description += (fresh.description.empty() ? "" : ", ") + power.name + " {" + power.name + "}";
        }
        table.upgrades.push_back(std::move(fresh));
        return Result<void>();
    });
    if (added) {
        choose(model_->table()->upgrades.size() - 1);
    }
}

void UpgradeEditor::refresh() {
    const QSignalBlocker quietRank(topRank_);
    const QSignalBlocker quietPowers(powers_);
    const int index = std::max(chosen_->currentIndex(), 0);
    QStringList tags;
    for (const Upgrade& each : model_->table() ? std::span(model_->table()->upgrades) : std::span<const Upgrade>()) {
        tags << qText(each.tag);
    }
    if (auto* list = qobject_cast<QStringListModel*>(chosen_->model()); list->stringList() != tags) {
        list->setStringList(tags);
    }
    chosen_->setCurrentIndex(std::min(index, chosen_->count() - 1));
    const Upgrade shown = upgrade() != nullptr ? *upgrade() : Upgrade();
    for (QWidget* part : std::initializer_list<QWidget*>{tag_, name_, fields_, topRank_, description_, powers_}) {
        part->setEnabled(upgrade() != nullptr);
    }
    findChild<QAction*>("deleteUpgrade")->setEnabled(upgrade() != nullptr);
    tag_->setText(qText(shown.tag));
    name_->setText(qText(shown.name));
    QStringList entries;
    for (const auto& [key, value] : shown.fields) {
        entries << qText(key) + "=" + qText(value);
    }
    fields_->setText(entries.join("; "));
    topRank_->setValue(shown.topRank);
    if (description_->text() != qText(shown.description)) {
        description_->setText(qText(shown.description));
    }
    QStringList names;
    powers_->setRowCount(static_cast<int>(shown.powers.size()));
    for (const Power& power : shown.powers) {
        const auto row = static_cast<int>(names.size());
        powers_->setVerticalHeaderItem(row, new QTableWidgetItem(QString::number(row)));
        for (int column = 0; column < powers_->columnCount(); ++column) {
            powers_->model()->setData(powers_->model()->index(row, column),
                                      qText(power.*powerFields[static_cast<std::size_t>(column)]));
        }
        names << qText(power.name);
    }
    description_->setPlaceholders(upgrade() != nullptr ? names + rowNames(*model_->table()) : names);
    refreshCards();
}

void UpgradeEditor::refreshCards() {
    cards_->clear();
    if (upgrade() == nullptr) {
        return;
    }
    const std::string text = description_->text().toStdString();
    const std::vector<Effect> effects = RowIndex(*model_->table()).effectsFor(*upgrade(), text);
    for (int rank = 1; rank <= upgrade()->topRank; ++rank) {
        const auto now = static_cast<float>(rank);
        cards_->addItem(rank == 1 ? tr("Rank 1\n") + qText(describeAt(text, *upgrade(), effects, now))
                                  : tr("Rank %1 → %2\n").arg(rank - 1).arg(rank) +
                                        qText(describeAt(text, *upgrade(), effects, now - 1.0f, now)));
    }
}

} // namespace sightline
