#include "shell/export_actions.h"

#include "export/export.h"
#include "model/document.h"
#include "model/live_export.h"
#include "model/qt_text.h"
#include "project/document/project_properties.h"
#include "widgets/actions.h"
#include "widgets/progress.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace sightline {
namespace {

std::optional<ExportSettings> askForExport(const Document& document, QWidget& window, bool isLive) {
    const ExportSettings& now = document.project().exporting;
    const Path home = document.file().empty() ? pathFromQt(QDir::homePath()) : document.file().parent_path();
    QDialog dialog(&window);
    dialog.setWindowTitle(QObject::tr("Export to the game"));
    auto* form = new QFormLayout(&dialog);
    const auto add = [&]<class Field>(const QString& label, Field* field, const char* key) {
        field->setObjectName(key);
        field->setToolTip(plainTooltip(qText(schemaOf<Project>().find(key)->help)));
        form->addRow(label, field);
        return field;
    };
    auto* engine = add(QObject::tr("&Engine"), new QComboBox, "export.engine");
    engine->addItems({"Godot", "Unity", "Unreal"});
    engine->setCurrentIndex(static_cast<int>(now.engine));
    const auto addFolder = [&](const QString& label, const Path& path, const char* key) {
        auto* field = add(label, new QLineEdit(qPath(path)), key);
        field->setMinimumWidth(420);
        field->addAction(makeAction(&dialog, "open", QObject::tr("Choose the folder…"), {},
                                    [&dialog, field] {
                                        const QString chosen = QFileDialog::getExistingDirectory(
                                            &dialog, QObject::tr("Choose the folder"), field->text());
                                        if (!chosen.isEmpty()) {
                                            field->setText(chosen);
                                        }
                                    }),
                         QLineEdit::TrailingPosition);
        return field;
    };
    auto* folder =
        addFolder(QObject::tr("&Folder"),
                  now.folder.empty() ? home / pathFromQt(document.title() + "-export") : now.folder, "export.folder");
    auto* captures = addFolder(QObject::tr("Watch for ca&ptures in"), now.captures, "export.captures");
    captures->setPlaceholderText(QObject::tr("captures, in the export folder"));
    auto* turn = add(QObject::tr("The level was ro&tated by"), new QComboBox, "export.turn");
    turn->addItems({QObject::tr("0°"), QObject::tr("90° to the right"), "180°", QObject::tr("90° to the left"),
                    QObject::tr("As much as this engine's importer does")});
    turn->setCurrentIndex(static_cast<int>(now.turn));
    auto* collision =
        add({}, new QCheckBox(QObject::tr("Include &collision geometry, for checking a port")), "export.collision");
    collision->setChecked(now.collision);
    auto* onSave = add({}, new QCheckBox(QObject::tr("Export on every &save")), "export.on_save");
    onSave->setChecked(now.onSave);
    auto* live = add({}, new QCheckBox(QObject::tr("&Live: export after every edit")), "export.live");
    live->setChecked(isLive);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* go = buttons->addButton(QObject::tr("E&xport"), QDialogButtonBox::AcceptRole);
    form->addRow(buttons);
    QObject::connect(folder, &QLineEdit::textChanged, go,
                     [go](const QString& text) { go->setEnabled(!text.trimmed().isEmpty()); });
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    const auto pathIn = [&](const QLineEdit& field) {
        return field.text().trimmed().isEmpty() ? Path() : absolutePath(home / pathFromQt(field.text().trimmed()));
    };
    return ExportSettings{static_cast<Engine>(engine->currentIndex()),
                          pathIn(*folder),
                          static_cast<QuarterTurn>(turn->currentIndex()),
                          collision->isChecked(),
                          onSave->isChecked(),
                          live->isChecked(),
                          pathIn(*captures)};
}

void chooseAndExport(Document& document, QWidget& window, bool turnsLiveOn = false) {
    if (const auto settings = askForExport(document, window, turnsLiveOn || document.project().exporting.live)) {
        document.edit(QObject::tr("change the export"), [&](Project& project) { project.exporting = *settings; });
        exportWithProgress(document, &window);
    }
}

QAction* makeLiveAction(Document& document, QWidget& window) {
    QAction* live = makeAction(&window, "live", QObject::tr("Li&ve"), QKeySequence("Ctrl+L"), [&](bool on) {
        if (on && document.project().exporting.folder.empty()) {
            chooseAndExport(document, window, true);
        } else {
            document.edit(QObject::tr("switch the live export"),
                          [&](Project& project) { project.exporting.live = on; });
        }
    });
    live->setCheckable(true);
    live->setToolTip(QObject::tr("Export after every edit, for a running game to reload (Ctrl+L)"));
    const auto update = [live, &document] { live->setChecked(document.project().exporting.live); };
    QObject::connect(live, &QAction::triggered, live, update); // The dialog may have been cancelled.
    QObject::connect(&document, &Document::changed, live, update);
    update();
    new LiveExport(document, live);
    return live;
}

} // namespace

void exportWithProgress(Document& document, QWidget* parent) {
    struct Exported {
        Warnings warnings;
        bool cancelCameTooLate = false;
    };
    const ExportSettings settings = document.project().exporting;
    const auto work = [scenario = document.scenario()](const JobControl& control) {
        Warnings warnings;
        return exportProject(scenario, warnings, [&] { return control.isCancelled(); }).map([&] {
            return Exported{warnings, control.isCancelled()};
        });
    };
    const auto exported = runWithProgress<Exported>(parent, QObject::tr("Exporting…"), work, OnCancel::WaitForResult);
    if (!exported && !exported.error().wasCancelled()) {
        document.report(exported.error());
        return;
    }
    if (!exported) {
        document.note(QObject::tr("The export was cancelled. Nothing in %1 was changed.").arg(qPath(settings.folder)));
        return;
    }
    document.note(
        (exported->cancelCameTooLate ? QObject::tr("It was too late to cancel. ") : QString()) +
        QObject::tr("Exported for %1 to %2.").arg(qText(labelOf(nameOf(settings.engine))), qPath(settings.folder)));
    if (!exported->warnings.empty()) {
        emit document.warned(exported->warnings);
    }
}

QList<QAction*> makeExportActions(Document& document, QWidget& window) {
    reserveShortcut(window, Qt::CTRL | Qt::Key_E);
    QObject::connect(&document, &Document::saved, &window, [&] {
        if (document.project().exporting.onSave && !document.project().exporting.folder.empty()) {
            exportWithProgress(document, &window);
        }
    });
    return {makeAction(&window, "exportProject", QObject::tr("&Export…"), QKeySequence("Ctrl+Shift+E"),
                       [&] { chooseAndExport(document, window); }),
            makeAction(&window, "exportAgain", QObject::tr("Export a&gain"), QKeySequence("Ctrl+E"),
                       [&] {
                           if (document.project().exporting.folder.empty()) {
                               chooseAndExport(document, window);
                           } else {
                               exportWithProgress(document, &window);
                           }
                       }),
            makeLiveAction(document, window)};
}

} // namespace sightline
