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

constexpr int rulerHeight = 17;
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
    const QRectF lane = layout.lane(TrackLayout::Volumes).adjusted(0, 1, 0, -1);
    for (const WeightSpan& span : run.camera->weights) {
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
        if (const QRectF bounds = hill.boundingRect(); bounds.width() > 50 && bounds.height() > lane.height() / 2) {
            painter.setPen(Qt::white);
            painter.drawText(QRectF(bounds.left(), lane.top(), bounds.width(), lane.height()), Qt::AlignCenter,
                             volumeName(run, span.volume));
        }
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
    const QTransform fit = QTransform::fromTranslate(0, lane.center().y())
                               .scale(1, -lane.height() / std::max<double>(bounds.height(), graph.minRange))
                               .translate(0, -bounds.center().y());
    painter.setPen(QPen(qColour(pathPenA.colour), 1.0, Qt::DashLine));
    painter.drawPolyline(fit.map(lineA));
    painter.setPen(QPen(qColour(pathPenB.colour), 1.0));
    painter.drawPolyline(fit.map(line));
}

QString strongestVolume(const Run& run, int tick) {
    QString text;
    int highestWeight = 1;
    for (const WeightSpan& span : run.camera->weights) {
        if (const auto index = static_cast<std::size_t>(tick - span.firstTick);
            tick >= span.firstTick && index < span.weights.size() && span.weights[index] > highestWeight) {
            highestWeight = span.weights[index];
            text = QString("%1 %2%").arg(volumeName(run, span.volume), QString::number(qRound(highestWeight / 2.55)));
        }
    }
    return text;
}

} // namespace

int TrackLayout::lanes() { return FirstGraph + static_cast<int>(graphs().size()); }

QRect TrackLayout::lane(int index) const {
    constexpr int tallestStrip = 18;
    const int room = size.height() - rulerHeight;
    const int strip = std::min(room / (lanes() - 1), tallestStrip);
    const auto topOf = [&](int which) {
        if (which <= FirstGraph) {
            return which == Ruler ? 0 : rulerHeight + (which - State) * strip;
        }
        const int top = rulerHeight + (FirstGraph - State) * strip;
        return top + (size.height() - top) * (which - FirstGraph) / (lanes() - FirstGraph);
    };
    return {gutter, topOf(index), size.width() - gutter, topOf(index + 1) - topOf(index)};
}

double TrackLayout::tickToX(double tick) const {
    return gutter + 4 + (tick - firstTick) / (lastTick - firstTick) * std::max(size.width() - gutter - 12, 1);
}

double TrackLayout::xToTick(double x) const {
    return firstTick + (x - tickToX(firstTick)) / (tickToX(lastTick) - tickToX(firstTick)) * (lastTick - firstTick);
}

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
    for (int lane = 1; lane < TrackLayout::lanes(); lane += 2) {
        painter.fillRect(layout.lane(lane).adjusted(-TrackLayout::gutter, 0, 0, 0), QColor(255, 255, 255, 7));
    }
    painter.setClipRect(QRect({}, layout.size).adjusted(TrackLayout::gutter, 0, 0, 0));
    painter.setRenderHint(QPainter::Antialiasing);
    paintRuler(painter, layout, run);
    paintStates(painter, layout, run);
    paintEvents(painter, layout, run);
    paintWeights(painter, layout, run);
    int lane = TrackLayout::FirstGraph;
    for (const Graph& graph : graphs()) {
        paintGraph(painter, layout, layout.lane(lane++).adjusted(0, 2, 0, -2), graph, run, a);
    }
}

void paintGutter(QPainter& painter, const TrackLayout& layout, const Run& run, const Run* a, int tick) {
    int lane = 0;
    const auto write = [&](const QString& name, const QString& value, const QString& valueA = {}) {
        const QRect row = layout.lane(lane++);
        QRect cell(6, row.top(), TrackLayout::gutter - 10, row.height());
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
    write(QObject::tr("Volumes"), strongestVolume(run, tick));
    for (const Graph& graph : graphs()) {
        write(graph.name, qText(formatRounded(graph.valueAt(run, at), 1)) + graph.unit,
              a != nullptr ? qText(formatRounded(graph.valueAt(*a, at), 1)) : QString());
    }
}

} // namespace sightline
