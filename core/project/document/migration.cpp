#include "project/document/migration.h"

#include "project/document/project_properties.h"

#include <fmt/format.h>

namespace sightline {

std::span<const ChangedDefault> changedDefaults() {
    static constexpr std::array<ChangedDefault, 12> changes{
        {{2, "level.back_faces", 0.0f},
         {2, "camera.limit_every_turn", 1.0f},
         {2, "camera.landing_deceleration", 100.0f},
         {2, "camera.frame_limit", 0.85f},
         {2, "camera.ground_clearance", 0.3f},
         {2, "cutout.clear_radius", 4.0f},
         {2, "cutout.tint_strength", 0.15f},
         {2, "cutout.thin_actors", 1.0f},
         {2, "cutout.dark_outside", 1.0f},
         {2, "trace.uneven_ramps", 1.0f},
         {2, "trace.elevation_sweep", 30.0f},
         {2, "export.turn", static_cast<float>(QuarterTurn::OfEngine)}}};
    return changes;
}

Result<int> readFormat(const Json& format, const std::string& file) {
    if (format.is_null()) {
        return 1;
    }
    for (int known = 1; known <= projectFormat; ++known) {
        if (format == known) {
            return known;
        }
    }
    if (format.is_number() && format > projectFormat) {
        return fail(
            file, "format",
            fmt::format("a newer Sightline saved this project (format {}; this one reads up to {}). Update Sightline.",
                        compactJson(format), projectFormat));
    }
    return fail(file, "format", fmt::format("this must be a whole number from 1 to {}.", projectFormat));
}

Project projectWithDefaults(int format, std::span<const ChangedDefault> changes) {
    Project project;
    for (const ChangedDefault& change : changes) {
        if (change.format <= format) {
            Schema<Project>::set(project, *schemaOf<Project>().find(change.key), {change.value});
        }
    }
    return project;
}

} // namespace sightline
