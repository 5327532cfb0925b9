#include "drawing/figures.h"

#include "mesh/shapes.h"

#include <Qt3DCore/QTransform>
#include <Qt3DRender/QMaterial>

namespace sightline {
namespace {

/// A stripe that hugs the capsule's straight part.
void addStripe(Mesh& mesh, const Capsule& body, float from, float to, Colour colour) {
    const float low = body.radius;
    const float high = std::max(body.height - body.radius, low);
    const float radius = body.radius * 1.015f;
    mesh.append(
        lathe(std::array{Vec2(radius, mix(low, high, from)), Vec2(radius, mix(low, high, to) + 1e-3f)}, colour, 24));
}

Mesh figureMesh(FigureKind kind, const Capsule& body) {
    if (kind == FigureKind::Target) {
        Mesh mesh = capsuleMesh(body.radius, body.height, {214, 62, 56, 255});
        addStripe(mesh, body, 0.15f, 0.35f, white);
        addStripe(mesh, body, 0.65f, 0.85f, white);
        return mesh;
    }
    constexpr Colour dark{38, 44, 58, 255};
    const float size = body.radius;
    const float eyes = body.height - size * 1.1f;
    const float waist = body.height * 0.5f;
    Mesh mesh = capsuleMesh(size, body.height, {255, 168, 46, 255});
    addStripe(mesh, body, 0.32f, 0.42f, dark);
    addBox(mesh,
           {Vec3(-0.62f * size, eyes - 0.2f * size, -1.05f * size), Vec3(0.62f * size, eyes + 0.25f * size, 0.0f)},
           dark);
    addBox(mesh, {Vec3(-0.5f * size, waist, 0.0f), Vec3(0.5f * size, waist + 1.2f * size, 1.04f * size)},
           {40, 120, 190, 255});
    return mesh;
}

} // namespace

Figures::Drawn Figures::build(const Figure& figure) const {
    Drawn drawn{figure, new Qt3DCore::QEntity, new Qt3DCore::QTransform, new Qt3DRender::QParameter("flash", 0.0f),
                new Qt3DRender::QParameter("hiddenIn", 0)};
    auto* material = makeMaterial(effect_, {{"baseColour", QVector3D(1.0f, 1.0f, 1.0f)},
                                            {"closed", 0.0f},
                                            {"isPlayer", figure.kind == FigureKind::Player ? 1.0f : 0.0f}});
    material->addParameter(drawn.flash);
    material->addParameter(drawn.hidden);
    drawn.entity->addComponent(makeMeshRenderer(figureMesh(figure.kind, figure.body)));
    drawn.entity->addComponent(material);
    drawn.entity->addComponent(drawn.transform);
    drawn.entity->setParent(root_);
    return drawn;
}

void Figures::update(std::span<const Figure> figures) {
    for (; drawn_.size() > figures.size(); drawn_.pop_back()) {
        delete drawn_.back().entity;
    }
    drawn_.resize(figures.size());
    for (std::size_t index = 0; index < figures.size(); ++index) {
        const Figure& figure = figures[index];
        Drawn& drawn = drawn_[index];
        if (drawn.entity == nullptr || drawn.figure.kind != figure.kind ||
            drawn.figure.body.radius != figure.body.radius || drawn.figure.body.height != figure.body.height) {
            delete drawn.entity;
            drawn = build(figure);
        }
        drawn.transform->setTranslation(toQt(figure.body.feet + up(figure.fall * figure.body.radius)));
        drawn.transform->setRotation(QQuaternion::fromEulerAngles(90.0f * figure.fall, -figure.yaw, 0.0f));
        drawn.flash->setValue(figure.flash);
        drawn.hidden->setValue(figure.hiddenIn);
    }
}

} // namespace sightline
