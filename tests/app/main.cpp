#include "app/killed_editor.h"
#include "model/child_import.h"
#include "support/suite.h"
#include "viewport/surface/graphics.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QSettings>

int main(int argc, char** argv) {
    using namespace sightline;
    int failures = 1;
    const QTemporaryDir settings;
    const bool isVictim = argc == 4 && argv[1] == editUntilKilledFlag;
    if (!isVictim) {
        qputenv("XDG_DATA_HOME", settings.path().toLocal8Bit());
        qputenv("SIGHTLINE_CACHE", settings.filePath("cache").toLocal8Bit());
    }
    ChildImport::defaultProgram() = SIGHTLINE_PROGRAM;
    const auto ran = withApplication<QApplication>([&] {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        QApplication::setOrganizationName("Sightline tests");
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
        applyTheme();
        if (isVictim) {
            editUntilKilled(argv[2], std::stoi(argv[3]));
            return Result<void>();
        }
        failures = runSuites(argc, argv);
        return Result<void>();
    });
    if (!ran) {
        qWarning("%s", ran.error().text().c_str());
    }
    return failures;
}
