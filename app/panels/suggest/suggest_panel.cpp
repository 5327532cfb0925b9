#include "panels/suggest/suggest_panel.h"

#include "model/document.h"
#include "model/qt_text.h"
#include "model/stand_in.h"
#include "panels/suggest/proposal_preview.h"
#include "widgets/actions.h"

#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QSpinBox>
#include <QToolBar>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <numeric>

namespace sightline {
namespace {

std::optional<VolumeId> onlySelectedVolume(const Selection& selection) {
    return selection.size() == 1 && selection.begin()->type == ObjectType::Volume ? std::optional(selection.begin()->id)
                                                                                  : std::nullopt;
}

std::vector<std::size_t> allProposals(const Suggester& suggester) {
    std::vector<std::size_t> indexes(suggester.suggestion() ? suggester.suggestion()->proposals.size() : 0);
    std::iota(indexes.begin(), indexes.end(), 0);
    return indexes;
}

QTreeWidgetItem* makeProposalRow(const Proposal& proposal) {
    const auto change = [&](double before, double after, int decimals, const char* unit) {
        if (proposal.before.seconds == 0.0) {
            return QObject::tr("not toured");
        }
        return QString("%1 → %2%3  ").arg(before, 0, 'f', decimals).arg(after, 0, 'f', decimals).arg(unit);
    };
    return new QTreeWidgetItem({qText(proposal.volume.identity.name) + "  ",
                                change(100.0 * proposal.before.outside(), 100.0 * proposal.after.outside(), 0, "%"),
                                change(proposal.before.distance(), proposal.after.distance(), 1, " m"),
                                change(proposal.before.angle(), proposal.after.angle(), 0, "°"),
                                qText(proposal.summary)});
}

} // namespace

SuggestPanel::SuggestPanel(Document& document)
    : document_(&document), list_(new QTreeWidget), status_(new QLabel), progress_(new QProgressBar),
      maxVolumes_(new QSpinBox) {
    list_->setObjectName("proposals");
    list_->setHeaderLabels({tr("Volume"), tr("Eye outside"), tr("Distance"), tr("Angle down"), tr("Camera")});
    for (const int column : {1, 2, 3}) {
        list_->headerItem()->setToolTip(
            column,
            tr("Inside this volume, on the tours that the search played. The totals above are from new tours."));
    }
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setRootIsDecorated(false);
    list_->setFrameShape(QFrame::NoFrame);
    status_->setObjectName("suggestStatus");
    status_->setTextFormat(Qt::PlainText);
    status_->setWordWrap(true);
    progress_->setFixedSize(120, 12);
    progress_->setTextVisible(false);
    maxVolumes_->setObjectName("maxVolumes");
    maxVolumes_->setAccessibleName(tr("The most volumes to propose"));
    maxVolumes_->setToolTip(maxVolumes_->accessibleName());
    maxVolumes_->setPrefix(tr("At most "));
    maxVolumes_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    maxVolumes_->setRange(1, 99);
    maxVolumes_->setValue(static_cast<int>(SuggestOptions().maxVolumes));

    auto* top = new QHBoxLayout;
    top->setContentsMargins(6, 0, 6, 4);
    top->addWidget(status_, 1);
    top->addWidget(progress_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeBar());
    layout->addLayout(top);
    layout->addWidget(list_, 1);

    ticker_.setInterval(100);
    connect(&ticker_, &QTimer::timeout, this, [this] { progress_->setValue(document_->suggester().percentDone()); });
    connect(&document.suggester(), &Suggester::changed, this, &SuggestPanel::showProposals);
    connect(&document, &Document::changed, this, &SuggestPanel::showPreview);
    connect(&document.workspace(), &Workspace::selectionChanged, this, &SuggestPanel::showState);
    connect(list_, &QTreeWidget::itemSelectionChanged, this, &SuggestPanel::choose);
    connect(list_, &QTreeWidget::itemClicked, this, &SuggestPanel::choose);
    showState();
}

QToolBar* SuggestPanel::makeBar() {
    Suggester* suggester = &document_->suggester();
    const auto maxVolumes = [this] { return static_cast<std::size_t>(maxVolumes_->value()); };
    run_ = makeAction(this, "suggest", tr("Su&ggest a camera pass"), QKeySequence("Shift+F4"), [=] {
        if (suggester->isBusy()) {
            suggester->clear();
        } else {
            suggester->start({.maxVolumes = maxVolumes()});
        }
    });
    QAction* nearby = makeAction(this, "suggestNearby", tr("Suggest &near the stand-in"), {}, [=, this] {
        const Vec3 feet = document_->workspace().shownRig(document_->stage()).camera.view.player;
        suggester->start({.maxVolumes = maxVolumes(), .region = SuggestRegion{feet}});
    });
    nearby->setIconText(tr("Near the stand-in"));
    nearby->setToolTip(tr("Search only within %1 m of the stand-in, on its storey").arg(SuggestRegion().radius));
    tune_ = makeAction(this, "suggestForVolume", tr("&Tune the selected volume"), {},
                       [=, this] { suggester->start({.volume = onlySelectedVolume(document_->selection())}); });
    tune_->setIconText(tr("Tune volume"));
    tune_->setToolTip(tr("Search for new values of the selected volume, and add none"));
    accept_ = makeAction(this, "acceptProposal", tr("Accept the chosen pr&oposals"), {},
                         [=, this] { suggester->accept(chosen()); });
    accept_->setIconText(tr("Accept"));
    acceptAll_ = makeAction(this, "acceptAllProposals", tr("Accept a&ll proposals"), {},
                            [=] { suggester->accept(allProposals(*suggester)); });
    acceptAll_->setIconText(tr("Accept all"));
    discard_ = makeAction(this, "discardProposals", tr("&Discard proposals"), {},
                          [=, this] { suggester->discard(chosen().empty() ? allProposals(*suggester) : chosen()); });
    menuActions_ = {makeSeparator(this), run_, nearby, tune_, accept_, acceptAll_, discard_};

    auto* bar = new QToolBar;
    bar->addAction(run_);
    bar->addWidget(maxVolumes_);
    bar->addActions({nearby, tune_, makeSeparator(this), accept_, acceptAll_, discard_});
    return bar;
}

std::vector<std::size_t> SuggestPanel::chosen() const {
    std::vector<std::size_t> indexes;
    for (int row = 0; row < list_->topLevelItemCount(); ++row) {
        if (list_->topLevelItem(row)->isSelected()) {
            indexes.push_back(static_cast<std::size_t>(row));
        }
    }
    return indexes;
}

void SuggestPanel::choose() {
    if (const std::vector<std::size_t> indexes = chosen(); indexes.size() == 1) {
        const Proposal& proposal = document_->suggester().suggestion().value().proposals.at(indexes.front());
        showStandInAt(*document_, proposal.viewpoint, proposal.viewYaw);
    }
    showPreview();
}

void SuggestPanel::showProposals() {
    {
        const QSignalBlocker quiet(list_);
        list_->clear();
        for (const std::size_t index : allProposals(document_->suggester())) {
            list_->addTopLevelItem(makeProposalRow(document_->suggester().suggestion().value().proposals[index]));
        }
    }
    showPreview();
}

QString SuggestPanel::statusText() const {
    const Suggester& suggester = document_->suggester();
    const std::optional<Suggestion>& suggestion = suggester.suggestion();
    if (suggester.isBusy()) {
        return tr("Playing tours of the level with one camera after another…");
    }
    if (!suggestion || (suggestion->proposals.empty() && suggestion->whyNone.empty())) {
        return tr("Suggest (Shift+F4) searches for a few volumes that keep the camera inside the level, as near to "
                  "your own settings as each place allows.");
    }
    if (suggestion->proposals.empty()) {
        return tr("Nothing to propose. %1 %2").arg(qText(suggestion->whyNone), qText(suggestion->limit));
    }
    QStringList lines;
    for (const std::string& line : summaryOf(*suggestion)) {
        lines << qText(line);
    }
    return (suggester.isOutOfDate() ? tr("Before your last edit, with every proposal: ")
                                    : tr("With every proposal: ")) +
           lines.join(" · ") + ". " + qText(suggestion->limit);
}

void SuggestPanel::showState() {
    const bool busy = document_->suggester().isBusy();
    run_->setText(busy ? tr("Cancel the su&ggestion") : tr("Su&ggest a camera pass"));
    run_->setIconText(busy ? tr("Cancel") : tr("Suggest"));
    progress_->setVisible(busy);
    if (busy) {
        ticker_.start();
    } else {
        ticker_.stop();
        progress_->reset();
    }
    tune_->setEnabled(onlySelectedVolume(document_->selection()).has_value());
    accept_->setEnabled(!chosen().empty());
    acceptAll_->setEnabled(list_->topLevelItemCount() > 0);
    discard_->setEnabled(list_->topLevelItemCount() > 0);
    discard_->setIconText(chosen().empty() ? tr("Discard all") : tr("Discard"));
    status_->setText(statusText());
}

void SuggestPanel::showPreview() {
    const std::optional<Suggestion>& suggestion = document_->suggester().suggestion();
    document_->workspace().change([&](WorkState& state) {
        state.proposals = suggestion && !suggestion->proposals.empty()
                              ? std::make_shared<const ProposalPreview>(
                                    previewProposals(*document_->scenario(), suggestion->proposals, chosen()))
                              : nullptr;
    });
    showState();
}

} // namespace sightline
