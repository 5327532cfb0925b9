#include "app/editor_driver.h"
#include "export/export.h"
#include "model/qt_text.h"
#include "shell/export_actions.h"
#include "support/allocations.h"
#include "support/scenes.h"
#include "widgets/progress.h"

#include <QApplication>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QThread>

#include <new>
#include <stdexcept>

namespace sightline {

namespace {

/// A document without a window, with a record of what it has told the user.
struct ListeningDocument {
    explicit ListeningDocument(OpenedProject opened) : document(std::move(opened)) {
        QObject::connect(&document, &Document::reported,
                         [this](const Problem& problem) { told += qText(problem.text()); });
        QObject::connect(&document, &Document::noted, [this](const QString& text) { told += text; });
    }

    QString told;
    Document document;
};

/// Presses the Cancel button of a progress dialog as soon as one appears.
class CancelPresser {
public:
    CancelPresser() {
        QObject::connect(&timer_, &QTimer::timeout, [] {
            if (const auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget())) {
                dialog->findChild<QPushButton*>()->click();
            }
        });
        timer_.start(5);
    }

private:
    QTimer timer_;
};

} // namespace

class FailuresTest : public QObject {
    Q_OBJECT

private slots:
    void onlyACleanCloseDeletesTheAutosave() {
        try {
            MainWindow window(OpenedProject{});
            window.document().edit("edit", [](Project& project) { project.game.gun.damage = 77.0f; });
            QTest::qWait(1200);
            throw std::bad_alloc();
        } catch (const std::bad_alloc&) {
            QCOMPARE(Autosave::orphans().size(), 1U);
        }
        {
            EditorDriver editor;
            editor.willAnswer([](QDialog& dialog) { qobject_cast<QMessageBox*>(&dialog)->defaultButton()->click(); });
            const Path autosave = Autosave::orphans().at(0);
            editor.trigger("recover");
            QCOMPARE(editor.project().game.gun.damage, 77.0f);
            QVERIFY(isFile(autosave));
            editor.willAnswer(
                [](QDialog& dialog) { qobject_cast<QMessageBox*>(&dialog)->button(QMessageBox::Discard)->click(); });
            QVERIFY(editor.window().close());
            QVERIFY(!isFile(autosave));
        }
    }

    void anyExceptionBecomesTheJobsError() {
        const auto outcome = runWithProgress<int>(
            nullptr, "", [](const JobControl&) -> Result<int> { throw std::runtime_error("the device was lost."); });
        QCOMPARE(outcome.error().cause, "the device was lost.");
    }

    void aJobThatRunsOutOfMemoryCostsAMessage_data() {
        QTest::addColumn<QString>("job");
        for (const char* job : {"opening", "replay", "audit", "autosave", "export", "staging"}) {
            QTest::newRow(job) << job;
        }
    }

    void aJobThatRunsOutOfMemoryCostsAMessage() {
        QFETCH(const QString, job);
        const Scratch scratch;
        ListeningDocument editor(
            (job == "staging" ? openWithProgress(nullptr, scratch.write("large.obj", largeFloorObj())) : openSample())
                .value());
        Document& document = editor.document;
        document.edit("edit", [&](Project& project) { project.exporting.folder = scratch.path("game"); });
        QTRY_VERIFY_WITH_TIMEOUT(!document.replay().isBusy(), 60'000);
        const Project before = document.project();
        Autosave autosave(document);
        if (job != "autosave") {
            autosave.discard(); // This also stops its timer.
        }

        const WorkersOutOfMemory outOfMemory;
        if (job == "opening") {
            document.report(openWithProgress(nullptr, sourcePath("resources/sample/courtyard.sightline")).error());
        } else if (job == "replay") {
            document.replay().choose(before.takes.back().identity.id);
        } else if (job == "audit") {
            document.auditor().start();
            QTRY_VERIFY(document.auditor().problem());
            document.report(document.auditor().problem().value());
        } else if (job == "export") {
            exportWithProgress(document, nullptr);
        } else if (job == "staging") {
            document.edit("open the wall",
                          [](Project& project) { project.imported = {{.identity = {"Wall"}, .collides = false}}; });
        }
        QTRY_VERIFY2(editor.told.contains("memory"), qPrintable(editor.told));
        QVERIFY(!document.isLoading() && !document.replay().isBusy() && !document.auditor().isBusy());
        QVERIFY(document.project() == before);
        QCOMPARE(document.history().count(), 1);
        QVERIFY(!std::filesystem::exists(scratch.path("game")));
    }

    void anExportThatIsCancelledAtAnyPointWritesNothing() {
        const Scratch scratch;
        Project project = Yard().project;
        project.exporting.folder = scratch.path("game");
        const auto scenario = std::make_shared<const Scenario>(Scenario{project, buildStage(project, {})});
        Warnings warnings;
        const auto wasCancelled = [](const Result<void>& result) { return !result && result.error().wasCancelled(); };
        int checks = 0;
        const auto exportCancelledAt = [&](int check) {
            checks = 0;
            return exportProject(scenario, warnings, [&] { return ++checks >= check; });
        };
        VERIFY_OK(exportCancelledAt(1'000'000));
        const int lastCheck = checks;
        std::filesystem::remove_all(scratch.path("game"));
        for (const int check : {1, lastCheck / 2, lastCheck - 1, lastCheck}) {
            QVERIFY(wasCancelled(exportCancelledAt(check)));
            QVERIFY(!std::filesystem::exists(scratch.path("game")));
        }
        QVERIFY(wasCancelled(writeExport({{"a.txt", "1"}}, scratch.path("game"), [] { return true; })));
        QVERIFY(!std::filesystem::exists(scratch.path("game")));
    }

    void cancellingAnExportSaysSo() {
        const Scratch scratch;
        scratch.write("long.csv", "t,move_x,move_z\n0,0.1,0\n14000,0,0\n");
        const Path file = scratch.write("yard.sightline", R"({"takes": ["long.csv"], "export": {"folder": "game"}})");
        ListeningDocument editor(openWithProgress(nullptr, file).value());
        const CancelPresser presser;
        exportWithProgress(editor.document, nullptr);
        VERIFY_CONTAINS(editor.told, "The export was cancelled");
        QVERIFY(!std::filesystem::exists(scratch.path("game")));
    }

    void aJobThatFinishesDespiteCancelStillGivesItsResult() {
        const auto work = [](const JobControl& control) {
            while (!control.isCancelled()) {
                QThread::msleep(5);
            }
            return Result<int>(7);
        };
        const CancelPresser presser;
        QCOMPARE(runWithProgress<int>(nullptr, "", work, OnCancel::WaitForResult).value(), 7);
        QVERIFY(runWithProgress<int>(nullptr, "", work).error().wasCancelled());
    }
};

SIGHTLINE_SUITE(FailuresTest)

} // namespace sightline

#include "failures_test.moc"
