#include "panels/timeline/track_view.h"

#include "model/qt_text.h"
#include "model/replay.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace sightline {

TrackView::TrackView(Replay& replay) : replay_(&replay) {
    setObjectName("tracks");
    setAccessibleName(tr("Timeline"));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    QFont smaller = font();
    smaller.setPointSizeF(smaller.pointSizeF() * 0.88);
    setFont(smaller);
    setMinimumHeight(TrackLayout::lanes() * fontMetrics().height());
    connect(&replay, &Replay::runChanged, this, [this] {
        if (const Run* run = replay_->run();
            run == nullptr || std::exchange(shownTake_, run->take.get()) != run->take.get()) {
            firstTick_ = 0.0;
            ticksShown_.reset();
        }
        tracks_ = {};
        update();
    });
    connect(&replay, &Replay::moved, this, [this] {
        if (const TrackLayout now = trackLayout();
            ticksShown_ && (replay_->tick() < now.firstTick - 1 || replay_->tick() > now.lastTick + 1)) {
            showTicks(replay_->tick() - *ticksShown_ * 0.1, *ticksShown_);
        }
        update();
    });
}

TrackLayout TrackView::trackLayout() const {
    return {size(), firstTick_,
            firstTick_ + ticksShown_.value_or(replay_->run() != nullptr ? std::max(replay_->run()->ticks(), 1) : 1)};
}

void TrackView::showTicks(double first, double count) {
    constexpr double fewest = 20.0;
    const double all = replay_->run() != nullptr ? replay_->run()->ticks() : 0.0;
    count = std::max(count, fewest);
    ticksShown_ = count < all ? std::optional(count) : std::nullopt;
    firstTick_ = std::clamp(first, 0.0, std::max(all - count, 0.0));
    update();
}

int TrackView::tickUnder(QPointF position) const {
    return std::clamp(qRound(trackLayout().xToTick(position.x())), 0,
                      replay_->run() != nullptr ? replay_->run()->ticks() : 0);
}

void TrackView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Run* run = replay_->run();
    if (run == nullptr) {
        painter.fillRect(rect(), palette().base());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         replay_->isBusy() ? tr("Simulating…")
                                           : tr("Press F5 to play, or Explore to let a bot play. Each session is "
                                                "recorded here and replayed after every edit."));
        return;
    }
    const TrackLayout lanes = trackLayout();
    if (tracks_.isNull() || std::exchange(painted_, lanes) != lanes) {
        tracks_ = QPixmap(size() * devicePixelRatio());
        tracks_.setDevicePixelRatio(devicePixelRatio());
        tracks_.fill(palette().color(QPalette::Base));
        QPainter onTracks(&tracks_);
        onTracks.setFont(font());
        paintTracks(onTracks, lanes, *run, replay_->runA());
    }
    painter.drawPixmap(0, 0, tracks_);
    paintGutter(painter, lanes, *run, replay_->runA(), replay_->tick());
    painter.setClipRect(rect().adjusted(TrackLayout::gutter, 0, 0, 0));
    if (const auto& range = replay_->transport().range) {
        painter.fillRect(QRectF(QPointF(lanes.tickToX(range->from), 0), QPointF(lanes.tickToX(range->to), height())),
                         QColor(91, 155, 234, 45));
    }
    painter.fillRect(QRectF(lanes.tickToX(replay_->tick()) - 1, 0, 2, height()),
                     hasFocus() ? QColor(0x7db4ff) : QColor(0x5b9bea));
}

bool TrackView::event(QEvent* event) {
    if (const auto* help = dynamic_cast<QHelpEvent*>(event);
        help != nullptr && event->type() == QEvent::ToolTip && replay_->run() != nullptr) {
        const int tick = tickUnder(help->pos());
        const QString events = eventsNear(*replay_->run(), tick, tickUnder(help->pos() + QPoint(4, 0)) - tick);
        QToolTip::showText(
            help->globalPos(),
            plainTooltip(
                events.isEmpty()
                    ? tr("Drag to scrub. Shift and drag marks a range, and a double click clears it. The wheel zooms.\n"
                         "A filled dot is a shot that hit a target. Red marks are the worst moments for comfort.")
                    : events),
            this);
        return true;
    }
    return QWidget::event(event);
}

void TrackView::mousePressEvent(QMouseEvent* event) {
    rangeStart_ =
        event->modifiers().testFlag(Qt::ShiftModifier) ? std::optional(tickUnder(event->position())) : std::nullopt;
    mouseMoveEvent(event);
}

void TrackView::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        return;
    }
    const int tick = tickUnder(event->position());
    replay_->change([&](Transport& transport) {
        transport.playing = false;
        if (rangeStart_) {
            transport.range =
                tick == *rangeStart_
                    ? std::nullopt
                    : std::optional(TickRange{std::min(tick, *rangeStart_), std::max(tick, *rangeStart_)});
        }
    });
    replay_->seek(tick);
}

void TrackView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    replay_->change([](Transport& transport) { transport.range.reset(); });
}

void TrackView::wheelEvent(QWheelEvent* event) {
    const TrackLayout now = trackLayout();
    const double count = now.lastTick - now.firstTick;
    const double notches = (event->angleDelta().y() + event->angleDelta().x()) / 120.0;
    if (event->modifiers().testFlag(Qt::ShiftModifier) || event->angleDelta().y() == 0) {
        showTicks(now.firstTick - notches * count / 8.0, count);
    } else {
        const double under = now.xToTick(event->position().x());
        const double zoom = std::pow(0.8, notches);
        showTicks(under - (under - now.firstTick) * zoom, count * zoom);
    }
}

void TrackView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        replay_->seek(replay_->tick() + (event->key() == Qt::Key_Left ? -1 : 1) *
                                            (event->modifiers().testFlag(Qt::ShiftModifier) ? ticksPerSecond : 1));
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace sightline
