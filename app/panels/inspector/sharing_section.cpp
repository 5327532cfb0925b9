#include "panels/inspector/sharing_section.h"

#include "model/document.h"
#include "model/qt_text.h"
#include "model/shared_files.h"
#include "widgets/actions.h"
#include "widgets/file_dialogs.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

namespace sightline {
namespace {

QString briefList(const std::vector<std::string>& names) {
    constexpr std::size_t maxShown = 8;
    QStringList shown;
    for (const std::string& name : std::span(names).first(std::min(names.size(), maxShown))) {
        shown << qText(name);
    }
    return names.size() > maxShown ? QObject::tr("%1 and %2 more").arg(shown.join(", ")).arg(names.size() - maxShown)
                                   : shown.join(", ");
}

std::optional<Differences> askAboutDifferences(QWidget& parent, const Project& project,
                                               const std::shared_ptr<const SharedFile>& shared) {
    const auto overriddenWith = [&](Differences differences) {
        Project trial = project;
        startSharing(trial, shared, differences);
        return overriddenNames(trial);
    };
    std::vector<std::string> names = overriddenWith(Differences::KeepOwn);
    for (const std::string& keptAnyway : overriddenWith(Differences::UseShared)) {
        std::erase(names, keptAnyway);
    }
    if (names.empty()) {
        return Differences::UseShared;
    }
    QMessageBox question(
        QMessageBox::Question, QObject::tr("Use a shared file"),
        QObject::tr("This level differs from %1 in:\n\n%2").arg(qPath(shared->file.filename()), briefList(names)),
        QMessageBox::Cancel, &parent);
    question.setTextFormat(Qt::PlainText);
    QPushButton* use = question.addButton(QObject::tr("&Use the shared values"), QMessageBox::AcceptRole);
    const QPushButton* keep = question.addButton(QObject::tr("&Keep them as overrides"), QMessageBox::AcceptRole);
    question.setDefaultButton(use);
    question.exec();
    if (question.clickedButton() == keep) {
        return Differences::KeepOwn;
    }
    return question.clickedButton() == use ? std::optional(Differences::UseShared) : std::nullopt;
}

QString sharedFileFilter() { return QObject::tr("Sightline projects (*.sightline)"); }

void chooseSharedFile(Document& document, QWidget& parent) {
    const auto file = askForFile(&parent, QObject::tr("Choose the shared file"), sharedFileFilter());
    if (!file) {
        return;
    }
    if (const auto shared = readFileToShare(document, *file); !shared) {
        document.report(shared.error());
    } else if (const auto differences = askAboutDifferences(parent, document.project(), *shared)) {
        useSharedFile(document, *shared, *differences);
    }
}

void askToCreateSharedFile(Document& document, QWidget& parent) {
    if (const auto file = askWhereToSave(&parent, QObject::tr("New shared file"),
                                         document.file().parent_path() / "shared.sightline", {sharedFileFilter()})) {
        if (const auto created = createSharedFile(document, *file)) {
            document.note(QObject::tr("The settings, presets and tables are now in %1, which other levels can use too.")
                              .arg(qPath(file->filename())));
        } else {
            document.report(created.error());
        }
    }
}

QString describeSharing(const Project& project) {
    if (!project.extends) {
        return QObject::tr("Levels can share one file of settings, presets and tables. This level uses none.");
    }
    QStringList chain;
    for (const SharedFile* shared : sharedFilesOf(project)) {
        chain << qPath(shared->file.filename());
    }
    std::vector<std::string> tables;
    for (const ProjectTable& entry : project.tables) {
        if (entry.inherited) {
            tables.push_back(toUtf8(entry.file.filename()));
        }
    }
    const std::vector<std::string> overridden = overriddenNames(project);
    return QObject::tr("This level extends %1.").arg(chain.join(QObject::tr(", which extends "))) + "\n" +
           (tables.empty() ? QString() : QObject::tr("Inherited tables: %1.\n").arg(briefList(tables))) +
           (overridden.empty() ? QObject::tr("It overrides nothing.")
                               : QObject::tr("It overrides %1.").arg(briefList(overridden)));
}

bool canShareTable(const ProjectTable& entry) { return !entry.inherited && entry.file.is_absolute(); }

void fillTableMenu(QMenu& menu, Document& document) {
    menu.clear();
    const std::vector<ProjectTable>& tables = document.project().tables;
    for (std::size_t index = 0; index < tables.size(); ++index) {
        if (const QString name = qPath(tables[index].file.filename()); canShareTable(tables[index])) {
            menu.addAction(QString(name).replace('&', "&&"), &document, [&document, index, name] {
                document.edit(QObject::tr("share %1").arg(name),
                              [&](Project& project) { moveTableToSharedFile(project, index); });
            });
        }
    }
}

} // namespace

QList<QAction*> makeSharingActions(Document& document, QWidget& parent) {
    QAction* choose = makeAction(&parent, "chooseSharedFile", QObject::tr("Use a s&hared file…"), {},
                                 [&] { chooseSharedFile(document, parent); });
    QAction* create = makeAction(&parent, "createSharedFile", QObject::tr("Ne&w shared file…"), {},
                                 [&] { askToCreateSharedFile(document, parent); });
    QAction* stop = makeAction(&parent, "stopSharing", QObject::tr("Sto&p sharing"), {},
                               [&] { document.edit(QObject::tr("stop sharing"), stopSharing); });
    choose->setIconText(QObject::tr("Choose…"));
    choose->setToolTip(QObject::tr("Inherit the settings, presets and tables of another project file"));
    create->setIconText(QObject::tr("New…"));
    create->setToolTip(QObject::tr("Move this level's settings, presets and tables into a new shared file"));
    stop->setToolTip(QObject::tr("Copy everything that is inherited into this level"));
    const auto update = [&document, stop] { stop->setEnabled(document.project().extends != nullptr); };
    QObject::connect(&document, &Document::changed, stop, update);
    update();
    return {choose, create, stop};
}

QWidget* makeSharingSection(Document& document) {
    auto* section = new QWidget;
    auto* label = new QLabel;
    label->setObjectName("sharing");
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* buttons = new QHBoxLayout;
    for (QAction* action : makeSharingActions(document, *section)) {
        auto* button = new QPushButton(action->iconText());
        button->setObjectName(action->objectName() + "Button");
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
        button->setFocusPolicy(Qt::TabFocus);
        QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
        QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        buttons->addWidget(button);
    }
    auto* shareTable = new QPushButton(QObject::tr("Move a table to the shared file"));
    shareTable->setObjectName("shareTable");
    shareTable->setFocusPolicy(Qt::TabFocus);
    auto* menu = new QMenu(shareTable);
    shareTable->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &document] { fillTableMenu(*menu, document); });
    auto* layout = new QVBoxLayout(section);
    layout->setContentsMargins({});
    layout->addWidget(label);
    layout->addLayout(buttons);
    layout->addWidget(shareTable);
    const auto refresh = [&document, label, shareTable] {
        const Project& project = document.project();
        label->setText(describeSharing(project));
        shareTable->setVisible(project.extends && std::ranges::any_of(project.tables, canShareTable));
    };
    QObject::connect(&document, &Document::changed, section, refresh);
    refresh();
    return section;
}

} // namespace sightline
