#include "audit/audit_json.h"
#include "audit/audit_page.h"
#include "base/text/numbers.h"
#include "cli/inputs.h"

#include <fmt/format.h>

namespace sightline {
namespace {

void printFindings(const Audit& audit) {
    for (const Finding& finding : audit.findings) {
        if (finding.status == FindingStatus::Open) {
            fmt::print("{:<7} {} at {}, yaw {}{}, over {} m²\n        {}\n", nameOf(finding.severity),
                       nameOf(finding.rule), vectorText(finding.position), formatRounded(finding.yaw, 1),
                       finding.runs ? ", running" : "", formatRounded(finding.area, 0), finding.fullMessage());
        }
    }
    fmt::print("{}\n", auditSummary(audit));
}

Result<void> auditFile(const Arguments& arguments) {
    const auto threads = checkOutput(arguments, "--html", ".html").and_then([&] {
        return parseArgument(arguments, {.key = "--threads", .range = {"", 1, 1024}});
    });
    const auto baseline = threads.and_then([&](const PropertyValue&) {
        return arguments.has("--baseline") ? readBaseline(pathFromUtf8(arguments.one("--baseline")))
                                           : std::vector<AcceptedFinding>();
    });
    const Path file = pathFromUtf8(arguments.one("FILE"));
    auto audit = baseline.and_then([&](const auto&) { return openStage(arguments); }).and_then([&](OpenedStage opened) {
        return auditLevel(
                   std::make_shared<const Scenario>(Scenario{std::move(opened.project), std::move(opened.stage)}),
                   {.threads = static_cast<unsigned>(threads->number)})
            .map_error([&](const Problem& problem) {
                return Problem{toUtf8(file), problem.place, problem.cause};
            });
    });
    if (!audit) {
        return fail(audit.error());
    }
    applyBaseline(*audit, *baseline);
    if (arguments.has("--html")) {
        if (auto written =
                writeFile(pathFromUtf8(arguments.one("--html")), auditHtmlReport(*audit, toUtf8(file.stem())));
            !written) {
            return written;
        }
    }
    if (arguments.has("--json")) {
        printWarnings(audit->warnings);
        fmt::print("{}", auditJson(*audit));
    } else {
        printFindings(*audit);
    }
    return audit->countOpen(Severity::Error) > 0 ? checkFailed() : Result<void>();
}

} // namespace

Command auditCommand() {
    return {
        "audit", "Check every reachable place and heading, and exit with 1 on an error that is not accepted",
        "sightline audit yard.sightline --html audit.html",
        projectParameters({jsonParameter(),
                           {"--html", "Also write one page with maps and the findings", ParameterKind::Optional, "OUT"},
                           {"--baseline", "The --json output of an earlier audit; only what is new is reported",
                            ParameterKind::Optional, "JSON"},
                           {"--threads", "One for each core by default", ParameterKind::Optional, "N"}}),
        auditFile};
}

} // namespace sightline
