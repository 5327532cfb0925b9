#include "c_api/handles.h"

#include "cutout/cutout_uniforms.h"
#include "upgrades/tag.h"

#include <cstring>

using namespace sightline;

static_assert(SL_SUBJECT_TEAMMATE == static_cast<int>(SubjectRole::Teammate) && SL_MOST_SUBJECTS == maxSubjects &&
              sizeof(sl_subject_cutout::rows) == sizeof(SubjectUniforms));

namespace {

bool isUsableSubject(const sl_subject& subject) {
    const sl_vec3 sizes{subject.body.radius, subject.body.height, subject.radius};
    return subject.role >= 0 && subject.role <= SL_SUBJECT_TEAMMATE && isValid(subject.body.feet) && isValid(sizes) &&
           fromC(sizes).minCoeff() >= 0.0f && isValid(subject.weight) && subject.weight >= 0.0f;
}

/// Calls `visit(name)` for each signal that something waits for.
template <class Visit> void forEachListener(const sl_data& data, const Visit& visit) {
    visit(lockSignal);
    visit(switchSignal);
    for (const std::uint32_t index : data.setup.volumes.bySignal()) {
        visit(data.setup.volumes.entries()[index].settings.signal);
    }
    for (const ShakeSettings& shake : data.setup.shakes) {
        visit(shake.event);
    }
}

} // namespace

sl_subject sl_subject_default() noexcept {
    return {sizeof(sl_subject), 0, SL_SUBJECT_FRAMED, {{}, 0.35f, 1.8f}, 1.0f, 0.0f};
}

sl_status sl_camera_set_subjects(sl_camera* camera, const sl_subject* subjects, uint32_t count,
                                 sl_error* error) noexcept {
    if (camera == nullptr || count > maxSubjects ||
        (count > 0 && (subjects == nullptr || subjects->size < sizeof(sl_subject)))) {
        return badArgumentError(error, __func__);
    }
    Subjects given;
    for (std::size_t index = 0; index < count; ++index) {
        sl_subject each; // The caller's structs may be longer than ours.
        std::memcpy(&each, reinterpret_cast<const char*>(subjects) + index * subjects->size, sizeof each);
        if (!isUsableSubject(each)) {
            return badArgumentError(error, __func__);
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
    if (camera == nullptr || name == nullptr || (position != nullptr && !isValid(*position))) {
        return badArgumentError(error, __func__);
    }
    const Signal signal{SignalName::of(name), position != nullptr ? std::optional(fromC(*position)) : std::nullopt};
    bool isHeard = false;
    forEachListener(*camera->data, [&](std::string_view listener) {
        isHeard = isHeard || SignalName::of(listener).hears(signal.name);
    });
    if (isHeard) {
        camera->fired.push(signal);
        return SL_OK;
    }
    std::string_view nearest = lockSignal;
    forEachListener(*camera->data, [&](std::string_view listener) {
        if (editDistance(name, listener) < editDistance(name, nearest)) {
            nearest = listener;
        }
    });
    return setError(error, SL_NOT_FOUND,
                    {"nothing waits for the signal \"", std::string_view(name).substr(0, 80), "\". Did you mean \"",
                     nearest, "\"?"});
}

sl_status sl_camera_subject_cutout(const sl_camera* camera, sl_subject_cutout* cutout, sl_error* error) noexcept {
    if (camera == nullptr || cutout == nullptr || cutout->size < sizeof(sl_subject_cutout)) {
        return badArgumentError(error, __func__);
    }
    const CutoutFrame frame = camera->cutout();
    cutout->count = static_cast<uint32_t>(frame.others.size());
    std::memcpy(cutout->rows, subjectUniforms(frame).data(), sizeof(cutout->rows));
    return SL_OK;
}

sl_status sl_camera_follow_game(sl_camera* camera, const sl_game* game, sl_error* error) noexcept {
    if (camera == nullptr || game == nullptr || camera->data != game->data) {
        return badArgumentError(error, __func__);
    }
    while (camera->subjects.size() > camera->hostSubjects) {
        camera->subjects.pop();
    }
    collectSubjects(game->state.actors, game->data->setup, game->state.character.feet, true, camera->subjects);
    for (const Signal& signal : game->fired) {
        camera->fired.push(signal);
    }
    return SL_OK;
}
