#include "project/document/snapshot.h"

#include "base/text/encoding.h"
#include "project/document/inheritance.h"
#include "project/document/project_file.h"
#include "project/tables/table_file.h"
#include "project/tables/weapon_file.h"
#include "project/takes/capture_file.h"
#include "project/takes/take_file.h"

namespace sightline {
namespace {

/// Paths are stored relative to the root, so that the snapshot's own location does not matter.
Path snapshotAnchor() { return absolutePath("/") / "snapshot"; }

/// Restores a table or take. If the snapshot holds its content, a missing file is normal and gives no warning.
template <class Entry, class Content, class Read, class Parse>
Result<void> restoreContent(Entry& entry, std::shared_ptr<const Content> Entry::*content, const Json& kept,
                            WrittenFiles& written, Warnings& warnings, const Read& read, const Parse& parse) {
    entry.file = pathFromUtf8(kept.at("file").get<std::string>());
    if (!kept.contains("text")) {
        written.remember(entry.file);
    }
    entry.*content = entry.asRead = nullptr;
    if (entry.file.is_absolute() && !written.hasChanged(entry.file)) {
        if (auto onDisk = read(entry.file, warnings)) {
            entry.*content = entry.asRead = std::make_shared<const Content>(std::move(*onDisk));
        } else if (!kept.contains("text")) {
            warnings.push_back(onDisk.error());
        }
    }
    if (!kept.contains("text")) {
        return {};
    }
    return parse(kept["text"].get<std::string>(), toUtf8(entry.file), warnings).map([&](Content parsed) {
        entry.*content = std::make_shared<const Content>(std::move(parsed));
    });
}

/// A capture is not text, so it is kept in base64.
Result<Take> parseKeptTake(std::string_view text, const std::string& file, Warnings& warnings) {
    constexpr std::size_t encodedHeader = 12;
    return isCapture(decodeBase64(text.substr(0, encodedHeader))) ? parseCapture(decodeBase64(text), file, warnings)
                                                                  : parseTake(text, file, warnings);
}

/// A shared file that had no edits is read from disk, unless the project no longer opens with what is there.
Result<Project> parseKeptProject(const Json& json, Warnings& warnings) {
    ChainReading edited;
    ChainReading all;
    for (const Json& kept : json.value("shared", Json::array())) {
        const Path file = pathFromUtf8(kept.at("file").get<std::string>());
        const Json& checksum = kept.at("checksum");
        const UnsavedText unsaved{kept.at("text").get<std::string>(), kept.at("base").get<std::string>(),
                                  checksum.is_null() ? std::nullopt : std::optional(checksum.get<std::uint32_t>())};
        all.unsaved[file] = unsaved;
        if (unsaved.text != unsaved.asRead) {
            edited.unsaved[file] = unsaved;
        }
    }
    const auto text = json.at("project").get<std::string>();
    auto project = parseProject(text, snapshotAnchor(), warnings, edited);
    return project ? project : parseProject(text, snapshotAnchor(), warnings, all);
}

/// The shared files may list other tables by now, so an inherited one is found by its path.
Json keptTable(const Json& tables, const Project& project, std::size_t index) {
    const ProjectTable& entry = project.tables[index];
    const auto before = std::span(project.tables).first(index);
    auto ownToSkip = std::ranges::count(before, false, &ProjectTable::inherited);
    for (const Json& kept : tables) {
        const bool isInherited = kept.value("inherited", false);
        if (entry.inherited ? kept.at("file") == toUtf8(entry.file) : !isInherited && ownToSkip-- == 0) {
            return kept;
        }
    }
    return entry.inherited ? Json{{"file", toUtf8(entry.file)}} : Json();
}

} // namespace

std::string formatSnapshot(const WorkSnapshot& snapshot) {
    const WrittenFiles& written = snapshot.written;
    Json json{{"format", 1},
              {"file", toUtf8(snapshot.file)},
              {"project", formatProject(snapshot.project, snapshotAnchor())},
              {"tables", Json::array()},
              {"takes", Json::array()},
              {"checksums", Json::array()}};
    for (const auto& [file, checksum] : written.checksums) {
        json["checksums"].push_back({{"file", toUtf8(file)}, {"checksum", checksum ? Json(*checksum) : Json()}});
    }
    for (const SharedFile* shared : sharedFilesOf(snapshot.project)) {
        const auto checksum = written.baseChecksum(*shared);
        json["shared"].push_back({{"file", toUtf8(shared->file)},
                                  {"text", formatSharedFile(*shared)},
                                  {"base", written.baseText(*shared)},
                                  {"checksum", checksum ? Json(*checksum) : Json()}});
    }
    for (const ProjectTable& entry : snapshot.project.tables) {
        Json& kept = json["tables"].emplace_back(Json{{"file", toUtf8(entry.file)}, {"inherited", entry.inherited}});
        if (written.hasUnsavedChanges(entry)) {
            kept["text"] = formatWeaponFile(*entry.table);
        }
    }
    for (const ProjectTake& entry : snapshot.project.takes) {
        Json& kept = json["takes"].emplace_back(Json{{"file", toUtf8(entry.file)}});
        if (written.hasUnsavedChanges(entry)) {
            kept["text"] = entry.take->capture ? encodeBase64(entry.take->capture->bytes) : formatTake(*entry.take);
        }
    }
    return compactJson(json);
}

Result<WorkSnapshot> readSnapshot(const Path& file, Warnings& warnings) {
    const auto restore = [&](const Json& json) {
        return parseKeptProject(json, warnings).and_then([&](Project project) {
            WrittenFiles written;
            for (const Json& known : json.value("checksums", Json::array())) {
                const Json& checksum = known.at("checksum");
                written.checksums[pathFromUtf8(known.at("file").get<std::string>())] =
                    checksum.is_null() ? std::nullopt : std::optional(checksum.get<std::uint32_t>());
            }
            Result<void> restored;
            for (std::size_t index = 0; index < project.tables.size() && restored; ++index) {
                restored = restoreContent(project.tables[index], &ProjectTable::table,
                                          keptTable(json.at("tables"), project, index), written, warnings, readTable,
                                          parseTable);
            }
            for (std::size_t index = 0; index < project.takes.size() && restored; ++index) {
                restored = restoreContent(project.takes[index], &ProjectTake::take, json.at("takes").at(index), written,
                                          warnings, readTake, parseKeptTake);
            }
            return restored.map([&] {
                return WorkSnapshot{std::move(project), pathFromUtf8(json.at("file").get<std::string>()), written};
            });
        });
    };
    try {
        return readFile(file)
            .and_then([&](const std::string& text) { return parseJson(text, toUtf8(file)); })
            .and_then(restore);
    } catch (const Json::exception&) {
        return fail(toUtf8(file), "", "this autosave is incomplete or damaged.");
    }
}

} // namespace sightline
