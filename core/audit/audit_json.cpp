#include "audit/audit_json.h"

#include "base/text/encoding.h"
#include "project/document/project_properties.h"
#include "project/properties/property_json.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// The JSON key that lists the findings of each `FindingStatus`.
constexpr std::array<const char*, 3> findingLists{"findings", "accepted", "in_baseline"};

Json findingJson(const Finding& finding) {
    const auto rounded = [](float value) { return jsonNumber(std::round(value * 1000.0f) / 1000.0f + 0.0f); };
    Json json{{"rule", nameOf(finding.rule)},
              {"severity", nameOf(finding.severity)},
              {"position", Json::array({rounded(finding.position.x()), rounded(finding.position.y()),
                                        rounded(finding.position.z())})},
              {"yaw", rounded(finding.yaw)},
              {"pace", finding.runs ? "run" : "walk"},
              {"message", finding.fullMessage()},
              {"place", finding.place},
              {"value", rounded(finding.value)},
              {"area", rounded(finding.area)},
              {"score", rounded(finding.score)}};
    if (finding.status == FindingStatus::Accepted) {
        json["reason"] = finding.reason;
    }
    return json;
}

} // namespace

std::string auditJson(const Audit& audit) {
    Json json{{"walkable_area", jsonNumber(audit.walkableArea())}, {"samples", audit.samples()}};
    for (const char* list : findingLists) {
        json[list] = Json::array();
    }
    for (const Finding& finding : audit.findings) {
        json[findingLists[static_cast<std::size_t>(finding.status)]].push_back(findingJson(finding));
    }
    json["warnings"] = Json::array();
    for (const Problem& warning : audit.warnings) {
        json["warnings"].push_back(warning.text());
    }
    return formatJson(json);
}

Result<std::vector<AcceptedFinding>> readBaseline(const Path& file) {
    auto json = readTextFile(file).and_then([&](const std::string& text) { return parseJson(text, toUtf8(file)); });
    if (!json) {
        return fail(json.error());
    }
    if (!json->is_object() || !(*json)["findings"].is_array()) {
        return fail(toUtf8(file), "findings",
                    "there is no such list. A baseline must be the output of `sightline audit --json`.");
    }
    std::vector<AcceptedFinding> baseline;
    Warnings ignored;
    for (const char* list : {findingLists.front(), findingLists.back()}) {
        for (std::size_t index = 0; (*json)[list].is_array() && index < (*json)[list].size(); ++index) {
            Json& entry = (*json)[list][index];
            const std::string place = fmt::format("{}.{}", list, index);
            if (!entry.contains("rule") || !entry.contains("position")) {
                return fail(toUtf8(file), place, "a finding needs a rule and a position.");
            }
            if (const auto parsed =
                    takeProperties(entry, baseline.emplace_back(), {toUtf8(file), {}, &ignored}, place + ".");
                !parsed) {
                return fail(parsed.error());
            }
        }
    }
    return baseline;
}

void applyBaseline(Audit& audit, const std::vector<AcceptedFinding>& baseline) {
    for (Finding& finding : audit.findings) {
        if (finding.status == FindingStatus::Open &&
            std::any_of(baseline.begin(), baseline.end(),
                        [&](const AcceptedFinding& known) { return matchesFinding(known, finding, *audit.floor); })) {
            finding.status = FindingStatus::InBaseline;
        }
    }
    rankFindings(audit.findings);
}

std::string auditSummary(const Audit& audit) {
    const auto countText = [&](Severity severity) {
        const std::size_t count = audit.countOpen(severity);
        return fmt::format("{} {}{}", count, nameOf(severity), count == 1 ? "" : "s");
    };
    std::string text = fmt::format("{} and {} in {:.0f} m² of floor ({} samples).", countText(Severity::Error),
                                   countText(Severity::Warning), audit.walkableArea(), audit.samples());
    for (const auto& [status, label] :
         {std::pair(FindingStatus::Accepted, "accepted"), {FindingStatus::InBaseline, "in the baseline"}}) {
        const auto count = std::ranges::count(audit.findings, status, &Finding::status);
        if (count > 0) {
            text += fmt::format(" {} {}.", count, label);
        }
    }
    for (const Problem& warning : audit.warnings) {
        text += " Warning: " + warning.cause;
    }
    return text;
}

} // namespace sightline
