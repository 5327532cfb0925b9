#include "panels/viewport/team_picture.h"

namespace sightline {

void drawTeammateNames(Overlay& overlay, const Stage& stage, const SimulationState& state) {
    for (const Teammate& teammate : stage.teammates) {
        if (teammate.take.get() != state.played) {
            overlay.labels.push_back(
                {teammate.at(state.tick).feet + up(stage.setup.settings.character.height + 0.1f), teammate.name});
        }
    }
}

void addTeamInsets(Picture& picture, const Stage& stage, const SimulationState& state) {
    for (const auto& [teammate, rig] : state.teamRigs) {
        if (teammate < stage.teammates.size()) {
            picture.insetsInColumn = true;
            picture.insets.push_back({gameView(stage.setup.settings.character, rig), stage.teammates[teammate].name});
            picture.insets.back().view.effects = picture.main.effects;
        }
    }
}

} // namespace sightline
