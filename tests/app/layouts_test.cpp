#include "app/editor_driver.h"

#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolBar>

namespace sightline {
namespace {

/// Returns the titles of the docks that are in front.
QStringList frontDocks(const QWidget& window) {
    QTest::qWait(50);
    QStringList titles;
    for (const QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        if (dock->isVisible() && dock->geometry().intersects(window.rect())) {
            titles << dock->windowTitle();
        }
    }
    titles.sort();
    return titles;
}

bool isClipped(const QWidget& widget) {
    if (const auto* area = qobject_cast<const QScrollArea*>(&widget)) {
        return area->horizontalScrollBar()->maximum() > 0;
    }
    if (widget.inherits("QToolBarExtension") || widget.objectName() == "qt_menubar_ext_button" ||
        widget.objectName().startsWith("Scroll")) { // These buttons appear when a bar overflows.
        return true;
    }
    const auto* label = qobject_cast<const QLabel*>(&widget);
    if (label != nullptr && label->wordWrap()) {
        return label->height() < label->heightForWidth(label->width());
    }
    return (label != nullptr || widget.inherits("QPushButton") || widget.inherits("QCheckBox")) &&
           (widget.width() < widget.sizeHint().width() || widget.height() < widget.sizeHint().height());
}

QStringList clippedWidgets(const QWidget& window) {
    QStringList found;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->isVisible() && QRect(widget->mapTo(&window, QPoint()), widget->size()).intersects(window.rect()) &&
            isClipped(*widget)) {
            found << QString("%1 %2 %3 in %4")
                         .arg(widget->metaObject()->className(), widget->objectName(),
                              widget->property("text").toString(),
                              widget->parentWidget()->parentWidget()->metaObject()->className());
        }
    }
    return found;
}

} // namespace

class LayoutsTest : public QObject {
    Q_OBJECT

private slots:
    void nothingIsClipped_data() {
        QTest::addColumn<QKeySequence>("keys");
        QTest::addColumn<QStringList>("docks");
        QTest::newRow("author") << QKeySequence("Ctrl+1") << QStringList{"Inspector", "Outliner", "Why this value"};
        QTest::newRow("tune") << QKeySequence("Ctrl+2")
                              << QStringList{"Inspector", "Outliner", "Timeline", "Why this value"};
        QTest::newRow("debug shots") << QKeySequence("Ctrl+3") << QStringList{"Inspector", "Shots"};
        QTest::newRow("balance") << QKeySequence("Ctrl+4")
                                 << QStringList{"Balance", "Inspector", "Loadout", "Upgrades"};
    }

    void nothingIsClipped() {
        QFETCH(const QKeySequence, keys);
        QFETCH(const QStringList, docks);
        EditorDriver editor;
        QTRY_VERIFY(!editor.document().replay().isBusy());
        editor.press(keys);
        QCOMPARE(frontDocks(editor.window()), docks);
        for (QDockWidget* dock : editor.window().findChildren<QDockWidget*>()) {
            dock->raise();
            QTest::qWait(50);
            QCOMPARE(editor.window().size(), QSize(1280, 720));
            QCOMPARE(clippedWidgets(editor.window()).join("; "), "");
        }
    }

    void eachLayoutIsRememberedAndCanBeReset() {
        EditorDriver editor;
        MainWindow& window = editor.window();
        editor.trigger("authorLayout");
        window.findChild<QDockWidget*>("outlinerDock")->close();
        const QStringList changed = frontDocks(window);
        editor.trigger("tuneLayout");
        QVERIFY(frontDocks(window).contains("Outliner"));
        editor.trigger("authorLayout");
        QCOMPARE(frontDocks(window), changed);

        editor.trigger("maximise");
        QVERIFY(window.close());
        MainWindow next(openSample().value());
        next.show();
        QVERIFY(QTest::qWaitForWindowExposed(&next));
        QCOMPARE(frontDocks(next), changed);
        next.findChild<QAction*>("resetLayout")->trigger();
        QCOMPARE(frontDocks(next), (QStringList{"Inspector", "Outliner", "Why this value"}));
    }

    void oneKeyMaximisesTheViewportAndComesBackEvenInPlay() {
        EditorDriver editor;
        const QStringList docks = frontDocks(editor.window());
        const QSize size = editor.viewport()->size();
        editor.press(Qt::Key_F5);
        editor.press(QKeySequence("Ctrl+Space"));
        QCOMPARE(frontDocks(editor.window()), QStringList());
        QCOMPARE(editor.viewport()->width(), 1280);
        editor.press(QKeySequence("Ctrl+Space"));
        QCOMPARE(frontDocks(editor.window()), docks);
        QCOMPARE(editor.viewport()->size(), size);
        QVERIFY(editor.scene().session() != nullptr);
    }

    void fullScreenKeepsTheShortcutsAndEscapeLeavesItLast() {
        EditorDriver editor;
        MainWindow& window = editor.window();
        const QStringList docks = frontDocks(window);
        editor.press(Qt::Key_F11);
        QVERIFY(window.isFullScreen());
        QCOMPARE(frontDocks(window), QStringList());
        QCOMPARE(editor.scene().size(), window.size());
        editor.press(Qt::Key_F5);
        QVERIFY(editor.scene().session() != nullptr);
        editor.press(Qt::Key_Escape);
        QVERIFY(editor.scene().session() == nullptr);
        QVERIFY(editor.document().workspace().state().fillsScreen);
        editor.press(Qt::Key_Escape);
        QVERIFY(!window.isFullScreen());
        QCOMPARE(frontDocks(window), docks);
        QVERIFY(window.menuBar()->isVisible());
        QVERIFY(window.findChild<QToolBar*>("toolbar")->isVisible());
    }

    void playingLeavesTheBalanceLayout() {
        EditorDriver editor;
        editor.trigger("shotsLayout");
        editor.trigger("toggleBalance");
        QVERIFY(!editor.scene().isVisible());
        editor.trigger("play");
        QVERIFY(editor.scene().isVisible());
        QCOMPARE(frontDocks(editor.window()), (QStringList{"Inspector", "Shots"}));
    }
};

SIGHTLINE_SUITE(LayoutsTest)

} // namespace sightline

#include "layouts_test.moc"
