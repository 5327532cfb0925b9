#include "audit/suggest/looks.h"

namespace sightline {
namespace {

const Property& propertyOf(const std::string& key) { return *schemaOf<ViewSettings>().find(key); }

struct PitchChange {
    const char* words;
    float walk;
    float run;
};

/// From above, the long boom of a run may clear an upper floor that the walk's would end in.
constexpr std::array<PitchChange, 6> pitchChanges{{{"", 0.0f, 0.0f},
                                                   {", low", -11.0f, -11.0f},
                                                   {", a little low", -5.0f, -5.0f},
                                                   {", high", 9.0f, 9.0f},
                                                   {", from above", 18.0f, 18.0f},
                                                   {", from above at a run", 0.0f, 18.0f}}};

constexpr float fartherScale = 1.45f;
constexpr float tightScale = 0.35f;
constexpr float pivotRaise = 1.5f;

Variation steepVariation(float minDistance, float raise = 0.0f, float radiusScale = 1.0f) {
    // This takes the default camera to the steepest pitch at which the default gun shoots ahead.
    constexpr float pitchChange = 22.0f;
    return {1.0f, pitchChange, pitchChange, radiusScale, minDistance, raise};
}

Look variedLook(const CameraSettings& camera, const TraceSettings& trace, const Variation& variation) {
    const auto [scale, walkChange, runChange, radiusScale, minDistance, raise] = variation;
    constexpr float nearest = 2.0f;
    constexpr float pitchMargin = 3.0f;
    Look look{.name = {}, .overrides = {}, .variation = variation};
    for (const auto& [prefix, circle, pitchChange] :
         {std::tuple("camera.walk.", &camera.walk, walkChange), {"camera.run.", &camera.run, runChange}}) {
        const auto set = [&, key = std::string(prefix)](const char* word, float value, float was) {
            const Property& property = propertyOf(key + word);
            const float rounded = std::min(std::round(value * 10.0f) / 10.0f, property.range.max);
            setOverride(look.overrides, slotOf(property), std::abs(value - was) > 0.05f ? rounded : was);
        };
        const float distance =
            std::max(std::min(circle->distance, std::max(scale * circle->distance, nearest)), minDistance);
        const float ratio = circle->distance > 0.0f ? distance / circle->distance : 1.0f;
        const float pitch =
            std::clamp(circle->pitch + pitchChange, std::min(circle->pitch, trace.minPitch + pitchMargin),
                       std::max(circle->pitch, trace.maxPitch - pitchMargin));
        set("distance", distance, circle->distance);
        set("pitch", pitch, circle->pitch);
        const float radiusRatio = std::min(ratio, 1.0f) * radiusScale;
        set("radius", circle->radius * radiusRatio, circle->radius);
        set("offset.up", circle->offsetUp + raise, circle->offsetUp);
        look.departure += departureOf(ratio, pitch - circle->pitch, radiusRatio) / 2.0f;
    }
    return look;
}

void addUnlessPresent(std::vector<Look>& looks, Look look, std::string name, int restingView) {
    look.name = std::move(name);
    look.restingView = restingView;
    if (std::ranges::find(looks, look.overrides, &Look::overrides) == looks.end()) {
        looks.push_back(std::move(look));
    }
}

/// Adds a look whose view at rest is like no other's.
void addNewLook(std::vector<Look>& looks, Look look, std::string name) {
    const int restingView = std::ranges::max_element(looks, {}, &Look::restingView)->restingView + 1;
    addUnlessPresent(looks, std::move(look), std::move(name), restingView);
}

} // namespace

std::vector<Look> looksAround(const CameraSettings& camera, const TraceSettings& trace) {
    using Choice = std::pair<const char*, float>;
    std::vector<Look> looks;
    int restingView = 0;
    for (const auto& [distanceWord, scale] : {Choice("Full distance", 1.0f),
                                              {"Mid distance", 0.76f},
                                              {"Near", 0.62f},
                                              {"Close", 0.52f},
                                              {"Very close", 0.4f},
                                              {"Over the shoulder", 0.28f}}) {
        for (const PitchChange& change : std::span(pitchChanges).first(pitchChanges.size() - (scale > 0.7f ? 0 : 1))) {
            for (const auto& [radiusWord, radiusScale] : {Choice("", 1.0f), {", tight", tightScale}}) {
                if (radiusScale < 1.0f && scale < 0.5f) {
                    continue; // The circles are small already.
                }
                addUnlessPresent(looks, variedLook(camera, trace, {scale, change.walk, change.run, radiusScale}),
                                 looks.empty() ? "Usual camera" : std::string(distanceWord) + change.words + radiusWord,
                                 restingView);
            }
            ++restingView;
        }
    }
    std::ranges::stable_sort(looks, {}, &Look::departure);
    return looks;
}

void addLooksNear(std::vector<Look>& looks, std::size_t parent, float distanceScale, const CameraSettings& camera,
                  const TraceSettings& trace) {
    const Look original = looks[parent];
    const Variation& from = original.variation;
    const auto add = [&](float scale, float pitch) {
        const bool isRunOnly = from.walkPitchChange != from.runPitchChange;
        const Variation variation{scale, from.walkPitchChange + (isRunOnly ? 0.0f : pitch), from.runPitchChange + pitch,
                                  from.radiusScale};
        addNewLook(looks, variedLook(camera, trace, variation), original.name);
    };
    for (const float scale : {from.distanceScale, distanceScale}) {
        for (const float pitch : {0.0f, -3.0f, 3.0f, -6.0f, 6.0f}) {
            add(scale, pitch);
        }
    }
    if (distanceScale != from.distanceScale) {
        add(0.94f * distanceScale, 0.0f);
        add(0.88f * distanceScale, 0.0f);
    }
}

void addFartherLooks(std::vector<Look>& looks, const CameraSettings& camera, const TraceSettings& trace) {
    for (const auto& [word, scale] : {std::pair("A little farther", 1.2f), {"Farther", fartherScale}}) {
        for (const PitchChange& change : pitchChanges) {
            if (change.run > 0.0f) {
                const Variation variation{1.0f, change.walk, change.run, 1.0f, scale * camera.walk.distance};
                addNewLook(looks, variedLook(camera, trace, variation), std::string(word) + change.words);
            }
        }
    }
    addNewLook(looks, variedLook(camera, trace, steepVariation(fartherScale * camera.walk.distance)), "Farther, steep");
}

void addRaisedLooks(std::vector<Look>& looks, const CameraSettings& camera, const TraceSettings& trace) {
    for (const auto& [word, scale] : {std::pair("Raised", 0.0f), {"Raised and farther", fartherScale}}) {
        for (const auto& [radiusWord, radiusScale] : {std::pair("", 1.0f), {", tight", tightScale}}) {
            addNewLook(looks,
                       variedLook(camera, trace, steepVariation(scale * camera.walk.distance, pivotRaise, radiusScale)),
                       std::string(word) + radiusWord);
        }
    }
}

Look highestLook(const CameraSettings& camera, const TraceSettings& trace) {
    return variedLook(camera, trace, steepVariation(fartherScale * camera.walk.distance, pivotRaise));
}

Override calmCollisionOverride() {
    return {slotOf(propertyOf("camera.collision.mode")), static_cast<float>(CollisionMode::Calm)};
}

Override widerCutoutOverride(const CutoutSettings& cutout) {
    const Property& radius = propertyOf("cutout.clear_radius");
    return {slotOf(radius), std::min(cutout.clearRadius + 1.5f, radius.range.max)};
}

} // namespace sightline
