#include "model/shared_files.h"

#include "base/text/encoding.h"
#include "model/document.h"
#include "model/qt_text.h"
#include "project/merge/merge.h"

namespace sightline {
namespace {

ChainReading readingFrom(const Document& document) {
    return {document.file().empty() ? std::vector<Path>() : std::vector{document.file()}};
}

Result<UnsavedText> mergeWithDisk(const SharedFile& shared, const WrittenFiles& written) {
    const std::string name = toUtf8(shared.file);
    const auto checksum = checksumOfFile(shared.file);
    Warnings ignored;
    const auto onDisk =
        readTextFile(shared.file)
            .and_then([&](const std::string& text) { return parseProject(text, shared.location, ignored); })
            .map([&](const Project& project) { return formatProject(project, shared.location); });
    if (!onDisk) {
        return fail(onDisk.error());
    }
    return mergeTexts({{name, written.baseText(shared)}, {name, formatSharedFile(shared)}, {name, *onDisk}})
        .and_then([&](const MergedText& merged) -> Result<UnsavedText> {
            if (!merged.conflicts.empty()) {
                return fail(name, merged.conflicts.front().place,
                            "this has changed both on disk and here. Your version stays, and Save will ask before it "
                            "replaces the file. File ▸ Reload from disk takes the other version.");
            }
            return UnsavedText{merged.text, *onDisk, checksum};
        });
}

/// Returns what reading the chain again needs in order to keep the unsaved edits.
Result<ChainReading> readingWithEdits(const Document& document) {
    ChainReading reading = readingFrom(document);
    for (const SharedFile* shared : sharedFilesOf(document.project())) {
        if (document.written().hasUnsavedChanges(*shared)) {
            const auto merged = mergeWithDisk(*shared, document.written());
            if (!merged) {
                return fail(merged.error());
            }
            reading.unsaved[shared->file] = *merged;
        }
    }
    return reading;
}

} // namespace

Result<std::shared_ptr<const SharedFile>> readFileToShare(const Document& document, const Path& file) {
    Warnings ignored;
    return readingWithEdits(document).and_then(
        [&](const ChainReading& reading) { return readSharedFile(absolutePath(file), reading, ignored); });
}

void useSharedFile(Document& document, const std::shared_ptr<const SharedFile>& shared, Differences differences) {
    document.edit(QObject::tr("share %1").arg(qPath(shared->file.filename())), [&](Project& project) {
        startSharing(project, shared, differences);
        document.noteSharedFilesRead(project);
    });
}

Result<void> createSharedFile(Document& document, const Path& file) {
    if (realPath(file) == realPath(document.file())) {
        return fail(toUtf8(file), "", "this is the open project. Choose another name for the shared file.");
    }
    return checkIsNotShared(document.project(), file)
        .and_then([&] { return writeFile(file, formatProject(sharedPartOf(document.project()), realPath(file))); })
        .and_then([&] { return readFileToShare(document, file); })
        .map([&](const auto& shared) { useSharedFile(document, shared, Differences::UseShared); });
}

Result<void> reloadSharedFiles(Document& document) {
    const Path file = document.project().extends->file;
    const auto shared = readFileToShare(document, file);
    if (!shared) {
        return fail(shared.error());
    }
    const std::string saved = document.isModified() ? "" : formatProject(document.project(), document.file());
    const bool isReloaded = document.edit(QObject::tr("reload %1").arg(qPath(file.filename())), [&](Project& project) {
        project.extends = *shared;
        inherit(project);
        document.noteSharedFilesRead(project);
    });
    // The project's own file needs saving only if a volume has had to take the values of a preset that is gone.
    if (isReloaded && !document.isLoading() && formatProject(document.project(), document.file()) == saved) {
        document.history().setClean();
    }
    return {};
}

void followMovedSharedFile(Project& project, const std::function<void(Path&)>& follow) {
    if (!project.extends) {
        return;
    }
    Path file = project.extends->file;
    follow(file);
    if (file == project.extends->file) {
        return;
    }
    ChainReading reading;
    for (const SharedFile* shared : sharedFilesOf(project)) {
        Path moved = shared->file;
        follow(moved);
        reading.unsaved[moved] = {formatSharedFile(*shared), shared->asRead, shared->checksum};
    }
    Warnings ignored;
    project.extends = readSharedFile(file, reading, ignored).value_or(project.extends);
    inherit(project);
}

} // namespace sightline
