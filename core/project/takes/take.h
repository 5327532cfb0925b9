#pragma once

#include "base/text/numbers.h"
#include "game/game.h"
#include "project/takes/capture.h"
#include "project/takes/player_path.h"

namespace sightline {

inline constexpr int maxTakeSeconds = 4 * 3600;

enum class Button : std::uint8_t { Jump, Dash, Use, Glide, Fire, Lock, Switch };
inline constexpr std::array<std::string_view, 7> buttonNames{"jump", "dash", "use", "glide", "fire", "lock", "switch"};

/// The player's input for one tick.
struct TakeInput {
    Vec2 move = Vec2::Zero(); ///< The stick direction as world x and z.
    Vec2 look = Vec2::Zero(); ///< The camera's turn rate in degrees per second, right and down.
    std::optional<Aim> aim{};
    std::uint8_t buttons = 0;

    [[nodiscard]] bool holds(Button button) const { return (buttons & bitOf(button)) != 0; }
    void set(Button button, bool held) {
        buttons = static_cast<std::uint8_t>(held ? buttons | bitOf(button) : buttons & ~bitOf(button));
    }
    [[nodiscard]] GameInput forGame() const;
    /// Rounds to the precision of a take file. Live play uses the rounded input too, so that a replay is bit-exact.
    [[nodiscard]] TakeInput rounded() const;

    bool operator==(const TakeInput&) const = default;

private:
    static unsigned bitOf(Button button) { return 1U << static_cast<unsigned>(button); }
};

struct TakeRow {
    int tick = 0; ///< The input applies from this tick until the next row.
    TakeInput input;

    bool operator==(const TakeRow&) const = default;
};

/// A signal that was sent by hand or by a game. It goes with the input of its tick.
struct TakeSignal {
    int tick = 0;
    std::string name;
    std::optional<Vec3> position{}; ///< Only a capture has this.

    bool operator==(const TakeSignal&) const = default;
};

/// The state in which a take starts. Values that are not set come from the spawn.
struct TakeStart {
    std::optional<Vec3> position{};
    std::optional<float> yaw{};    ///< The camera's yaw in degrees.
    std::optional<float> facing{}; ///< The character's yaw, if it differs from the camera's.
    Vec3 velocity = Vec3::Zero();

    bool operator==(const TakeStart&) const = default;
};

/// The tag and rank of each owned upgrade.
using TakeLoadout = std::vector<std::pair<std::string, int>>;

/// A recorded play session. It holds either the player's input, or a path that a game logged or captured, which drives
/// only the camera.
struct Take {
    TakeStart start{};
    std::vector<TakeRow> rows{}; ///< The rows are sorted by tick.
    PlayerPath path{};
    int ticks = 0;
    std::optional<TakeLoadout> loadout{}; ///< If it is not set, the project's loadout applies.
    std::vector<std::string> notes{};     ///< The other `#` lines at the top of the file.
    std::vector<TakeSignal> fired{};      ///< They are sorted by tick.
    std::optional<Capture> capture{};     ///< A capture has a path, and rows with only look input.

    [[nodiscard]] bool isPath() const { return !path.empty(); }
    [[nodiscard]] TakeInput inputAt(int tick) const;
    [[nodiscard]] std::span<const TakeSignal> signalsAt(int tick) const;
    /// Adds one tick at the end.
    void record(const TakeInput& input);
    /// Returns the part between two ticks, with its time starting at 0. `start` is copied unchanged.
    [[nodiscard]] Take between(int from, int to) const;

    bool operator==(const Take&) const = default;
};

/// Returns the first tick at or after a time. Files round their times, so a time just past a tick counts as that tick.
[[nodiscard]] inline int tickAt(double seconds) { return static_cast<int>(std::ceil(seconds * ticksPerSecond - 0.04)); }
[[nodiscard]] inline double secondsAt(int tick) { return static_cast<double>(tick) / ticksPerSecond; }

/// Returns the error text for a row whose time is past the limit.
[[nodiscard]] std::string takeTooLongMessage(double seconds, double longest);

} // namespace sightline
