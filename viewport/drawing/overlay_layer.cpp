#include "viewport/drawing/overlay_layer.h"

#include "viewport/picture/label_layout.h"

#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QMaterial>

namespace sightline {
namespace {

/// The kinds of overlay shape. The values must match the constants in overlay.frag.
enum class OverlayShape : std::uint8_t { Line, Dot, Label, Solid, Hatched, Puff };

/// A vertex in screen space. The overlay is projected on the CPU, because OpenGL's core profile has no wide lines.
struct OverlayVertex {
    Vec3 position = Vec3::Zero(); ///< Pixels from the top left, then the depth in metres (0 is on top).
    std::array<float, 4> shape{}; ///< XY within the shape, its size, and its `OverlayShape`.
    float dash = 0.0f;
    float view = 0.0f; ///< The index of the view that shows it.
    Colour colour = white;
};

class OverlayMesher {
public:
    OverlayMesher(const View& view, QSize size, qreal pixelRatio)
        : pose_(view.pose), isOrthographic_(view.orthoHeight > 0.0f),
          size_(static_cast<float>(size.width()), static_cast<float>(size.height())),
          scale_(static_cast<float>(pixelRatio)), forward_(pose_.forward()) {
        const float focal =
            size_.y() / (isOrthographic_ ? view.orthoHeight : 2.0f * std::tan(radians(pose_.fov / 2.0f)));
        right_ = pose_.right() * focal;
        down_ = pose_.upward() * -focal;
    }

    template <class Item> void addAll(const std::vector<Item>& items) {
        for (const Item& item : items) {
            add(item);
        }
    }

    void add(const OverlayPuff& puff) {
        if (depthOf(puff.centre) < nearPlane) {
            return;
        }
        const Vec3 centre = toPixels(puff.centre);
        const float radius = toPixels(puff.centre + pose_.right() * puff.radius).x() - centre.x();
        const Vec3 across(radius, 0.0f, 0.0f);
        const Vec3 down(0.0f, radius, 0.0f);
        const float clear = puff.fadeDistance > 0.0f && !isOrthographic_
                                ? linearStep(0.35f, 1.0f, (puff.centre - pose_.eye).norm() / puff.fadeDistance)
                                : 1.0f;
        addQuad({centre - across - down, centre - across + down, centre + across + down, centre + across - down},
                -Vec2::Ones(), Vec2::Ones(),
                {.shape = packShape(OverlayShape::Puff, 0.0f), .colour = faded(puff.colour, clear)});
    }

    void add(const OverlayFill& fill) {
        FixedList<Vec3, 4> corners;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const Vec3& from = fill.corners[corner];
            const Vec3& to = fill.corners[(corner + 1) % 3];
            if (isInFront(from)) {
                corners.push(toPixels(from));
            }
            if (isInFront(from) != isInFront(to)) {
                corners.push(toPixels(nearPlaneCrossing(from, to)));
            }
        }
        for (std::size_t corner = 2; corner < corners.size(); ++corner) {
            for (const Vec3& position : {corners[0], corners[corner - 1], corners[corner]}) {
                vertices_.push_back(
                    {.position = position,
                     .shape = packShape(fill.hatched ? OverlayShape::Hatched : OverlayShape::Solid, 0.0f),
                     .dash = 10.0f * scale_,
                     .colour = fill.colour});
            }
        }
    }

    void add(const OverlayLine& line) {
        if (!isInFront(line.from) && !isInFront(line.to)) {
            return;
        }
        const Vec3 from =
            toPixels(isInFront(line.from) ? line.from : nearPlaneCrossing(line.from, line.to), line.pen.onTop);
        const Vec3 to = toPixels(isInFront(line.to) ? line.to : nearPlaneCrossing(line.from, line.to), line.pen.onTop);
        const Vec2 along = (to - from).head<2>();
        const float half = line.pen.width * scale_ / 2.0f;
        const float extent = half + 1.0f; // The extra pixel is for antialiasing.
        const Vec3 side = Vec3(-along.y(), along.x(), 0.0f).normalized() * extent;
        addQuad(
            {from - side, from + side, to + side, to - side}, {0.0f, -extent}, {along.norm(), extent},
            {.shape = packShape(OverlayShape::Line, half), .dash = line.pen.dash * scale_, .colour = line.pen.colour});
    }

    void add(const OverlayDot& dot) {
        if (isInFront(dot.position)) {
            const float half = dot.size * scale_ / 2.0f;
            const Vec2 extent = Vec2::Constant(half + 2.0f);
            const Vec2 centre = toPixels(dot.position).head<2>();
            addRectangle(centre - extent, centre + extent, -extent, extent,
                         {.shape = packShape(OverlayShape::Dot, half), .colour = dot.colour});
        }
    }

    void add(const OverlayLabel& label, const QRect& inAtlas) {
        if (isInFront(label.position)) {
            const Vec3 anchor = toPixels(label.position);
            QRectF rect(std::round(anchor.x() - static_cast<float>(inAtlas.width()) / 2.0f),
                        std::round(anchor.y() - static_cast<float>(inAtlas.height()) - 6.0f * scale_), inAtlas.width(),
                        inAtlas.height());
            if (rect.intersects(QRectF(0.0, 0.0, size_.x(), size_.y()))) {
                rect = labelLayout_.place(rect);
                addLabel(Eigen::Vector2d(rect.x(), rect.y()).cast<float>(), inAtlas, label.colour);
            }
        }
    }

    void addNote(int line, const QRect& inAtlas) {
        addLabel(Vec2(8.0f * scale_, 8.0f * scale_ + static_cast<float>(line * (inAtlas.height() + 1))).array().round(),
                 inAtlas, faded(white, 0.85f));
    }

    void addBackdrop() { addPanel(Vec2::Zero(), size_, {32, 35, 41, 255}); }

    void addInsetFrame(const QRect& inset, const QRect& caption) {
        const Vec2 low = toVec2(inset.topLeft()) - Vec2::Constant(2.0f * scale_);
        const Vec2 high = toVec2(inset.bottomRight()) + Vec2::Constant(2.0f * scale_ + 1.0f);
        addPanel(low, high, {24, 26, 31, 255});
        addLabel(low - Vec2(0.0f, static_cast<float>(caption.height()) + 2.0f), caption, white);
    }

    void addCloseButton(const QRect& button, const QRect& cross) {
        addLabel(toVec2(button.center() - QPoint(cross.width(), cross.height()) / 2), cross, white);
    }

    [[nodiscard]] const std::vector<OverlayVertex>& vertices() const { return vertices_; }

private:
    static constexpr float nearPlane = 0.15f;

    static Vec2 toVec2(QPoint point) { return {static_cast<float>(point.x()), static_cast<float>(point.y())}; }
    static std::array<float, 4> packShape(OverlayShape kind, float size) {
        return {0.0f, 0.0f, size, static_cast<float>(kind)};
    }

    [[nodiscard]] float depthOf(const Vec3& point) const { return (point - pose_.eye).dot(forward_); }
    [[nodiscard]] bool isInFront(const Vec3& point) const { return isOrthographic_ || depthOf(point) >= nearPlane; }

    [[nodiscard]] Vec3 nearPlaneCrossing(const Vec3& from, const Vec3& to) const {
        return mix(from, to, (nearPlane - depthOf(from)) / (depthOf(to) - depthOf(from)));
    }

    [[nodiscard]] Vec3 toPixels(const Vec3& point, bool onTop = false) const {
        const Vec3 offset = point - pose_.eye;
        const float depth = std::max(depthOf(point), nearPlane);
        const float divisor = isOrthographic_ ? 1.0f : depth;
        return {size_.x() / 2.0f + offset.dot(right_) / divisor, size_.y() / 2.0f + offset.dot(down_) / divisor,
                onTop ? 0.0f : depth};
    }

    void addQuad(const std::array<Vec3, 4>& corners, const Vec2& first, const Vec2& last, OverlayVertex vertex) {
        for (const std::size_t corner : {0U, 1U, 2U, 0U, 2U, 3U}) {
            vertex.position = corners[corner];
            vertex.shape[0] = corner < 2 ? first.x() : last.x();
            vertex.shape[1] = corner == 0 || corner == 3 ? first.y() : last.y();
            vertices_.push_back(vertex);
        }
    }

    void addRectangle(const Vec2& low, const Vec2& high, const Vec2& first, const Vec2& last,
                      const OverlayVertex& vertex) {
        addQuad({Vec3(low.x(), low.y(), 0.0f), Vec3(low.x(), high.y(), 0.0f), Vec3(high.x(), high.y(), 0.0f),
                 Vec3(high.x(), low.y(), 0.0f)},
                first, last, vertex);
    }

    /// A panel is drawn as a very wide line, so that it covers the lines and labels before it.
    void addPanel(const Vec2& low, const Vec2& high, Colour colour) {
        addRectangle(low, high, Vec2::Zero(), Vec2::Zero(),
                     {.shape = packShape(OverlayShape::Line, 1.0f), .colour = colour});
    }

    void addLabel(const Vec2& corner, const QRect& inAtlas, Colour colour) {
        const Vec2 size = toVec2({inAtlas.width(), inAtlas.height()});
        const Vec2 first = toVec2(inAtlas.topLeft());
        addRectangle(corner, corner + size, first, first + size,
                     {.shape = packShape(OverlayShape::Label, 0.0f), .colour = colour});
    }

    CameraPose pose_;
    bool isOrthographic_;
    Vec2 size_;
    float scale_;
    Vec3 forward_;
    Vec3 right_;
    Vec3 down_;
    std::vector<OverlayVertex> vertices_;
    LabelLayout labelLayout_;
};

Qt3DRender::QGeometryRenderer* addOverlayEntity(Qt3DCore::QEntity* root, Qt3DRender::QEffect* effect,
                                                Qt3DRender::QAbstractTexture* labels) {
    using Qt3DCore::QAttribute;
    const std::array<AttributeLayout, 4> layout{
        {{"vertexPosition", QAttribute::Float, 3, offsetof(OverlayVertex, position)},
         {"markShape", QAttribute::Float, 4, offsetof(OverlayVertex, shape)},
         {"markStyle", QAttribute::Float, 2, offsetof(OverlayVertex, dash)},
         {"markColour", QAttribute::UnsignedByte, 4, offsetof(OverlayVertex, colour)}}};
    Qt3DCore::QBuffer* buffer = makeBuffer({});
    buffer->setUsage(Qt3DCore::QBuffer::DynamicDraw);
    auto* renderer = makeRenderer(buffer, sizeof(OverlayVertex), layout);
    auto* entity = new Qt3DCore::QEntity;
    entity->addComponent(renderer);
    entity->addComponent(makeMaterial(effect, {{"labels", QVariant::fromValue(labels)}}));
    entity->setParent(root);
    return renderer;
}

void setOverlayVertices(Qt3DRender::QGeometryRenderer& renderer, std::span<const OverlayVertex> vertices) {
    // The buffer never shrinks and is never empty, because Qt 3D may draw it with a count from another frame.
    Qt3DCore::QBuffer& buffer = *renderer.geometry()->attributes().front()->buffer();
    QByteArray bytes = toBytes(vertices);
    const qsizetype capacity =
        std::max({buffer.data().size(), bytes.size(), static_cast<qsizetype>(3 * sizeof(OverlayVertex))});
    bytes.append(capacity - bytes.size(), '\0');
    buffer.setData(bytes);
    for (Qt3DCore::QAttribute* attribute : renderer.geometry()->attributes()) {
        attribute->setCount(static_cast<unsigned>(static_cast<std::size_t>(capacity) / sizeof(OverlayVertex)));
    }
}

std::vector<OverlayVertex> effectVertices(const Picture& picture, QSize size, qreal pixelRatio) {
    std::vector<OverlayVertex> vertices;
    const auto addView = [&](const View& view, QSize area, std::size_t index) {
        if (!view.effects || picture.renderMode != RenderMode::Lit) {
            return;
        }
        OverlayMesher mesher(view, area, pixelRatio * area.height() / size.height());
        mesher.addAll(view.effects->fills);
        mesher.addAll(view.effects->lines);
        mesher.addAll(view.effects->puffs);
        for (OverlayVertex vertex : mesher.vertices()) {
            vertex.view = static_cast<float>(index);
            vertices.push_back(vertex);
        }
    };
    if (!picture.insetsFillFrame) {
        addView(picture.main, size, 0);
    }
    const std::vector<QRect> areas = insetRects(picture, size);
    for (std::size_t index = 0; index < areas.size(); ++index) {
        addView(picture.insets[index].view, areas[index].size(), index + 1);
    }
    return vertices;
}

} // namespace

OverlayLayer::OverlayLayer(Qt3DCore::QEntity* root, const Effects& effects)
    : texture_(makeTexture(atlas_.image(), false)), overlay_(addOverlayEntity(root, effects.overlay(), texture_)),
      effects_(addOverlayEntity(root, effects.gameEffects(), texture_)) {}

void OverlayLayer::update(const Picture& picture, QSize size, qreal pixelRatio) {
    const Overlay& overlay = picture.overlay;
    std::vector<std::string> texts;
    texts.reserve(picture.insets.size() + overlay.labels.size());
    for (const Inset& inset : picture.insets) {
        texts.push_back(inset.caption);
    }
    for (const OverlayLabel& label : overlay.labels) {
        texts.push_back(label.text);
    }
    texts.insert(texts.end(), overlay.notes.begin(), overlay.notes.end());
    const std::string cross = "✕";
    texts.push_back(cross);
    if (atlas_.include(texts, pixelRatio)) {
        replaceImage(*texture_, atlas_.image());
    }

    OverlayMesher mesher(picture.main, size, pixelRatio);
    mesher.addAll(overlay.fills);
    mesher.addAll(overlay.lines);
    for (const OverlayLabel& label : overlay.labels) {
        mesher.add(label, atlas_.rectOf(label.text));
    }
    mesher.addAll(overlay.dots);
    for (int line = 0; const std::string& note : overlay.notes) {
        mesher.addNote(line++, atlas_.rectOf(note));
    }
    if (picture.insetsFillFrame) {
        mesher.addBackdrop();
    }
    const std::vector<QRect> areas = insetRects(picture, size);
    for (std::size_t index = 0; index < areas.size(); ++index) {
        mesher.addInsetFrame(areas[index], atlas_.rectOf(texts[index]));
    }
    if (picture.insetsCanClose && !areas.empty()) {
        mesher.addCloseButton(insetCloseButton(areas.back(), pixelRatio), atlas_.rectOf(cross));
    }
    setOverlayVertices(*overlay_, mesher.vertices());
    setOverlayVertices(*effects_, effectVertices(picture, size, pixelRatio));
}

} // namespace sightline
