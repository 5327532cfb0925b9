#pragma once

#include "drawing/effects.h"
#include "drawing/nodes.h"
#include "picture/level_images.h"

#include <map>

namespace sightline {

/// The level and the props as entities. It rebuilds only what differs from the stage before.
class Scenery {
public:
    Scenery(Qt3DCore::QEntity* root, const Effects& effects) : root_(root), effects_(effects) {}

    void update(const Stage& stage, const LevelImages& images);

private:
    [[nodiscard]] Qt3DCore::QEntity* buildLevel(const Level& level, const LevelImages& images) const;
    [[nodiscard]] Qt3DCore::QEntity* buildProp(const StagedProp& prop) const;

    Qt3DCore::QEntity* root_;
    Effects effects_;
    std::shared_ptr<const Level> level_;
    Qt3DCore::QEntity* levelEntity_ = nullptr;
    std::map<std::shared_ptr<const Mesh>, Qt3DCore::QEntity*> props_;
};

} // namespace sightline
