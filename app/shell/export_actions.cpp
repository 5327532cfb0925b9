#include "shell/export_actions.h"

#include "export/export.h"
#include "model/document.h"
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

std::optional<ExportSettings> askForExport(const Document& document, QWidget& window) {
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
    auto* folder =
        add(QObject::tr("&Folder"),
            new QLineEdit(qPath(now.folder.empty() ? home / pathFromQt(document.title() + "-export") : now.folder)),
            "export.folder");
    folder->setMinimumWidth(420);
    folder->addAction(makeAction(&dialog, "open", QObject::tr("Choose the folder…"), {},
                                 [&] {
                                     const QString chosen = QFileDialog::getExistingDirectory(
                                         &dialog, QObject::tr("Export to"), folder->text());
                                     if (!chosen.isEmpty()) {
                                         folder->setText(chosen);
                                     }
                                 }),
                      QLineEdit::TrailingPosition);
    auto* turn = add(QObject::tr("The level was ro&tated by"), new QComboBox, "export.turn");
    turn->addItems({QObject::tr("0°"), QObject::tr("90° to the right"), "180°", QObject::tr("90° to the left")});
    turn->setCurrentIndex(static_cast<int>(now.turn));
    auto* collision =
        add({}, new QCheckBox(QObject::tr("Include &collision geometry, for checking a port")), "export.collision");
    collision->setChecked(now.collision);
    auto* onSave = add({}, new QCheckBox(QObject::tr("Export on every &save")), "export.on_save");
    onSave->setChecked(now.onSave);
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
    return ExportSettings{static_cast<Engine>(engine->currentIndex()),
                          absolutePath(home / pathFromQt(folder->text().trimmed())),
                          static_cast<QuarterTurn>(turn->currentIndex()), collision->isChecked(), onSave->isChecked()};
}

void chooseAndExport(Document& document, QWidget& window) {
    if (const auto settings = askForExport(document, window)) {
        document.edit(QObject::tr("change the export"), [&](Project& project) { project.exporting = *settings; });
        exportWithProgress(document, &window);
    }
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
            makeAction(&window, "exportAgain", QObject::tr("Export a&gain"), QKeySequence("Ctrl+E"), [&] {
                if (document.project().exporting.folder.empty()) {
                    chooseAndExport(document, window);
                } else {
                    exportWithProgress(document, &window);
                }
            })};
}

} // namespace sightline
