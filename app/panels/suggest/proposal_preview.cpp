#include "panels/suggest/proposal_preview.h"

#include "editing/wireframe.h"

namespace sightline {

ProposalPreview previewProposals(const Scenario& scenario, std::span<const Proposal> proposals,
                                 std::span<const std::size_t> chosen) {
    constexpr Colour green{110, 235, 150, 255};
    ProposalPreview preview{withProposals(scenario, proposals), {}};
    for (std::size_t index = 0; index < proposals.size(); ++index) {
        const Volume& volume = proposals[index].volume;
        const VolumeShape& shape = volume.settings.shape;
        const bool isChosen = std::ranges::count(chosen, index) > 0;
        const Colour colour = faded(green, isChosen || chosen.empty() ? 1.0f : 0.45f);
        for (const Polyline& line : wireframeOf(shape)) {
            preview.outlines.addPath(line, {colour, isChosen ? 2.5f : 1.5f, isChosen ? 0.0f : 10.0f, isChosen});
        }
        preview.outlines.labels.push_back(
            {proposals[index].viewpoint + up(2.3f), volume.identity.name + " (proposed)", colour});
    }
    return preview;
}

} // namespace sightline
