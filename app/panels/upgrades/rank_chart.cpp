#include "panels/upgrades/rank_chart.h"

#include "model/qt_text.h"

#include <QPainter>

namespace sightline {

void RankChart::paintEvent(QPaintEvent* /*event*/) {
    double tallest = 1e-9;
    for (const double value : gains_.figures) {
        tallest = std::max(tallest, std::isfinite(value) ? std::abs(value) : 0.0);
    }
    QPainter painter(this);
    const int line = fontMetrics().height();
    const double step = width() / std::max(static_cast<double>(gains_.figures.size()), 1.0);
    for (std::size_t rank = 0; rank < gains_.figures.size(); ++rank) {
        const double value = gains_.figures[rank];
        const double tall = std::isfinite(value) ? std::abs(value) / tallest * (height() - 2 * line - 4) : 0.0;
        const QRectF column(step * static_cast<double>(rank), height() - line - tall, step, tall);
        const bool isWasted = std::ranges::count(gains_.wastedRanks, static_cast<int>(rank)) > 0;
        const QColor colour(isWasted ? 0xff8a7a : 0x56b4e9);
        painter.setPen(colour);
        painter.setBrush(isWasted ? QBrush() : QBrush(colour));
        painter.drawRect(column.adjusted(step * 0.2, 0, -step * 0.2, 0));
        if (const QString text = qText(formatFigure(value)); fontMetrics().horizontalAdvance(text) < step) {
            painter.setPen(palette().text().color());
            painter.drawText(QRectF(column.left(), column.top() - line, step, line), Qt::AlignCenter, text);
            painter.drawText(QRectF(column.left(), column.bottom(), step, line), Qt::AlignCenter,
                             step > 50 ? tr("Rank %1").arg(rank) : QString::number(rank));
        }
    }
}

} // namespace sightline
