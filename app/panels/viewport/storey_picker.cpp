#include "panels/viewport/storey_picker.h"

#include "audit/find_floor.h"
#include "model/document.h"

#include <QAbstractItemView>
#include <QStyleOptionComboBox>

namespace sightline {

StoreyPicker::StoreyPicker(Document& document) : document_(&document) {
    setObjectName("storey");
    setToolTip(tr("Slice the level above a storey (Page Up and Page Down)"));
    setAccessibleName(tr("Storey"));
    setFocusPolicy(Qt::TabFocus);
    setPlaceholderText(tr("Storey"));
    QPalette colours = palette(); // A grey placeholder would look disabled.
    colours.setColor(QPalette::PlaceholderText, colours.color(QPalette::ButtonText));
    setPalette(colours);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    connect(this, &QComboBox::activated, this,
            [this](int row) { choose(storeys_.size() - static_cast<std::size_t>(row)); });
    connect(&document.workspace(), &Workspace::changed, this, &StoreyPicker::showSlice);
    connect(&document, &Document::replaced, this, [this] {
        job_.cancel();
        waiting_.clear();
        storeys_.clear();
        searched_.reset();
        clear();
    });
}

void StoreyPicker::whenFound(std::function<void()> then) {
    const std::shared_ptr<const Scenario> scenario = document_->scenario();
    if (searched_ && haveSameFloor(*searched_, *scenario)) {
        then();
        return;
    }
    waiting_.push_back(std::move(then));
    document_->note(tr("Finding the storeys…"));
    job_.start<std::vector<StoreyPlan>>(
        [scenario](const JobControl& control) {
            return findFloor(*scenario, [&](float fraction) { return control.reportProgress(fraction); })
                .map(planStoreys);
        },
        [this, scenario](Result<std::vector<StoreyPlan>> found) {
            const auto waiting = std::exchange(waiting_, {});
            if (!found) {
                document_->report(found.error());
                return;
            }
            searched_ = scenario;
            storeys_ = std::move(*found);
            clear();
            addItem(tr("All storeys"));
            for (std::size_t number = storeys_.size(); number > 0; --number) {
                addItem(tr("Storey %1, at %2 m").arg(number).arg(storeys_[number - 1].floor, 0, 'f', 1));
            }
            view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
            showSlice();
            document_->note(tr("Storeys that the player can reach: %1.").arg(storeys_.size()));
            for (const auto& call : waiting) {
                call();
            }
        });
}

void StoreyPicker::showPopup() {
    whenFound([this] { QComboBox::showPopup(); });
}

void StoreyPicker::step(int direction) {
    whenFound([this, direction] {
        const float slice = document_->workspace().state().slice.value_or(std::numeric_limits<float>::max());
        const auto next = direction > 0 ? std::ranges::upper_bound(storeys_, slice, {}, &StoreyPlan::slice)
                                        : std::ranges::lower_bound(storeys_, slice, {}, &StoreyPlan::slice);
        const auto index = static_cast<std::size_t>(next - storeys_.begin());
        choose(direction > 0 || index == 0 ? index : index - 1);
    });
}

void StoreyPicker::choose(std::size_t storey) {
    const bool isAll = storey >= storeys_.size();
    document_->workspace().change(
        [&](WorkState& state) { state.slice = isAll ? std::nullopt : std::optional(storeys_[storey].slice); });
    document_->note(currentText());
}

void StoreyPicker::showSlice() {
    const std::optional<float> slice = document_->workspace().state().slice;
    const auto storey = std::ranges::find(storeys_, slice, &StoreyPlan::slice);
    setCurrentIndex(
        storeys_.empty() || (slice && storey == storeys_.end()) ? -1 : static_cast<int>(storeys_.end() - storey));
}

void StoreyPicker::initStyleOption(QStyleOptionComboBox* option) const {
    QComboBox::initStyleOption(option);
    option->currentText = option->currentText.section(',', 0, 0);
}

} // namespace sightline
