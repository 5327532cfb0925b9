#include "project/document/signals.h"

#include "base/text/encoding.h"
#include "base/text/nearest_name.h"
#include "game/camera_cues.h"
#include "upgrades/tag.h"

#include <fmt/format.h>
#include <set>

namespace sightline {
namespace {

/// Calls `visit(place, signal)` for each signal that a volume or a shake waits for.
template <class AnyProject, class Visit> void forEachAwaited(AnyProject& project, const Visit& visit) {
    for (auto& volume : project.volumes) {
        if (!volume.settings.signal.empty()) {
            visit("volumes." + volume.identity.name + ".signal", volume.settings.signal);
        }
    }
    for (auto& shake : project.shakes) {
        visit("shakes." + shake.identity.name + ".event", shake.settings.event);
    }
}

bool hasName(const std::vector<std::string>& names, std::string_view name) {
    return std::ranges::count(names, hashName(name), [](const std::string& each) { return hashName(each); }) > 0;
}

std::vector<std::string> actorNames(const Project& project) {
    std::vector<std::string> names(project.actors.size());
    std::ranges::transform(project.actors, names.begin(), [](const Actor& actor) { return actor.identity.name; });
    return names;
}

/// Any name may be a signal of the game's own, so only one that is close to an event's counts as a mistake.
std::string mistakeInSignal(const std::string& signal, const Project& project) {
    const std::vector<std::string> known = gameSignalNames();
    const std::size_t colon = signal.find(':');
    const std::string kind(trimmed(signal.substr(0, colon)));
    if (kind.empty()) {
        return "it names no signal, so it never starts.";
    }
    if (!hasName(known, kind)) {
        const auto meant = std::ranges::find_if(
            known, [&](const std::string& name) { return editDistance(kind, name) <= (name.size() > 5 ? 2U : 1U); });
        return meant == known.end() ? ""
                                    : fmt::format("{} is not a game event, so only a take, the Signals panel or the "
                                                  "game's code can send it. Did you mean {}?",
                                                  inQuotes(kind), inQuotes(*meant));
    }
    const std::string actor(colon == std::string::npos ? "" : trimmed(std::string_view(signal).substr(colon + 1)));
    if (actor.empty() || hasName(actorNames(project), actor)) {
        return "";
    }
    return "there is no actor called " + inQuotes(actor) + ", so this event never happens." +
           suggestNearest(actor, actorNames(project));
}

void renameActor(Project& project, const std::string& from, const std::string& to) {
    for (Volume& volume : project.volumes) {
        std::ranges::replace(volume.frame, from, to);
    }
    forEachAwaited(project, [&](const std::string&, std::string& signal) {
        if (SignalName::of(signal).actor == hashName(from)) {
            signal.replace(signal.find(':') + 1, std::string::npos, to);
        }
    });
}

} // namespace

std::vector<std::string> gameSignalNames() {
    std::vector<std::string> names{std::string(hardLandingSignal), std::string(dashHitSignal), std::string(lockSignal),
                                   std::string(switchSignal)};
    for (int kind = 0; kind <= static_cast<int>(EventKind::Hurt); ++kind) {
        names.emplace_back(nameOf(static_cast<EventKind>(kind)));
    }
    return names;
}

std::vector<std::string> awaitedSignals(const Project& project) {
    std::vector<std::string> names;
    std::set<std::uint64_t> seen{0};
    forEachAwaited(project, [&](const std::string&, const std::string& signal) {
        if (seen.insert(hashName(signal)).second) {
            names.push_back(signal);
        }
    });
    return names;
}

void followActorRenames(const Project& before, Project& after) {
    // A rename keeps the list's order.
    for (std::size_t index = 0; index < std::min(before.actors.size(), after.actors.size()); ++index) {
        const Identity& old = before.actors[index].identity;
        const Identity& now = after.actors[index].identity;
        if (old.id == now.id && old.name != now.name && findNamed(after.actors, old.name) == nullptr) {
            renameActor(after, old.name, now.name);
        }
    }
}

void warnOfUnknownNames(const Project& project, Warnings& warnings) {
    for (const Volume& volume : project.volumes) {
        for (const std::string& name : volume.frame) {
            if (findNamed(project.actors, name) == nullptr) {
                warnings.push_back({"", fmt::format("volumes.{}.frame", volume.identity.name),
                                    fmt::format("there is no actor called {}, so it is not framed.{}", inQuotes(name),
                                                suggestNearest(name, actorNames(project)))});
            }
        }
    }
    forEachAwaited(project, [&](const std::string& place, const std::string& signal) {
        if (std::string mistake = mistakeInSignal(signal, project); !mistake.empty()) {
            warnings.push_back({"", place, std::move(mistake)});
        }
    });
}

void warnOfUnheardSignals(const Take& take, const std::string& file, const Project& project, Warnings& warnings) {
    if (take.capture) {
        return; // A game sends all of its events, whether anything waits for them or not.
    }
    const std::vector<std::string> awaited = awaitedSignals(project);
    std::set<std::string> reported{std::string(lockSignal), std::string(switchSignal)};
    for (const TakeSignal& signal : take.fired) {
        const auto hears = [&](const std::string& name) {
            return SignalName::of(name).hears(SignalName::of(signal.name));
        };
        if (std::ranges::none_of(awaited, hears) && reported.insert(signal.name).second) {
            warnings.push_back({file, fmt::format("at {} s", formatRounded(secondsAt(signal.tick), 2)),
                                fmt::format("no volume or shake waits for the signal {}.{}", inQuotes(signal.name),
                                            suggestNearest(signal.name, awaited))});
        }
    }
}

} // namespace sightline
