#pragma once

#include "viewport/picture/picture.h"

namespace sightline {

/// Lets the user drag the insets around the viewport, and remembers where they were left.
class InsetDragger {
public:
    enum class Part : std::uint8_t { None, Body, CloseButton };

    InsetDragger();

    /// Moves a picture's insets to their place, in a view of this size.
    void place(Picture& picture, QSize size);
    [[nodiscard]] Part partAt(const Vec2& point) const;

    [[nodiscard]] bool isDragging() const { return isDragging_; }
    void startDrag() { isDragging_ = true; }
    void drag(const Vec2& pixels);
    void endDrag();
    void moveToNextCorner();

private:
    Vec2 place_;
    Vec2 travel_ = Vec2::Ones(); ///< The pixels between the two farthest places.
    std::vector<QRect> areas_;
    bool isDragging_ = false;
};

} // namespace sightline
