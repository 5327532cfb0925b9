#include "viewport/picture/game_effects.h"

#include "editing/palette.h"

namespace sightline {
namespace {

/// Hashes a number to a value from 0 to 1.
float hashToUnit(std::uint32_t number) {
    number = (number ^ (number >> 15U)) * 0x2C1B3C6DU;
    number = (number ^ (number >> 12U)) * 0x297A2D39U;
    return static_cast<float>(number >> 8U) / 16777216.0f;
}

void drawSteam(Overlay& overlay, const ActorState& turtle, const TurtleSettings& settings, int tick) {
    constexpr std::uint32_t puffs = 30;
    const float length = settings.steamHeight - turtle.height;
    if (length <= 0.0f) {
        return;
    }
    for (std::uint32_t puff = 0; puff < puffs; ++puff) {
        const double rounds = static_cast<double>(tick) * tickSeconds * settings.steamSpeed / 2.0 / length +
                              static_cast<double>(puff) / puffs;
        const auto risen = static_cast<float>(rounds - std::floor(rounds));
        const float spread = settings.steamRadius * std::sqrt(risen);
        const Vec3 centre = turtle.feet + up(turtle.height + length * risen) +
                            forwardOf(137.5f * static_cast<float>(puff)) * (0.7f * spread * hashToUnit(puff + 1));
        overlay.puffs.push_back(
            {centre, 0.16f + 0.36f * spread, faded(steamColour, 0.34f * (1.0f - linearStep(0.6f, 1.0f, risen))), 4.0f});
    }
}

} // namespace

void drawTurtles(Overlay& overlay, const Stage& stage, std::span<const ActorState> actors, int tick) {
    constexpr std::size_t maxPuffs = 6000;
    constexpr float blastSeconds = 0.4f;
    for (std::size_t index = 0; index < std::min(actors.size(), stage.setup.actors.size()); ++index) {
        const ActorState& turtle = actors[index];
        if (turtle.kind() != ActorKind::Turtle) {
            continue;
        }
        const TurtleSettings settings = stage.setup.settings.turtle.of(stage.setup.actors[index]);
        const TurtleState& state = *turtle.as<TurtleState>();
        if (state.steams && overlay.puffs.size() < maxPuffs) {
            drawSteam(overlay, turtle, settings, tick);
        }
        if (state.phase == TurtlePhase::WindingUp) {
            overlay.addCircle(turtle.feet + up(0.04f), settings.blastRadius, {blastColour, 3.0f});
            overlay.addDisc(turtle.feet + up(0.04f),
                            settings.blastRadius * linearStep(0.0f, settings.windUp, state.phaseSeconds),
                            faded(blastColour, 0.3f));
        } else if (const float age = state.phaseSeconds / blastSeconds;
                   state.phase == TurtlePhase::CoolingDown && age < 1.0f) {
            overlay.puffs.push_back(
                {turtle.centre(), settings.blastRadius * std::sqrt(age), faded(blastColour, 0.6f * (1.0f - age))});
            overlay.puffs.push_back(
                {turtle.centre(), settings.blastRadius * age * 0.7f, faded({255, 230, 120, 255}, 0.7f * (1.0f - age))});
        }
    }
}

void drawTrails(Overlay& overlay, std::span<const PlayerFrame> frames, int tick, const Capsule& body) {
    constexpr std::size_t streakFrames = 14;
    for (std::size_t age = 0; age + 1 < std::min(frames.size(), trailFrames); ++age) {
        const PlayerFrame& frame = frames[frames.size() - 1 - age];
        const PlayerFrame& before = frames[frames.size() - 2 - age];
        const Vec3 chest = up(0.65f * body.height);
        if (before.state == PlayerState::Dash && !frame.respawned && age < streakFrames) {
            const float fresh = 1.0f - static_cast<float>(age) / streakFrames;
            overlay.lines.push_back(
                {before.feet + chest, frame.feet + chest, {faded({255, 226, 150, 255}, 0.8f * fresh), 14.0f * fresh}});
        }
        const float life = static_cast<float>(age) / trailFrames;
        const std::uint32_t seed = (static_cast<std::uint32_t>(tick) - static_cast<std::uint32_t>(age)) * 64U;
        const auto count = static_cast<std::uint32_t>(frame.glide.particleRate * tickSeconds + hashToUnit(seed));
        for (std::uint32_t particle = seed + 1; particle < seed + 1 + 4 * count; particle += 4) {
            const float side = hashToUnit(particle) < 0.5f ? -1.0f : 1.0f;
            const Vec3 tip =
                (rightOf(frame.yaw) * std::cos(radians(frame.glide.bank)) - up(std::sin(radians(frame.glide.bank)))) *
                (1.4f * side * frame.glide.spread);
            const Vec3 drift =
                directionOf(360.0f * hashToUnit(particle + 1), 90.0f * hashToUnit(particle + 2)) * (0.5f * life);
            overlay.puffs.push_back({frame.feet + chest + tip + drift, 0.06f + 0.1f * life,
                                     faded({190, 236, 255, 255}, 0.8f * (1.0f - life)), 3.0f});
        }
    }
}

void drawShadow(Overlay& overlay, const Stage& stage, const Vec3& feet) {
    if (const auto ground = stage.scene->castRay({feet + up(0.3f), up(-1.0f), 50.0f})) {
        overlay.addDisc(ground->point + up(0.01f), stage.setup.settings.character.radius * 1.15f, {0, 0, 0, 90});
    }
}

} // namespace sightline
