#include "app/editor_driver.h"
#include "project/document/project_properties.h"
#include "shell/search_index.h"

#include <QApplication>
#include <QMenuBar>

namespace sightline {
namespace {

void searchAndChoose(EditorDriver& editor, const QString& query) {
    editor.press(QKeySequence("Ctrl+K"));
    QTRY_VERIFY(QApplication::activePopupWidget() != nullptr);
    auto* line = QApplication::activePopupWidget()->findChild<QLineEdit*>("searchQuery");
    QTest::keyClicks(line, query);
    QTest::keyClick(line, Qt::Key_Return);
    QTest::qWait(50);
}

/// Returns whether the named field has the focus and is scrolled into view.
bool isReadyToEdit(EditorDriver& editor, const QString& name) {
    const auto* field = editor.window().findChild<QWidget*>(name);
    const QWidget* focused = editor.window().focusWidget();
    return field != nullptr && field->isAncestorOf(focused) && !focused->visibleRegion().isEmpty();
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void aPropertyIsFoundByLabelKeyOrHelp_data() {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QString>("field");
        QTest::newRow("label") << "knee height"
                               << "cutout.knee_height";
        QTest::newRow("key in a folded section") << "camera.run.left.zoom"
                                                 << "camera.run.left.zoom";
        QTest::newRow("help") << "how fast a glide sinks"
                              << "glide.fall_speed";
        QTest::newRow("in another panel") << "audit min area"
                                          << "audit.min_area";
        QTest::newRow("of an object") << "volume easing"
                                      << "volume.easing";
    }

    void aPropertyIsFoundByLabelKeyOrHelp() {
        QFETCH(const QString, query);
        QFETCH(const QString, field);
        EditorDriver editor;
        editor.trigger("maximise");
        searchAndChoose(editor, query);
        QTRY_VERIFY(isReadyToEdit(editor, field));
    }

    void everySettingCanBeReached() {
        EditorDriver editor;
        for (const Property& property : schemaOf<Project>().properties()) {
            if (!property.key.starts_with("export.")) {
                editor.document().workspace().showField({property.key});
                QTRY_VERIFY2(isReadyToEdit(editor, QString::fromStdString(property.key)), property.key.c_str());
            }
        }
        QString focused;
        editor.willAnswer([&](QDialog& dialog) {
            focused = dialog.focusWidget()->objectName();
            dialog.reject();
        });
        editor.document().workspace().showField({"export.turn"});
        QCOMPARE(focused, "export.turn");
    }

    void everyMenuCommandIsFoundByItsText() {
        EditorDriver editor;
        const std::vector<SearchEntry> entries = searchEntries(editor.window(), editor.document());
        for (const QAction* menu : editor.window().menuBar()->actions()) {
            for (const QAction* action : menu->menu()->actions()) {
                const auto leadsToIt = [&](const SearchEntry* entry) {
                    const auto* target = std::get_if<QPointer<QAction>>(&entry->target);
                    return target != nullptr && *target == action;
                };
                QVERIFY2(action->isSeparator() || !action->isVisible() || action->menu() != nullptr ||
                             std::ranges::any_of(matchingEntries(entries, action->text().remove('&')), leadsToIt),
                         qPrintable(action->text()));
            }
        }
    }

    void enterRunsACommandOrSelectsAnObject() {
        EditorDriver editor;
        searchAndChoose(editor, "sphere vol");
        QCOMPARE(editor.document().workspace().state().tool.creation->name, "sphereVolume");
        const Volume& volume = editor.project().volumes.back();
        searchAndChoose(editor, QString::fromStdString(volume.identity.name));
        QVERIFY(editor.document().selection() == Selection{refOf(volume)});
        searchAndChoose(editor, "zzz nothing");
        QVERIFY(QApplication::activePopupWidget() != nullptr);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
        QVERIFY(QApplication::activePopupWidget() == nullptr);
    }
};

SIGHTLINE_SUITE(SearchTest)

} // namespace sightline

#include "search_test.moc"
