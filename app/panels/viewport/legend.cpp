#include "panels/viewport/legend.h"

#include "model/qt_text.h"
#include "panels/viewport/edit_overlay.h"
#include "panels/viewport/game_overlay.h"
#include "simulation/explain/explain_shot.h"
#include "widgets/theme.h"

#include <QPainter>

#include <numeric>

namespace sightline {

Legend::Legend() {
    showFor(false, false, false, false);
    setFont(smallerFont(font()));
    setFixedHeight(2 * fontMetrics().height() + 10);
}

void Legend::showFor(bool shots, bool path, bool pathA, bool feelers) {
    std::vector<Entry> entries;
    for (const TraceKind kind :
         {TraceKind::Ground, TraceKind::Direct, TraceKind::Forward, TraceKind::Elevation, TraceKind::Ramp}) {
        if (shots) {
            entries.push_back({qText(nameOf(kind)), penOf(kind)});
        }
    }
    if (pathA) {
        entries.push_back({tr("A"), pathPenA});
    }
    if (path) {
        entries.push_back({pathA ? tr("B") : tr("camera path"), pathPenB});
    }
    if (feelers) {
        entries.insert(entries.end(), {{tr("feeler"), clearFeelerPen}, {tr("blocked"), blockedFeelerPen}});
    }
    entries.insert(entries.end(), {{tr("walk"), walkCirclePen},
                                   {tr("run"), runCirclePen},
                                   {tr("blended"), blendedCirclePen},
                                   {tr("volume"), volumePen},
                                   {tr("blend shell"), blendShellPen},
                                   {tr("floor"), {{128, 144, 158, 255}, 8.0f}},
                                   {tr("wall"), {{196, 190, 177, 255}, 8.0f}},
                                   {tr("too steep"), {{186, 140, 106, 255}, 8.0f, 5.0f}}});
    if (std::exchange(entries_, entries).size() != entries.size()) {
        update();
    }
}

void Legend::setStatus(const QString& status) {
    if (std::exchange(status_, status) != status) {
        setToolTip(plainTooltip(status));
        update();
    }
}

void Legend::setExplanation(const QString& explanation) {
    if (std::exchange(explanation_, explanation) != explanation) {
        update();
    }
}

void Legend::paintEvent(QPaintEvent* /*event*/) {

    constexpr int margin = 8;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int line = height() / 2;
    const QString explanation = fontMetrics().elidedText(explanation_, Qt::ElideRight, width() * 3 / 4);
    const int taken = explanation.isEmpty() ? 0 : fontMetrics().horizontalAdvance(explanation) + 2 * margin;
    painter.drawText(QRect(margin, 1, width(), line), Qt::AlignVCenter,
                     fontMetrics().elidedText(status_, Qt::ElideRight, width() - 2 * margin - taken));
    painter.setPen(QColor(selectionColour[0], selectionColour[1], selectionColour[2]));
    painter.drawText(QRect(0, 1, width() - margin, line), Qt::AlignVCenter | Qt::AlignRight, explanation);

    const auto widthOf = [&](const Entry& entry, int sample) {
        return sample + painter.fontMetrics().horizontalAdvance(entry.name) + sample * 3 / 5;
    };
    const auto fits = [&](int sample) {
        return std::accumulate(entries_.begin(), entries_.end(), margin,
                               [&](int sum, const Entry& entry) { return sum + widthOf(entry, sample); }) <= width();
    };
    const int sample = fits(20) ? 20 : 13;
    for (int step = 0; step < 2 && !fits(sample); ++step) {
        painter.setFont(smallerFont(painter.font()));
    }
    int x = margin;
    for (const Entry& entry : entries_) {
        const auto& [name, pen] = entry;
        if (x + widthOf(entry, sample) - sample / 3 > width()) {
            break;
        }
        QPen stroke(QColor(pen.colour[0], pen.colour[1], pen.colour[2]), pen.width, Qt::SolidLine, Qt::FlatCap);
        if (pen.dash > 0.0f) {
            stroke.setDashPattern({0.6 * pen.dash / pen.width, 0.4 * pen.dash / pen.width});
        }
        painter.setPen(stroke);
        painter.drawLine(x, line * 3 / 2 - 1, x + sample, line * 3 / 2 - 1);
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(QRect(x + sample + sample / 5, line - 1, width(), line), Qt::AlignVCenter, name);
        x += widthOf(entry, sample);
    }
}

} // namespace sightline
