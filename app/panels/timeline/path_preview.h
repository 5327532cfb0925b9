#pragma once

#include "project/takes/player_path.h"
#include "simulation/stage/stage.h"

#include <QImage>
#include <QWidget>

namespace sightline {

/// Shows a path on a plan of the level, and marks the parts of it that have no floor under them.
class PathPreview final : public QWidget {
public:
    explicit PathPreview(Stage stage);

    void setPath(const PlayerPath& path);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Point {
        Vec3 feet;
        bool isNearFloor = false;
    };

    void drawPlan();
    void drawLegend(QPainter& painter, double pixelsPerMetre) const;

    Stage stage_;
    std::vector<Point> points_;
    QRectF area_; ///< The part of the world that is shown, in x and z.
    QImage plan_;
};

} // namespace sightline
