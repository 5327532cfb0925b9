#include "panels/upgrades/tables_panel.h"

#include "model/document.h"
#include "model/qt_text.h"
#include "model/table_edits.h"
#include "panels/upgrades/row_page.h"
#include "panels/upgrades/table_grid.h"
#include "panels/upgrades/table_import.h"
#include "panels/upgrades/table_model.h"
#include "panels/upgrades/upgrade_editor.h"
#include "project/tables/unreal_losses.h"
#include "project/upgrades/patch_notes.h"
#include "project/upgrades/table_problems.h"
#include "widgets/actions.h"
#include "widgets/file_dialogs.h"

#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>
#include <fmt/format.h>

namespace sightline {
namespace {

constexpr std::size_t maxListed = 500;

Warnings problemsOf(const CurveTable& table, bool isCsv) {
    Warnings problems = findProblems(table);
    // A CSV that is edited in place goes to Unreal as it is, with its blanks.
    for (const Problem& loss : isCsv ? findLosses(table, TableFormat::UnrealCsv) : Warnings()) {
        if (problems.size() < maxListed && std::ranges::find(problems, loss) == problems.end()) {
            problems.push_back(loss);
        }
    }
    return problems;
}

QString tableFilter() { return QObject::tr("Curve tables (*.upgrades *.csv *.json *.xlsx *.ods *.tsv *.txt *.md)"); }

} // namespace

TablesPanel::TablesPanel(Document& document)
    : document_(&document), model_(new TableModel(document, this)), tabs_(new QTabBar), filter_(new QLineEdit),
      grid_(new TableGrid(document, *model_)), upgrades_(new UpgradeEditor(document, *model_, *grid_)),
      problemList_(new QListWidget), pages_(new QTabWidget), empty_(new QLabel) {
    tabs_->setObjectName("weapons");
    tabs_->setDocumentMode(true);
    tabs_->setExpanding(false);
    tabs_->setDrawBase(false);
    filter_->setObjectName("tagFilter");
    filter_->setPlaceholderText(tr("Filter by tag"));
    filter_->setClearButtonEnabled(true);
    filter_->setMaximumWidth(170);
    problemList_->setObjectName("problems");
    problemList_->setWordWrap(true);
    problemList_->setAlternatingRowColors(true);
    empty_->setObjectName("hint");
    empty_->setTextFormat(Qt::PlainText);
    empty_->setAlignment(Qt::AlignCenter);
    empty_->setWordWrap(true);
    pages_->setDocumentMode(true);
    pages_->addTab(makeRowPage(document, *model_, *grid_), tr("Graph"));
    pages_->addTab(upgrades_, tr("Upgrades"));
    pages_->addTab(problemList_, tr("Problems"));
    auto* halves = new QSplitter;
    body_ = halves;
    halves->addWidget(grid_);
    halves->addWidget(pages_);
    halves->setSizes({555, 445});

    auto* bar = new QToolBar;
    bar->setToolButtonStyle(Qt::ToolButtonTextOnly);
    bar->addWidget(filter_);
    addActions(*bar);
    auto* top = new QHBoxLayout;
    top->addWidget(tabs_, 1);
    top->addWidget(bar);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(body_, 1);
    layout->addWidget(empty_, 1);

    problemsTimer_.setSingleShot(true);
    problemsTimer_.setInterval(150);
    connect(&problemsTimer_, &QTimer::timeout, this, &TablesPanel::checkTable);
    connect(model_, &TableModel::tableChanged, &problemsTimer_, qOverload<>(&QTimer::start));
    connect(problemList_, &QListWidget::itemClicked, this, [this] { goToProblem(problemList_->currentRow()); });
    connect(problemList_, &QListWidget::itemActivated, this, [this] { goToProblem(problemList_->currentRow()); });
    connect(filter_, &QLineEdit::textChanged, model_, &TableModel::setFilter);
    connect(filter_, &QLineEdit::textChanged, this, &TablesPanel::refresh);
    connect(&document, &Document::replaced, this, [this] {
        asOpened_.clear();
        filter_->clear();
        refresh();
    });
    connect(tabs_, &QTabBar::currentChanged, this, &TablesPanel::refresh);
    connect(&document, &Document::changed, this, &TablesPanel::refresh);
    refresh();
    problemsTimer_.start();
}

void TablesPanel::addActions(QToolBar& bar) {
    auto* menu = new QMenu(tr("Table ▾"), this);
    menu->addAction(makeAction(this, "newTable", tr("New table…"), {}, [this] {
        if (const QString name = QInputDialog::getText(this, tr("New table"), tr("The weapon's name:"));
            !name.trimmed().isEmpty()) {
            addNewTable(*document_, name);
        }
    }));
    menu->addAction(makeAction(this, "addTable", tr("Add from a file…"), {}, [this] {
        if (const auto file = askForFile(this, tr("Add a curve table"), tableFilter())) {
            addTableFile(*document_, *file);
        }
    }));
    needTable_ << makeAction(this, "importOver", tr("Import values over this table…"), {}, [this] {
        if (const auto file = askForFile(this, tr("Import values"), tableFilter())) {
            importOverTable(*document_, current(), *file);
        }
    });
    menu->addAction(needTable_.back());
    menu->addAction(makeAction(this, "unlinkTable", tr("Stop following its sheet"), {}, [this] {
        editTable(*document_, current(), tr("unlink the table"), [](CurveTable& table) {
            table.link.reset();
            return Result<void>();
        });
    }));
    menu->addAction(
        makeAction(this, "exportWorkbook", tr("Export every table as a workbook…"), {}, [this] { exportWorkbook(); }));
    menu->addAction(makeAction(this, "patchNotes", tr("Write patch notes…"), {}, [this] { writePatchNotes(); }));
    menu->addAction(makeAction(this, "removeTable", tr("Remove from the project"), {}, [this] {
        document_->edit(tr("remove table"), [this](Project& project) {
            if (current() < project.tables.size()) {
                project.tables.erase(project.tables.begin() + static_cast<std::ptrdiff_t>(current()));
            }
        });
    }));
    menu->addSeparator();
    menu->addActions(grid_->actions());
    needTable_ << grid_->buffAction() << makeAction(this, "export", tr("Export…"), {}, [this] { exportTable(); });
    bar.addActions({needTable_[1], needTable_[2], menu->menuAction()});
    qobject_cast<QToolButton*>(bar.widgetForAction(menu->menuAction()))->setPopupMode(QToolButton::InstantPopup);
}

std::size_t TablesPanel::current() const { return static_cast<std::size_t>(std::max(tabs_->currentIndex(), 0)); }

void TablesPanel::refresh() {
    const auto& tables = document_->project().tables;
    const QSignalBlocker quiet(tabs_);
    const int count = static_cast<int>(tables.size());
    const bool oneAdded = count == tabs_->count() + 1;
    while (tabs_->count() < count) {
        tabs_->addTab({});
    }
    while (tabs_->count() > count) {
        tabs_->removeTab(count);
    }
    for (int tab = 0; tab < count; ++tab) {
        const ProjectTable& entry = tables[static_cast<std::size_t>(tab)];
        const Path& file = entry.file;
        const std::string filter = filter_->text().trimmed().toStdString();
        const bool isLinked = entry.table && entry.table->link;
        tabs_->setTabText(
            tab, qPath(extensionOf(file) == weaponExtension ? file.stem() : file.filename()).replace('&', "&&") +
                     (entry.table && !filter.empty() ? QString(" (%1)").arg(rowsMatching(*entry.table, filter).size())
                                                     : QString()));
        tabs_->setTabToolTip(
            tab,
            plainTooltip(qPath(file) +
                         (isLinked ? tr("\nIts numbers follow %1").arg(qPath(entry.table->link->file)) : QString())));
        if (entry.table) {
            asOpened_.try_emplace(entry.id, entry.table);
        }
    }
    if (oneAdded) {
        tabs_->setCurrentIndex(count - 1);
    }
    model_->setTableIndex(current());

    const bool hasTable = model_->table() != nullptr;
    findChild<QAction*>("unlinkTable")->setEnabled(hasTable && model_->table()->link);
    body_->setHidden(!hasTable);
    empty_->setHidden(hasTable);
    empty_->setText(
        tables.empty() ? tr("No curve tables yet. Drop a CSV or a workbook on the window, or choose Table ▸ New table.")
                       : tr("%1 could not be read. Fix the file and it will reload automatically.")
                             .arg(qPath(tables[current()].file)));
    for (QAction* action : needTable_) {
        action->setEnabled(hasTable);
    }
}

void TablesPanel::checkTable() {
    const auto& table = model_->table();
    const bool isCsv = table && extensionOf(document_->project().tables[current()].file) == ".csv";
    problemsJob_.start<Warnings>(
        [table, isCsv](const JobControl&) { return table ? problemsOf(*table, isCsv) : Warnings(); },
        [this](Result<Warnings> found) {
            problems_ = found ? std::move(*found) : Warnings{found.error()};
            listProblems();
        });
}

void TablesPanel::listProblems() {
    problemList_->clear();
    for (std::size_t index = 0; index < std::min(problems_.size(), maxListed); ++index) {
        problemList_->addItem(qText(problems_[index].text()));
    }
    if (problems_.empty()) {
        problemList_->addItem(tr("No problems."));
    }
    pages_->setTabText(pages_->indexOf(problemList_),
                       problems_.empty() ? tr("Problems") : tr("⚠ Problems (%1)").arg(problems_.size()));
}

void TablesPanel::goToProblem(int index) {
    if (index < 0 || index >= std::ssize(problems_) || !model_->table()) {
        return;
    }
    const std::string tag = problems_[static_cast<std::size_t>(index)].place;
    const std::vector<Upgrade>& upgrades = model_->table()->upgrades;
    if (const auto upgrade =
            std::find_if(upgrades.begin(), upgrades.end(), [&](const Upgrade& each) { return each.tag == tag; });
        upgrade != upgrades.end()) {
        upgrades_->choose(static_cast<std::size_t>(upgrade - upgrades.begin()));
        pages_->setCurrentWidget(upgrades_);
    }
    if (const auto row = model_->table()->rowNamed(tag)) {
        filter_->clear();
        grid_->goTo(*row, 0);
    }
}

void TablesPanel::exportTable() {
    const ProjectTable entry = document_->project().tables[current()];
    const QStringList filters{tr("Unreal CSV (*.csv)"), tr("Unreal JSON (*.json)"), tr("CSV for spreadsheets (*.csv)"),
                              tr("Sightline weapon (*.upgrades)"), tr("Excel workbook (*.xlsx)")};
    qsizetype chosen = 0;
    const auto file = askWhereToSave(this, tr("Export"), entry.file.stem(), filters, &chosen);
    if (!file) {
        return;
    }
    Warnings losses;
    const auto written = tableFormatOf(*file).and_then([&](TableFormat format) {
        const bool forSpreadsheets =
            format == TableFormat::UnrealCsv && static_cast<TableFormat>(chosen) == TableFormat::SpreadsheetCsv;
        return writeTable(*entry.table, *file, forSpreadsheets ? TableFormat::SpreadsheetCsv : format, losses);
    });
    if (!written) {
        document_->report(written.error());
        return;
    }
    document_->note(tr("Exported %1.").arg(qPath(file->filename())));
    emit document_->warned(losses);
}

void TablesPanel::exportWorkbook() {
    const auto file = askWhereToSave(this, tr("Export every table"), "balance", {tr("Excel workbook (*.xlsx)")});
    if (!file) {
        return;
    }
    std::vector<NamedCurveTable> tables;
    for (const ProjectTable& entry : document_->project().tables) {
        if (entry.table) {
            tables.push_back({toUtf8(entry.file.stem()), entry.table.get()});
        }
    }
    if (const auto written = writeWorkbook(tables, *file)) {
        document_->note(tr("Exported %1.").arg(qPath(file->filename())));
    } else {
        document_->report(written.error());
    }
}

void TablesPanel::writePatchNotes() {
    auto before = asOpened_;
    const auto& pinned = document_->replay().scenarioA();
    for (const ProjectTable& entry : pinned ? std::span(pinned->project.tables) : std::span<const ProjectTable>()) {
        before[entry.id] = entry.table;
    }
    std::string notes;
    for (const ProjectTable& entry : document_->project().tables) {
        if (const std::string lines =
                entry.table && before[entry.id] ? patchNotes(*before[entry.id], *entry.table) : "";
            !lines.empty()) {
            notes += fmt::format("{}## {}\n\n{}", notes.empty() ? "" : "\n", escapeMarkdown(toUtf8(entry.file.stem())),
                                 lines);
        }
    }
    if (notes.empty()) {
        document_->report({"", "",
                           pinned ? "no value has changed since A was pinned."
                                  : "no value has changed since the tables were opened."});
    } else if (const auto file =
                   askWhereToSave(this, tr("Write patch notes"), "patch-notes", {tr("Markdown (*.md)")})) {
        if (const auto written = writeFile(*file, notes)) {
            document_->note(tr("Wrote %1.").arg(qPath(file->filename())));
        } else {
            document_->report(written.error());
        }
    }
}

} // namespace sightline
