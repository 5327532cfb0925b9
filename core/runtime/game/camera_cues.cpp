#include "game/camera_cues.h"

namespace sightline {
namespace {

bool isAlive(const ActorState& actor) { return actor.kind() != ActorKind::Target || actor.isStandingTarget(); }
bool isEnemy(const ActorState& actor) { return actor.kind() == ActorKind::Target || actor.kind() == ActorKind::Turtle; }

/// Keeps the subjects from `first` on sorted by distance, and drops the farthest when there is no room.
void insertByDistance(Subjects& subjects, std::size_t first, const Subject& added, const Vec3& player) {
    const auto isFarther = [&](const Subject& other) {
        return (other.body.feet - player).squaredNorm() > (added.body.feet - player).squaredNorm();
    };
    const auto place =
        static_cast<std::size_t>(std::find_if(subjects.begin() + first, subjects.end(), isFarther) - subjects.begin());
    if (subjects.full() && place < subjects.size()) {
        subjects.pop();
    }
    subjects.insert(place, added);
}

} // namespace

Subject subjectOf(const ActorState& actor, const ActorSettings& placed, std::uint32_t index) {
    return {index, actor.body(), isEnemy(actor) ? SubjectRole::Enemy : SubjectRole::Actor, placed.frameWeight,
            placed.frameRadius.value_or(0.0f)};
}

void collectSignals(const GameEvents& events, const GameState& game, const GameSetup& setup, GameSignals& fired) {
    forEachSignal(events, [&](std::string_view name, std::optional<std::uint32_t> actor) {
        Signal signal{{hashName(name)}};
        if (actor && *actor < setup.actorNames.size()) {
            signal.name.actor = setup.actorNames[*actor];
            signal.position = game.actors[*actor].feet;
        }
        fired.push(signal);
    });
}

void collectSubjects(std::span<const ActorState> actors, const GameSetup& setup, const Vec3& player, bool withEnemies,
                     Subjects& subjects) {
    constexpr float farthestLock = 60.0f; // A lock at the longest range that the settings allow breaks here.
    const std::size_t count = std::min(actors.size(), setup.actors.size());
    std::size_t first = subjects.size();
    for (const std::uint32_t index : setup.framedActors) {
        if (index < count && isAlive(actors[index])) {
            insertByDistance(subjects, first, subjectOf(actors[index], setup.actors[index], index), player);
        }
    }
    // Room is always left for enemies, so that the framed actors are the same with and without them.
    while (subjects.size() > first + maxSubjects / 2) {
        subjects.pop();
    }
    first = subjects.size();
    for (std::uint32_t index = 0; withEnemies && index < count; ++index) {
        const ActorState& actor = actors[index];
        if (isEnemy(actor) && isAlive(actor) && (actor.feet - player).squaredNorm() < farthestLock * farthestLock &&
            !std::ranges::binary_search(setup.framedActors, index)) {
            insertByDistance(subjects, first, subjectOf(actor, setup.actors[index], index), player);
        }
    }
}

std::vector<std::uint32_t> framedActorsOf(const VolumeSet& volumes) {
    std::vector<std::uint32_t> actors;
    for (const VolumeSet::Entry& entry : volumes.entries()) {
        actors.insert(actors.end(), entry.settings.frame.begin(), entry.settings.frame.end());
    }
    std::ranges::sort(actors);
    actors.erase(std::unique(actors.begin(), actors.end()), actors.end());
    return actors;
}

} // namespace sightline
