#include "project/merge/document_merge.h"

#include "project/document/conflict_list.h"
#include "project/merge/list_merge.h"

#include <set>

namespace sightline {
namespace {

using VisitName = std::function<void(std::string&)>;

void visitNames(Json& json, std::span<const std::string> path, bool isSignal, const VisitName& visit) {
    if (json.is_array()) {
        for (Json& item : json) {
            visitNames(item, path, isSignal, visit);
        }
    } else if (!path.empty() && json.contains(path.front())) {
        visitNames(json[path.front()], path.subspan(1), isSignal, visit);
    } else if (path.empty() && json.is_string()) {
        auto& text = json.get_ref<std::string&>();
        const std::size_t start = isSignal ? text.find(':') + 1 : 0;
        if (!isSignal || start > 0) {
            std::string name = text.substr(start);
            visit(name);
            text.replace(start, std::string::npos, name);
        }
    }
}

/// Visits each name in the document that refers to an object of the list `target`.
void visitReferences(Json& document, const DocumentRules& rules, const std::string& target, const VisitName& visit) {
    for (const NameReference& reference : rules.references) {
        if (reference.target == target) {
            visitNames(document, reference.path, reference.isSignal, visit);
        }
    }
}

void followNewNames(Json& document, const DocumentRules& rules, const std::string& target,
                    const std::map<std::string, std::string>& newNames) {
    visitReferences(document, rules, target, [&](std::string& name) {
        if (const auto found = newNames.find(name); found != newNames.end()) {
            name = found->second;
        }
    });
}

/// Puts back each deleted object that the merge refers to, unless the side that deleted it does so too.
void restoreUsedObjects(Json& merged, Sides<MergeInput>& inputs, const DocumentRules& rules, const ListRules& list,
                        const std::map<std::string, DeletedObject>& deleted, Conflicts& conflicts) {
    const auto namesUsedIn = [&](Json& document) {
        std::set<std::string> names;
        visitReferences(document, rules, list.key, [&](std::string& name) { names.insert(name); });
        return names;
    };
    std::set<std::string> missing = namesUsedIn(merged);
    for (const Json& object : merged[list.key]) {
        missing.erase(object.value(list.nameKey, ""));
    }
    const std::set<std::string> usedByOurs = namesUsedIn(inputs.ours.full);
    const std::set<std::string> usedByTheirs = namesUsedIn(inputs.theirs.full);
    for (const auto& [name, object] : deleted) {
        if (missing.contains(name) && !(object.byOurs ? usedByOurs : usedByTheirs).contains(name)) {
            const Json none;
            addConflict(conflicts, list.key + "." + name,
                        object.byOurs ? "ours deleted it and theirs uses it. It is kept."
                                      : "ours uses it and theirs deleted it. It is kept.",
                        {&object.value, object.byOurs ? &none : &object.value, object.byOurs ? &object.value : &none});
            merged[list.key].push_back(object.value);
        }
    }
}

} // namespace

Json mergeDocuments(Sides<MergeInput> inputs, const DocumentRules& rules, Conflicts& conflicts) {
    const auto full = inputs.map([](const MergeInput& input) { return &input.full; });
    const auto written = inputs.map([](const MergeInput& input) { return &input.written; });
    Json merged = Json::object();
    std::map<std::string, std::map<std::string, DeletedObject>> deleted;
    for (const ListRules& list : rules.lists) {
        MergedList result = mergeLists(membersOf(full, list.key), membersOf(written, list.key), list, conflicts);
        followNewNames(inputs.base.full, rules, list.key, result.newNames.base);
        followNewNames(inputs.ours.full, rules, list.key, result.newNames.ours);
        followNewNames(inputs.theirs.full, rules, list.key, result.newNames.theirs);
        merged[list.key] = std::move(result.objects);
        deleted[list.key] = std::move(result.deleted);
    }
    for (const ListRules& list : rules.lists) {
        restoreUsedObjects(merged, inputs, rules, list, deleted[list.key], conflicts);
    }
    for (const std::string& key : rules.sets) {
        merged[key] = mergeSets(membersOf(full, key), key, conflicts);
    }
    Conflicts ignored;
    merged[conflictsKey] = mergeSets(membersOf(full, conflictsKey), conflictsKey, ignored);

    for (MergeInput* input : inputs.all()) {
        for (const auto& [key, value] : merged.items()) {
            input->full.erase(key);
        }
    }
    merged.update(mergeValues(full, "", conflicts));
    for (const Json& conflict : conflictsToJson(conflicts)) {
        merged[conflictsKey].push_back(conflict);
    }
    if (merged[conflictsKey].empty()) {
        merged.erase(conflictsKey);
    }
    return merged;
}

} // namespace sightline
