#pragma once

#include "audit/audit.h"

class QWidget;

namespace sightline {

class Document;

/// Puts the stand-in at the finding's place and heading, so that the game's view shows it.
void showFinding(Document& document, const Finding& finding);

/// Asks for a reason and accepts the finding, or reopens it if it is already accepted.
void toggleAccepted(Document& document, QWidget& parent, const std::shared_ptr<const Audit>& audit,
                    const Finding& finding);

void addAuditStart(Document& document);

void saveAuditPage(Document& document, QWidget& parent, const std::shared_ptr<const Audit>& audit);

/// Tries the finding's quick fix on a copy first, and asks before applying one that makes another rule worse. Returns
/// whether it was applied.
bool applyQuickFix(Document& document, QWidget& parent, const std::shared_ptr<const Audit>& audit,
                   const Finding& finding);

/// Tells the user how much a quick fix helped.
void reportFixOutcome(const Document& document, AuditRule rule, const Audit& before, const Audit& after);

} // namespace sightline
