#include "audit/audit.h"

#include "audit/changes.h"
#include "audit/coverage.h"
#include "audit/find_floor.h"
#include "audit/grouping.h"
#include "audit/places.h"
#include "audit/threads.h"

#include <tbb/parallel_for.h>

#include <atomic>
#include <thread>

namespace sightline {
namespace {

void checkTile(const AuditContext& context, const AuditChanges* changes, std::size_t index, Audit& audit,
               std::atomic<std::size_t>& checks) {
    const FloorTile& tile = context.floor.tiles()[index];
    std::optional<CellBatch> batch;
    for (const Rule& rule : auditRules()) {
        RuleOutcome& outcome = audit.tiles[index][static_cast<std::size_t>(rule.kind)];
        if (rule.check == nullptr || rule.configuredSeverity(context.settings) == Severity::Off) {
            continue;
        }
        if (const RuleOutcome* cached = changes != nullptr ? changes->reusableOutcome(tile, rule) : nullptr) {
            outcome = *cached;
            continue;
        }
        if (!batch) {
            batch.emplace(context, context.floor.cellsOf(tile));
        }
        rule.check(*batch, outcome);
        outcome.queryBounds.extend(batch->cameraBounds());
        outcome.violations.shrink_to_fit();
        ++checks;
    }
}

/// Fills `audit.tiles` in parallel. Returns false if `progress` cancelled the work.
bool checkAllTiles(const AuditContext& context, const AuditChanges* changes, Audit& audit, const Progress& progress) {
    const std::size_t count = context.floor.tiles().size();
    const std::thread::id caller = std::this_thread::get_id();
    std::atomic<std::size_t> checks = 0;
    std::atomic<std::size_t> tilesDone = 0;
    tbb::task_group_context tasks;
    audit.tiles.resize(count);
    // Each tile is its own task, so that the calling thread stays busy, and reports progress, until the end.
    tbb::parallel_for(
        std::size_t{0}, count,
        [&](std::size_t index) {
            checkTile(context, changes, index, audit, checks);
            const float fraction = static_cast<float>(++tilesDone) / static_cast<float>(count);
            if (std::this_thread::get_id() == caller && !progress(fraction)) {
                tasks.cancel_group_execution();
            }
        },
        tbb::simple_partitioner(), tasks);
    audit.checksRun = checks;
    return !tasks.is_group_execution_cancelled() && progress(1.0f);
}

/// Returns all of a rule's violations, with their cells indexed as in the floor map.
std::vector<Violation> collectViolations(const Audit& audit, AuditRule rule) {
    std::vector<Violation> violations;
    for (std::size_t tile = 0; tile < audit.tiles.size(); ++tile) {
        for (Violation violation : audit.tiles[tile][static_cast<std::size_t>(rule)].violations) {
            violation.cell += audit.floor->tiles()[tile].starts.front();
            violations.push_back(violation);
        }
    }
    return violations;
}

/// Builds one finding for a group, from the worst violation that a closer look confirms.
std::optional<Finding> describeGroup(const AuditContext& context, const Rule& rule,
                                     const std::vector<Violation>& group) {
    constexpr std::size_t maxTries = 12;
    for (std::size_t index = 0; index < std::min(group.size(), maxTries); ++index) {
        const Violation& violation = group[index];
        if (auto finding = rule.describe(
                CellBatch(context, std::span(context.floor.cells()).subspan(violation.cell, 1)), violation)) {
            std::copy_if(violation.volumes.begin(), violation.volumes.end(), std::back_inserter(finding->volumes),
                         [](VolumeId id) { return id != 0; });
            std::transform(group.begin(), group.end(), std::back_inserter(finding->cells),
                           [](const Violation& each) { return each.cell; });
            finding->area = context.floor.areaOf(group.size());
            finding->score = violation.heat * std::sqrt(finding->area);
            if (rule.suggestFix != nullptr) {
                finding->fix = rule.suggestFix(context, *finding);
            }
            return finding;
        }
    }
    return std::nullopt;
}

std::vector<Finding> collectFindings(const AuditContext& context, const Audit& audit, const Rule& rule) {
    const Severity severity = rule.configuredSeverity(context.settings);
    std::vector<Finding> findings =
        rule.checkLevel != nullptr && severity != Severity::Off ? rule.checkLevel(context) : std::vector<Finding>();
    for (const std::vector<Violation>& group :
         groupViolations(context.floor, collectViolations(audit, rule.kind), context.settings.minArea)) {
        if (auto finding = describeGroup(context, rule, group)) {
            findings.push_back(std::move(*finding));
        }
    }
    for (Finding& finding : findings) {
        finding.rule = rule.kind;
        finding.severity = severity;
        if (!finding.fix && finding.advice.empty()) {
            finding.advice = rule.advice;
        }
        for (const AcceptedFinding& accepted : context.scenario.project.accepted) {
            if (matchesFinding(accepted, finding, context.floor)) {
                finding.status = FindingStatus::Accepted;
                finding.reason = accepted.reason;
            }
        }
    }
    return findings;
}

Result<Audit> runAudit(const std::shared_ptr<const Scenario>& scenario, const Progress& progress,
                       const Audit* previous) {
    constexpr float floorFraction = 0.2f;
    const auto progressBetween = [&progress](float from, float to) {
        return [&progress, from, to](float fraction) { return !progress || progress(mix(from, to, fraction)); };
    };
    Audit audit{scenario, nullptr};
    if (previous != nullptr && haveSameFloor(*scenario, *previous->scenario)) {
        audit.floor = previous->floor;
        audit.warnings = previous->warnings;
    } else {
        auto floor = findFloor(*scenario, progressBetween(0.0f, floorFraction));
        if (!floor) {
            return fail(floor.error());
        }
        audit.floor = std::make_shared<const FloorMap>(std::move(*floor));
        if (auto warning = coverageWarning(*scenario, *audit.floor)) {
            audit.warnings.push_back(std::move(*warning));
        }
    }

    const AuditContext context{*scenario, *audit.floor};
    const auto changes = previous != nullptr ? std::make_unique<AuditChanges>(*previous, context) : nullptr;
    if (!checkAllTiles(context, changes.get(), audit, progressBetween(floorFraction, 1.0f))) {
        return failAsCancelled();
    }
    std::array<std::vector<Finding>, auditRuleNames.size()> byRule;
    tbb::parallel_for(std::size_t{0}, byRule.size(),
                      [&](std::size_t rule) { byRule[rule] = collectFindings(context, audit, auditRules()[rule]); });
    for (std::vector<Finding>& found : byRule) {
        std::move(found.begin(), found.end(), std::back_inserter(audit.findings));
    }
    rankFindings(audit.findings);
    nameFindingPlaces(audit.findings, *scenario, *audit.floor);
    return audit;
}

} // namespace

std::size_t Audit::countOpen(Severity severity) const {
    return static_cast<std::size_t>(std::count_if(findings.begin(), findings.end(), [&](const Finding& each) {
        return each.status == FindingStatus::Open && each.severity == severity;
    }));
}

std::vector<float> Audit::heatValues(AuditRule rule) const {
    std::vector<float> heat(floor->cells().size());
    for (const Violation& violation : collectViolations(*this, rule)) {
        heat[violation.cell] = std::max(heat[violation.cell], violation.heat);
    }
    for (const Finding& finding : findings) {
        if (finding.rule != rule) {
            continue;
        }
        // A finding about the whole level has cells but no violations.
        for (const std::uint32_t cell : finding.cells) {
            if (heat[cell] <= 0.0f) {
                heat[cell] = 1.0f;
            }
        }
    }
    return heat;
}

Result<Audit> auditLevel(const std::shared_ptr<const Scenario>& scenario, const AuditOptions& options,
                         const Audit* previous) {
    return withThreads(options.threads, [&] { return runAudit(scenario, options.progress, previous); });
}

bool matchesFinding(const AcceptedFinding& known, const Finding& finding, const FloorMap& floor) {
    const float matchDistance = std::max(2.0f, floor.spacing());
    if (known.rule != finding.rule || (known.area && finding.area > 1.5f * *known.area + floor.areaOf(4))) {
        return false;
    }
    // The cells of an unreachable volume are only the floor under or over it, so they do not identify it.
    return (finding.position - known.position).norm() <= matchDistance ||
           (finding.position == finding.standPosition &&
            std::any_of(finding.cells.begin(), finding.cells.end(), [&](std::uint32_t cell) {
                return (floor.cells()[cell].feet - known.position).norm() <= floor.spacing();
            }));
}

void rankFindings(std::vector<Finding>& findings) {
    std::stable_sort(findings.begin(), findings.end(), [](const Finding& a, const Finding& b) {
        return std::tuple(a.status, a.severity, -a.score) < std::tuple(b.status, b.severity, -b.score);
    });
}

} // namespace sightline
