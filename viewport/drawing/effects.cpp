#include "viewport/drawing/effects.h"

#include <QFile>
#include <Qt3DRender/QBlendEquation>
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

QString shaderNameOf(Pass pass) {
    if (pass == Pass::Shadow) {
        return "shadow";
    }
    if (pass == Pass::Sky || pass == Pass::SkyBehind) {
        return "sky";
    }
    if (pass == Pass::Finish) {
        return "finish";
    }
    return pass >= Pass::Effects ? "overlay" : "surface";
}

QDepthTest::DepthFunction depthTestOf(Pass pass) {
    if (pass == Pass::Sky || pass == Pass::Finish) {
        return QDepthTest::Always;
    }
    if (pass == Pass::OverlayHidden) {
        return QDepthTest::Greater;
    }
    return pass == Pass::SkyBehind || pass >= Pass::Blended ? QDepthTest::LessOrEqual : QDepthTest::Less;
}

QByteArray shaderText(const QString& name) {
    QFile file(":/shaders/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Compiles each variant as its own shader, because a software renderer runs both sides of a branch.
QRenderPass* makePass(Pass kind, const QByteArray& defines, int quality) {
    const QString shader = shaderNameOf(kind);
    const bool hasQualities = kind == Pass::Finish || (shader == "surface" && kind != Pass::Mask);
    QByteArray header = "#version 330 core\n#extension GL_ARB_derivative_control : enable\n#define QUALITY " +
                        QByteArray::number(hasQualities ? quality : 0) + "\n";
    for (const QByteArray& define : defines.simplified().split(' ')) {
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
    pass->addFilterKey(makePassKey(kind));
    auto* depth = new QDepthTest;
    depth->setDepthFunction(depthTestOf(kind));
    pass->addRenderState(depth);
    auto* bothSides = new QCullFace;
    bothSides->setMode(QCullFace::NoCulling);
    pass->addRenderState(bothSides);
    if (kind >= Pass::Blended) {
        auto* blend = new QBlendEquationArguments;
        blend->setSourceRgb(QBlendEquationArguments::SourceAlpha);
        blend->setDestinationRgb(QBlendEquationArguments::OneMinusSourceAlpha);
        blend->setSourceAlpha(QBlendEquationArguments::Zero);
        blend->setDestinationAlpha(QBlendEquationArguments::One);
        pass->addRenderState(blend);
        pass->addRenderState(new QBlendEquation); // Without it, Qt 3D leaves blending on for the passes that follow.
        pass->addRenderState(new QNoDepthMask);
    }
    return pass;
}

QTechnique* makeTechnique(int quality) {
    auto* technique = new QTechnique;
    // Without this filter, Qt 3D silently draws nothing.
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    technique->addFilterKey(makeQualityKey(quality));
    return technique;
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

struct Effects::PassDescription {
    Pass pass = Pass::Plain;
    QByteArray defines{};
};

QEffect* Effects::findOrCreate(std::initializer_list<PassDescription> passes) const {
    QByteArray key;
    for (const auto& [pass, defines] : passes) {
        key += QByteArray::number(static_cast<int>(pass)) + defines + ",";
    }
    QEffect*& effect = made_[key];
    if (effect == nullptr) {
        effect = new QEffect;
        for (int quality = 0; quality < 3; ++quality) {
            QTechnique* technique = makeTechnique(quality);
            for (const auto& [pass, defines] : passes) {
                technique->addRenderPass(makePass(pass, defines, quality));
            }
            effect->addTechnique(technique);
        }
        effect->setParent(root_);
    }
    return effect;
}

QEffect* Effects::screen() const { return findOrCreate({{Pass::Sky}, {Pass::SkyBehind}, {Pass::Finish}}); }

QEffect* Effects::scenery(const SurfaceFeatures& features) const {
    const QByteArray alpha = features.alphaMasked ? " ALPHA" : "";
    const QByteArray surface = (features.textured ? "TEXTURE" : "GRID") + alpha + (features.glows ? " GLOW" : "") +
                               (features.glowsByTexture ? " GLOW_TEXTURE" : "");
    const QByteArray cut = features.cut ? " CUT" : "";
    if (features.blended) {
        return findOrCreate(
            {{Pass::Blended, surface + cut + " BLEND SLICE"}, {Pass::Mask, surface + cut + " BLEND MASK"}});
    }
    return findOrCreate({{Pass::Shadow, alpha},
                         {Pass::Plain, surface},
                         {Pass::Sliced, surface + " SLICE"},
                         {Pass::Cut, surface + cut},
                         {Pass::UsualCut, surface + cut + (features.cut ? " CUT_USUAL" : "")},
                         {Pass::ShowMask, surface + " SHOW_MASK"},
                         {Pass::Mask, surface + cut + " MASK"}});
}

QEffect* Effects::cap() const { return findOrCreate({{Pass::Cut, "CAP"}, {Pass::UsualCut, "CAP"}}); }

QEffect* Effects::figure(bool textured) const {
    const QByteArray surface = textured ? "FIGURE TEXTURE ALPHA" : "FIGURE";
    return findOrCreate({{Pass::Plain, surface},
                         {Pass::Sliced, surface + " SLICE"},
                         {Pass::Cut, surface + " CUT"},
                         {Pass::UsualCut, surface + " CUT"},
                         {Pass::ShowMask, surface},
                         {Pass::Mask, surface + " CUT MASK"}});
}

QEffect* Effects::overlay() const {
    return findOrCreate({{Pass::OverlayFills, "FILLS"}, {Pass::OverlayHidden, "HIDDEN"}, {Pass::Overlay}});
}

QEffect* Effects::gameEffects() const { return findOrCreate({{Pass::Effects, "EFFECTS"}}); }

QMaterial* makeMaterial(QEffect* effect, std::initializer_list<std::pair<const char*, QVariant>> parameters) {
    auto* material = new QMaterial;
    material->setEffect(effect);
    for (const auto& [name, value] : parameters) {
        material->addParameter(new QParameter(name, value));
    }
    return material;
}

} // namespace sightline
