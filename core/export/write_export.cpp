#include "base/text/encoding.h"
#include "export/exporters.h"

#include <fmt/format.h>
#include <mutex>

namespace sightline {
namespace {

constexpr const char* manifestName = "sightline-export.json";

/// Returns a checksum that ignores line endings, because version control may change them.
std::string signatureOf(std::string_view bytes) { return fmt::format("{:08x}", checksumOf(replaced(bytes, "\r", ""))); }

bool staysInside(const Path& path) {
    return !path.has_root_path() &&
           std::none_of(path.begin(), path.end(), [](const Path& part) { return part == ".."; });
}

/// Returns the files that the previous export wrote, each with its checksum.
Result<Json> readManifest(const Path& file) {
    if (!isFile(file)) {
        return Json::object();
    }
    return readTextFile(file)
        .and_then([&](const std::string& text) { return parseJson(text, toUtf8(file)); })
        .and_then([&](Json json) -> Result<Json> {
            if (!json.is_object() || !json["files"].is_object()) {
                return fail(toUtf8(file), "files", "this is not an export's list of files.");
            }
            return json["files"];
        });
}

} // namespace

Result<void> writeExport(ExportFiles files, const Path& folder, const Cancelled& cancelled, OtherFiles others) {
    static std::mutex manifestInUse; // A live export may still be running when the user starts another.
    const std::scoped_lock lock(manifestInUse);
    const auto before = readManifest(folder / manifestName);
    if (!before) {
        return fail(before.error());
    }
    Json listed = others == OtherFiles::Keep ? *before : Json::object();
    std::vector<FileBytes> changed;
    for (auto& [name, bytes] : files) {
        const Path path = folder / pathFromUtf8(name);
        if (others == OtherFiles::Keep) {
            listed[name] = signatureOf(bytes);
        } else { // Looking a name up takes linear time.
            listed.get_ref<Json::object_t&>().emplace_back(name, signatureOf(bytes));
        }
        if (isFile(path) && readFile(path) == bytes) {
            continue; // An engine reimports every file whose date has changed.
        }
        if (isFile(path) && !before->contains(name)) {
            return fail(toUtf8(path), "",
                        "no export wrote this file, so it is not replaced. Move it, or export to another folder.");
        }
        changed.push_back({path, std::move(bytes)});
    }
    if (listed != *before) {
        changed.push_back({folder / manifestName, formatJson({{"format", 1}, {"files", listed}})});
    }
    if (cancelled && cancelled()) {
        return failAsCancelled();
    }
    if (const auto written = writeFiles(changed, MissingFolders::Make); !written) {
        return fail(written.error());
    }
    if (others == OtherFiles::Keep) {
        return {};
    }
    for (const auto& [name, signature] : before->items()) {
        const Path path = folder / pathFromUtf8(name);
        if (std::error_code ignored;
            !files.contains(name) && staysInside(pathFromUtf8(name)) && isFile(path) &&
            signature == signatureOf(readFile(path).value_or("")) &&
            std::none_of(files.begin(), files.end(), [&](const auto& file) {
                return std::filesystem::equivalent(folder / pathFromUtf8(file.first), path, ignored);
            })) {
            std::filesystem::remove(path, ignored);
        }
    }
    return {};
}

} // namespace sightline
