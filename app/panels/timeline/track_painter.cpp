#include "panels/timeline/track_painter.h"

#include "base/text/numbers.h"
#include "model/qt_text.h"
#include "project/document/presets.h"
#include "simulation/explain/explain_shot.h"
#include "simulation/replay/graphs.h"
#include "widgets/pens.h"

#include <QObject>
#include <QPainter>

namespace sightline {
namespace {

constexpr int rulerHeight = TrackLayout::rulerHeight;
const QColor laneInk(0x9aa1ad);

QColor qColour(Colour colour) { return {colour[0], colour[1], colour[2], colour[3]}; }

QString volumeName(const Run& run, VolumeId id) { return qText(nameOfVolume(run.scenario->project, id)); }

/// Visits the range of ticks in each column of pixels, or each tick if ticks are more than a pixel apart.
template <class Visit> void forEachColumn(const TrackLayout& layout, int from, int to, const Visit& visit) {
    const int step = std::max(static_cast<int>(layout.xToTick(1.0) - layout.xToTick(0.0)), 1);
    const int last = std::min(to, static_cast<int>(layout.lastTick) + 1);
    for (int tick = std::max(from, static_cast<int>(layout.firstTick)); tick <= last; tick += step) {
        visit(layout.tickToX(tick), static_cast<std::size_t>(tick),
              static_cast<std::size_t>(std::min(tick + step - 1, last)));
    }
}

void paintRuler(QPainter& painter, const TrackLayout& layout, const Run& run) {
    const double wanted = (layout.xToTick(70.0) - layout.xToTick(0.0)) / ticksPerSecond;
    constexpr std::array steps{0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 30.0, 60.0, 300.0, 600.0, 3600.0};
    const double step = *std::find_if(steps.begin(), steps.end() - 1, [&](double each) { return each >= wanted; });
    for (auto mark = static_cast<int>(layout.firstTick / ticksPerSecond / step);
         mark * step * ticksPerSecond <= layout.lastTick; ++mark) {
        const double x = layout.tickToX(mark * step * ticksPerSecond);
        painter.setPen(QColor(255, 255, 255, 18));
        painter.drawLine(QPointF(x, 0), QPointF(x, layout.size.height()));
        painter.setPen(laneInk);
        painter.drawText(QRectF(x + 3, 0, 70, rulerHeight), Qt::AlignVCenter,
                         step >= 60 ? QString("%1 min").arg(mark * step / 60) : QString("%1 s").arg(mark * step));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xff8a7a));
    for (const ComfortKind& kind : comfortKinds) {
        if (const ComfortMetric& figure = run.comfort.*kind.figure; figure.value > 0.0f) {
            const double x = layout.tickToX(figure.worstTick);
            painter.drawPolygon(QPolygonF({{x - 4, rulerHeight - 7.0}, {x + 4, rulerHeight - 7.0}, {x, rulerHeight}}));
        }
    }
}

void paintStates(QPainter& painter, const TrackLayout& layout, const Run& run) {
    constexpr std::array<QRgb, 5> colours{0x46604a, 0x6fa8dc, 0xffd27a, 0xb9ecff, 0xc9a27e};
    const QRectF lane = layout.lane(TrackLayout::State).adjusted(0, 2, 0, -2);
    const std::vector<PlayerFrame>& frames = run.player->frames;
    for (std::size_t from = 0, to = 0; from < frames.size(); from = to) {
        while (to < frames.size() && frames[to].state == frames[from].state) {
            ++to;
        }
        const double left = layout.tickToX(static_cast<double>(from));
        const QRectF bar(left, lane.top(), std::max(layout.tickToX(static_cast<double>(to)) - left, 1.0),
                         lane.height());
        // The ground is a thin bar, so that the states differ by more than colour.
        painter.fillRect(frames[from].state == PlayerState::Ground ? bar.adjusted(0, lane.height() * 0.6, 0, 0) : bar,
                         QColor(colours[static_cast<std::size_t>(frames[from].state)]));
        if (const QString name = qText(nameOf(frames[from].state));
            frames[from].state != PlayerState::Ground &&
            bar.width() > painter.fontMetrics().horizontalAdvance(name) + 2) {
            painter.setPen(Qt::black);
            painter.drawText(bar.adjusted(0, -3, 0, 3), Qt::AlignCenter, name);
        }
    }
}

void paintEvents(QPainter& painter, const TrackLayout& layout, const Run& run) {
    const QRect lane = layout.lane(TrackLayout::Events);
    double clearFrom = lane.left();
    const std::vector<TimedEvent>& events = run.player->events;
    for (std::size_t index = 0; index < events.size(); ++index) {
        const TimedEvent& timed = events[index];
        // A throw comes with a drop event, whose label would cover the throw's.
        const bool isThrown = index + 1 < events.size() && events[index + 1].event.kind == EventKind::Throw &&
                              events[index + 1].tick == timed.tick;
        const double x = layout.tickToX(timed.tick);
        const bool matters = timed.event.kind >= EventKind::Hit;
        if (timed.event.kind == EventKind::Fire || isThrown || x < lane.left() || x > lane.right()) {
            continue;
        }
        painter.setPen(matters ? QColor(0xffd27a) : laneInk);
        painter.drawLine(QPointF(x, lane.top() + (matters && x >= clearFrom ? 1 : lane.height() - 2)),
                         QPointF(x, lane.bottom() + 1));
        if (matters && x >= clearFrom) {
            const QString name = qText(run.nameOf(timed.event));
            painter.drawText(QRectF(x + 3, lane.top(), 300, lane.height()), Qt::AlignVCenter, name);
            clearFrom = x + painter.fontMetrics().horizontalAdvance(name) + 10;
        }
    }
    painter.setPen(QColor(0x96ff96));
    double textEnd = std::numeric_limits<double>::lowest();
    for (const TakeSignal& signal : run.take->fired) {
        const double x = layout.tickToX(signal.tick + 1);
        painter.drawLine(QPointF(x, lane.top()), QPointF(x, lane.bottom() + 1));
        if (const QString name = qText(signal.name); x >= textEnd) { // A capture may have many in a row.
            painter.drawText(QRectF(x + 3, lane.top(), 300, lane.height()), Qt::AlignVCenter, name);
            textEnd = x + 6 + painter.fontMetrics().horizontalAdvance(name);
        }
    }
    const double y = layout.lane(TrackLayout::Shots).center().y() + 0.5;
    double lastX = -10.0;
    for (const ShotRecord& shot : run.player->shots) {
        if (const double x = layout.tickToX(shot.tick); (x >= lastX + 2.0 || shot.differs) && x < lane.right() + 5) {
            if (shot.differs) {
                painter.setPen(qColour(gameShotPen.colour));
                painter.drawText(QRectF(x - 8, y - 8, 16, 16), Qt::AlignCenter, "≠");
                continue;
            }
            const QColor colour = qColour(penOf(shot.result).colour);
            painter.setPen(colour);
            painter.setBrush(shot.hit && shot.hit->kind == ObjectKind::Target ? QBrush(colour) : QBrush());
            painter.drawEllipse(QPointF(x, y), 3.5, 3.5);
            lastX = x;
        }
    }
}

void paintWeights(QPainter& painter, const TrackLayout& layout, const Run& run) {
    for (const WeightSpan& span : run.camera->weights) {
        const int index = TrackLayout::FirstVolume +
                          static_cast<int>(std::ranges::find(layout.volumes, span.volume) - layout.volumes.begin());
        if (!layout.shows(index)) {
            continue;
        }
        const QRectF lane = layout.lane(index).adjusted(0, 1, 0, -1);
        QPolygonF hill;
        forEachColumn(layout, span.firstTick, span.firstTick + static_cast<int>(span.weights.size()) - 1,
                      [&](double x, std::size_t tick, std::size_t) {
                          hill << QPointF(x, lane.bottom() -
                                                 lane.height() *
                                                     span.weights[tick - static_cast<std::size_t>(span.firstTick)] /
                                                     255.0);
                      });
        if (hill.isEmpty()) {
            continue;
        }
        hill << QPointF(hill.back().x(), lane.bottom()) << QPointF(hill.front().x(), lane.bottom());
        painter.setPen(qColour(volumePen.colour));
        painter.setBrush(qColour(faded(volumePen.colour, 0.3f)));
        painter.drawPolygon(hill);
    }
}

/// Writes the scale left of the graph, with a line across the graph for each number.
void paintScale(QPainter& painter, const QRectF& lane, const GraphScale& scale) {
    const auto number = [](double value) { return qText(formatRounded(static_cast<float>(value), 2)); };
    const double line = painter.fontMetrics().height();
    const QRectF column(TrackLayout::namesWidth - 6, lane.top(), TrackLayout::gutter - TrackLayout::namesWidth + 4,
                        lane.height());
    painter.setPen(laneInk);
    if (lane.height() < 2 * line - 4) {
        painter.drawText(column.adjusted(-20, -4, 0, 4), Qt::AlignVCenter | Qt::AlignRight,
                         number(scale.low) + "…" + number(scale.high));
        return;
    }
    const int steps = qRound((scale.high - scale.low) / scale.step);
    const int stride = lane.height() / steps < 1.5 * line ? steps : 1;
    for (int step = 0; step <= steps; step += stride) {
        const double y = lane.bottom() - lane.height() * step / steps;
        const double top = std::clamp(y - line / 2, lane.top() - 2, lane.bottom() + 2 - line);
        painter.setPen(QColor(255, 255, 255, 18));
        painter.drawLine(QPointF(lane.left(), y), QPointF(lane.right(), y));
        painter.setPen(laneInk);
        painter.drawText(QRectF(column.left(), top, column.width(), line), Qt::AlignVCenter | Qt::AlignRight,
                         number(scale.low + step * scale.step));
    }
}

void paintGraph(QPainter& painter, const TrackLayout& layout, const QRectF& lane, const Graph& graph, const Run& run,
                const Run* a) {
    const auto lineOf = [&](const Run& each) {
        QPolygonF line;
        forEachColumn(layout, 0, each.ticks(), [&](double x, std::size_t first, std::size_t last) {
            float low = graph.valueAt(each, first);
            float high = low;
            for (std::size_t tick = first + 1; tick <= last; ++tick) {
                const float value = graph.valueAt(each, tick);
                low = std::min(low, value);
                high = std::max(high, value);
            }
            line << QPointF(x, low) << QPointF(x, high);
        });
        return line;
    };
    const QPolygonF lineA = a != nullptr ? lineOf(*a) : QPolygonF();
    const QPolygonF line = lineOf(run);
    const QRectF bounds = QPolygonF(line + lineA).boundingRect();
    const GraphScale scale = scaleFor(bounds.top(), bounds.bottom(), graph.minRange,
                                      std::max(static_cast<int>(lane.height()) / (2 * layout.lineHeight), 4));
    painter.setClipRect(layout.scrollingArea());
    paintScale(painter, lane, scale);
    painter.setClipRect(layout.scrollingArea().adjusted(TrackLayout::gutter, 0, 0, 0));
    const QTransform fit = QTransform::fromTranslate(0, lane.bottom())
                               .scale(1, -lane.height() / (scale.high - scale.low))
                               .translate(0, -scale.low);
    painter.setPen(QPen(qColour(pathPenA.colour), 1.0, Qt::DashLine));
    painter.drawPolyline(fit.map(lineA));
    painter.setPen(QPen(qColour(pathPenB.colour), 1.0));
    painter.drawPolyline(fit.map(line));
}

QString weightText(const Run& run, VolumeId volume, int tick) {
    for (const WeightSpan& span : run.camera->weights) {
        if (const auto index = static_cast<std::size_t>(tick - span.firstTick);
            span.volume == volume && tick >= span.firstTick && index < span.weights.size()) {
            return QString("%1%").arg(qRound(span.weights[index] / 2.55));
        }
    }
    return {};
}

} // namespace

QString eventsNear(const Run& run, int tick, int reach) {
    const std::vector<TimedEvent>& events = run.player->events;
    QStringList names;
    for (auto each = std::lower_bound(events.begin(), events.end(), tick - reach,
                                      [](const TimedEvent& timed, int from) { return timed.tick < from; });
         each != events.end() && each->tick <= tick + reach; ++each) {
        names << qText(run.nameOf(each->event));
    }
    for (const TakeSignal& signal : run.take->fired) {
        if (std::abs(signal.tick + 1 - tick) <= reach) {
            names << qText(signal.name);
        }
    }
    names.removeDuplicates();
    return names.join(", ");
}

void paintTracks(QPainter& painter, const TrackLayout& layout, const Run& run, const Run* a) {
    painter.setClipRect(layout.scrollingArea());
    for (int lane = 1; lane < layout.lanes(); lane += 2) {
        painter.fillRect(layout.lane(lane).adjusted(-TrackLayout::gutter, 0, 0, 0), QColor(255, 255, 255, 7));
    }
    painter.setClipRect(QRect({}, layout.size).adjusted(TrackLayout::gutter, 0, 0, 0));
    painter.setRenderHint(QPainter::Antialiasing);
    paintRuler(painter, layout, run);
    painter.setClipRect(layout.scrollingArea().adjusted(TrackLayout::gutter, 0, 0, 0));
    paintStates(painter, layout, run);
    paintEvents(painter, layout, run);
    paintWeights(painter, layout, run);
    int lane = layout.firstGraph();
    for (const Graph& graph : graphs()) {
        if (layout.shows(lane)) {
            paintGraph(painter, layout, layout.lane(lane).adjusted(0, 2, 0, -2), graph, run, a);
        }
        ++lane;
    }
}

void paintGutter(QPainter& painter, const TrackLayout& layout, const Run& run, const Run* a, int tick) {
    int lane = 0;
    const auto write = [&](const QString& name, const QString& value, const QString& valueA = {}) {
        painter.setClipRect(lane == TrackLayout::Ruler ? QRect({}, layout.size) : layout.scrollingArea());
        const QRect row = layout.lane(lane++);
        QRect cell(6, row.top(), TrackLayout::namesWidth - 12, std::min(row.height(), 2 * layout.lineHeight));
        painter.setPen(laneInk);
        painter.drawText(cell, Qt::AlignVCenter, name);
        cell.setLeft(cell.left() + painter.fontMetrics().horizontalAdvance(name) + 6);
        painter.setPen(Qt::white);
        painter.drawText(cell, Qt::AlignVCenter | Qt::AlignRight,
                         painter.fontMetrics().elidedText(value, Qt::ElideMiddle, cell.width()));
        painter.setPen(qColour(pathPenA.colour));
        painter.drawText(cell.adjusted(0, 0, -painter.fontMetrics().horizontalAdvance(value) - 6, 0),
                         Qt::AlignVCenter | Qt::AlignRight, valueA);
    };
    const auto at = static_cast<std::size_t>(std::min(tick, run.ticks()));
    const auto& shots = run.player->shots;
    const auto shot =
        std::find_if(shots.begin(), shots.end(), [&](const ShotRecord& each) { return each.tick == tick; });
    write(QObject::tr("Tick %1").arg(tick), QString("%1 s").arg(secondsAt(tick), 0, 'f', 2));
    write(QObject::tr("State"), qText(nameOf(run.player->frames[at].state)));
    write(QObject::tr("Events"), eventsNear(run, tick, 0));
    write(QObject::tr("Shots"), shot != shots.end() ? qText(nameOf(shot->result)) : QString());
    for (const VolumeId volume : layout.volumes) {
        if (!layout.shows(lane)) {
            ++lane;
            continue;
        }
        const QRect row = layout.lane(lane);
        write(painter.fontMetrics().elidedText(volumeName(run, volume), Qt::ElideMiddle, TrackLayout::namesWidth - 54),
              weightText(run, volume, tick));
        painter.fillRect(0, row.top() + 1, 3, row.height() - 2, qColour(volumePen.colour));
    }
    for (const Graph& graph : graphs()) {
        write(QString(layout.enlarged.contains(lane - layout.firstGraph()) ? "▾ " : "▸ ") + graph.name,
              qText(formatRounded(graph.valueAt(run, at), 1)) + graph.unit,
              a != nullptr ? qText(formatRounded(graph.valueAt(*a, at), 1)) : QString());
    }
}

} // namespace sightline
