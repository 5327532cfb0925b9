#include "editor/theme.h"
#include "support/suite.h"
#include "surface/graphics.h"

#include <QApplication>
#include <QSettings>

int main(int argc, char** argv) {
    using namespace sightline;
    int failures = 1;
    const QTemporaryDir settings;
    const auto ran = withApplication<QApplication>([&] {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        QApplication::setOrganizationName("Sightline tests");
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
        applyTheme();
        failures = runSuites(argc, argv);
        return Result<void>();
    });
    if (!ran) {
        qWarning("%s", ran.error().text().c_str());
    }
    return failures;
}
