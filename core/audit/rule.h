#pragma once

#include "audit/cell_batch.h"
#include "audit/finding.h"

namespace sightline {

/// A floor cell that breaks a rule.
struct Violation {
    std::uint32_t cell = 0;            ///< The cell's index in its batch.
    float heat = 0.0f;                 ///< How badly the cell breaks the rule, from 0 to 1.
    std::array<VolumeId, 2> volumes{}; ///< Violations with the same volumes become one finding. 0 is unused.
};

/// The result of checking one rule on one tile.
struct RuleOutcome {
    std::vector<Violation> violations;
    Box3 queryBounds; ///< The bounds of all the geometry and floor that the result depends on.
};

/// The description and the functions of one audit rule. A rule leaves the functions that it does not need null.
struct Rule {
    AuditRule kind = AuditRule::PlayerHidden;
    const char* meaning = "";       ///< One sentence that tells the user what the rule finds.
    const char* heatMeaning = "";   ///< The caption of the rule's heat map legend.
    const char* advice = "";        ///< What to try by hand when a finding has no quick fix.
    bool usesTraceSettings = false; ///< Whether the result depends on the gun's trace settings.

    /// Finds the cells of a batch that break the rule.
    void (*check)(const CellBatch& batch, RuleOutcome& outcome) = nullptr;
    /// Measures one violation exactly, in a batch of only its cell. Returns std::nullopt for a false alarm.
    std::optional<Finding> (*describe)(const CellBatch& batch, const Violation& violation) = nullptr;
    /// Suggests a fix that depends on all of a finding's cells, which `describe` does not know.
    std::optional<QuickFix> (*suggestFix)(const AuditContext& context, const Finding& finding) = nullptr;
    /// Finds problems that need the whole floor map rather than single cells.
    std::vector<Finding> (*checkLevel)(const AuditContext& context) = nullptr;

    Severity (*configuredSeverity)(const AuditSettings& settings) = nullptr;
    bool (*hasSameSettings)(const AuditSettings& a, const AuditSettings& b) = nullptr;
};

/// Binds a rule to its member of `AuditSettings`.
template <auto Part> [[nodiscard]] Rule withSettings(Rule rule) {
    rule.configuredSeverity = [](const AuditSettings& settings) { return (settings.*Part).severity; };
    rule.hasSameSettings = [](const AuditSettings& a, const AuditSettings& b) { return a.*Part == b.*Part; };
    return rule;
}

[[nodiscard]] Rule playerHiddenRule();
[[nodiscard]] Rule voidInViewRule();
[[nodiscard]] Rule floorCutRule();
[[nodiscard]] Rule shortShotRule();
[[nodiscard]] Rule cameraWhipRule();
[[nodiscard]] Rule volumeConflictRule();
[[nodiscard]] Rule volumeUnreachableRule();
[[nodiscard]] Rule surroundingsHiddenRule();
[[nodiscard]] Rule playerOutOfFrameRule();
[[nodiscard]] Rule floorUnseenRule();
[[nodiscard]] Rule railInGeometryRule();
[[nodiscard]] Rule subjectUnframedRule();

/// Returns every rule, in the order of `AuditRule`.
[[nodiscard]] const std::array<Rule, auditRuleNames.size()>& auditRules();

/// Returns null if the project has no volume with that id.
template <class AnyProject> [[nodiscard]] auto* findVolume(AnyProject& project, VolumeId id) {
    const auto found = std::find_if(project.volumes.begin(), project.volumes.end(),
                                    [&](const Volume& each) { return each.identity.id == id; });
    return found == project.volumes.end() ? nullptr : &*found;
}

[[nodiscard]] QuickFix makeVolumeFix(std::string label, VolumeId id, std::function<void(VolumeSettings&)> change);

/// Measures one view for each cell of a batch, as a fraction from 0 to 1 where higher is worse. `fractions` starts at
/// zero. For `findBadViews`, a result only has to be on the correct side of the limit.
using ViewTest = std::function<void(std::size_t view, std::span<float> fractions)>;

/// Adds a violation for each cell that has a view over the limit. Its heat is the fraction of such views.
void findBadViews(const CellBatch& batch, float limit, RuleOutcome& outcome, const ViewTest& test);

/// Returns the worst view of the batch's only cell, preferring walking views, or std::nullopt if none is over the
/// limit.
[[nodiscard]] std::optional<Finding> worstView(const CellBatch& batch, float limit, const ViewTest& test);

/// Formats 0.62 as "62%".
[[nodiscard]] std::string percentText(float fraction);

} // namespace sightline
