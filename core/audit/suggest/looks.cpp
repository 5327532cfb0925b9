#include "audit/suggest/looks.h"

#include "project/properties/game_properties.h"

namespace sightline {
namespace {

Slot slotOfKey(const std::string& key) { return slotOf(*schemaOf<ViewSettings>().find(key)); }

Look variedLook(const CameraSettings& camera, const TraceSettings& trace, float scale, float pitchChange,
                float radiusScale) {
    constexpr float nearest = 2.0f;
    constexpr float pitchMargin = 3.0f;
    const float farthest = std::max(camera.walk.distance, camera.run.distance) * scale;
    Look look{{}, {}, 0.1f * (1.0f - radiusScale)};
    for (const auto& [prefix, circle, limit] :
         {std::tuple("camera.walk.", &camera.walk, scale < 1.0f ? 0.8f * farthest : farthest),
          std::tuple("camera.run.", &camera.run, farthest)}) {
        const auto set = [&, key = std::string(prefix)](const char* word, float value, float was) {
            if (std::abs(value - was) > 0.05f) {
                setOverride(look.overrides, slotOfKey(key + word), std::round(value * 10.0f) / 10.0f);
            }
        };
        const float distance = std::min(circle->distance, std::max(limit, nearest));
        const float ratio = circle->distance > 0.0f ? distance / circle->distance : 1.0f;
        const float pitch =
            std::clamp(circle->pitch + pitchChange, std::min(circle->pitch, trace.minPitch + pitchMargin),
                       std::max(circle->pitch, trace.maxPitch - pitchMargin));
        set("distance", distance, circle->distance);
        set("pitch", pitch, circle->pitch);
        set("radius", circle->radius * ratio * radiusScale, circle->radius);
        look.departure += departureOf(ratio, pitch - circle->pitch) / 2.0f;
    }
    return look;
}

} // namespace

std::vector<Look> looksAround(const CameraSettings& camera, const TraceSettings& trace) {
    using Choice = std::pair<const char*, float>;
    std::vector<Look> looks;
    for (const auto& [distanceWord, scale] : {Choice("Full distance", 1.0f),
                                              {"Nearer", 0.75f},
                                              {"Near", 0.58f},
                                              {"Close", 0.45f},
                                              {"Very close", 0.34f},
                                              {"Over the shoulder", 0.25f}}) {
        for (const auto& [pitchWord, change] :
             {Choice("", 0.0f), {", low", -12.0f}, {", high", 10.0f}, {", from above", 20.0f}}) {
            for (const auto& [radiusWord, radiusScale] : {Choice("", 1.0f), {", tight", 0.35f}}) {
                Look look = variedLook(camera, trace, scale, change, radiusScale);
                look.name = std::string(distanceWord) + pitchWord + radiusWord;
                if (std::ranges::find(looks, look.overrides, &Look::overrides) == looks.end()) {
                    looks.push_back(std::move(look));
                }
            }
        }
    }
    std::ranges::stable_sort(looks, {}, &Look::departure);
    return looks;
}

Override calmCollisionOverride() {
    return {slotOfKey("camera.collision.mode"), static_cast<float>(CollisionMode::Calm)};
}

} // namespace sightline
