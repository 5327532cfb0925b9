#include "drawing/effects.h"

#include <QFile>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>

namespace sightline {
namespace {

using namespace Qt3DRender;

struct PassRecipe {
    Pass pass = Pass::Plain;
    QByteArray defines{};
    QDepthTest::DepthFunction depth = QDepthTest::Less;
};

QByteArray shaderText(const QString& name) {
    QFile file(":/shaders/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Variants are compiled apart, because a software renderer pays for both sides of a branch.
QRenderPass* makePass(const QString& shader, const PassRecipe& recipe) {
    QByteArray header = "#version 330 core\n";
    for (const QByteArray& define : recipe.defines.simplified().split(' ')) {
        header += define.isEmpty() ? QByteArray() : "#define " + define + "\n";
    }
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(header + shaderText(shader + ".vert"));
    program->setFragmentShaderCode(header + shaderText("sky.glsl") + shaderText("cutout.glsl") +
                                   shaderText(shader + ".frag"));

    auto* pass = new QRenderPass;
    pass->setShaderProgram(program);
    pass->addFilterKey(makePassKey(recipe.pass));
    auto* depth = new QDepthTest;
    depth->setDepthFunction(recipe.depth);
    pass->addRenderState(depth);
    auto* bothSides = new QCullFace;
    bothSides->setMode(QCullFace::NoCulling);
    pass->addRenderState(bothSides);
    if (recipe.pass == Pass::Overlay || recipe.pass == Pass::OverlayHidden) {
        auto* blend = new QBlendEquationArguments;
        blend->setSourceRgb(QBlendEquationArguments::SourceAlpha);
        blend->setDestinationRgb(QBlendEquationArguments::OneMinusSourceAlpha);
        blend->setSourceAlpha(QBlendEquationArguments::Zero);
        blend->setDestinationAlpha(QBlendEquationArguments::One);
        pass->addRenderState(blend);
        pass->addRenderState(new QNoDepthMask);
    }
    return pass;
}

QEffect* makeEffect(Qt3DCore::QNode* root, const QString& shader, std::initializer_list<PassRecipe> recipes) {
    auto* technique = new QTechnique;
    // Without this filter nothing draws, and nothing is logged.
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    for (const PassRecipe& recipe : recipes) {
        technique->addRenderPass(makePass(shader, recipe));
    }
    auto* effect = new QEffect;
    effect->addTechnique(technique);
    effect->setParent(root);
    return effect;
}

QEffect* makeSurfaceEffect(Qt3DCore::QNode* root, const QByteArray& look, const QByteArray& cut) {
    return makeEffect(root, "surface",
                      {{Pass::Plain, look},
                       {Pass::Sliced, look + " SLICE"},
                       {Pass::Cut, look + cut},
                       {Pass::Mask, look + cut + " MASK"}});
}

} // namespace

QFilterKey* makePassKey(Pass pass) {
    auto* key = new QFilterKey;
    key->setName("pass");
    key->setValue(static_cast<int>(pass));
    return key;
}

Effects::Effects(Qt3DCore::QNode* root)
    : sky(makeEffect(root, "sky", {{Pass::Sky, "", QDepthTest::Always}})),
      gridded(makeSurfaceEffect(root, "GRID", " CUT")), textured(makeSurfaceEffect(root, "TEXTURE", " CUT")),
      figure(makeSurfaceEffect(root, "FIGURE", "")),
      overlay(makeEffect(
          root, "overlay",
          {{Pass::OverlayHidden, "HIDDEN", QDepthTest::Greater}, {Pass::Overlay, "", QDepthTest::LessOrEqual}})) {}

QMaterial* makeMaterial(QEffect* effect, std::initializer_list<std::pair<const char*, QVariant>> parameters) {
    auto* material = new QMaterial;
    material->setEffect(effect);
    for (const auto& [name, value] : parameters) {
        material->addParameter(new QParameter(name, value));
    }
    return material;
}

} // namespace sightline
