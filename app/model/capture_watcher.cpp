#include "model/capture_watcher.h"

#include "base/text/encoding.h"
#include "export/export.h"
#include "model/document.h"
#include "model/qt_text.h"
#include "project/takes/capture_file.h"
#include "project/takes/take_file.h"

namespace sightline {
namespace {

std::map<Path, FileStamp> capturesIn(const Path& folder) {
    std::map<Path, FileStamp> found;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (extensionOf(entry->path()) == captureExtension) {
            found[entry->path()] = stampOf(entry->path());
        }
    }
    return found;
}

} // namespace

CaptureWatcher::CaptureWatcher(Document& document, std::function<bool()> mustWait, QObject* parent)
    : QObject(parent), document_(&document), mustWait_(std::move(mustWait)) {
    timer_.setInterval(1000);
    connect(&timer_, &QTimer::timeout, this, &CaptureWatcher::check);
    connect(&document, &Document::changed, this, &CaptureWatcher::followFolder);
    followFolder();
}

void CaptureWatcher::followFolder() {
    const Path folder = document_->project().exporting.captureFolder();
    if (std::exchange(folder_, folder) == folder) {
        return;
    }
    job_.cancel();
    timer_.stop();
    files_.clear();
    if (!folder.empty()) {
        for (const auto& [file, stamp] : capturesIn(folder)) {
            files_[file] = {stamp};
        }
        timer_.start();
    }
}

void CaptureWatcher::check() {
    if (job_.isRunning() || mustWait_() || document_->isDragging() || document_->playback().session() != nullptr) {
        return;
    }
    // The file that has waited longest comes first, so that one that keeps growing cannot hold up the others.
    std::optional<std::pair<Path, FileStamp>> next;
    for (const auto& [file, stamp] : capturesIn(folder_)) {
        if (stamp.size > 0 && files_[file].stamp != stamp && (!next || stamp.written < next->second.written)) {
            next = {file, stamp};
        }
    }
    if (!next) {
        return;
    }
    const Path file = next->first;
    files_[file].stamp = next->second;
    using Read = std::pair<Take, Warnings>;
    const auto read = [file](const JobControl& /*control*/) {
        Warnings warnings;
        return readTake(file, warnings).map([&](Take take) { return Read{std::move(take), warnings}; });
    };
    job_.start<Read>(read, [this, file](Result<Read> outcome) {
        document_->withdrawProblems(file);
        if (outcome) {
            show(file, std::move(outcome->first), outcome->second);
        } else {
            document_->report(outcome.error());
        }
    });
}

void CaptureWatcher::show(const Path& file, Take take, const Warnings& warnings) {
    const std::string name = toUtf8(file.stem());
    // A file that is still being written often ends in the middle of a record, so this is not shown as a warning.
    document_->note(describeCapture(name, take) +
                    (warnings.empty() ? "" : tr(" Note that %1").arg(qText(warnings.front().cause))));
    const auto shared = std::make_shared<const Take>(std::move(take));
    std::uint32_t& recording = files_[file].recording;
    if (!document_->replay().updateRecording(recording, shared)) {
        document_->replay().addRecording(*shared, name, 0);
        recording = document_->replay().current()->id;
    }
}

QString describeCapture(const std::string& name, const Take& take) {
    return QObject::tr("The capture %1 is on the timeline: %2 s of revision %3. The Shots tab compares its shots.")
        .arg(qText(inQuotes(name)), qText(formatRounded(secondsAt(take.ticks), 1)),
             qText(revisionText(take.capture->revision)));
}

} // namespace sightline
