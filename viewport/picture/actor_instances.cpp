#include "viewport/picture/actor_instances.h"

#include "simulation/animation/player_pose.h"
#include "viewport/picture/instance_mesh.h"

namespace sightline {
namespace {

Eigen::Affine3f aboutPivot(const Vec3& pivot, const Eigen::Affine3f& change) {
    return Eigen::Translation3f(pivot) * change * Eigen::Translation3f(-pivot);
}

Eigen::Affine3f rotation(float angle, const Vec3& axis) {
    return Eigen::Affine3f(Eigen::AngleAxisf(radians(angle), axis));
}

float limbSwing(const GameState& game, int tick) {
    constexpr float radiansPerTick = 0.26f;
    const float swing = std::sin(static_cast<float>(tick % 2417) * radiansPerTick) * 0.7f *
                        std::sqrt(saturate(flat(game.character.velocity).norm() / 6.0f));
    switch (game.state()) {
    case PlayerState::Ground:
        return swing;
    case PlayerState::Ride:
        return mix(0.5f, swing * 0.6f, game.ride.seated);
    case PlayerState::Dash:
        return 0.9f;
    case PlayerState::Glide:
    case PlayerState::Air:
        break;
    }
    return 0.5f - 0.35f * game.glide.opening;
}

constexpr float dashLean = 28.0f;
constexpr float glideLean = 22.0f;

Eigen::Affine3f leaning(const Vec3& shoulders, float lean, float bank) {
    return aboutPivot(shoulders, rotation(-bank, Vec3::UnitZ()) * rotation(-lean, Vec3::UnitX()));
}

void addWings(std::vector<MeshInstance>& instances, const Capsule& body, float yaw, const Eigen::Affine3f& pose,
              float spread) {
    for (const auto& [kind, side] : {std::pair(MeshKind::LeftWing, -1.0f), {MeshKind::RightWing, 1.0f}}) {
        const Eigen::Affine3f fold = rotation(side * (10.0f - 85.0f * (1.0f - spread)), Vec3::UnitZ()) *
                                     Eigen::Scaling(mix(0.3f, 1.0f, saturate(spread)));
        instances.push_back({.kind = kind,
                             .body = body,
                             .yaw = yaw,
                             .pose = pose * aboutPivot(wingRoot(body), fold),
                             .hiddenIn = spread > 0.0f ? 0 : ~0});
    }
}

void addFigure(std::vector<MeshInstance>& instances, const Capsule& body, float yaw, const GameState& game, int tick) {
    const GlideEffects& wings = game.glide.effects;
    const Eigen::Affine3f pose =
        leaning(wingRoot(body), game.dash.isActive() ? dashLean : glideLean * game.glide.opening, wings.bank);
    instances.push_back({.body = body, .yaw = yaw, .pose = pose, .stride = limbSwing(game, tick)});
    addWings(instances, body, yaw, pose, wings.spread);
}

void addModel(std::vector<MeshInstance>& instances, const Stage& stage, const PlayerFrame& player,
              std::span<const PlayerFrame> frames, int tick) {
    const CharacterModel& model = *stage.model;
    const Capsule body = stage.setup.settings.character.bodyAt(player.feet);
    PlayerPose posed = posePlayer(model, stage.setup.settings, frames, tick);
    // A clip of the motion's own has its own lean.
    const auto leanOf = [&](Motion motion, float angle) {
        return model.motions[motion].isOwn ? 0.0f : angle * posed.weights[motion];
    };
    const Eigen::Affine3f pose =
        leaning(wingRoot(body), leanOf(Motion::Dash, dashLean) + leanOf(Motion::Glide, glideLean), player.glide.bank);
    instances.push_back(
        {.body = body,
         .yaw = player.yaw,
         .pose = pose * placementTransform(Vec3::Zero(), stage.modelYaw) * Eigen::Scaling(body.height) * model.fit,
         .model = model.file,
         .joints = std::move(posed.joints)});
    // A person's shoulders are higher than the built-in figure's, and have no pack behind them.
    const Vec3 back(0.0f, 0.77f * body.height, 0.04f * body.height);
    addWings(instances, body, player.yaw, pose * Eigen::Translation3f(back - wingRoot(body)), player.glide.spread);
}

void addActor(std::vector<MeshInstance>& instances, const ActorState& actor, std::size_t index, const Vec3& shift,
              const TurtleSettings& turtles) {
    MeshInstance instance{.body = actor.body(), .yaw = actor.yaw, .actor = index};
    instance.body.feet += shift;
    switch (actor.kind()) {
    case ActorKind::Target: {
        const TargetState& target = *actor.as<TargetState>();
        const float fall = target.down ? smoothStep(0.0f, 0.3f, target.sinceHit) : 0.0f;
        instance.kind = MeshKind::Target;
        instance.pose = Eigen::Translation3f(up(fall * actor.radius)) * rotation(90.0f * fall, Vec3::UnitX());
        instance.flash = 1.0f - linearStep(0.05f, 0.2f, target.sinceHit);
        break;
    }
    case ActorKind::Pickup:
        instance.kind = MeshKind::Pickup;
        break;
    case ActorKind::Boulder:
        instance.kind = MeshKind::Boulder;
        instance.pose = aboutPivot(up(actor.radius), Eigen::Quaternionf(actor.as<BoulderState>()->roll) *
                                                         rotation(-std::exchange(instance.yaw, 0.0f), Vec3::UnitY()));
        break;
    case ActorKind::Turtle: {
        const TurtleState& state = *actor.as<TurtleState>();
        const float windUpProgress =
            state.phase == TurtlePhase::WindingUp ? linearStep(0.0f, turtles.windUp, state.phaseSeconds) : 0.0f;
        instance.kind = MeshKind::TurtleHead;
        instance.pose = aboutPivot(turtleNeck(),
                                   rotation(-state.headYaw, Vec3::UnitY()) * rotation(-state.headPitch, Vec3::UnitX()));
        instances.push_back(instance);
        instance.kind = MeshKind::Turtle;
        instance.pose = Eigen::Scaling(1.0f + 0.15f * windUpProgress);
        instance.flash = windUpProgress * (0.25f + 0.2f * std::sin(25.0f * state.phaseSeconds));
        break;
    }
    }
    instances.push_back(instance);
}

} // namespace

std::vector<MeshInstance> actorInstances(const Stage& stage, const Vec3& player, float playerYaw) {
    GameState game;
    game.character.grounded = true;
    game.actors = stage.actorsAsPlaced;
    return actorInstances(stage, player, playerYaw, game, 0);
}

std::vector<MeshInstance> actorInstances(const Stage& stage, const Vec3& player, float playerYaw, const GameState& game,
                                         int tick, std::span<const PlayerFrame> frames) {
    const GameSettings& settings = stage.setup.settings;
    std::vector<MeshInstance> instances;
    if (stage.model) {
        addModel(instances, stage, {.feet = player, .yaw = playerYaw, .glide = game.glide.effects}, frames, tick);
    } else {
        addFigure(instances, settings.character.bodyAt(player), playerYaw, game, tick);
    }
    for (std::size_t index = 0; index < stage.actorsAsPlaced.size(); ++index) {
        // A replayed state can be older than the latest edit, so its actors may no longer match the stage's.
        const ActorState& placed = stage.actorsAsPlaced[index];
        const bool isCurrent = index < game.actors.size() && game.actors[index].kind() == placed.kind() &&
                               game.actors[index].home == placed.home;
        const bool movesWithPlayer = game.carry.pickup == index || game.ride.boulder == index;
        addActor(instances, isCurrent ? game.actors[index] : placed, index,
                 movesWithPlayer ? Vec3(player - game.character.feet) : Vec3::Zero(), settings.turtle);
    }
    return instances;
}

std::vector<MeshInstance> teammateInstances(const Stage& stage, const Teammate& teammate, int tick) {
    const PlayerFrame frame = teammate.at(tick);
    std::vector<MeshInstance> instances;
    if (!stage.model) {
        const float pace = saturate(flat(teammate.at(tick + 1).feet - frame.feet).norm() / tickSeconds / 6.0f);
        instances.push_back({.body = stage.setup.settings.character.bodyAt(frame.feet),
                             .yaw = frame.yaw,
                             .stride = 0.7f * pace * std::sin(0.26f * static_cast<float>(tick))});
    } else if (const auto count = static_cast<std::size_t>(tick) + 1; count <= teammate.frames->size()) {
        addModel(instances, stage, frame, std::span(*teammate.frames).first(count), tick);
    } else if (count <= teammate.frames->size() + ticksPerSecond) {
        // It comes to a stand after the end of its take.
        std::vector<PlayerFrame> frames = *teammate.frames;
        frames.resize(count, frame);
        addModel(instances, stage, frame, frames, tick);
    } else {
        addModel(instances, stage, frame, {&frame, 1}, tick);
    }
    instances.front().flash = 0.35f;
    return instances;
}

} // namespace sightline
