#include "project/document/saving.h"

#include "base/text/encoding.h"
#include "data/runtime_data.h"
#include "project/document/inheritance.h"
#include "project/document/project_file.h"
#include "project/tables/table_file.h"
#include "project/takes/capture_file.h"
#include "project/takes/take_file.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// Returns a path in `folder` that no existing or pending file has, by adding a number to the name if needed.
Path unusedPath(const Path& name, const Path& folder, const std::vector<FileBytes>& pending) {
    Path place = folder / name;
    for (int number = 2; isFile(place) || std::ranges::count(pending, place, &FileBytes::path) > 0; ++number) {
        place = folder / pathFromUtf8(fmt::format("{}-{}{}", toUtf8(name.stem()), number, toUtf8(name.extension())));
    }
    return place;
}

/// Replaces the characters that some file systems forbid. The suffix avoids reserved names such as CON.
Path takeFileName(std::string name, const Take& take) {
    constexpr std::size_t longest = 80;
    std::replace_if(
        name.begin(), name.end(),
        [](char letter) {
            return (letter >= 0 && letter <= ' ') ||
                   std::string_view("<>:\"/\\|?*.").find(letter) != std::string_view::npos;
        },
        '-');
    return pathFromUtf8((name.size() > longest ? "long" : lowerCase(name)) + "-take" +
                        std::string(take.capture ? captureExtension : ".csv"));
}

bool savesInPlace(const Path& file, const SaveTarget& target) {
    std::error_code error;
    return target.linked != LinkedFiles::Copied && file.is_absolute() &&
           std::filesystem::exists(file.parent_path(), error);
}

SaveTarget targetFor(const ProjectTable& entry, const SaveTarget& target) {
    return entry.inherited ? SaveTarget{target.file} : target;
}

SaveTarget targetFor(const ProjectTake& /*entry*/, const SaveTarget& target) { return target; }

/// The farthest file comes first, so that no file is written before one that it extends.
void addEditedSharedFiles(const Project& project, WrittenFiles& written, std::vector<FileBytes>& files) {
    if (const SharedFile* shared = project.extends.get()) {
        addEditedSharedFiles(shared->project, written, files);
        if (written.hasUnsavedChanges(*shared)) {
            files.push_back({shared->file, formatSharedFile(*shared)});
            written.sharedTexts[shared->file] = files.back().bytes;
        }
    }
}

/// Returns the bytes of a table that was in the file `old`. If that is up to date, they are a copy of it.
std::string tableBytes(const ProjectTable& entry, const Path& old, bool isUpToDate, Warnings& warnings) {
    if (std::string bytes = isUpToDate && !entry.table->link ? readFile(old).value_or("") : ""; !bytes.empty()) {
        return bytes;
    }
    return updatedTableBytes(*entry.table, old.is_absolute() && !entry.table->link ? old : entry.file, warnings);
}

} // namespace

std::optional<std::uint32_t> checksumOfFile(const Path& file) {
    if (!isFile(file)) {
        return std::nullopt;
    }
    const auto bytes = readFile(file, maxTextFileSize);
    return bytes ? std::optional(checksumOf(*bytes)) : std::nullopt;
}

bool WrittenFiles::hasChanged(const Path& file) const {
    const auto known = checksums.find(file);
    return known != checksums.end() && isFile(file) && checksumOfFile(file) != known->second;
}

bool WrittenFiles::isGone(const Path& file) const {
    const auto known = checksums.find(file);
    return known != checksums.end() && known->second && !isFile(file);
}

std::shared_ptr<const CurveTable> WrittenFiles::onDisk(const ProjectTable& entry) const {
    return tables.contains(entry.file) ? tables.at(entry.file) : entry.asRead;
}

bool WrittenFiles::hasUnsavedChanges(const ProjectTable& entry) const {
    const auto known = onDisk(entry);
    return entry.table && (entry.file.is_relative() || !isFile(entry.file) || !known || *known != *entry.table);
}

bool WrittenFiles::hasUnsavedChanges(const ProjectTake& entry) const {
    return entry.take &&
           (!isFile(entry.file) || entry.take != (takes.contains(entry.file) ? takes.at(entry.file) : entry.asRead));
}

bool WrittenFiles::hasUnsavedChanges(const SharedFile& shared) const {
    return formatSharedFile(shared) != baseText(shared);
}

const std::string& WrittenFiles::baseText(const SharedFile& shared) const {
    return sharedTexts.contains(shared.file) ? sharedTexts.at(shared.file) : shared.asRead;
}

std::optional<std::uint32_t> WrittenFiles::baseChecksum(const SharedFile& shared) const {
    return sharedTexts.contains(shared.file) ? checksumOf(sharedTexts.at(shared.file)) : shared.checksum;
}

std::vector<Path> findSaveConflicts(const Project& project, const WrittenFiles& written, const SaveTarget& target) {
    std::vector<Path> files{absolutePath(target.file)};
    const auto addEdited = [&](const auto& entries) {
        for (const auto& entry : entries) {
            if (written.hasUnsavedChanges(entry) && savesInPlace(entry.file, targetFor(entry, target))) {
                files.push_back(entry.file);
            }
        }
    };
    addEdited(project.tables);
    addEdited(project.takes);
    std::erase_if(files, [&](const Path& file) { return !written.hasChanged(file); });
    for (const SharedFile* shared : sharedFilesOf(project)) {
        if (written.hasUnsavedChanges(*shared) && isFile(shared->file) &&
            checksumOfFile(shared->file) != written.baseChecksum(*shared)) {
            files.push_back(shared->file);
        }
    }
    return files;
}

std::vector<Path> findGoneFiles(const Project& project, const WrittenFiles& written) {
    std::vector<Path> files;
    const auto addGone = [&](const auto& entries) {
        for (const auto& entry : entries) {
            if (written.isGone(entry.file) && written.hasUnsavedChanges(entry)) {
                files.push_back(entry.file);
            }
        }
    };
    addGone(project.tables);
    addGone(project.takes);
    return files;
}

std::optional<Path> findRenamedProject(const Path& file, const WrittenFiles& written) {
    std::error_code error;
    for (std::filesystem::directory_iterator entry(file.parent_path(), error), end;
         written.isGone(file) && !error && entry != end; entry.increment(error)) {
        if (extensionOf(entry->path()) == projectExtension &&
            checksumOfFile(entry->path()) == written.checksums.at(file)) {
            return entry->path();
        }
    }
    return std::nullopt;
}

Result<Project> saveProject(Project project, WrittenFiles& written, const SaveTarget& target, Warnings& warnings) {
    if (const auto checked = checkIsNotShared(project, target.file); !checked) {
        return fail(checked.error());
    }
    const bool copies = target.linked == LinkedFiles::Copied;
    const Path beside = absolutePath(target.file).parent_path();
    const Path folder = copies ? beside / (target.file.stem() += "-files") : beside;
    WrittenFiles afterwards = written;
    std::vector<FileBytes> files;
    const auto place = [&](Path& file, const Path& name) {
        if (!savesInPlace(file, target)) {
            file = unusedPath(name, folder, files);
        }
    };
    for (ProjectTable& entry : project.tables) {
        if (const bool hasUnsavedChanges = written.hasUnsavedChanges(entry);
            hasUnsavedChanges || (copies && entry.table && !entry.inherited)) {
            const Path old = entry.file;
            if (!entry.inherited) {
                place(entry.file, old.filename());
            }
            files.push_back(
                {entry.file, tableBytes(entry, old, !hasUnsavedChanges && !written.hasChanged(old), warnings)});
            afterwards.tables[entry.file] = entry.table;
        }
    }
    for (ProjectTake& entry : project.takes) {
        if (written.hasUnsavedChanges(entry) || (copies && entry.take)) {
            place(entry.file, takeFileName(entry.identity.name, *entry.take));
            files.push_back({entry.file, formatTake(*entry.take)});
            afterwards.takes[entry.file] = entry.take;
        }
    }
    addEditedSharedFiles(project, afterwards, files);
    // The project is written last, so that it never refers to a file that does not exist yet.
    if (target.linked != LinkedFiles::Alone) {
        files.push_back({target.file, formatProject(project, target.file)});
    }
    for (const FileBytes& file : files) {
        afterwards.checksums[absolutePath(file.path)] = checksumOf(file.bytes);
    }
    return writeFiles(files, copies ? MissingFolders::Make : MissingFolders::Refuse).map([&] {
        written = std::move(afterwards);
        return project;
    });
}

} // namespace sightline
