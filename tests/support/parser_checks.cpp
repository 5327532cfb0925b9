#include "support/parser_checks.h"

#include "base/text/encoding.h"
#include "data/runtime_data.h"
#include "project/document/presets.h"
#include "project/document/project_file.h"
#include "project/tables/table_file.h"
#include "project/tables/weapon_file.h"
#include "project/takes/capture_file.h"
#include "project/takes/take_file.h"
#include "sightline.h"
#include "support/c_game.h"

#include <cstring>

namespace sightline {
namespace {

/// `parse` returns a `Result`, and `format` turns its value back into text.
template <class Parse, class Format>
std::string checkRoundTrip(std::string_view bytes, const Parse& parse, const Format& format) {
    const auto first = decodeText(bytes, "input").and_then(parse);
    if (!first) {
        return first.error().cause.empty() ? "an error without a cause" : "";
    }
    const std::string written = format(*first);
    const auto second = decodeText(written, "written").and_then(parse);
    if (!second) {
        return "what was written is refused: " + second.error().text() + "\n" + written.substr(0, 600);
    }
    return format(*second) == written
               ? ""
               : "it reads back as something else:\n" + written.substr(0, 600) + "\n" + format(*second).substr(0, 600);
}

std::string checkRuntimeData(std::string bytes) {
    // Add a valid header, or the checksum would reject every input.
    if (bytes.size() >= 16) {
        const std::array words{static_cast<std::uint32_t>(bytes.size() - 16),
                               checksumOf(std::string_view(bytes).substr(16))};
        std::memcpy(&bytes[8], words.data(), 8);
    }

    sl_data* data = nullptr;
    if (sl_data_load(bytes.data(), bytes.size(), &data, nullptr) != SL_OK) {
        return "";
    }
    const auto nothing = [](auto...) -> int32_t { return 0; };
    const sl_collision space{nullptr, nothing, nothing, nothing};
    const sl_camera_input seen = sl_camera_input_default();
    const sl_game_input input{1, 0, ~0U, 0, {}};
    sl_camera* camera = nullptr;
    sl_game* game = nullptr;
    sl_view view{};
    sl_camera_create(data, &seen, &camera, nullptr);
    sl_camera_update(camera, 0.05, &seen, &space, &view, nullptr);
    sl_game_create(data, &space, &game, nullptr);
    sl_game_tick(game, &input, nullptr, nullptr);
    sl_data_describe(data, 0, 1, nullptr, 0, nullptr, nullptr);
    sl_game_destroy(game);
    sl_camera_destroy(camera);
    sl_data_destroy(data);
    return std::isfinite(view.pose.eye.x + view.pose.eye.y + view.pose.eye.z) ? "" : "the camera is nowhere";
}

std::string checkCapture(std::string_view bytes) {
    static const auto scenario = std::make_shared<const Scenario>(scenarioOf(Yard().target({0, 0, -5})));
    Warnings warnings;
    const auto take = parseCapture(bytes, "capture", warnings);
    if (!take) {
        return take.error().cause.empty() ? "an error without a cause" : "";
    }
    if (const auto again = parseCapture(take->capture->bytes, "kept", warnings); !again || *again != *take) {
        return "what is kept reads back as something else";
    }
    if (take->ticks > 10 * ticksPerSecond) {
        return "";
    }
    static_cast<void>(captureBetween(*take, take->ticks / 3, take->ticks / 2));
    const auto run = simulate(scenario, std::make_shared<const Take>(*take));
    return run && run->camera->frames.back().pose.eye.allFinite() ? "" : "the camera is nowhere";
}

std::string checkSavedGame(std::string bytes) {
    static const Scenario scenario = scenarioOf(Yard().target({0, 0, -6}).actor(ActorKind::Boulder, {4, 0, 0}));
    if (bytes.size() >= 12) { // Repair the checksum, or it would reject every input.
        const std::uint32_t sum = checksumOf(std::string_view(bytes).substr(12));
        std::memcpy(&bytes[8], &sum, sizeof sum);
    }
    CGame game(scenario);
    game.start(Vec3::Zero(), 0);
    sl_restore(game.camera.get(), game.game.get(), loadoutByC(game.data.get()).get(), bytes.data(), bytes.size(),
               nullptr);
    game.run(3, {.move = {1, 0}, .buttons = SL_BUTTON_FIRE | SL_BUTTON_USE});
    return game.eye().allFinite() ? "" : "the camera is nowhere";
}

} // namespace

std::string checkParser(std::string_view parser, std::string_view bytes) {
    Warnings warnings;
    if (parser == "project") {
        return checkRoundTrip(
            bytes, [&](const std::string& text) { return parseProject(text, "/a/b.sightline", warnings); },
            [](const Project& project) {
                const VolumeSet volumes(placedVolumes(project));
                return formatProject(project, "/a/b.sightline");
            });
    }
    if (parser == "table") {
        return checkRoundTrip(
            bytes, [&](const std::string& text) { return parseTable(text, "table", warnings); },
            [](const CurveTable& table) {
                for (std::size_t row = 0; row < table.rows.size(); ++row) {
                    static_cast<void>(table.evaluate(row, 7.5f));
                }
                return formatWeaponFile(table);
            });
    }
    if (parser == "take") {
        return checkRoundTrip(
            bytes, [&](const std::string& text) { return parseTake(text, "take", warnings); }, formatTake);
    }
    if (parser == "description") {
        const std::array effects{Effect{"A", {{1, 0.125f}, {2, 3e38f}}}, Effect{"B.C", {{1, -1e-30f}}}};
        const Upgrade upgrade{"U", 2, "", {{"N", "A", "percent"}}};
        const bool isPlain = bytes.find_first_of("{`") == std::string_view::npos;
        return describeAt(bytes, upgrade, effects, 1, 2) == bytes || !isPlain ? "" : "plain text was changed";
    }
    if (parser == "capture") {
        return checkCapture(bytes);
    }
    if (parser == "saved") {
        return checkSavedGame(std::string(bytes));
    }
    return parser == "runtime" ? checkRuntimeData(std::string(bytes)) : "there is no such parser";
}

} // namespace sightline
