#include "model/stand_in.h"

#include "model/document.h"

namespace sightline {

void showStandInAt(Document& document, const Vec3& feet, float yaw, bool runs) {
    Workspace& workspace = document.workspace();
    document.playback().stop();
    document.replay().change([](Transport& transport) { transport.playing = false; });
    workspace.setReplayState(std::nullopt);
    workspace.change([&](WorkState& state) {
        state.standIn = feet;
        state.standInYaw = yaw;
        state.runWeight = runs ? 1.0f : 0.0f;
        state.solo.reset();
        if (state.view != ViewKind::Game) {
            state.view = ViewKind::Editor;
        }
        state.aim.reset();
        const bool isRoofed = document.stage().drawn->castRay({feet + up(1.0f), up(1.0f), 20.0f}).has_value();
        state.slice = isRoofed ? std::optional(feet.y() + sliceHeadroom) : std::nullopt;
    });
    workspace.setViewFocus({ViewFocus::Kind::StandIn});
}

} // namespace sightline
