#include "app/editor_driver.h"
#include "audit/rule.h"
#include "model/editor_message.h"

#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>

namespace sightline {
namespace {

void clickMessageButton(EditorDriver& editor, const QString& text) {
    const auto buttons = editor.window().findChild<QWidget*>("messageBar")->findChildren<QPushButton*>();
    const auto found = std::ranges::find(buttons, text, &QPushButton::text);
    QVERIFY2(found != buttons.end(), qPrintable(text));
    QTest::mouseClick(*found, Qt::LeftButton);
}

QString focusedField(EditorDriver& editor) {
    const QWidget* focused = editor.window().focusWidget();
    return focused != nullptr ? focused->parentWidget()->objectName() : QString();
}

} // namespace

class MessagesTest : public QObject {
    Q_OBJECT

private slots:
    void keysBecomeTitlesAndTheUsersTextStays_data() {
        QTest::addColumn<QStringList>("problem");
        QTest::addColumn<QString>("expected");
        QTest::newRow("cause") << QStringList{"", "", "check level.scale and level.up."}
                               << "check Level ▸ Scale and Level ▸ Up.";
        QTest::newRow("group") << QStringList{"", "", "use camera.framing, or"} << "use Camera ▸ Framing, or";
        QTest::newRow("by index") << QStringList{"", "volumes.0.min_pitch (a.b_c)", "it is above max_pitch."}
                                  << "Volume \"a.b_c\" ▸ Min pitch: it is above Max pitch.";
        QTest::newRow("by name") << QStringList{"", "volumes.level.scale.frame", "x"}
                                 << "Volume \"level.scale\" ▸ Frame: x";
        QTest::newRow("quoted") << QStringList{"", "", R"(no "a " level.scale " b" here)"}
                                << R"(no "a " level.scale " b" here)";
        QTest::newRow("file names") << QStringList{"level.scale", "", "see level.scale.glb or a/level.up"}
                                    << "level.scale: see level.scale.glb or a/level.up";
        QTest::newRow("in a file") << QStringList{"a.sightline", "gun.damage", "x"} << "a.sightline: gun.damage: x";
    }

    void keysBecomeTitlesAndTheUsersTextStays() {
        QFETCH(const QStringList, problem);
        QFETCH(const QString, expected);
        QCOMPARE(
            editorMessage({problem[0].toStdString(), problem[1].toStdString(), problem[2].toStdString()}, Project())
                .text,
            expected);
    }

    void noAuditAdviceQuotesAKey() {
        const QRegularExpression key("[a-z][._][a-z]");
        for (const Rule& rule : auditRules()) {
            QVERIFY2(!editorMessage(rule.advice).text.contains(key), rule.advice);
        }
    }

    void aSuggestedValueIsRead() {
        QCOMPARE(editorMessage("try a level.scale of 2.5.").fields.at(0).suggested, 2.5f);
        QCOMPARE(editorMessage("The sky \"Dome\". Switch on level.keep_sky if").fields.at(0).suggested, 1.0f);
        QVERIFY(!editorMessage("check that level.scale is right").fields.at(0).suggested);
    }

    void aButtonSetsTheScaleThatTheWarningSuggests() {
        const Scratch scratch;
        EditorDriver editor(
            scratch.write("big.obj", "v -4000 0 -4000\nv -4000 0 4000\nv 4000 0 4000\nv 4000 0 -4000\nf 1 2 3 4\n"));
        VERIFY_CONTAINS(editor.message(), "set Level ▸ Scale, perhaps to 0.01");
        VERIFY_CONTAINS(editor.window().findChild<QLabel*>("importReport")->text(), "set Level ▸ Scale");
        clickMessageButton(editor, "Go to Scale");
        QTRY_COMPARE(focusedField(editor), "level.scale");
        clickMessageButton(editor, "Set Scale to 0.01");
        QTRY_COMPARE(editor.project().level.scale, 0.01f);
        QTRY_COMPARE(editor.message(), "");
    }

    void aButtonSelectsTheObjectThatAWarningIsAbout() {
        const Scratch scratch;
        EditorDriver editor(scratch.write(
            "a.sightline", R"({"props": [{"size": [9, 1, 9]}], "volumes": [{"name": "Hall", "frame": ["Boss"]}]})"));
        VERIFY_CONTAINS(editor.message(), "Volume \"Hall\" ▸ Frame: there is no actor");
        clickMessageButton(editor, "Go to Frame");
        QTRY_COMPARE(focusedField(editor), "volume.frame");
    }
};

SIGHTLINE_SUITE(MessagesTest)

} // namespace sightline

#include "messages_test.moc"
