#include "project/takes/take_file.h"

#include "base/text/encoding.h"
#include "base/text/nearest_name.h"
#include "project/properties/measures.h"
#include "project/takes/capture_file.h"
#include "project/takes/game_log.h"
#include "project/takes/log_text.h"
#include "project/takes/take_header.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sightline {
namespace {

enum TakeColumn : std::uint8_t {
    Time,
    MoveX,
    MoveZ,
    LookYaw,
    LookPitch,
    AimYaw,
    AimPitch,
    AimHeight,
    Buttons,
    SignalSent,
    TakeColumnCount
};

struct ColumnRule {
    std::string_view name;
    NumberRange range;
};

constexpr std::array<ColumnRule, TakeColumnCount> columnRules{{{"t", {"s", -1e30f, 1e30f}},
                                                               {"move_x", {"", -1000, 1000}},
                                                               {"move_z", {"", -1000, 1000}},
                                                               {"look_yaw", {"°/s", -1e6f, 1e6f}},
                                                               {"look_pitch", {"°/s", -1e6f, 1e6f}},
                                                               {"aim_yaw", {"°", -1e6f, 1e6f}},
                                                               {"aim_pitch", angles(-180, 180)},
                                                               {"aim_height", metres(-10, 100)},
                                                               {"buttons", {}},
                                                               {"signal", {}}}};

using TakeColumns = std::array<std::optional<std::size_t>, TakeColumnCount>;

std::optional<TakeColumns> findTakeColumns(const SheetRow& header) {
    TakeColumns columns;
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const std::string_view name = columnRules[index].name;
        columns[index] = columnNamed(header,
                                     {name, index == Time         ? "time"
                                            : index == SignalSent ? "signals"
                                                                  : name},
                                     columnRules[index].range.unit);
    }
    return columns[Time] && columns[MoveX] && columns[MoveZ] ? std::optional(columns) : std::nullopt;
}

Result<void> readButtons(const Sheet& sheet, const SheetRow& row, std::size_t column, TakeInput& input) {
    const std::string words = lowerCase(unescapeCsvCell(row.cell(column)));
    for (std::size_t from = 0; (from = words.find_first_not_of("+ ", from)) != std::string::npos;) {
        const std::string word = words.substr(from, words.find_first_of("+ ", from) - from);
        const auto* known = std::find(buttonNames.begin(), buttonNames.end(), word);
        if (known == buttonNames.end()) {
            const std::vector<std::string> names(buttonNames.begin(), buttonNames.end());
            return fail(sheet.problemAt(row, column,
                                        fmt::format("{} is not a button. They are {}, joined by +.{}", inQuotes(word),
                                                    fmt::join(names, ", "), suggestNearest(word, names))));
        }
        input.set(static_cast<Button>(known - buttonNames.begin()), true);
        from += word.size();
    }
    return {};
}

class TakeReader {
public:
    explicit TakeReader(Warnings& warnings) : warnings_(&warnings) {}

    Result<void> read(const Sheet& sheet, const SheetRow& row) {
        if (!columns_) {
            readHeader(sheet, row);
            return {};
        }
        if (row.cells == header_.cells) {
            return {};
        }
        return checkRowLength(sheet, row, header_).and_then([&] { return readRow(sheet, row); });
    }

    [[nodiscard]] Result<Take> finish(const std::string& file) {
        if (!columns_) {
            return fail(file, "line 1",
                        "a take needs a header with the columns t, move_x and move_z, or with t, x, y and z for a "
                        "logged path.");
        }
        if (take_.rows.empty()) {
            return fail(file, "", "the take has a header but no rows.");
        }
        take_.ticks = tickAt(time_);
        std::erase_if(take_.rows, [&](const TakeRow& row) { return row.tick >= take_.ticks; });
        std::erase_if(take_.fired, [&](const TakeSignal& signal) { return signal.tick >= take_.ticks; });
        take_.rows.shrink_to_fit();
        return std::move(take_);
    }

private:
    void readHeader(const Sheet& sheet, const SheetRow& row) {
        columns_ = findTakeColumns(row);
        header_ = row;
        if (!columns_) {
            return;
        }
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            if (!row.cells[column].empty() &&
                std::find(columns_->begin(), columns_->end(), column) == columns_->end()) {
                std::vector<std::string> names(columnRules.size());
                std::transform(columnRules.begin(), columnRules.end(), names.begin(),
                               [](const ColumnRule& rule) { return std::string(rule.name); });
                warnings_->push_back(sheet.problemAt(row, column,
                                                     "the column " + inQuotes(row.cells[column]) + " is not used." +
                                                         suggestNearest(row.cells[column], names)));
            }
        }
    }

    Result<void> readRow(const Sheet& sheet, const SheetRow& row) {
        std::array<std::optional<double>, Buttons> numbers;
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            const auto column = (*columns_)[index];
            if (index > MoveZ && (!column || row.cell(*column).empty())) {
                continue;
            }
            const auto number = sheet.numberAt(row, *column);
            if (!number) {
                return fail(number.error());
            }
            if (const NumberRange& range = columnRules[index].range; *number < range.min || *number > range.max) {
                return fail(sheet.problemAt(row, *column,
                                            fmt::format("{} is out of range for {}, which goes from {} to {}.", *number,
                                                        columnRules[index].name, range.min, range.max)));
            }
            numbers[index] = *number;
        }
        const double time = *numbers[Time];
        if (time < time_ || time > maxTakeSeconds) {
            return fail(sheet.problemAt(row, *(*columns_)[Time],
                                        time < time_ ? fmt::format("time runs backwards, from {} to {}.", time_, time)
                                                     : takeTooLongMessage(time, maxTakeSeconds)));
        }
        time_ = time;

        const auto value = [&](TakeColumn column, float otherwise = 0.0f) {
            return static_cast<float>(numbers[column].value_or(otherwise));
        };
        TakeInput input{{value(MoveX), value(MoveZ)}, {value(LookYaw), value(LookPitch)}};
        if (numbers[AimYaw]) {
            input.aim = {value(AimYaw), value(AimPitch, Aim().pitch), value(AimHeight, Aim().height)};
        } else if (numbers[AimPitch]) {
            return fail(sheet.problemAt(row, *(*columns_)[AimPitch], "aim_pitch needs an aim_yaw beside it."));
        }
        if (const auto column = (*columns_)[SignalSent]; column && !row.cell(*column).empty()) {
            take_.fired.push_back({tickAt(time), std::string(unescapeCsvCell(row.cell(*column)))});
        }
        const auto buttons =
            (*columns_)[Buttons] ? readButtons(sheet, row, *(*columns_)[Buttons], input) : Result<void>();
        // A row that is only there for its signal changes no input.
        const bool onlySignals = !take_.fired.empty() && take_.fired.back().tick == tickAt(time) &&
                                 !take_.rows.empty() && take_.rows.back().input == input;
        return buttons.map([&] {
            if (!onlySignals) {
                add({tickAt(time), input});
            }
        });
    }

    /// A button that is pressed and released within one tick still counts as held for that tick.
    void add(const TakeRow& row) {
        std::vector<TakeRow>& rows = take_.rows;
        if (tapped_ && row.tick == rows.back().tick - 1) {
            rows.pop_back();
        }
        tapped_ = false;
        if (rows.empty() || rows.back().tick < row.tick) {
            rows.push_back(row);
            return;
        }
        const std::uint8_t before = rows.back().input.buttons;
        rows.back() = row;
        rows.back().input.buttons |= before;
        if (rows.back().input.buttons != row.input.buttons) {
            rows.push_back({row.tick + 1, row.input});
            tapped_ = true;
        }
    }

    Warnings* warnings_;
    std::optional<TakeColumns> columns_;
    SheetRow header_;
    Take take_;
    double time_ = 0.0;
    bool tapped_ = false; ///< The last row was inserted to release such a button.
};

std::string formatRow(int tick, const TakeInput& input) {
    std::vector<std::string_view> held;
    for (std::size_t button = 0; button < buttonNames.size(); ++button) {
        if (input.holds(static_cast<Button>(button))) {
            held.push_back(buttonNames[button]);
        }
    }
    const std::string aim = input.aim ? fmt::format("{},{},{}", formatNumber(input.aim->yaw),
                                                    formatNumber(input.aim->pitch), formatNumber(input.aim->height))
                                      : ",,";
    return fmt::format("{},{},{},{},{},{},{}", formatRounded(secondsAt(tick), 4), formatNumber(input.move.x()),
                       formatNumber(input.move.y()), fmt::join(held, "+"), formatNumber(input.look.x()),
                       formatNumber(input.look.y()), aim);
}

} // namespace

CsvKind detectCsvKind(std::string_view text) {
    constexpr std::size_t enough = 16'384;
    CsvKind kind = CsvKind::Other;
    std::ignore = scanSheet(text.size() > enough ? text.substr(0, text.rfind('\n', enough)) : text, "",
                            [&](const Sheet&, const SheetRow& row) {
                                if (kind == CsvKind::Other && findTakeColumns(row)) {
                                    kind = CsvKind::Inputs;
                                } else if (kind == CsvKind::Other && guessLogColumns(row).isComplete()) {
                                    kind = CsvKind::LoggedPath;
                                }
                                return Result<void>();
                            });
    return kind == CsvKind::Other && hasUnrealPosition(text) ? CsvKind::LoggedPath : kind;
}

Result<Take> takeOfPath(PlayerPath path, std::string_view text, const std::string& file, Warnings& warnings) {
    const int ticks = tickAt(path.back().time - path.front().time);
    Take take{.path = std::move(path), .ticks = ticks};
    return readTakeHeader(text, file, take, warnings).map([&] { return std::move(take); });
}

Result<Take> parseTake(std::string_view text, const std::string& file, Warnings& warnings) {
    if (detectCsvKind(text) == CsvKind::LoggedPath) {
        return parsePlayerPath(text, file, maxTakeSeconds).and_then([&](PlayerPath path) {
            return takeOfPath(std::move(path), text, file, warnings);
        });
    }
    TakeReader reader(warnings);
    Result<Take> take = scanSheet(text, file, [&](const Sheet& sheet, const SheetRow& row) {
                            return reader.read(sheet, row);
                        }).and_then([&](const Sheet&) { return reader.finish(file); });
    if (const auto header = take ? readTakeHeader(text, file, *take, warnings) : Result<void>(); !header) {
        return fail(header.error());
    }
    return take;
}

Result<Take> readTake(const Path& file, Warnings& warnings) {
    if (isCaptureFile(file)) {
        return readFile(file).and_then(
            [&](const std::string& bytes) { return parseCapture(bytes, toUtf8(file), warnings); });
    }
    return readTextFile(file).and_then(
        [&](const std::string& text) { return parseTake(text, toUtf8(file), warnings); });
}

std::string formatTake(const Take& take) {
    if (take.capture) {
        return take.capture->bytes;
    }
    std::string text = formatTakeHeader(take);
    if (take.isPath()) {
        text += "t,x,y,z,grounded\n";
        for (const PathSample& sample : take.path) {
            text += fmt::format("{},{},{},{},{}\n", sample.time, formatNumber(sample.feet.x()),
                                formatNumber(sample.feet.y()), formatNumber(sample.feet.z()),
                                sample.grounded ? fmt::format("{:d}", *sample.grounded) : "");
        }
        return text;
    }
    const bool hasSignals = !take.fired.empty();
    text += "t,move_x,move_z,buttons,look_yaw,look_pitch,aim_yaw,aim_pitch,aim_height";
    text += hasSignals ? ",signal\n" : "\n";
    auto signal = take.fired.begin();
    const auto addRow = [&](int tick, const TakeInput& input) {
        // Each signal has a row of its own, which repeats the input of its tick.
        for (; signal != take.fired.end() && signal->tick < tick; ++signal) {
            text += fmt::format("{},{}\n", formatRow(signal->tick, take.inputAt(signal->tick)),
                                escapeCsvCell(signal->name));
        }
        text.append(formatRow(tick, input)).append(hasSignals ? ",\n" : "\n");
    };
    for (const TakeRow& row : take.rows) {
        addRow(row.tick, row.input);
    }
    addRow(take.ticks, {});
    return text;
}

} // namespace sightline
