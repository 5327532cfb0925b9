#pragma once

#include "editing/selection.h"
#include "viewport/drawing/effects.h"
#include "viewport/drawing/instance_batch.h"
#include "viewport/picture/prepared_mesh.h"

namespace sightline {

/// Keeps Qt 3D entities for the level and the props. It rebuilds only what has changed since the previous stage.
class Scenery {
public:
    Scenery(Qt3DCore::QEntity* root, const Effects& effects) : root_(root), effects_(&effects) {}

    /// Any mesh that is missing from `meshes` is prepared on this thread, which is slow.
    void update(const Stage& stage, const PreparedMeshes& meshes, const Selection& hidden);
    /// Returns the level's chunks. Its repeated meshes and the props are drawn as instances instead.
    [[nodiscard]] std::span<Chunk> chunks() { return chunks_; }
    void cullInstances(const FrameRegions& regions, bool drawsShadow);

private:
    /// How an object is drawn. `Hidden` objects are left out of the editor's view only, and `NotDrawn` ones of every
    /// view.
    enum class DrawMode : std::uint8_t { NotDrawn, Shown, NeverCut, Hidden, HiddenNeverCut };

    /// The GPU resources that all entities of one imported mesh share.
    struct Source {
        Qt3DCore::QNode* owner = nullptr;
        Qt3DCore::QBuffer* vertices = nullptr;
        /// By image and wrap mode.
        std::map<std::pair<std::uint32_t, std::array<Wrap, 2>>, Qt3DRender::QAbstractTexture*> textures;
        std::shared_ptr<const PreparedMesh> prepared;
    };

    /// A part of a mesh that has one material, with its places in that mesh.
    struct Piece {
        std::unique_ptr<InstanceBatch> batch;

        std::vector<Eigen::Affine3f> placements{};
    };
    using Pieces = std::vector<Piece>;

    /// What the props that share their pieces have in common. The rest is set for a shape with no `source`.
    struct PropForm {
        std::shared_ptr<const Level> source;
        DrawMode drawMode = DrawMode::Shown;
        PropShape shape = PropShape::Box;
        std::array<float, 3> size{};
        Colour colour{};

        bool operator<(const PropForm& other) const {
            return std::tie(source, drawMode, shape, size, colour) <
                   std::tie(other.source, other.drawMode, other.shape, other.size, other.colour);
        }
    };

    [[nodiscard]] static bool isCuttable(DrawMode drawMode) {
        return drawMode == DrawMode::Shown || drawMode == DrawMode::Hidden;
    }
    [[nodiscard]] static DrawMode drawModeFor(bool hidden, bool neverCut);
    [[nodiscard]] static Qt3DRender::QMaterial*
    createMaterial(Qt3DRender::QEffect* effect, const DrawMaterial& drawMaterial, DrawMode drawMode, bool closed);
    const Source& findOrCreateSource(const std::shared_ptr<const Level>& mesh, const PreparedMeshes& meshes);
    [[nodiscard]] Qt3DRender::QMaterial* createMaterial(const Source& source, const DrawMaterial& drawMaterial,
                                                        DrawMode drawMode, bool cut) const;
    [[nodiscard]] ChunkMaterials createMaterials(const Source& source, const DrawMaterial& drawMaterial,
                                                 DrawMode drawMode) const;
    /// In both, `drawModes` has an entry for each of the mesh's objects.
    [[nodiscard]] Pieces buildPieces(const Level& mesh, const Source& source, const std::vector<DrawMode>& drawModes,
                                     bool onlyInstances) const;
    [[nodiscard]] Qt3DCore::QEntity* buildChunks(const Level& mesh, const Source& source,
                                                 const std::vector<DrawMode>& drawModes);
    void updateLevel(const Stage& stage, const PreparedMeshes& meshes, const Selection& hidden);
    [[nodiscard]] Pieces buildProp(const PropForm& form, const PreparedMeshes& meshes,
                                   std::map<PropForm, Pieces>& unused);
    void updateProps(const Stage& stage, const PreparedMeshes& meshes, const Selection& hidden);

    Qt3DCore::QEntity* root_;
    const Effects* effects_;
    std::map<std::shared_ptr<const Level>, Source> sources_;
    std::shared_ptr<const Level> level_;
    std::vector<DrawMode> levelDrawModes_;
    Qt3DCore::QEntity* levelEntity_ = nullptr;
    std::vector<Chunk> chunks_;
    Pieces levelPieces_;
    std::map<PropForm, Pieces> props_;
};

} // namespace sightline
