#include "shell/search_index.h"

#include "model/document.h"
#include "model/editor_message.h"
#include "model/qt_text.h"
#include "project/document/project_properties.h"
#include "project/properties/game_properties.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QSet>
#include <QTextDocumentFragment>

namespace sightline {
namespace {

constexpr QStringView pathArrow = u" ▸ ";

struct EntryList {
    const Document& document;
    std::vector<SearchEntry> entries{};
    QSet<const QAction*> listed{};

    void addCommand(const QString& path, QAction* action) {
        if (action->isSeparator() || !action->isVisible() || action->text().isEmpty() || listed.contains(action)) {
            return;
        }
        listed.insert(action);
        // A fresh action gives the menu's text without its access key, whatever the toolbar's text is.
        const QString title = path + pathArrow.toString() + QAction(action->text()).iconText().trimmed();
        if (QMenu* menu = action->menu()) {
            addMenu(title, *menu);
            return;
        }
        const QString tip = action->toolTip();
        entries.push_back({title, action->shortcut().toString(QKeySequence::NativeText), action->objectName(),
                           tip.startsWith("<qt>") ? QTextDocumentFragment::fromHtml(tip).toPlainText() : tip, action});
    }

    void addMenu(const QString& path, QMenu& menu) {
        emit menu.aboutToShow(); // Some menus are filled only then.
        for (QAction* action : menu.actions()) {
            addCommand(path, action);
        }
    }

    void addProperty(const QString& path, const Property& property, const QString& hint, const FieldRef& field) {
        entries.push_back(
            {path + fieldTitle(property.key), hint, qText(property.key), editorMessage(property.help).text, field});
    }

    /// Adds the properties of a kind of object. They lead to the selected object of that kind, or else to the first.
    template <class Object> void addKind(const std::vector<Object>& objects) {
        const Selection& selection = document.selection();
        std::optional<ObjectRef> object;
        const auto selected = std::ranges::find(selection, Object::type, &ObjectRef::type);
        if (selected != selection.end()) {
            object = *selected;
        } else if (!objects.empty()) {
            object = refOf(objects.front());
        }
        const QString path = Object::info.title + pathArrow.toString();
        const QString hint = object ? qText(describe({*object}, document.project())) : QObject::tr("none yet");
        for (const Property& property : schemaOf<Object>().properties()) {
            if (!property.editorOnly) {
                addProperty(path, property, hint, {object ? property.key : "", object});
            }
        }
        if (HasOverrides<Object> && selected != selection.end()) {
            for (const Property& property : schemaOf<ViewSettings>().properties()) {
                addProperty(path, property, QObject::tr("override in %1").arg(hint),
                            {"overrides." + property.key, object});
            }
        }
    }
};

/// Returns how well an entry matches. Lower is better.
std::optional<int> searchRank(const SearchEntry& entry, const QString& query, const QStringList& words) {
    const auto hasEveryWord = [&](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    const QString name = entry.title.section(pathArrow.toString(), -1);
    const std::array tests{name.compare(query, Qt::CaseInsensitive) == 0 || entry.key == query,
                           name.startsWith(query, Qt::CaseInsensitive), hasEveryWord(entry.title),
                           hasEveryWord(entry.title + ' ' + entry.key),
                           hasEveryWord(entry.title + ' ' + entry.key + ' ' + entry.help)};
    const auto passed = std::ranges::find(tests, true) - tests.begin();
    if (passed == std::ssize(tests)) {
        return std::nullopt;
    }
    return static_cast<int>(2 * passed) + (entry.isEnabled() ? 0 : 1);
}

} // namespace

bool SearchEntry::isEnabled() const {
    if (const auto* action = std::get_if<QPointer<QAction>>(&target)) {
        return !action->isNull() && (*action)->isEnabled();
    }
    const auto* field = std::get_if<FieldRef>(&target);
    return field == nullptr || !field->key.empty();
}

std::vector<SearchEntry> searchEntries(const QMainWindow& window, const Document& document) {
    EntryList list{document};
    for (const QAction* menu : window.menuBar()->actions()) {
        list.addMenu(menu->iconText(), *menu->menu());
    }
    for (const QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        for (QAction* action : dock->widget()->findChildren<QAction*>()) {
            if (!action->objectName().isEmpty() && !action->objectName().startsWith("_q_")) {
                list.addCommand(dock->windowTitle(), action);
            }
        }
    }
    for (const Property& property : schemaOf<Project>().properties()) {
        list.addProperty({}, property, QObject::tr("property"), {property.key});
    }
    forEachList(document.project(), [&](const char*, const auto& objects) { list.addKind(objects); });

    list.entries.push_back({QObject::tr("Spawn"), QObject::tr("Spawn"), {}, {}, spawnRef()});
    forEachList(document.project(), [&]<class Object>(const char*, const std::vector<Object>& objects) {
        if constexpr (Object::type != ObjectType::Imported) {
            for (const Object& object : objects) {
                list.entries.push_back({qText(object.identity.name), Object::info.title, {}, {}, refOf(object)});
            }
        }
    });
    if (const auto& level = document.stage().level.level) {
        for (const auto& object : level->objects) {
            list.entries.push_back({qText(object.name),
                                    ImportedObject::info.title,
                                    {},
                                    {},
                                    ObjectRef{ObjectType::Imported, 0, object.name}});
        }
    }
    return std::move(list.entries);
}

std::vector<const SearchEntry*> matchingEntries(const std::vector<SearchEntry>& entries, const QString& query) {
    const QString simplified = query.simplified();
    const QStringList words = simplified.split(' ');
    std::multimap<int, const SearchEntry*> ranked;
    for (const SearchEntry& entry : entries) {
        if (const auto rank = searchRank(entry, simplified, words)) {
            ranked.emplace(simplified.isEmpty() ? 0 : *rank, &entry);
        }
    }
    std::vector<const SearchEntry*> found;
    found.reserve(ranked.size());
    for (const auto& [rank, entry] : ranked) {
        found.push_back(entry);
    }
    return found;
}

} // namespace sightline
