#include "viewport/picture/picture.h"

namespace sightline {

std::vector<QRect> insetRects(const Picture& picture, QSize size) {
    const auto count = static_cast<int>(picture.insets.size());
    const int margin = std::max(size.height() / 50, 6);
    const int caption = picture.insetsFillFrame || picture.insetsInColumn ? std::max(size.height() / 18, 24) : 0;
    const auto widthWith = [&](int columns) {
        const int rows = (count + columns - 1) / columns;
        return std::min((size.width() - margin) / columns - margin,
                        ((size.height() - margin) / rows - margin - caption) * 16 / 9);
    };
    int columns = picture.insetsInColumn && !picture.insetsFillFrame ? 1 : std::max(count, 1);
    if (picture.insetsFillFrame) {
        for (int fewer = count - 1; fewer >= 1; --fewer) {
            if (widthWith(fewer) > widthWith(columns)) {
                columns = fewer;
            }
        }
    }
    const int width =
        std::max(picture.insetsFillFrame
                     ? widthWith(columns)
                     : std::min({size.width() * (count > 1 || picture.insetsInColumn ? 28 : 34) / 100,
                                 size.height() * 8 / 10, picture.insetsInColumn ? widthWith(1) : size.width()}),
                 16);
    const QSize cell(width + margin, width * 9 / 16 + margin + caption);
    const QSize spare = size - QSize(cell.width() * columns, cell.height() * ((count + columns - 1) / columns));
    const auto placed = [&](int from, int to, float fraction) {
        return from + static_cast<int>(static_cast<float>(to - from) * fraction);
    };
    const int headroom = std::max(size.height() / 18, 24) + margin;
    const QPoint first = picture.insetsFillFrame
                             ? QPoint((spare.width() + margin) / 2, (spare.height() + margin) / 2 + caption)
                             : QPoint(placed(margin, spare.width(), picture.insetPlace.x()),
                                      placed(headroom, spare.height() + caption, picture.insetPlace.y()));
    std::vector<QRect> areas;
    areas.reserve(picture.insets.size());
    for (int index = 0; index < count; ++index) {
        areas.emplace_back(first + QPoint(index % columns * cell.width(), index / columns * cell.height()),
                           QSize(width, width * 9 / 16));
    }
    return areas;
}

QRect insetCloseButton(const QRect& inset, qreal pixelRatio) {
    const int side = qRound(22.0 * pixelRatio);
    return {inset.right() + 1 - side, inset.top() - side - qRound(2.0 * pixelRatio), side, side};
}

float backFaceLimit(const View& view, const Stage& stage) {
    constexpr float beyondAnyLevel = 1e9f;
    if (stage.drawsBackFaces || view.layer == ViewLayer::Editor) {
        return beyondAnyLevel;
    }
    return view.cutout ? view.cutout->kneeLine : -beyondAnyLevel;
}

View gameView(const CharacterSettings& character, const CameraRig& rig, const CameraView& camera) {
    return {camera.pose, cutoutOf(rig, camera, character.bodyAt(camera.player))};
}

View gameView(const CharacterSettings& character, const CameraRig& rig) {
    return gameView(character, rig, rig.camera.view);
}

} // namespace sightline
