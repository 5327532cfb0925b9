#include "panels/upgrades/loadout_panel.h"

#include "base/text/numbers.h"
#include "model/document.h"
#include "model/qt_text.h"
#include "project/properties/game_properties.h"
#include "project/upgrades/bulk_edits.h"
#include "upgrades/tag.h"
#include "widgets/property_form.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QVBoxLayout>
#include <QWheelEvent>

namespace sightline {
namespace {

constexpr std::size_t maxListedUpgrades = 200; // Each one is a row of widgets.

/// It leaves the wheel to the list around it.
class RankBox final : public QSpinBox {
public:
    RankBox() { setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// Returns "Sword" for Upgrade.Sword.Bleed.
QString weaponOf(const std::string& tag) {
    const int word = tag.starts_with("Upgrade.") ? 1 : 0;
    return qText(tag).section('.', word, -2).section('.', 0, 0);
}

/// Returns the upgrades whose tags contain `search`, in order. If there are too many, owned ones are listed first.
std::vector<UpgradeHandle> upgradesToList(const UpgradeSet& upgrades, const Loadout& loadout, const QString& search,
                                          std::size_t& matches) {
    const std::string pattern = search.toStdString();
    std::vector<UpgradeHandle> found;
    for (std::uint32_t index = 0; index < upgrades.size(); ++index) {
        if (const Upgrade& each = upgrades.upgrade({index});
            matchesTag(each.tag, pattern) || qText(each.tag + "\n" + each.name).contains(search, Qt::CaseInsensitive)) {
            found.push_back({index});
        }
    }
    matches = found.size();
    std::ranges::stable_partition(found, [&](UpgradeHandle each) { return loadout.rankOf(each) > 0; });
    found.resize(std::min(found.size(), maxListedUpgrades));
    std::ranges::sort(found, {}, &UpgradeHandle::index);
    return found;
}

} // namespace

LoadoutPanel::LoadoutPanel(Document& document)
    : document_(&document), search_(new QLineEdit), list_(new QVBoxLayout), hint_(new QLabel),
      bindings_(new QListWidget) {
    search_->setObjectName("upgradeSearch");
    search_->setPlaceholderText(tr("Search upgrades"));
    search_->setClearButtonEnabled(true);
    hint_->setObjectName("hint");
    hint_->setWordWrap(true);
    bindings_->setObjectName("bindings");
    bindings_->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    bindings_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    bindings_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(6, 4, 6, 4);
    column->addLayout(list_);
    column->addWidget(hint_);
    column->addWidget(bindings_);
    column->addStretch();
    list_->setSpacing(2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    auto* clear = new QPushButton(tr("Clear"));
    clear->setObjectName("clearLoadout");
    clear->setToolTip(tr("Set every rank to 0"));
    clear->setFocusPolicy(Qt::TabFocus);
    connect(clear, &QPushButton::clicked, this,
            [this] { document_->edit(tr("clear the loadout"), [](Project& project) { project.loadout.clear(); }); });
    auto* top = new QHBoxLayout;
    top->addWidget(search_, 1);
    top->addWidget(clear);
    layout->addLayout(top);
    layout->addWidget(wrapInScrollArea(content));
    connect(bindings_, &QListWidget::itemClicked, this, [this] {
        document_->workspace().select(
            {refOf(document_->project().bindings[static_cast<std::size_t>(bindings_->currentRow())])});
    });
    connect(search_, &QLineEdit::textChanged, this, &LoadoutPanel::refresh);
    connect(&document, &Document::changed, this, &LoadoutPanel::refresh);
    refresh();
}

void LoadoutPanel::rebuild(const std::vector<std::string>& tags) {
    for (const Entry& entry : std::exchange(entries_, {})) {
        entry.rank->parentWidget()->hide();
        entry.rank->parentWidget()->deleteLater(); // Its own signal may have caused this.
        entry.rank->setObjectName("");
    }
    for (const std::string& listed : tags) {
        const Entry entry{listed, new RankBox, new QLabel};
        auto* name = new QLabel(qText(entry.tag).section('.', entry.tag.starts_with("Upgrade.") ? 1 : 0));
        entry.rank->setObjectName("rank." + qText(entry.tag));
        entry.rank->setAccessibleName(name->text());
        entry.rank->setKeyboardTracking(false);
        entry.text->setObjectName("hint");
        entry.text->setWordWrap(true);
        for (QLabel* label : {name, entry.text}) {
            label->setTextFormat(Qt::PlainText);
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        }
        auto* row = new QWidget;
        auto* grid = new QGridLayout(row);
        grid->setContentsMargins({});
        grid->setSpacing(0);
        grid->setColumnStretch(0, 1);
        if (const QString weapon = weaponOf(listed);
            !weapon.isEmpty() && (entries_.empty() || weapon != weaponOf(entries_.back().tag))) {
            grid->addWidget(new QLabel("<b>" + weapon.toHtmlEscaped() + "</b>"), 0, 0, 1, 2);
        }
        grid->addWidget(name, 1, 0);
        grid->addWidget(entry.rank, 1, 1);
        grid->addWidget(entry.text, 2, 0, 1, 2);
        list_->addWidget(row);
        connect(entry.rank, &QSpinBox::valueChanged, this, [this, tag = entry.tag](int rank) {
            document_->edit(tr("set the rank of %1").arg(qText(tag)), [&](Project& project) {
                std::erase_if(project.loadout,
                              [&](const OwnedUpgrade& owned) { return isSameTag(owned.identity.name, tag); });
                if (rank > 0) {
                    project.loadout.push_back({{tag}, static_cast<float>(rank)});
                }
            });
        });
        entries_.push_back(entry);
    }
}

void LoadoutPanel::refresh() {
    const Project& project = document_->project();
    const UpgradeSet& upgrades = document_->stage().upgrades->set;
    Loadout loadout;
    for (const OwnedUpgrade& owned : project.loadout) {
        if (const auto handle = upgrades.handleOf(owned.identity.name)) {
            loadout.setRank(*handle, static_cast<int>(owned.rank));
        }
    }

    std::size_t matches = 0;
    const std::vector<UpgradeHandle> listed = upgradesToList(upgrades, loadout, search_->text().trimmed(), matches);
    std::vector<std::string> tags(listed.size());
    std::ranges::transform(listed, tags.begin(), [&](UpgradeHandle each) { return upgrades.upgrade(each).tag; });
    if (!std::ranges::equal(entries_, tags, {}, &Entry::tag)) {
        rebuild(tags);
    }
    for (std::size_t index = 0; index < listed.size(); ++index) {
        const Entry& entry = entries_[index];
        const QSignalBlocker quiet(entry.rank);
        entry.rank->setMaximum(upgrades.upgrade(listed[index]).topRank);
        entry.rank->setValue(loadout.rankOf(listed[index]));
        entry.text->setText(entry.rank->value() > 0 ? qText(upgrades.describe(listed[index], entry.rank->value()))
                                                    : QString());
        entry.text->setHidden(entry.rank->value() == 0);
    }
    listBindings(loadout);
    if (upgrades.size() == 0) {
        hint_->setText(tr("No upgrades yet. Make one in the Upgrades panel."));
    } else if (matches == 0) {
        hint_->setText(tr("No upgrade matches the search."));
    } else if (matches > listed.size()) {
        hint_->setText(tr("…and %L1 more. Search to find them.").arg(matches - listed.size()));
    } else {
        hint_->setText(tr("Right-click any number in the inspector to bind it to an upgrade."));
    }
}

void LoadoutPanel::listBindings(const Loadout& loadout) {
    const Project& project = document_->project();
    const UpgradeSet& upgrades = document_->stage().upgrades->set;
    bindings_->clear();
    for (const BoundProperty& binding : project.bindings) {
        constexpr std::array signs{" = ", " + ", " × "};
        const Property* property = schemaOf<GameSettings>().find(binding.property);
        const auto handle = upgrades.handleOf(binding.upgrade);
        const bool works = property != nullptr && handle && upgrades.upgrade(*handle).findPower(binding.power);
        const std::string now =
            !works ? " (broken)"
            : loadout.rankOf(*handle) == 0
                ? " (not owned)"
                : " → " +
                      formatRounded(Schema<GameSettings>::get(document_->stage().setup.settings, *property).number, 3);
        bindings_->addItem(
            qText(binding.property + signs[static_cast<std::size_t>(binding.operation)] + binding.power + now));
    }
    bindings_->setHidden(project.bindings.empty());
}

} // namespace sightline
