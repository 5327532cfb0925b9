#include "c_api/handles.h"

#include "cutout/cutout_uniforms.h"

#include <cstring>

using namespace sightline;

static_assert(SL_SUBJECT_TEAMMATE == static_cast<int>(SubjectRole::Teammate) && SL_MOST_SUBJECTS == maxSubjects &&
              sizeof(sl_subject_cutout::rows) == sizeof(SubjectUniforms));

namespace {

bool isBadSubject(const ApiCall& call, const sl_subject& subject) {
    return call.isUnknown(subject.role, SL_SUBJECT_TEAMMATE, "subjects->role") ||
           call.isInvalid(subject.body.feet, "subjects->body.feet") ||
           call.isNegative(subject.body.radius, "subjects->body.radius") ||
           call.isNegative(subject.body.height, "subjects->body.height") ||
           call.isNegative(subject.weight, "subjects->weight") || call.isNegative(subject.radius, "subjects->radius");
}

/// Calls `visit(name)` for each signal that something waits for.
template <class Visit> void forEachListener(const sl_data& data, const Visit& visit) {
    visit(lockSignal);
    visit(switchSignal);
    for (const std::uint32_t index : data.setup().volumes.bySignal()) {
        visit(data.setup().volumes.entries()[index].settings.signal);
    }
    for (const ShakeSettings& shake : data.setup().shakes) {
        visit(shake.event);
    }
}

void recordTick(Recorder& recorder, const sl_game& game) {
    forEachSignal(game.events, [&](std::string_view name, std::optional<std::uint32_t> actor) {
        if (actor) {
            recorder.addSignal(name, game.data->authored().actors[*actor].name, game.state.actors[*actor].feet);
        } else {
            recorder.addSignal(name, {}, std::nullopt);
        }
    });
    if (game.events.shot) {
        recorder.addShot(game.state.character.feet, game.aim, game.settings.in(*game.data).trace, *game.events.shot);
    }
}

} // namespace

sl_subject sl_subject_default() noexcept {
    return {sizeof(sl_subject), 0, SL_SUBJECT_FRAMED, {{}, 0.35f, 1.8f}, 1.0f, 0.0f};
}

sl_status sl_camera_set_subjects(sl_camera* camera, const sl_subject* subjects, uint32_t count,
                                 sl_error* error) noexcept {
    if (const ApiCall call{__func__, error}; call.isNull(camera, "camera") ||
                                             call.isBad(count > maxSubjects, "count", "is over SL_MOST_SUBJECTS") ||
                                             (count > 0 && call.isUnsized(subjects, "subjects"))) {
        return SL_BAD_ARGUMENT;
    }
    Subjects given;
    for (std::size_t index = 0; index < count; ++index) {
        sl_subject each; // The caller's structs may be longer than ours.
        std::memcpy(&each, reinterpret_cast<const char*>(subjects) + index * subjects->size, sizeof each);
        if (isBadSubject({__func__, error}, each)) {
            return SL_BAD_ARGUMENT;
        }
        given.push({each.id,
                    {fromC(each.body.feet), each.body.radius, each.body.height},
                    static_cast<SubjectRole>(each.role),
                    each.weight,
                    each.radius});
    }
    for (const Subject& fromGame : std::span(camera->subjects).subspan(camera->hostSubjects)) {
        given.push(fromGame);
    }
    camera->subjects = given;
    camera->hostSubjects = count;
    return SL_OK;
}

sl_status sl_camera_signal(sl_camera* camera, const char* name, const sl_vec3* position, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error}; call.isNull(camera, "camera") || call.isNull(name, "name") ||
                                             (position != nullptr && call.isInvalid(*position, "position"))) {
        return SL_BAD_ARGUMENT;
    }
    const Signal signal{SignalName::of(name), position != nullptr ? std::optional(fromC(*position)) : std::nullopt};
    // A signal that nothing waits for is recorded too, because the designer may yet give it a volume.
    if (camera->recorder) {
        camera->recorder->addSignal(name, {}, signal.position);
    }
    bool isHeard = false;
    forEachListener(*camera->data, [&](std::string_view listener) {
        isHeard = isHeard || SignalName::of(listener).hears(signal.name);
    });
    if (isHeard) {
        camera->fired.push(signal);
        return SL_OK;
    }
    return unknownNameError(error, "nothing waits for the signal", name,
                            [&](const auto& visit) { forEachListener(*camera->data, visit); });
}

sl_status sl_camera_subject_cutout(const sl_camera* camera, sl_subject_cutout* cutout, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error}; call.isNull(camera, "camera") || call.isUnsized(cutout, "cutout")) {
        return SL_BAD_ARGUMENT;
    }
    const CutoutFrame frame = camera->cutout();
    cutout->count = static_cast<uint32_t>(frame.others.size());
    std::memcpy(cutout->rows, subjectUniforms(frame).data(), sizeof(cutout->rows));
    return SL_OK;
}

sl_status sl_camera_follow_game(sl_camera* camera, const sl_game* game, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error};
        call.isNull(camera, "camera") || call.isOfOtherData(camera, game, "game")) {
        return SL_BAD_ARGUMENT;
    }
    while (camera->subjects.size() > camera->hostSubjects) {
        camera->subjects.pop();
    }
    const GameState& state = game->state;
    const sl_data& data = *game->data;
    collectSubjects(state.actors, data.setup(), state.character.feet, true, camera->subjects);
    collectSignals(game->events, state, data.setup(), camera->fired);
    if (camera->recorder) {
        recordTick(*camera->recorder, *game);
    }
    return SL_OK;
}
