#pragma once

#include "editing/selection.h"
#include "viewport/drawing/chunk.h"
#include "viewport/drawing/effects.h"
#include "viewport/drawing/nodes.h"
#include "viewport/picture/prepared_mesh.h"

namespace sightline {

/// Keeps Qt 3D entities for the level and the props. It rebuilds only what has changed since the previous stage.
class Scenery {
public:
    Scenery(Qt3DCore::QEntity* root, const Effects& effects) : root_(root), effects_(effects) {}

    /// Any mesh that is missing from `meshes` is prepared on this thread, which is slow.
    void update(const Stage& stage, const PreparedMeshes& meshes, const Selection& hidden);
    /// Returns the level's chunks. Props are not split into chunks.
    [[nodiscard]] std::span<Chunk> chunks() { return chunks_; }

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

    struct DrawnProp {
        StagedProp staged;
        DrawMode drawMode = DrawMode::NotDrawn;
        Qt3DCore::QEntity* entity = nullptr;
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
    /// Both return an entity that has no parent yet. `drawModes` has an entry for each of the mesh's objects.
    [[nodiscard]] Qt3DCore::QEntity* buildUnchunked(const Level& mesh, const Source& source,
                                                    const std::vector<DrawMode>& drawModes) const;
    [[nodiscard]] Qt3DCore::QEntity* buildChunks(const Level& mesh, const Source& source,
                                                 const std::vector<DrawMode>& drawModes);
    void updateLevel(const Stage& stage, const PreparedMeshes& meshes, const Selection& hidden);
    void updateProp(DrawnProp& drawn, const StagedProp& prop, DrawMode drawMode, const PreparedMeshes& meshes);

    Qt3DCore::QEntity* root_;
    Effects effects_;
    std::map<std::shared_ptr<const Level>, Source> sources_;
    std::shared_ptr<const Level> level_;
    std::vector<DrawMode> levelDrawModes_;
    Qt3DCore::QEntity* levelEntity_ = nullptr;
    std::vector<Chunk> chunks_;
    std::map<std::uint32_t, DrawnProp> props_;
};

} // namespace sightline
