#pragma once

#include "audit/suggest/suggestion.h"
#include "model/workspace.h"

namespace sightline {

/// Outlines the proposals, and highlights those with the `chosen` indexes.
[[nodiscard]] ProposalPreview previewProposals(const Scenario& scenario, std::span<const Proposal> proposals,
                                               std::span<const std::size_t> chosen);

} // namespace sightline
