#include "panels/timeline/track_view.h"

#include "model/qt_text.h"
#include "model/replay.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace sightline {

TrackView::TrackView(Replay& replay) : replay_(&replay), scrollBar_(new QScrollBar(this)) {
    setObjectName("tracks");
    setAccessibleName(tr("Timeline"));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    QFont smaller = font();
    smaller.setPointSizeF(smaller.pointSizeF() * 0.88);
    setFont(smaller);
    setMinimumHeight(6 * fontMetrics().height());
    scrollBar_->setAccessibleName(tr("Lanes"));
    connect(scrollBar_, &QScrollBar::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&replay, &Replay::runChanged, this, [this] {
        if (const Run* run = replay_->run();
            run == nullptr || std::exchange(shownTake_, run->take.get()) != run->take.get()) {
            firstTick_ = 0.0;
            ticksShown_.reset();
        }
        volumes_ = replay_->run() != nullptr ? volumesInRun(*replay_->run()) : std::vector<VolumeId>();
        updateScrollBar();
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
    const int ticks = replay_->run() != nullptr ? std::max(replay_->run()->ticks(), 1) : 1;
    return {.size = size() - QSize(scrollBar_->isHidden() ? 0 : scrollBar_->width(), 0),
            .firstTick = firstTick_,
            .lastTick = firstTick_ + ticksShown_.value_or(ticks),
            .lineHeight = fontMetrics().height(),
            .scroll = scrollBar_->value(),
            .volumes = volumes_,
            .enlarged = enlarged_};
}

void TrackView::updateScrollBar() {
    const TrackLayout lanes = trackLayout();
    const int barWidth = scrollBar_->sizeHint().width();
    scrollBar_->setGeometry(width() - barWidth, 0, barWidth, height());
    scrollBar_->setRange(0, lanes.maxScroll());
    scrollBar_->setPageStep(lanes.scrollingArea().height());
    scrollBar_->setSingleStep(lanes.lineHeight + 1);
    scrollBar_->setHidden(replay_->run() == nullptr || lanes.maxScroll() == 0);
}

void TrackView::resizeEvent(QResizeEvent* /*event*/) { updateScrollBar(); }

void TrackView::chooseLane(int lane) {
    const TrackLayout lanes = trackLayout();
    currentLane_ = std::clamp<int>(lane, TrackLayout::State, lanes.lanes() - 1);
    const QRect row = lanes.lane(currentLane_);
    const QRect area = lanes.scrollingArea();
    scrollBar_->setValue(lanes.scroll + std::min(row.top() - area.top(), std::max(row.bottom() - area.bottom(), 0)));
    update();
}

void TrackView::toggleGraph() {
    const TrackLayout lanes = trackLayout();
    if (currentLane_ < lanes.firstGraph() || currentLane_ >= lanes.lanes()) {
        return;
    }
    if (const int graph = currentLane_ - lanes.firstGraph(); enlarged_.erase(graph) == 0) {
        enlarged_.insert(graph);
    }
    updateScrollBar();
    chooseLane(currentLane_);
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
    if (hasFocus() && currentLane_ != TrackLayout::Ruler) {
        const QRect row = lanes.lane(currentLane_);
        painter.fillRect(QRect(0, row.top(), TrackLayout::gutter, row.height()) & lanes.scrollingArea(),
                         QColor(91, 155, 234, 40));
    }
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
        if (help->x() < TrackLayout::gutter) {
            QToolTip::showText(help->globalPos(),
                               plainTooltip(tr("Click a graph's name to enlarge it, or choose it with Up and Down and "
                                               "press Enter. Here the wheel scrolls the lanes.")),
                               this);
            return true;
        }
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
    isScrubbing_ = event->position().x() >= TrackLayout::gutter;
    if (!isScrubbing_) {
        const TrackLayout lanes = trackLayout();
        if (const int lane = lanes.laneAt(event->pos().y());
            event->button() == Qt::LeftButton && lane != TrackLayout::Ruler && lane < lanes.lanes()) {
            chooseLane(lane);
            toggleGraph();
        }
        return;
    }
    rangeStart_ =
        event->modifiers().testFlag(Qt::ShiftModifier) ? std::optional(tickUnder(event->position())) : std::nullopt;
    mouseMoveEvent(event);
}

void TrackView::mouseMoveEvent(QMouseEvent* event) {
    if (!isScrubbing_ || !event->buttons().testFlag(Qt::LeftButton)) {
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

void TrackView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->position().x() >= TrackLayout::gutter) {
        replay_->change([](Transport& transport) { transport.range.reset(); });
    }
}

void TrackView::wheelEvent(QWheelEvent* event) {
    const TrackLayout now = trackLayout();
    const double count = now.lastTick - now.firstTick;
    const double notches = (event->angleDelta().y() + event->angleDelta().x()) / 120.0;
    if (event->position().x() < TrackLayout::gutter) {
        scrollBar_->setValue(scrollBar_->value() - qRound(notches * 2 * scrollBar_->singleStep()));
    } else if (event->modifiers().testFlag(Qt::ShiftModifier) || event->angleDelta().y() == 0) {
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
    } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        chooseLane(currentLane_ + (event->key() == Qt::Key_Up ? -1 : 1));
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        toggleGraph();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace sightline
