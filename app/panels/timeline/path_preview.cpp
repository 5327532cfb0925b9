#include "panels/timeline/path_preview.h"

#include "simulation/replay/log_fit.h"
#include "widgets/theme.h"

#include <QPainter>

namespace sightline {
namespace {

/// Higher floors are lighter, and what reaches up to `from` is lightest.
QRgb planColour(const CollisionScene& scene, const Vec3& from, float bottom) {
    const auto hit = scene.castRay({from, up(-1.0f), 1e6f});
    if (!hit) {
        return 0x14161a;
    }
    const auto meetsBackFace = [&](const Vec3& direction) {
        return scene.castRay({from, direction, 1e6f}).value_or(Hit()).backFace;
    };
    const bool isInSolid = meetsBackFace(up(1.0f)) && meetsBackFace(Vec3::UnitX());
    const float lightness = isInSolid ? 1.0f : linearStep(bottom, from.y(), hit->point.y());
    const auto grey = static_cast<int>(mix(40.0f, 150.0f, lightness) * mix(0.75f, 1.0f, std::abs(hit->normal.y())));
    return qRgb(grey, grey + 3, grey + 9);
}

QPen pathPen(bool isNearFloor) {
    return isNearFloor ? QPen(QColor(0x5ad7ff), 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin)
                       : QPen(QColor(0xff8a50), 2.5, Qt::DotLine);
}

} // namespace

PathPreview::PathPreview(Stage stage) : stage_(std::move(stage)) {
    setObjectName("pathPreview");
    setMinimumSize(380, 340);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFont(smallerFont(font()));
}

void PathPreview::setPath(const PlayerPath& path) {
    constexpr std::size_t maxPoints = 3000;
    points_.clear();
    for (std::size_t index = 0; index < path.size(); index += path.size() / maxPoints + 1) {
        points_.push_back({path[index].feet, isNearFloor(stage_, path[index].feet)});
    }
    plan_ = {};
    update();
}

void PathPreview::drawPlan() {
    Box3 shown;
    for (const Point& point : points_) {
        shown.extend(point.feet);
    }
    // Rays start just over the path, so that a roof does not hide it. A path that misses the level is shown beside it.
    const bool isInLevel = 2 * std::ranges::count(points_, true, &Point::isNearFloor) > std::ssize(points_);
    const Box3 level = stage_.bounds();
    const float top = isInLevel ? shown.max().y() + 1.2f : level.max().y() + 1.0f;
    const float bottom = isInLevel ? shown.min().y() - 2.0f : level.min().y() - 1.0f;
    if (!isInLevel) {
        shown.extend(level);
    }
    const double metresPerPixel =
        std::max((1.25 * shown.sizes().x() + 12.0) / width(), (1.25 * shown.sizes().z() + 12.0) / height());
    area_.setSize(QSizeF(size()) * metresPerPixel);
    area_.moveCenter({shown.center().x(), shown.center().z()});
    plan_ = QImage(size(), QImage::Format_RGB32);
    for (int row = 0; row < height(); ++row) {
        for (int column = 0; column < width(); ++column) {
            const QPointF place = area_.topLeft() + QPointF(column + 0.5, row + 0.5) * metresPerPixel;
            plan_.setPixel(column, row,
                           planColour(*stage_.scene,
                                      Vec3(static_cast<float>(place.x()), top, static_cast<float>(place.y())), bottom));
        }
    }
}

void PathPreview::drawLegend(QPainter& painter, double pixelsPerMetre) const {
    const int line = fontMetrics().height() + 8;
    painter.fillRect(0, height() - line, width(), line, QColor(0, 0, 0, 170));
    int x = 8;
    const auto add = [&](const QPen& pen, int length, const QString& text) {
        painter.setPen(pen);
        painter.drawLine(x, height() - line / 2, x + length, height() - line / 2);
        painter.setPen(Qt::white);
        painter.drawText(QRect(x + length + 6, height() - line, width(), line), Qt::AlignVCenter, text);
        x += length + fontMetrics().horizontalAdvance(text) + 20;
    };
    add(pathPen(true), 20, tr("On a floor"));
    add(pathPen(false), 20, tr("No floor near"));
    const double metres = std::pow(10.0, std::floor(std::log10(110.0 / pixelsPerMetre)));
    add(QPen(Qt::white), static_cast<int>(metres * pixelsPerMetre), tr("%L1 m").arg(metres));
}

void PathPreview::paintEvent(QPaintEvent* /*event*/) {
    if (plan_.size() != size()) {
        drawPlan();
    }
    QPainter painter(this);
    painter.drawImage(0, 0, plan_);
    painter.setRenderHint(QPainter::Antialiasing);
    const double pixelsPerMetre = width() / area_.width();
    const auto onScreen = [&](const Point& point) {
        return (QPointF(point.feet.x(), point.feet.z()) - area_.topLeft()) * pixelsPerMetre;
    };
    QPolygonF run;
    for (std::size_t index = 0; index < points_.size(); ++index) {
        run << onScreen(points_[index]);
        if (index + 1 == points_.size() || points_[index + 1].isNearFloor != points_[index].isNearFloor) {
            painter.setPen(pathPen(points_[index].isNearFloor));
            painter.drawPolyline(run);
            run = {run.back()};
        }
    }
    if (!points_.empty()) {
        painter.setPen(Qt::white);
        painter.setBrush(Qt::white);
        painter.drawEllipse(onScreen(points_.front()), 3.5, 3.5);
        painter.drawText(onScreen(points_.front()) + QPointF(7, -6), tr("Start"));
    }
    drawLegend(painter, pixelsPerMetre);
}

} // namespace sightline
