#pragma once

#include "base/text/json.h"
#include "data/runtime_data.h"
#include "export/export.h"
#include "export/file_names.h"

namespace sightline {

struct NamedTable {
    std::string name; ///< A valid file name, without an extension.
    const ProjectTable* entry = nullptr;
};

struct NamedRun {
    std::string name; ///< A valid file name, without an extension.
    Run run;
};

/// The inputs that every exporter reads, and the files and warnings that it adds to.
struct ExportJob {
    const Scenario& scenario;
    ExportFiles& files;
    Warnings& warnings;
    RuntimeData data; ///< It is already rotated by `turn`.
    std::vector<NamedTable> tables{};
    std::vector<NamedRun> runs{};
    Engine engine = data.engine;
    float turn = scenario.project.exporting.turnDegrees(); ///< The rotation about the vertical axis, in degrees.

    /// Converts a point from the editor's world to the engine's axes and units, including the rotation.
    [[nodiscard]] Vec3 toEngineSpace(const Vec3& point) const { return toEngine(engine, turnedBy(point, turn)); }
};

/// The aspect ratio that is assumed for engines whose field of view is horizontal.
inline constexpr float exportAspect = 16.0f / 9.0f;

[[nodiscard]] RuntimeData buildRuntimeData(const Scenario& scenario);

void exportSettings(const ExportJob& job);
void exportReference(const ExportJob& job);
void exportShaders(const ExportJob& job);
void exportGltf(const ExportJob& job);
void exportUnrealTables(const ExportJob& job);
void exportUnityCurves(const ExportJob& job);
void exportGodotCurves(const ExportJob& job);

} // namespace sightline
