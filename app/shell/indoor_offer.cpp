#include "shell/indoor_offer.h"

#include "audit/roofed_floor.h"
#include "model/document.h"
#include "project/document/presets.h"
#include "project/properties/game_properties.h"
#include "widgets/actions.h"
#include "widgets/theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace sightline {
namespace {

/// A building's terraces and flat roof count as open floor, so this is well under half.
constexpr float enoughRoof = 0.33f;

bool usesCollision(const Project& project) {
    const Slot slot = slotOf(*schemaOf<ViewSettings>().find("camera.collision.mode"));
    return project.game.view.camera.collision.mode != CollisionMode::Off ||
           std::ranges::any_of(project.volumes, [&](const Volume& volume) {
               return findOverride(effectiveOverrides(project, volume), slot).has_value();
           });
}

} // namespace

IndoorOffer::IndoorOffer(Document& document)
    : document_(&document), action_(makeAction(this, "useIndoorCamera", tr("Use the &indoor camera"), {}, [this] {
          if (document_->edit(tr("use the indoor camera"), useIndoorCamera)) {
              document_->note(
                  tr("The camera is now nearer and wider, with calm collision. Its values are on the Camera tab."));
          }
      })) {
    setObjectName("indoorOffer");
    auto* label =
        new QLabel(tr("Much of this level is under a roof. The indoor camera stays in the room with the player."));
    label->setWordWrap(true);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* use = new QPushButton(action_->iconText());
    use->setObjectName("acceptIndoorOffer");
    use->setFocusPolicy(Qt::TabFocus);
    auto* close = new QToolButton;
    close->setIcon(iconNamed("close"));
    close->setToolTip(tr("Dismiss"));
    close->setAutoRaise(true);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 4, 4, 4);
    layout->addWidget(label, 1);
    layout->addWidget(use);
    layout->addWidget(close);

    connect(use, &QPushButton::clicked, action_, &QAction::trigger);
    connect(close, &QToolButton::clicked, this, [this] {
        isDismissed_ = true;
        hide();
    });
    // This follows the history and not every change, because showing the bar would resize the viewport during a drag.
    connect(&document.history(), &QUndoStack::indexChanged, this, &IndoorOffer::refresh);
    connect(&document, &Document::replaced, this, &IndoorOffer::refresh);
    refresh();
}

void IndoorOffer::refresh() {
    const Stage& stage = document_->stage();
    const auto& level = stage.level.level;
    const bool isNewLevel = level != measuredLevel_.lock() || !level;
    if (isNewLevel) {
        measuredLevel_ = level;
        isRoofed_ = isDismissed_ = false;
    }
    // The spawn point decides which floor can be reached.
    if (std::exchange(measuredSpawn_, stage.setup.spawn) != stage.setup.spawn || isNewLevel) {
        job_.cancel();
        if (level) {
            job_.start<float>(
                [scenario = document_->scenario()](const JobControl& control) {
                    return roofedFraction(*scenario, [&](float fraction) { return control.reportProgress(fraction); });
                },
                [this](const Result<float>& fraction) {
                    isRoofed_ = fraction.value_or(0.0f) > enoughRoof;
                    refresh();
                });
        }
    }
    setHidden(!isRoofed_ || isDismissed_ || usesCollision(document_->project()));
}

} // namespace sightline
