#include "model/editor_message.h"

#include "model/qt_text.h"
#include "project/document/project_properties.h"

#include <QRegularExpression>

namespace sightline {
namespace {

/// Returns the setting with this key, or the first one of the group that it names, such as "camera.framing".
const Property* settingOrGroup(const std::string& key) {
    const std::vector<Property>& all = schemaOf<Project>().properties();
    const auto found = std::ranges::find_if(
        all, [&](const Property& each) { return each.key == key || each.key.starts_with(key + "."); });
    return found != all.end() ? &*found : nullptr;
}

bool isObjectKey(const std::string& key) {
    bool found = false;
    forEachListMember([&]<class Object>(std::vector<Object> Project::*) {
        found = found || schemaOf<Object>().find(key) != nullptr;
    });
    return found;
}

/// Reads the value that a sentence suggests from the words around the property's key.
std::optional<float> suggestedValue(const Property& property, const QString& before, const QString& after) {
    static const QRegularExpression number(R"(^(?:, perhaps)? (?:to|of) (\d+(?:\.\d+)?(?:e[-+]\d+)?))");
    if (property.type == PropertyType::Flag && before.endsWith("switch on ", Qt::CaseInsensitive)) {
        return 1.0f;
    }
    const QRegularExpressionMatch match = number.match(after);
    if (property.type == PropertyType::Number && match.hasMatch()) {
        return match.captured(1).toFloat();
    }
    return std::nullopt;
}

/// Rewrites a place within a list: "volumes.Plaza.frame", or "volumes.2.size (Plaza)" for an edit that was refused.
template <class Object>
std::optional<EditorMessage> placeInList(const QString& place, const std::vector<Object>& objects) {
    static const QRegularExpression byIndex(R"(^\d+\.([a-z0-9_.]+) \((.*)\)$)");
    static const QRegularExpression byName(R"(^(.*)\.([a-z_]+)$)");
    const QString list = Object::info.listKey;
    if (place == list) {
        return EditorMessage{fieldTitle(Object::info.listKey)};
    }
    if (!place.startsWith(list + ".")) {
        return std::nullopt;
    }
    std::string name = place.mid(list.size() + 1).toStdString();
    std::string key;
    if (const auto indexed = byIndex.match(qText(name)); indexed.hasMatch()) {
        key = indexed.captured(1).toStdString();
        name = indexed.captured(2).toStdString();
    } else if (const auto named = byName.match(qText(name));
               named.hasMatch() && findNamed(objects, name) == nullptr &&
               schemaOf<Object>().find(named.captured(2).toStdString()) != nullptr) {
        name = named.captured(1).toStdString();
        key = named.captured(2).toStdString();
    }
    const Object* object = findNamed(objects, name);
    EditorMessage message{Object::info.title};
    if (object != nullptr || name.find_first_not_of("0123456789") != std::string::npos) {
        message.text += " \"" + qText(name) + "\"";
    }
    if (!key.empty()) {
        message.text += " ▸ " + fieldTitle(key);
    }
    if (object != nullptr) {
        message.fields.push_back({{key.empty() ? "name" : key, refOf(*object)}});
    }
    return message;
}

EditorMessage placeInEditor(const std::string& place, const Project& project) {
    if (schemaOf<Project>().find(place) != nullptr) {
        return {fieldTitle(place), {{{place}}}};
    }
    std::optional<EditorMessage> inList;
    forEachList(project, [&](const char*, const auto& objects) {
        if (!inList) {
            inList = placeInList(qText(place), objects);
        }
    });
    return inList.value_or(EditorMessage{isObjectKey(place) ? fieldTitle(place) : qText(place)});
}

} // namespace

QString fieldTitle(std::string_view key) {
    QStringList words = qText(key).split('.');
    for (QString& word : words) {
        word = qText(labelOf(word.toStdString()));
    }
    return words.join(" ▸ ");
}

EditorMessage editorMessage(std::string_view sentence) {
    static const QRegularExpression keyLike(R"((?<![^\s(])[a-z]+(?:[._][a-z0-9]+)+(?=[.,;:)]?(?:\s|$)))");
    const QString text = qText(sentence);
    // A name may itself hold quotes, so everything between the first and the last is left alone.
    const qsizetype firstQuote = text.indexOf('"');
    const qsizetype lastQuote = text.lastIndexOf('"');
    EditorMessage message;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : keyLike.globalMatch(text)) {
        const std::string key = match.captured().toStdString();
        const qsizetype start = match.capturedStart();
        const Property* setting = settingOrGroup(key);
        if ((start > firstQuote && start < lastQuote) || (setting == nullptr && !isObjectKey(key))) {
            continue;
        }
        message.text += text.mid(copied, start - copied) + fieldTitle(key);
        copied = match.capturedEnd();
        if (setting != nullptr) {
            message.fields.push_back({{setting->key}, suggestedValue(*setting, text.left(start), text.mid(copied))});
        }
    }
    message.text += text.mid(copied);
    return message;
}

EditorMessage editorMessage(const Problem& problem, const Project& project) {
    const EditorMessage cause = editorMessage(problem.cause);
    EditorMessage message =
        problem.file.empty() ? placeInEditor(problem.place, project) : EditorMessage{qText(problem.place)};
    message.text = qText(Problem{problem.file, message.text.toStdString(), cause.text.toStdString()}.text());
    message.fields.insert(message.fields.end(), cause.fields.begin(), cause.fields.end());
    return message;
}

} // namespace sightline
