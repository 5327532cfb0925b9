#include "panels/timeline/log_dialog.h"

#include "base/text/numbers.h"
#include "model/editor_message.h"
#include "model/qt_text.h"
#include "panels/timeline/path_preview.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace sightline {
namespace {

constexpr std::array metresPerUnit{1.0, 0.01, 0.001, 0.3048};

std::optional<std::size_t> chosenColumn(const QComboBox& box) {
    return box.currentIndex() > 0 ? std::optional<std::size_t>(box.currentIndex() - 1) : std::nullopt;
}

int indexOfUnit(double metres) {
    return static_cast<int>(std::ranges::find(metresPerUnit, metres) - metresPerUnit.begin());
}

} // namespace

LogDialog::LogDialog(std::shared_ptr<const Scenario> scenario, LogTable table, QWidget* parent)
    : QDialog(parent), scenario_(std::move(scenario)), table_(std::make_shared<const LogTable>(std::move(table))),
      form_(new QFormLayout), frameRate_(new QDoubleSpinBox), preview_(new PathPreview(scenario_->stage)),
      status_(new QLabel) {
    setWindowTitle(tr("Import %1").arg(qPath(pathFromUtf8(table_->file).filename())));
    QStringList headings{tr("None")};
    for (const std::string& heading : table_->header.cells) {
        headings << qText(heading);
    }
    const LogColumns& found = table_->columns;
    const std::array guesses{found.time, found.position[0], found.position[1], found.position[2], found.player};
    const QStringList names{"logTime", "logX", "logY", "logZ", "logPlayerColumn"};
    const QStringList labels{tr("&Time column"), tr("&X column"), tr("&Y column"), tr("&Z column"),
                             tr("P&layer column")};
    for (std::size_t index = 0; index < columns_.size(); ++index) {
        const auto row = static_cast<qsizetype>(index);
        columns_[index] = addChoice(names[row], labels[row], headings, &LogDialog::readColumns);
        columns_[index]->setCurrentIndex(guesses[index] ? static_cast<int>(*guesses[index]) + 1 : 0);
    }
    player_ = addChoice("logPlayer", tr("&Player"), {}, &LogDialog::preview);
    timeUnit_ = addChoice("logTimeUnit", tr("Ti&mes are"),
                          {tr("Seconds"), tr("Milliseconds"), tr("Microseconds"), tr("Nanoseconds"), tr("Frames")},
                          &LogDialog::preview);
    frameRate_->setObjectName("logFrameRate");
    frameRate_->setRange(1.0, 10'000.0);
    frameRate_->setValue(LogReading().frameRate);
    frameRate_->setKeyboardTracking(false);
    form_->addRow(tr("&Frames a second"), frameRate_);
    axes_ = addChoice("logAxes", tr("&Axes"),
                      {tr("Godot, glTF (Y up)"), tr("Unity (Y up, left-handed)"), tr("Unreal (Z up, left-handed)"),
                       tr("Blender (Z up)")},
                      &LogDialog::chooseAxes);
    unit_ = addChoice("logUnit", tr("&Unit"), {tr("Metres"), tr("Centimetres"), tr("Millimetres"), tr("Feet")},
                      &LogDialog::preview);
    turn_ = addChoice("logTurn", tr("The &game's level"),
                      {tr("Is not turned"), tr("Is turned 90° right"), tr("Is turned 180°"), tr("Is turned 90° left")},
                      &LogDialog::preview);
    origin_ =
        addChoice("logOrigin", tr("P&ositions are"), {tr("The feet"), tr("The capsule's centre")}, &LogDialog::preview);

    status_->setObjectName("logStatus");
    status_->setTextFormat(Qt::PlainText);
    status_->setWordWrap(true);
    status_->setAlignment(Qt::AlignTop);
    status_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    import_ = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    import_->setObjectName("logImport");
    import_->setDefault(true);
    fix_ = buttons->addButton(tr("Use the &best fit"), QDialogButtonBox::ResetRole);
    fix_->setObjectName("logBestFit");
    auto* halves = new QHBoxLayout;
    halves->addLayout(form_);
    halves->addWidget(preview_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(halves, 1);
    layout->addWidget(status_);
    layout->addWidget(buttons);
    resize(860, 520);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(frameRate_, &QDoubleSpinBox::valueChanged, this, &LogDialog::preview);
    connect(fix_, &QPushButton::clicked, this, [this] { showReading(better_.value()); });
    readColumns();
}

QComboBox* LogDialog::addChoice(const QString& name, const QString& label, const QStringList& choices,
                                void (LogDialog::*onChosen)()) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(22);
    box->addItems(choices);
    form_->addRow(label, box);
    connect(box, &QComboBox::activated, this, onChosen);
    return box;
}

std::string LogDialog::player() const {
    return logs_.size() > 1 ? logs_[static_cast<std::size_t>(player_->currentIndex())].player : "";
}

void LogDialog::readColumns() {
    logs_.clear();
    player_->clear();
    preview();
    const LogColumns columns{chosenColumn(*columns_[0]),
                             {chosenColumn(*columns_[1]), chosenColumn(*columns_[2]), chosenColumn(*columns_[3])},
                             chosenColumn(*columns_[4]),
                             table_->columns.grounded};
    if (!columns.isComplete()) {
        job_.cancel();
        showStatus(tr("Choose the columns of the time and of x, y and z. If one column holds whole positions, choose "
                      "it for all three."),
                   true);
        return;
    }
    showStatus(tr("Reading…"), false);
    job_.start<std::vector<GameLog>>(
        [table = table_, columns](const JobControl&) { return readLog(*table, columns); },
        [this](Result<std::vector<GameLog>> logs) {
            if (logs) {
                logs_ = std::move(*logs);
                showLogs();
            } else {
                showStatus(qText(Problem{"", logs.error().place, logs.error().cause}.text()), true);
            }
        });
}

void LogDialog::showLogs() {
    constexpr std::size_t maxListed = 1000;
    for (const GameLog& log : std::span(logs_).first(std::min(logs_.size(), maxListed))) {
        player_->addItem(
            tr("%1 (%L2 rows)").arg(log.player.empty() ? tr("Unnamed") : qText(log.player)).arg(log.samples.size()));
    }
    LogReading reading = logs_.front().declared;
    reading.turn = reading.axes != LogAxes::Godot ? scenario_->project.exporting.turnOfLogs() : 0.0f;
    const auto doubt = checkLog(scenario_->stage, logs_.front(), reading);
    showReading(doubt ? doubt->better.value_or(reading) : reading);
}

void LogDialog::chooseAxes() {
    if (logs_.empty() || !logs_.front().declaresUnit) {
        unit_->setCurrentIndex(indexOfUnit(usualMetresPerUnit(static_cast<LogAxes>(axes_->currentIndex()))));
    }
    preview();
}

void LogDialog::showReading(const LogReading& reading) {
    timeUnit_->setCurrentIndex(static_cast<int>(reading.timeUnit));
    axes_->setCurrentIndex(static_cast<int>(reading.axes));
    unit_->setCurrentIndex(indexOfUnit(reading.metresPerUnit));
    turn_->setCurrentIndex(static_cast<int>(reading.turn / 90.0f));
    origin_->setCurrentIndex(reading.originHeight > 0.0f ? 1 : 0);
    preview();
}

LogReading LogDialog::chosenReading(const GameLog& log) const {
    LogReading reading{.axes = static_cast<LogAxes>(axes_->currentIndex()),
                       .metresPerUnit = metresPerUnit.at(static_cast<std::size_t>(unit_->currentIndex())),
                       .turn = 90.0f * static_cast<float>(turn_->currentIndex()),
                       .timeUnit = static_cast<TimeUnit>(timeUnit_->currentIndex()),
                       .frameRate = frameRate_->value()};
    if (origin_->currentIndex() == 1) {
        reading.originHeight = capsuleCentreHeight(scenario_->stage, log, reading)
                                   .value_or(scenario_->stage.setup.settings.character.height / 2.0f);
    }
    return reading;
}

void LogDialog::preview() {
    form_->setRowVisible(player_, logs_.size() > 1);
    form_->setRowVisible(frameRate_, static_cast<TimeUnit>(timeUnit_->currentIndex()) == TimeUnit::Frames);
    path_.clear();
    better_.reset();
    if (!logs_.empty()) {
        const GameLog& log = logs_[static_cast<std::size_t>(player_->currentIndex())];
        const LogReading reading = chosenReading(log);
        auto path = pathOf(log, reading, maxTakeSeconds);
        const auto doubt = checkLog(scenario_->stage, log, reading);
        better_ = doubt ? doubt->better : std::nullopt;
        if (!path) {
            showStatus(qText(Problem{"", path.error().place, path.error().cause}.text()), true);
        } else if (path_ = std::move(*path); doubt) {
            showStatus(editorMessage(doubt->cause).text, true);
        } else {
            showStatus(tr("The path fits the level. It has %L1 rows, and lasts %2 s.")
                               .arg(path_.size())
                               .arg(qText(formatRounded(path_.back().time - path_.front().time, 1))) +
                           (logs_.size() > 1
                                ? tr(" The log has %L1 players: choose the one to follow.").arg(logs_.size())
                                : QString()),
                       false);
        }
    }
    preview_->setPath(path_);
    import_->setEnabled(!path_.empty());
    fix_->setEnabled(better_.has_value());
}

void LogDialog::showStatus(const QString& text, bool isProblem) {
    status_->setText((isProblem ? "⚠ " : "") + text.left(1).toUpper() + text.mid(1));
    status_->setStyleSheet(isProblem ? "color: #ffc46b" : "");
}

} // namespace sightline
