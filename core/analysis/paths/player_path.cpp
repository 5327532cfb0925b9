#include "paths/player_path.h"

#include "frames/frame_camera.h"
#include "properties/measures.h"
#include "text/encoding.h"
#include "text/sheet.h"

#include <fmt/core.h>

namespace sightline {
namespace {

struct PathColumns {
    std::array<std::size_t, 4> numbers{}; ///< t, x, y and z.
    std::optional<std::size_t> grounded{};
};

/// A heading may carry our own unit, as in "x (m)". Any other unit leaves the column unmatched.
std::optional<std::size_t> columnNamed(const SheetRow& header, std::initializer_list<std::string_view> names,
                                       std::string_view unit) {
    for (std::size_t column = 0; column < header.cells.size(); ++column) {
        const std::string heading = replaced(lowerCase(header.cells[column]), " ", "");
        for (const std::string_view name : names) {
            if (heading == name || heading == fmt::format("{}({})", name, unit) ||
                heading == fmt::format("{}[{}]", name, unit)) {
                return column;
            }
        }
    }
    return std::nullopt;
}

std::optional<PathColumns> pathColumnsOf(const SheetRow& header) {
    const auto t = columnNamed(header, {"t", "time"}, "s");
    const auto x = columnNamed(header, {"x"}, "m");
    const auto y = columnNamed(header, {"y"}, "m");
    const auto z = columnNamed(header, {"z"}, "m");
    if (!t || !x || !y || !z) {
        return std::nullopt;
    }
    return PathColumns{{*t, *x, *y, *z}, columnNamed(header, {"grounded"}, "")};
}

Result<PathSample> readSample(const Sheet& sheet, const SheetRow& row, const PathColumns& columns) {
    std::array<double, 4> numbers{};
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const auto number = sheet.numberAt(row, columns.numbers[i]);
        if (!number) {
            return fail(number.error());
        }
        if (i > 0 && std::abs(*number) > anywhere.most) {
            return fail(sheet.problemAt(row, columns.numbers[i],
                                        fmt::format("{} is more than {} m from the origin. Positions are in metres.",
                                                    *number, formatNumber(anywhere.most))));
        }
        numbers[i] = *number;
    }
    PathSample sample{numbers[0], Eigen::Vector3d(numbers[1], numbers[2], numbers[3]).cast<float>()};
    if (columns.grounded && !row.cell(*columns.grounded).empty()) {
        sample.grounded = parseFlag(row.cell(*columns.grounded));
        if (!sample.grounded) {
            return fail(
                sheet.problemAt(row, *columns.grounded,
                                fmt::format("{} is not 0, 1, true or false.", inQuotes(row.cell(*columns.grounded)))));
        }
    }
    return sample;
}

} // namespace

Result<PlayerPath> parsePlayerPath(std::string_view text, const std::string& file) {
    const auto sheet = parseSheet(text, file);
    if (!sheet) {
        return fail(sheet.error());
    }
    PlayerPath path;
    std::optional<PathColumns> columns;
    const SheetRow* header = nullptr;
    for (const SheetRow& row : sheet->rows) {
        if (!columns || row.cells == header->cells) {
            columns = pathColumnsOf(row);
            header = &row;
            continue;
        }
        for (std::size_t column = header->cells.size(); column < row.cells.size(); ++column) {
            if (!row.cells[column].empty()) {
                return fail(sheet->problemAt(row, column,
                                             "this row has more cells than the header. If a comma in it is a decimal "
                                             "mark, write a point instead."));
            }
        }
        const auto sample = readSample(*sheet, row, *columns);
        if (!sample) {
            return fail(sample.error());
        }
        if (!path.empty() && sample->time < path.back().time) {
            return fail(
                sheet->problemAt(row, columns->numbers[0],
                                 fmt::format("time runs backwards, from {} to {}.", path.back().time, sample->time)));
        }
        path.push_back(*sample);
    }
    if (!columns) {
        return fail(file, "line 1", "a path needs a header with the columns t, x, y and z, in seconds and metres.");
    }
    if (path.empty()) {
        return fail(file, "", "the path has a header but no rows.");
    }
    return path;
}

std::vector<CameraView> runCamera(const Stage& stage, const PlayerPath& path) {
    const ViewSettings& settings = stage.setup.settings.view;
    const VolumeSet& volumes = stage.setup.volumes;
    const auto inputOf = [&](const PathSample& sample) {
        CameraInput input{.player = sample.feet, .startYaw = stage.setup.spawnYaw};
        if (!sample.grounded) {
            input.ground = groundUnder(*stage.scene, sample.feet);
        } else if (*sample.grounded) {
            input.ground = sample.feet.y();
        }
        return input;
    };
    if (path.empty()) {
        return {};
    }
    FrameCamera camera(settings, volumes, inputOf(path.front()));
    std::vector<CameraView> views{camera.view()};
    for (std::size_t i = 1; i < path.size(); ++i) {
        views.push_back(camera.advance(settings, volumes, path[i].time - path[i - 1].time, inputOf(path[i])));
    }
    return views;
}

} // namespace sightline
