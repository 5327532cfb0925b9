#include "cli/inputs.h"
#include "model/qt_text.h"
#include "project/document/migration.h"
#include "project/tables/table_file.h"
#include "shell/main_window.h"
#include "shell/open_project.h"
#include "shell/recovery.h"
#include "viewport/surface/graphics.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QMessageBox>

namespace sightline {
namespace {

/// Returns whether to open the file in a window for tables alone, or else why it cannot be read as one.
Result<bool> opensAsTable(const Path& file) {
    if (!isTableFile(file)) {
        return false;
    }
    if (isWorkbook(file)) {
        return readWorkbook(file).map([](const auto&) { return true; });
    }
    Warnings ignored;
    const auto table = readTable(file, ignored);
    if (table || table.error().kind == ProblemKind::NeedsChoice) {
        return true;
    }
    return extensionOf(file) == ".json" ? Result<bool>(false) : fail(table.error()); // A project may have that ending.
}

Result<void> showEditor(const Arguments& arguments) {
    QApplication::setOrganizationName("Sightline");
    QApplication::setApplicationName("Sightline");
    QApplication::setDesktopFileName("sightline");
    applyTheme();
    const auto& assignments = arguments.all("--set");
    const Path file = pathFromUtf8(arguments.one("FILE"));
    const auto isTable = opensAsTable(file);
    auto opened = isTable.and_then([&](bool tablesAlone) {
        return tablesAlone             ? loadLevelWithProgress(nullptr, {projectWithDefaults()})
               : arguments.has("FILE") ? openWithProgress(nullptr, file, assignments)
                                       : openSample(assignments);
    });
    if (!opened && opened.error().wasCancelled()) {
        return {};
    }
    if (!opened) {
        const Problem& problem = opened.error();
        if (arguments.has("--error-window")) {
            QMessageBox box(QMessageBox::Critical, QObject::tr("Sightline"), qText(problem.text()));
            box.setTextFormat(Qt::PlainText);
            box.exec();
        }
        return fail(problem);
    }
    MainWindow window(std::move(*opened));
    window.show();
    if (*isTable) {
        window.openTablesAlone(file);
    }
    offerRecovery(window.document(), window.autosave(), &window);
    QApplication::exec();
    return {};
}

} // namespace

Command editorCommand() {
    std::vector<Parameter> parameters = projectParameters({});
    parameters.front().kind = ParameterKind::Optional;
    parameters.push_back({"--error-window",
                          "If FILE cannot be opened, say why in a window too. For launchers with no terminal",
                          ParameterKind::Flag});
    return {"",
            "Tune the camera, cutout, gun traces and upgrades of a third-person game.\nWith no command it opens the "
            "editor, on FILE or on the sample.",
            "sightline yard.glb", parameters, [](const Arguments& arguments) {
                return withApplication<QApplication>([&] { return showEditor(arguments); });
            }};
}

} // namespace sightline
