#pragma once

#include <QRectF>

#include <algorithm>
#include <vector>

namespace sightline {

/// Keeps the labels of one picture from covering each other.
class LabelPlaces {
public:
    /// `wanted`, or the first free place above it. In a crowd it stays where it is, because it would stray too far.
    [[nodiscard]] QRectF take(const QRectF& wanted) {
        constexpr int mostMoves = 3;
        constexpr std::size_t mostKept = 200;
        QRectF place = wanted;
        for (int move = 0; move <= mostMoves && taken_.size() < mostKept; ++move) {
            const auto under =
                std::ranges::find_if(taken_, [&](const QRectF& other) { return other.intersects(place); });
            if (under == taken_.end()) {
                return taken_.emplace_back(place);
            }
            place.moveBottom(under->top() - 1.0);
        }
        return wanted;
    }

private:
    std::vector<QRectF> taken_;
};

} // namespace sightline
