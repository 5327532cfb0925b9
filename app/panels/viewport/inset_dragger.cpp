#include "panels/viewport/inset_dragger.h"

#include <QSettings>

namespace sightline {

InsetDragger::InsetDragger()
    : place_(saturate(QSettings().value("inset/x", 1.0f).toFloat()),
             saturate(QSettings().value("inset/y", 1.0f).toFloat())) {}

void InsetDragger::place(Picture& picture, QSize size) {
    areas_.clear();
    if (picture.insetsFillFrame || picture.insets.empty()) {
        return;
    }
    const auto areasAt = [&](const Vec2& at) {
        picture.insetPlace = at;
        return insetRects(picture, size);
    };
    const QPoint first = areasAt(Vec2::Zero()).front().topLeft();
    const QPoint travel = areasAt(Vec2::Ones()).front().topLeft() - first;
    travel_ = Eigen::Vector2i(travel.x(), travel.y()).cwiseMax(1).cast<float>();
    areas_ = areasAt(place_);
    picture.insetsCanClose = true;
}

InsetDragger::Part InsetDragger::partAt(const Vec2& point) const {
    const QPoint pixel = QPointF(point.x(), point.y()).toPoint();
    if (!areas_.empty() && insetCloseButton(areas_.back(), 1.0).contains(pixel)) {
        return Part::CloseButton;
    }
    return std::ranges::any_of(areas_, [&](const QRect& area) { return area.contains(pixel); }) ? Part::Body
                                                                                                : Part::None;
}

void InsetDragger::drag(const Vec2& pixels) {
    place_ = (place_ + pixels.cwiseQuotient(travel_)).cwiseMax(0.0f).cwiseMin(1.0f);
}

void InsetDragger::endDrag() {
    isDragging_ = false;
    QSettings().setValue("inset/x", place_.x());
    QSettings().setValue("inset/y", place_.y());
}

void InsetDragger::moveToNextCorner() {
    place_ = Vec2(1.0f - std::round(place_.y()), std::round(place_.x()));
    endDrag();
}

} // namespace sightline
