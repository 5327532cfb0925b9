#include "audit/rule.h"

#include "base/text/numbers.h"

namespace sightline {

const std::array<Rule, auditRuleNames.size()>& auditRules() {
    static const std::array rules{playerHiddenRule(),      voidInViewRule(),         floorCutRule(),
                                  shortShotRule(),         cameraWhipRule(),         volumeConflictRule(),
                                  volumeUnreachableRule(), surroundingsHiddenRule(), playerOutOfFrameRule(),
                                  floorUnseenRule(),       railInGeometryRule(),     subjectUnframedRule()};
    return rules;
}

QuickFix makeVolumeFix(std::string label, VolumeId id, std::function<void(VolumeSettings&)> change) {
    return {std::move(label), [id, change = std::move(change)](Project& project) {
                if (Volume* volume = findVolume(project, id)) {
                    change(volume->settings);
                }
            }};
}

void findBadViews(const CellBatch& batch, float limit, RuleOutcome& outcome, const ViewTest& test) {
    std::vector<int> failed(batch.size());
    std::vector<float> fractions;
    for (std::size_t view = 0; view < batch.context().viewCount(); ++view) {
        fractions.assign(batch.size(), 0.0f);
        test(view, fractions);
        for (std::size_t cell = 0; cell < batch.size(); ++cell) {
            failed[cell] += fractions[cell] > limit ? 1 : 0;
        }
    }
    for (std::uint32_t cell = 0; cell < batch.size(); ++cell) {
        if (failed[cell] > 0) {
            outcome.violations.push_back(
                {cell, static_cast<float>(failed[cell]) / static_cast<float>(batch.context().viewCount())});
        }
    }
}

std::optional<Finding> worstView(const CellBatch& batch, float limit, const ViewTest& test) {
    const AuditContext& context = batch.context();
    std::vector<float> fractions(context.settings.headingCount());
    for (const bool runs : {false, true}) {
        for (std::size_t heading = 0; heading < fractions.size(); ++heading) {
            fractions[heading] = 0.0f;
            test(heading + (runs ? fractions.size() : 0), std::span(fractions).subspan(heading, 1));
        }
        // Break ties by the neighbouring headings: one between bad neighbours is least likely to be a sampling
        // accident.
        const auto rank = [&](std::size_t heading) {
            return std::pair(fractions[heading], fractions[(heading + 1) % fractions.size()] +
                                                     fractions[(heading + fractions.size() - 1) % fractions.size()]);
        };
        std::size_t worst = 0;
        for (std::size_t heading = 1; heading < fractions.size(); ++heading) {
            if (rank(heading) > rank(worst)) {
                worst = heading;
            }
        }
        if (fractions[worst] > limit) {
            return Finding{
                .position = batch.feet(0), .yaw = context.viewYaw(worst), .runs = runs, .value = fractions[worst]};
        }
    }
    return std::nullopt;
}

std::string percentText(float fraction) { return formatRounded(fraction * 100.0f, 0) + "%"; }

} // namespace sightline
