#include "live/saved_state.h"

#include "data/archive.h"

namespace sightline {
namespace {

constexpr std::string_view savedMagic = "SLSV";
constexpr std::uint32_t savedFormat = 1;
constexpr std::size_t savedHeaderSize = 12;

/// Reads or writes any number of fields, each within the limits of its type.
struct SavedFields {
    Archive& archive;

    template <class... Field> void operator()(Field&... fields) const { (field(fields), ...); }

    void field(float& value) const { archive.number(value, -1e12f, 1e12f); }
    void field(bool& value) const { archive.integer(value, true); }
    void field(int& value) const { archive.integer(value, 1 << 30); }
    void field(std::uint32_t& value) const { archive.word(value); }
    void field(std::string& value) const { archive.text(value); }
    void field(Vec3& value) const {
        for (float& coordinate : value) {
            archive.number(coordinate, -1e8f, 1e8f);
        }
    }
    template <class T> void field(std::optional<T>& value) const {
        archive.optional(value, [this](T& held) { field(held); });
    }
    void field(BodyState& body) const {
        (*this)(body.feet, body.velocity, body.yaw, body.grounded, body.onActor, body.contactHeight, body.groundNormal);
    }
    void field(TargetState& target) const { (*this)(target.damage, target.lastHit, target.sinceHit, target.down); }
    void field(PickupState& pickup) const { field(pickup.thrown); }
    void field(BoulderState& boulder) const {
        (*this)(boulder.roll.x(), boulder.roll.y(), boulder.roll.z(), boulder.roll.w());
    }
    void field(TurtleState& turtle) const {
        archive.choice(turtle.phase, TurtlePhase::CoolingDown, "phase");
        (*this)(turtle.headYaw, turtle.headPitch, turtle.steams, turtle.reversed, turtle.nextPoint, turtle.ticks,
                turtle.phaseSeconds, turtle.floor);
    }
};

void serializePlayer(const SavedFields& fields, Player& player) {
    auto& [character, dash, glide, carry, ride, damage, reloadTicks, hasThrown, held] = player;
    fields(static_cast<BodyState&>(character), character.coyoteLeft, character.jumpBufferLeft, character.noSteerLeft);
    fields(dash.ticksLeft, dash.usedInAir, dash.cooldown, dash.speed, dash.direction, dash.target, dash.justHit);
    fields(glide.active, glide.opening, glide.turning.lead, glide.turning.value, glide.effects.spread,
           glide.effects.bank, glide.effects.particleRate);
    fields(carry.pickup, carry.lifted, carry.from);
    fields(ride.boulder, ride.seated, ride.seconds, ride.startOffset, ride.startVelocity, ride.left, ride.pushLeft,
           ride.push);
    fields(damage, reloadTicks, hasThrown);
    fields(held.jump, held.dash, held.use, held.glide, held.fire, held.lock, held.switchTarget);
}

void serializeSavedGame(Archive& archive, SavedGame& game) {
    const SavedFields fields{archive};
    serializePlayer(fields, game.player);
    archive.list("actor", game.actors, [&](ActorState& actor) {
        ActorKind kind = actor.kind();
        archive.choice(kind, static_cast<ActorKind>(actorTypes.size() - 1), "kind of actor");
        if (kind != actor.kind()) {
            typeOf(kind).start(actor);
        }
        fields(static_cast<BodyState&>(actor), actor.solid, actor.asleep, actor.removed, actor.home);
        std::visit([&](auto& details) { fields(details); }, actor.details);
    });
    archive.list("name", game.keys, fields);
    archive.require(game.keys.size() == game.actors.size(), "an actor has no name");
}

void serializeSavedState(Archive& archive, SavedState& state) {
    const SavedFields fields{archive};
    archive.optional(state.camera, [&](SavedCamera& camera) {
        fields(camera.player, camera.circleOffset, camera.yaw, camera.lookPitch);
        archive.list("volume", camera.volumes,
                     [&](SavedCamera::Volume& volume) { fields(volume.key, volume.forced, volume.ticksLeft); });
    });
    archive.optional(state.game, [&](SavedGame& game) { serializeSavedGame(archive, game); });
    archive.optional(state.ranks, [&](SavedRanks& ranks) {
        archive.list("upgrade", ranks, [&](auto& owned) { fields(owned.first, owned.second); });
    });
}

} // namespace

std::string formatSavedState(SavedState state) {
    Archive body;
    serializeSavedState(body, state);
    Archive header;
    for (std::uint32_t word : {savedFormat, checksumOf(body.written())}) {
        header.word(word);
    }
    return std::string(savedMagic) + header.written() + body.written();
}

std::optional<DataProblem> parseSavedState(std::string_view bytes, SavedState& state) {
    if (bytes.size() < savedHeaderSize || !bytes.starts_with(savedMagic)) {
        return DataProblem{"these bytes are not from sl_save."};
    }
    Archive archive(bytes.substr(savedMagic.size()));
    std::uint32_t format = 0;
    std::uint32_t checksum = 0;
    SavedFields{archive}(format, checksum);
    if (format > savedFormat) {
        return DataProblem{"a newer runtime saved this state. Update the runtime.", true};
    }
    if (checksum != checksumOf(bytes.substr(savedHeaderSize))) {
        return DataProblem{"the saved state is cut off or damaged."};
    }
    serializeSavedState(archive, state);
    archive.require(archive.atEnd(), "there are unexpected bytes after the state");
    return archive.problem().empty() ? std::nullopt : std::optional(DataProblem{archive.problem(), archive.isNewer()});
}

} // namespace sightline
