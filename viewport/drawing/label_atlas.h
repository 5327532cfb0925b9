#pragma once

#include <QImage>
#include <QRect>

#include <map>
#include <span>
#include <string>

namespace sightline {

/// Texts painted once into one image, for the overlay to show as quads.
class LabelAtlas {
public:
    LabelAtlas();

    /// Makes sure that the texts are in the image, and returns whether it changed. Texts that do not fit are left out.
    bool include(std::span<const std::string> texts, qreal pixelRatio);

    /// In the image's pixels. Empty for a text that is not there.
    [[nodiscard]] QRect placeOf(const std::string& text) const;
    [[nodiscard]] const QImage& image() const { return image_; }

private:
    void clear();
    bool add(const std::string& text);

    QImage image_;
    std::map<std::string, QRect> places_;
    QPoint next_;
    qreal pixelRatio_ = 1.0;
};

} // namespace sightline
