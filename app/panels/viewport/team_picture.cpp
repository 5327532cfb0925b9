#include "panels/viewport/team_picture.h"

#include "panels/viewport/game_overlay.h"

namespace sightline {

void addTeammates(Picture& picture, const Stage& stage, const SimulationState& state) {
    for (const Teammate& teammate : stage.teammates) {
        if (teammate.take.get() == state.played) {
            continue;
        }
        const PlayerFrame frame = teammate.at(state.tick);
        const Capsule body = stage.setup.settings.character.bodyAt(frame.feet);
        const float pace = saturate(flat(teammate.at(state.tick + 1).feet - frame.feet).norm() / tickSeconds / 6.0f);
        picture.instances.push_back({.body = body,
                                     .yaw = frame.yaw,
                                     .flash = 0.35f,
                                     .stride = 0.7f * pace * std::sin(0.26f * static_cast<float>(state.tick))});
        picture.overlay.labels.push_back({frame.feet + up(body.height + 0.1f), teammate.name});
        drawShadow(picture.overlay, stage, frame.feet);
    }
}

void addTeamInsets(Picture& picture, const Stage& stage, const SimulationState& state) {
    for (const auto& [teammate, rig] : state.teamRigs) {
        if (teammate < stage.teammates.size()) {
            picture.insetsInColumn = true;
            picture.insets.push_back({gameView(stage.setup.settings.character, rig), stage.teammates[teammate].name});
        }
    }
}

} // namespace sightline
