#include "project/takes/game_log.h"

#include "base/text/encoding.h"
#include "data/engines.h"
#include "level/mesh/mesh.h"
#include "project/properties/measures.h"
#include "project/takes/log_text.h"
#include "project/takes/take.h"

#include <fmt/format.h>
#include <map>

namespace sightline {
namespace {

/// An engine's position may have commas and no quotes around it, and so be spread over three cells.
void joinPositionCells(SheetRow& row, std::size_t column) {
    if (column + 2 < row.cells.size() && !parseLoggedPosition(row.cells[column])) {
        const std::string joined = row.cells[column] + "," + row.cells[column + 1] + "," + row.cells[column + 2];
        if (parseLoggedPosition(joined)) {
            const auto first = row.cells.begin() + static_cast<std::ptrdiff_t>(column);
            *first = joined;
            row.cells.erase(first + 1, first + 3);
        }
    }
}

Result<Eigen::Vector3d> readPosition(const Sheet& sheet, const SheetRow& row, const LogColumns& columns) {
    if (const std::size_t column = *columns.position[0]; columns.hasWholePositions()) {
        if (const auto position = parseLoggedPosition(row.cell(column))) {
            return *position;
        }
        return fail(sheet.problemAt(
            row, column, inQuotes(row.cell(column)) + " is not a position, such as X=1 Y=2 Z=3 or (1, 2, 3)."));
    }
    std::array<double, 3> position{};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const auto number = sheet.numberAt(row, *columns.position[axis]);
        if (!number) {
            return fail(number.error());
        }
        position[axis] = *number;
    }
    return Eigen::Vector3d(position.data());
}

/// Sorts the rows of a log by player.
class LogReader {
public:
    LogReader(const LogTable& table, const LogColumns& columns) : table_(&table), columns_(columns) {}

    Result<void> read(const Sheet& sheet, SheetRow row) {
        if (row.line <= table_->header.line || row.cells == table_->header.cells) {
            return {};
        }
        row.line -= table_->addedLines;
        if (columns_.hasWholePositions()) {
            joinPositionCells(row, *columns_.position[0]);
        }
        const auto time = checkRowLength(sheet, row, table_->header).and_then([&] { return readTime(sheet, row); });
        const auto position = time.and_then([&](double) { return readPosition(sheet, row, columns_); });
        if (!position) {
            return fail(position.error());
        }
        LoggedSample sample{*time, *position, std::nullopt, row.line};
        if (const std::string_view flag = columns_.grounded ? row.cell(*columns_.grounded) : ""; !flag.empty()) {
            sample.grounded = parseFlag(flag);
            if (!sample.grounded) {
                return fail(sheet.problemAt(row, *columns_.grounded, inQuotes(flag) + " is not 0, 1, true or false."));
            }
        }
        if (all_.samples.empty()) {
            declare(sheet, row, *time);
        }
        timeRepeats_ = timeRepeats_ || (!all_.samples.empty() && *time <= all_.samples.back().time);
        all_.samples.push_back(sample);
        const std::string_view player = columns_.player ? unescapeCsvCell(row.cell(*columns_.player)) : "";
        playerOfSample_.push_back(players_.try_emplace(std::string(player), players_.size()).first->second);
        return {};
    }

    Result<std::vector<GameLog>> finish() {
        if (all_.samples.empty()) {
            return fail(table_->file, "", "the path has a header but no rows.");
        }
        // A column such as `id` may number the rows, and one such as `name` may say where the player is.
        const bool isDoubtful = columns_.player && columns_.player == table_->columns.player &&
                                !namesOnlyPlayers(table_->header.cell(*columns_.player));
        if (isDoubtful && players_.size() > 1 && (!timeRepeats_ || players_.size() > all_.samples.size() / 2)) {
            return std::vector{std::move(all_)};
        }
        const std::vector<LoggedSample> samples = std::exchange(all_.samples, {});
        std::vector<GameLog> logs(players_.size(), all_);
        for (const auto& [name, index] : players_) {
            logs[index].player = name;
        }
        for (std::size_t index = 0; index < samples.size(); ++index) {
            logs[playerOfSample_[index]].samples.push_back(samples[index]);
        }
        return logs;
    }

private:
    Result<double> readTime(const Sheet& sheet, const SheetRow& row) {
        const auto clock = row.cell(*columns_.time).find(':') != std::string_view::npos
                               ? parseClockTime(row.cell(*columns_.time))
                               : std::nullopt;
        if (!clock) {
            return sheet.numberAt(row, *columns_.time);
        }
        clockStart_ = clockStart_.value_or(*clock);
        return std::round((*clock - *clockStart_) * 1e6) / 1e6;
    }

    void declare(const Sheet& sheet, const SheetRow& first, double time) {
        all_.file = table_->file;
        all_.timeColumn = *columns_.time + sheet.blankColumns + 1;
        std::ranges::transform(columns_.position, all_.positionColumns.begin(),
                               [&](const auto& column) { return *column + sheet.blankColumns + 1; });
        LogReading& reading = all_.declared;
        const auto unit = metresPerUnitOf(table_->header.cell(*columns_.position[0]));
        reading.axes = hasUnrealPosition(first.cell(*columns_.position[0])) ? LogAxes::Unreal : LogAxes::Godot;
        reading.metresPerUnit = unit.value_or(usualMetresPerUnit(reading.axes));
        all_.declaresUnit = unit.has_value();
        // Times since 1970 have about 10 digits in seconds, and three more in each finer unit.
        const auto byDigits =
            static_cast<TimeUnit>(std::clamp((std::log10(std::max(time, 1.0)) - 8.0) / 3.0, 0.0, 3.0));
        reading.timeUnit =
            clockStart_ ? TimeUnit::Seconds : timeUnitOf(table_->header.cell(*columns_.time)).value_or(byDigits);
    }

    const LogTable* table_;
    LogColumns columns_;
    GameLog all_;
    std::map<std::string, std::size_t> players_;
    std::vector<std::size_t> playerOfSample_;
    std::optional<double> clockStart_;
    bool timeRepeats_ = false;
};

} // namespace

double LogReading::seconds(double time) const {
    return time / std::array{1.0, 1e3, 1e6, 1e9, frameRate}.at(static_cast<std::size_t>(timeUnit));
}

Vec3 LogReading::feet(const Eigen::Vector3d& position) const {
    const Vec3 metres = (position * metresPerUnit).cast<float>();
    const auto engine = static_cast<Engine>(axes);
    const Vec3 point = axes == LogAxes::Blender ? Vec3(metres.x(), metres.z(), -metres.y())
                                                : fromEngine(engine, metres * unitsPerMetre(engine));
    return (turn == 0.0f ? point : placementTransform(Vec3::Zero(), -turn) * point) - up(originHeight);
}

Result<LogTable> openLog(std::string_view text, const std::string& file) {
    constexpr std::size_t lastHeaderLine = 2000;
    LogTable table{file, std::string(text)};
    SheetRow previous;
    bool hasData = false;
    const auto scanned = scanSheet(text, file, [&](const Sheet& sheet, const SheetRow& row) -> Result<void> {
        if (const LogColumns columns = guessLogColumns(row); columns.isComplete()) {
            table.header = row;
            table.columns = columns;
        } else if (!hasData && std::ranges::count_if(row.cells, [&](const std::string& cell) {
                                   return parseNumber(cell, sheet.mark).has_value();
                               }) >= 3) {
            hasData = true;
            table.header = previous;
            table.columns = guessLogColumns(previous);
            for (std::size_t column = table.header.cells.size(); column < row.cells.size(); ++column) {
                table.header.cells.push_back(fmt::format("Column {}", column + 1));
            }
        }
        previous = row;
        return table.columns.isComplete() || row.line >= lastHeaderLine ? failAsCancelled() : Result<void>();
    });
    if (!table.columns.isComplete() && hasUnrealPosition(text)) {
        table = {.file = file, .text = unrealLogAsTable(text), .addedLines = 1};
        table.header = parseSheet(table.text.substr(0, table.text.find('\n')), file).value().rows.front();
        table.columns = guessLogColumns(table.header);
        return table;
    }
    if (!scanned && !scanned.error().wasCancelled()) {
        return fail(scanned.error());
    }
    return table;
}

Result<std::vector<GameLog>> readLog(const LogTable& table, const LogColumns& columns) {
    if (!columns.isComplete()) {
        return fail(table.file, fmt::format("line {}", std::max<std::size_t>(table.header.line, 1)),
                    "a path needs a header with the columns t, x, y and z, or the like. For other names, say which "
                    "they are with --columns, or "
                    "import it in the editor.");
    }
    LogReader reader(table, columns);
    return scanSheet(table.text, table.file,
                     [&](const Sheet& sheet, const SheetRow& row) { return reader.read(sheet, row); })
        .and_then([&](const Sheet&) { return reader.finish(); });
}

Result<GameLog> choosePlayer(std::vector<GameLog> logs, const std::optional<std::string>& id) {
    const auto chosen = id ? std::ranges::find(logs, *id, &GameLog::player) : logs.begin();
    if (chosen != logs.end() && (id || logs.size() == 1)) {
        return std::move(*chosen);
    }
    constexpr std::size_t maxListed = 12;
    std::string names;
    for (std::size_t index = 0; index < std::min(logs.size(), maxListed); ++index) {
        names += (index > 0 ? ", " : "") + inQuotes(logs[index].player);
    }
    names += logs.size() > maxListed ? ", …" : "";
    if (id) {
        const bool hasNames = logs.size() > 1 || !logs.front().player.empty();
        return fail(logs.front().file, "",
                    "it has no player " + inQuotes(*id) +
                        (hasNames ? ". It has " + names + "." : ", because no column names players."));
    }
    return fail(logs.front().file, "",
                fmt::format("it has {} players: {}. Which one? Choose with --player-id, or import it in the editor.",
                            logs.size(), names));
}

Result<PlayerPath> pathOf(const GameLog& log, const LogReading& reading, double longest) {
    PlayerPath path;
    path.reserve(log.samples.size());
    const LoggedSample* previous = &log.samples.front();
    for (const LoggedSample& sample : log.samples) {
        const auto refuse = [&](std::size_t column, const std::string& cause) {
            return fail(log.file, fmt::format("line {}, column {}", sample.line, column), cause);
        };
        Eigen::Index axis = 0;
        if (const double farthest = sample.position.cwiseAbs().maxCoeff(&axis);
            farthest * reading.metresPerUnit > worldRange.max) {
            return refuse(log.positionColumns.at(static_cast<std::size_t>(axis)),
                          fmt::format("{} is more than {} m from the origin. If it is in Unreal's centimetres, read it "
                                      "with --from unreal.",
                                      sample.position[axis], formatNumber(worldRange.max)));
        }
        if (sample.time < previous->time) {
            return refuse(log.timeColumn,
                          fmt::format("time runs backwards, from {} to {}.", previous->time, sample.time));
        }
        if (const double elapsed = reading.seconds(sample.time - log.samples.front().time); elapsed > longest) {
            return refuse(log.timeColumn,
                          takeTooLongMessage(elapsed, longest) + " For milliseconds, add --time-unit ms.");
        }
        path.push_back({reading.seconds(sample.time), reading.feet(sample.position), sample.grounded});
        previous = &sample;
    }
    return path;
}

Result<PlayerPath> parsePlayerPath(std::string_view text, const std::string& file, double longest) {
    return openLog(text, file)
        .and_then([](const LogTable& table) { return readLog(table, table.columns); })
        .and_then([](std::vector<GameLog> logs) { return choosePlayer(std::move(logs), std::nullopt); })
        .and_then([&](const GameLog& log) { return pathOf(log, log.declared, longest); });
}

} // namespace sightline
