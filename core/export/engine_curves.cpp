#include "export/exporters.h"

#include "base/text/numbers.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// A curve key for Unity and Godot, which have only cubic segments. A linear segment becomes a cubic one with the
/// line's slope at both ends. A step has std::nullopt for its slopes.
struct HermiteKey {
    float time = 0.0f;
    float value = 0.0f;
    std::optional<float> in = 0.0f;
    std::optional<float> out = 0.0f;
};

std::vector<HermiteKey> toHermiteKeys(const Effect& effect) {
    std::vector<HermiteKey> keys;
    for (std::size_t index = 0; index < effect.keys.size(); ++index) {
        const CurveKey& key = effect.keys[index];
        keys.push_back({key.time, key.value});
        if (index > 0) {
            const CurveKey& before = effect.keys[index - 1];
            const auto lineSlope = before.mode == Interpolation::Linear
                                       ? std::optional((key.value - before.value) / (key.time - before.time))
                                       : std::nullopt;
            keys[index - 1].out = before.mode == Interpolation::Cubic ? before.leave : lineSlope;
            keys[index].in = before.mode == Interpolation::Cubic ? key.arrive : lineSlope;
        }
    }
    return keys;
}

template <class Visit>
void forEachEffect(const ExportJob& job, const NamedTable& named, bool canRepeat, const Visit& visit) {
    const auto isSupported = [&](Extrapolation mode) {
        return mode == Extrapolation::Constant ||
               (canRepeat && (mode == Extrapolation::Cycle || mode == Extrapolation::Oscillate));
    };
    for (std::size_t row = 0; row < named.entry->table->rows.size(); ++row) {
        const Effect effect = named.entry->table->effectOf(row);
        if (!isSupported(effect.before) || !isSupported(effect.after)) {
            job.warnings.push_back({toUtf8(named.entry->file), effect.tag,
                                    "the engine cannot extrapolate this curve, so it is constant outside its keys. "
                                    "upgrades.json has the exact values for every rank."});
        }
        visit(effect);
    }
}

const char* unityWrapMode(Extrapolation mode) {
    return mode == Extrapolation::Cycle ? "Loop" : mode == Extrapolation::Oscillate ? "PingPong" : "ClampForever";
}

/// Formats a number with a decimal point. Godot reads one without it as an integer, and rejects that as a slope.
std::string godotNumber(float value) {
    const std::string text = formatNumber(value + 0.0f);
    return text.find('.') == std::string::npos ? text + ".0" : text;
}

std::string godotCurve(const Effect& effect) {
    std::vector<HermiteKey> keys;
    for (const HermiteKey& key : toHermiteKeys(effect)) {
        if (!key.in) {
            keys.push_back({key.time - std::min(1e-3f, (key.time - keys.back().time) / 2.0f), keys.back().value});
        }
        keys.push_back(key);
    }
    std::string data;
    Eigen::AlignedBox2f limits(Vec2::Zero(), Vec2::Ones());
    for (const HermiteKey& key : keys) {
        limits.extend(Vec2(key.time, key.value));
        data += fmt::format("{}Vector2({}, {}), {}, {}, 0, 0", data.empty() ? "" : ", ", formatNumber(key.time),
                            formatNumber(key.value), godotNumber(key.in.value_or(0.0f)),
                            godotNumber(key.out.value_or(0.0f)));
    }
    return fmt::format("[gd_resource type=\"Curve\" format=3]\n\n[resource]\n_limits = [{}, {}, {}, {}]\n_data = "
                       "[{}]\npoint_count = {}\n",
                       godotNumber(limits.min().y()), godotNumber(limits.max().y()), godotNumber(limits.min().x()),
                       godotNumber(limits.max().x()), data, keys.size());
}

} // namespace

void exportUnityCurves(const ExportJob& job) {
    const auto slopeJson = [](std::optional<float> slope) { return slope ? jsonNumber(*slope) : Json("Infinity"); };
    for (const NamedTable& named : job.tables) {
        Json curves = Json::array();
        forEachEffect(job, named, true, [&](const Effect& effect) {
            Json& curve = curves.emplace_back(Json{{"tag", effect.tag},
                                                   {"neutral", jsonNumber(effect.neutral)},
                                                   {"preWrapMode", unityWrapMode(effect.before)},
                                                   {"postWrapMode", unityWrapMode(effect.after)}});
            for (const HermiteKey& key : toHermiteKeys(effect)) {
                curve["keys"].push_back({{"time", jsonNumber(key.time)},
                                         {"value", jsonNumber(key.value)},
                                         {"inSlope", slopeJson(key.in)},
                                         {"outSlope", slopeJson(key.out)}});
            }
        });
        job.files["unity/" + named.name + ".curves.json"] = formatJson({{"curves", curves}});
    }
}

void exportGodotCurves(const ExportJob& job) {
    for (const NamedTable& named : job.tables) {
        std::vector<NameToSave> wanted;
        for (const CurveRow& row : named.entry->table->rows) {
            wanted.push_back({row.name});
        }
        const std::vector<std::string> names = fileNamesOf(wanted);
        auto name = names.begin();
        forEachEffect(job, named, false, [&](const Effect& effect) {
            job.files["godot/" + named.name + "/" + *name++ + ".tres"] = godotCurve(effect);
        });
    }
}

} // namespace sightline
