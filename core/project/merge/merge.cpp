#include "project/merge/merge.h"

#include "base/text/encoding.h"
#include "project/document/project_file.h"
#include "project/merge/project_merge.h"
#include "project/merge/table_merge.h"

namespace sightline {
namespace {

Result<Json> parseMergeText(const MergeText& side) {
    if (side.text.find("\n<<<<<<< ") != std::string::npos) {
        return fail(side.file, "", "it holds the conflict markers of an earlier merge by lines. Remove those first.");
    }
    return parseProjectJson(side.text, side.file);
}

bool isUpgradesTable(const Json& json) { return json.contains("ranks"); }

} // namespace

Result<MergedText> mergeTexts(const Sides<MergeText>& texts) {
    auto parsed = texts.map(parseMergeText);
    if (trimmed(texts.base.text).empty()) {
        parsed.base = Json();
    }
    for (const Result<Json>* side : parsed.all()) {
        if (!*side) {
            return fail(side->error());
        }
    }
    const bool isTable = isUpgradesTable(*parsed.ours);
    for (const auto& [json, side] :
         {std::pair(&*parsed.base, &texts.base), std::pair(&*parsed.theirs, &texts.theirs)}) {
        if (!json->is_null() && isUpgradesTable(*json) != isTable) {
            return fail(side->file, "", "a project and a table cannot be merged with each other.");
        }
    }
    const Sides<Json> written{std::move(*parsed.base), std::move(*parsed.ours), std::move(*parsed.theirs)};
    const auto files = texts.map([](const MergeText& side) { return side.file; });
    Conflicts conflicts;
    return (isTable ? mergeTables : mergeProjects)(written, files, conflicts).map([&](const Json& merged) {
        return MergedText{formatJson(merged), conflicts};
    });
}

} // namespace sightline
