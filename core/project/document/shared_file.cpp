#include "project/document/shared_file.h"

#include "base/text/encoding.h"
#include "project/document/inheritance.h"
#include "project/document/project_file.h"
#include "project/document/saving.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sightline {
namespace {

Result<void> checkCanBeExtended(const Path& file, const ChainReading& reading) {
    const std::vector<Path>& children = reading.children;
    const std::string child = children.empty() ? "" : toUtf8(children.back());
    if (const auto first = std::ranges::find(children, realPath(file), realPath); first != children.end()) {
        std::string circle;
        std::for_each(first, children.end(),
                      [&](const Path& each) { circle += toUtf8(each.filename()) + " extends "; });
        return fail(child, "extends",
                    fmt::format("this is circular: {}{}. Remove \"extends\" from one of these files.", circle,
                                toUtf8(file.filename())));
    }
    if (!isFile(file) && !reading.unsaved.contains(file)) {
        return fail(child, "extends",
                    fmt::format("the shared file {} is missing. Restore it, or correct the path, which starts from the "
                                "folder of the file that names it.",
                                toUtf8(file)));
    }
    if (isLevelFile(file)) {
        return fail(child, "extends",
                    toUtf8(file.filename()) + " is a level mesh. Only a project (.sightline) can be extended.");
    }
    return {};
}

void warnOfUnsharedObjects(const SharedFile& shared, Warnings& warnings) {
    std::vector<std::string_view> lists;
    forEachList(shared.project, [&]<class Object>(const char* key, const std::vector<Object>& objects) {
        if (!Object::info.shared && !objects.empty()) {
            lists.emplace_back(key);
        }
    });
    if (!lists.empty()) {
        warnings.push_back({toUtf8(shared.file), fmt::format("{}", fmt::join(lists, ", ")),
                            "these belong to one level, so a project that extends this file does not inherit them."});
    }
}

} // namespace

Result<std::shared_ptr<const SharedFile>> readSharedFile(const Path& file, const ChainReading& reading,
                                                         Warnings& warnings) {
    if (const auto checked = checkCanBeExtended(file, reading); !checked) {
        return fail(checked.error());
    }
    const auto unsaved = reading.unsaved.find(file);
    const bool isOnDisk = unsaved == reading.unsaved.end();
    const auto checksum = isOnDisk ? checksumOfFile(file) : unsaved->second.checksum;
    const Path location = projectLocation(file);
    return (isOnDisk ? readTextFile(file) : Result<std::string>(unsaved->second.text))
        .and_then([&](const std::string& text) { return parseProject(text, location, warnings, reading); })
        .map([&](Project project) {
            SharedFile shared{file, location, std::move(project), "", checksum};
            shared.asRead = isOnDisk ? formatSharedFile(shared) : unsaved->second.asRead;
            warnOfUnsharedObjects(shared, warnings);
            for (const MergeConflict& conflict : shared.project.conflicts) {
                warnings.push_back({toUtf8(file), conflict.place,
                                    "a merge conflict is open: " + conflict.cause + " Open that file to settle it."});
            }
            return std::make_shared<const SharedFile>(std::move(shared));
        });
}

std::string formatSharedFile(const SharedFile& shared) { return formatProject(shared.project, shared.location); }

Result<void> checkIsNotShared(const Project& project, const Path& file) {
    for (const SharedFile* shared : sharedFilesOf(project)) {
        if (realPath(shared->file) == realPath(file)) {
            return fail(toUtf8(file), "",
                        "the project extends this file, so it cannot replace it. Choose another name.");
        }
    }
    return {};
}

} // namespace sightline
