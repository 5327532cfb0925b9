#include "model/live_export.h"

#include "export/export.h"
#include "model/document.h"
#include "model/qt_text.h"

namespace sightline {

LiveExport::LiveExport(Document& document, QObject* parent) : QObject(parent), document_(&document) {
    timer_.setSingleShot(true);
    timer_.setInterval(15);
    connect(&timer_, &QTimer::timeout, this, &LiveExport::start);
    connect(&document, &Document::changed, this, [this] {
        if (document_->project().exporting.live && !timer_.isActive()) {
            timer_.start();
        }
    });
    // Opening a project is not an edit, so it writes nothing.
    connect(&document, &Document::replaced, &timer_, &QTimer::stop);
}

void LiveExport::start() {
    const ExportSettings& settings = document_->project().exporting;
    if (!settings.live || settings.folder.empty()) {
        return;
    }
    // An engine imports each changed mesh and table again, so those wait for the end of a drag.
    const auto work = [scenario = document_->scenario(),
                       isWhole = !document_->isDragging()](const JobControl& control) {
        return exportRuntimeData(*scenario).and_then([&](std::uint32_t revision) {
            Warnings unused;
            const auto rest =
                isWhole ? exportProject(scenario, unused, [&] { return control.isCancelled(); }) : Result<void>();
            return rest.map([&] { return revision; });
        });
    };
    job_.start<std::uint32_t>(work, [this](const Result<std::uint32_t>& revision) {
        if (revision) {
            document_->note(tr("Live: exported revision %1.").arg(qText(revisionText(*revision))));
        } else if (!document_->isDragging()) {
            document_->report(revision.error());
        }
    });
}

} // namespace sightline
