#include "cli/inputs.h"
#include "cli/outputs.h"
#include "project/document/project_file.h"
#include "simulation/balance/rank_gains.h"

#include <fmt/format.h>

namespace sightline {
namespace {

Json figureJson(double value) {
    return std::isfinite(static_cast<float>(value)) ? jsonNumber(static_cast<float>(value)) : Json();
}

void printFights(const Balance& balance, bool asJson) {
    const std::vector<std::string>& names = balance.figureNames();
    Json results = Json::array();
    for (std::size_t build = 0; build < balance.builds().size(); ++build) {
        const std::vector<Fight> fights = balance.fights(balance.loadoutOf(build));
        for (std::size_t enemy = 0; enemy < fights.size(); ++enemy) {
            Json result{{"build", balance.builds()[build].identity.name},
                        {"enemy", balance.enemies()[enemy].identity.name}};
            Json metrics = Json::object();
            std::string line;
            for (std::size_t figure = 0; figure < names.size(); ++figure) {
                (figure < FirstMetric ? result : metrics)[names[figure]] = figureJson(fights[enemy][figure]);
                line +=
                    fmt::format("{} {} {}", figure > 0 ? "," : "", names[figure], formatFigure(fights[enemy][figure]));
            }
            result["metrics"] = std::move(metrics);
            results.push_back(std::move(result));
            if (!asJson) {
                fmt::print("{} against {}:{}\n", balance.builds()[build].identity.name,
                           balance.enemies()[enemy].identity.name, line);
            }
        }
    }
    if (asJson) {
        fmt::print("{}", formatJson({{"results", results}}));
    }
}

Result<void> printBalance(const Arguments& arguments) {
    Warnings warnings;
    auto project = openProject(pathFromUtf8(arguments.one("FILE")), arguments.all("--set"), warnings);
    if (!project) {
        return fail(project.error());
    }
    readTables(*project, warnings);
    const auto upgrades = stageUpgrades(*project, nullptr);
    warnings.insert(warnings.end(), upgrades->warnings.begin(), upgrades->warnings.end());
    std::ignore = boundSettings(*project, upgrades->set, warnings);
    printWarnings(warnings);
    if (const auto unread =
            std::ranges::find_if(project->tables, [](const ProjectTable& entry) { return !entry.table; });
        unread != project->tables.end()) {
        return fail(toUtf8(unread->file), "", "this table could not be read, so the figures would be wrong.");
    }
    const Balance balance(*project, upgrades->set);
    if (!balance.problems().empty()) {
        return fail(arguments.one("FILE"), balance.problems().front().place, balance.problems().front().cause);
    }
    printFights(balance, arguments.has("--json"));
    return {};
}

} // namespace

Command balanceCommand() {
    return {"balance", "Print the damage per second, shots to kill and time to kill of each build against each enemy",
            "sightline balance yard.sightline --json", projectParameters({jsonParameter()}), printBalance};
}

} // namespace sightline
