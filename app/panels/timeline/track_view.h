#pragma once

#include "panels/timeline/track_painter.h"

#include <QPixmap>
#include <QWidget>

class QScrollBar;

namespace sightline {

class Replay;

/// The timeline's lanes. Drag to scrub, Shift and drag to mark a range, and turn the wheel to zoom. A click on a
/// graph's name enlarges it.
class TrackView final : public QWidget {
    Q_OBJECT

public:
    explicit TrackView(Replay& replay);

    [[nodiscard]] TrackLayout trackLayout() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] int tickUnder(QPointF position) const;
    void showTicks(double first, double count);
    void updateScrollBar();
    /// Makes a lane the current one, and scrolls to it.
    void chooseLane(int lane);
    /// Enlarges the current lane if it is a graph, or shrinks it again.
    void toggleGraph();

    Replay* replay_;
    QScrollBar* scrollBar_;
    std::vector<VolumeId> volumes_;
    std::set<int> enlarged_;
    int currentLane_ = TrackLayout::Ruler; ///< The ruler stands for none.
    const Take* shownTake_ = nullptr;      ///< This is never dereferenced. The zoom is reset when it changes.
    double firstTick_ = 0.0;
    std::optional<double> ticksShown_; ///< `std::nullopt` shows the whole take.
    std::optional<int> rangeStart_;
    bool isScrubbing_ = false;
    QPixmap tracks_;
    TrackLayout painted_;
};

} // namespace sightline
