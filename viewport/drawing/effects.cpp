#include "viewport/drawing/effects.h"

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

struct PassDescription {
    Pass pass = Pass::Plain;
    QByteArray defines{};
    QDepthTest::DepthFunction depth = QDepthTest::Less;
};

QByteArray shaderText(const QString& name) {
    QFile file(":/shaders/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Compiles each variant as its own shader, because a software renderer runs both sides of a branch.
QRenderPass* makePass(const QString& surfaceShader, const PassDescription& description, int shadowTaps) {
    const QString shader = description.pass == Pass::Shadow ? "shadow" : surfaceShader;
    QByteArray header = "#version 330 core\n#define SHADOW_TAPS " + QByteArray::number(shadowTaps) + "\n";
    for (const QByteArray& define : description.defines.simplified().split(' ')) {
        if (!define.isEmpty()) {
            header += "#define " + define + "\n";
        }
    }
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(header + shaderText("sky.glsl") + shaderText(shader + ".vert"));
    program->setFragmentShaderCode(header + shaderText("sky.glsl") + shaderText("cutout.glsl") +
                                   (header.contains("CUT\n") ? shaderText("cutout_subjects.glsl") : "") +
                                   shaderText(shader + ".frag"));

    auto* pass = new QRenderPass;
    pass->setShaderProgram(program);
    pass->addFilterKey(makePassKey(description.pass));
    auto* depth = new QDepthTest;
    depth->setDepthFunction(description.depth);
    pass->addRenderState(depth);
    auto* bothSides = new QCullFace;
    bothSides->setMode(QCullFace::NoCulling);
    pass->addRenderState(bothSides);
    if (description.pass == Pass::Overlay || description.pass == Pass::OverlayHidden) {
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

QEffect* makeEffect(Qt3DCore::QNode* root, const QString& shader, const std::vector<PassDescription>& descriptions) {
    auto* effect = new QEffect;
    int quality = 0;
    for (const int shadowTaps : {0, 1, 4}) {
        auto* technique = new QTechnique;
        // Without this filter, Qt 3D silently draws nothing.
        technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
        technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
        technique->graphicsApiFilter()->setMajorVersion(3);
        technique->graphicsApiFilter()->setMinorVersion(3);
        technique->addFilterKey(makeQualityKey(quality++));
        for (const PassDescription& description : descriptions) {
            technique->addRenderPass(makePass(
                shader, description,
                shader == "surface" && description.pass != Pass::Shadow && description.pass != Pass::Mask ? shadowTaps
                                                                                                          : 0));
        }
        effect->addTechnique(technique);
    }
    effect->setParent(root);
    return effect;
}

SceneryEffect makeSceneryEffect(Qt3DCore::QNode* root, const QByteArray& surfaceDefines) {
    const auto makeVariant = [&](const QByteArray& cut) {
        return makeEffect(root, "surface",
                          {{Pass::Shadow, surfaceDefines.contains("ALPHA") ? "ALPHA" : ""},
                           {Pass::Plain, surfaceDefines},
                           {Pass::Sliced, surfaceDefines + " SLICE"},
                           {Pass::Cut, surfaceDefines + cut},
                           {Pass::UsualCut, cut.isEmpty() ? surfaceDefines : surfaceDefines + cut + " CUT_USUAL"},
                           {Pass::ShowMask, surfaceDefines + " SHOW_MASK"},
                           {Pass::Mask, surfaceDefines + cut + " MASK"}});
    };
    return {makeVariant(""), makeVariant(" CUT")};
}

} // namespace

QFilterKey* makePassKey(Pass pass) {
    auto* key = new QFilterKey;
    key->setName("pass");
    key->setValue(static_cast<int>(pass));
    return key;
}

QFilterKey* makeQualityKey(int quality) {
    auto* key = new QFilterKey;
    key->setName("quality");
    key->setValue(quality);
    return key;
}

Effects::Effects(Qt3DCore::QNode* root)
    : sky(makeEffect(root, "sky", {{Pass::Sky, "", QDepthTest::Always}})), gridded(makeSceneryEffect(root, "GRID")),
      textured(makeSceneryEffect(root, "TEXTURE")), alphaMasked(makeSceneryEffect(root, "TEXTURE ALPHA")),
      cap(makeEffect(root, "surface", {{Pass::Cut, "CAP"}, {Pass::UsualCut, "CAP"}})),
      actor(makeEffect(root, "surface",
                       {{Pass::Plain, "FIGURE"},
                        {Pass::Sliced, "FIGURE SLICE"},
                        {Pass::Cut, "FIGURE CUT"},
                        {Pass::UsualCut, "FIGURE CUT"},
                        {Pass::ShowMask, "FIGURE"},
                        {Pass::Mask, "FIGURE CUT MASK"}})),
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
