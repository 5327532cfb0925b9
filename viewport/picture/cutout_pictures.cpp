#include "viewport/picture/cutout_pictures.h"

#include "base/text/numbers.h"

namespace sightline {
namespace {

Picture tiled(Picture picture, std::vector<Inset> tiles) {
    picture.insets = std::move(tiles);
    picture.insetsFillFrame = true;
    picture.overlay = {};
    return picture;
}

} // namespace

View withCutoutMode(View view, CutoutMode mode) {
    if (view.cutout) {
        view.cutout->settings.mode = mode;
    }
    return view;
}

Picture modeComparison(Picture picture, const CameraPose& springArm,
                       const std::function<float(const View&)>& visibility) {
    constexpr std::array names{"Off", "Depth fade", "Cone", "Cone and depth", "Full", "Spring arm, no cutout"};
    std::vector<Inset> tiles;
    const auto addTile = [&](const View& view) {
        tiles.push_back({view, std::string(names[tiles.size()]) + ": " + formatRounded(100.0f * visibility(view), 0) +
                                   "% visible"});
    };
    for (const CutoutMode mode : allCutoutModes) {
        addTile(withCutoutMode(picture.main, mode));
    }
    View pulledIn = withCutoutMode(picture.main, CutoutMode::Off);
    pulledIn.pose = springArm;
    pulledIn.cutout->eye = springArm.eye;
    addTile(pulledIn);
    return tiled(std::move(picture), std::move(tiles));
}

Picture maskComparison(Picture picture) {
    std::vector<Inset> tiles;
    for (const auto& [mask, name] : {std::pair(ShownMask::Cone, "Cone"),
                                     {ShownMask::Depth, "Depth"},
                                     {ShownMask::Noise, "Noise"},
                                     {ShownMask::Stump, "Stump"},
                                     {ShownMask::Product, "All four"}}) {
        tiles.push_back({withCutoutMode(picture.main, CutoutMode::Full), name});
        tiles.back().view.mask = mask;
    }
    tiles.push_back({picture.main, "Result"});
    return tiled(std::move(picture), std::move(tiles));
}

} // namespace sightline
