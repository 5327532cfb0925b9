#include "panels/inspector/settings_panel.h"

#include "model/document.h"
#include "panels/inspector/conflict_section.h"
#include "panels/inspector/edited_file_bar.h"
#include "panels/inspector/import_report.h"
#include "panels/inspector/response_graph.h"
#include "panels/inspector/selection_page.h"
#include "panels/inspector/sharing_section.h"
#include "widgets/property_editor.h"
#include "widgets/property_form.h"
#include "widgets/view_options.h"

#include <QTabBar>
#include <QToolBar>
#include <QVBoxLayout>

namespace sightline {

SettingsPanel::SettingsPanel(Document& document) {
    setDocumentMode(true);
    tabBar()->setFocusPolicy(Qt::TabFocus);
    const auto addScrolledTab = [&](QWidget* content, const QString& title) {
        auto* page = new QWidget;
        auto* layout = new QVBoxLayout(page);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addWidget(makeEditedFileBar(document, *page));
        layout->addWidget(wrapInScrollArea(content), 1);
        addTab(page, title);
    };
    const auto addPage = [&](const QString& title, std::initializer_list<std::string_view> prefixes) {
        auto* form = new PropertyForm;
        for (const std::string_view prefix : prefixes) {
            form->addProperties(schemaOf<Project>(), prefix, [&](const Property& property) {
                return new PropertyEditor(document, settingBinding(document, property));
            });
        }
        addScrolledTab(form, title);
        return form;
    };
    addScrolledTab(new SelectionPage(document), tr("Object"));
    addPage(tr("Camera"), {"camera."});
    auto* views = new QToolBar;
    views->addActions(makeCutoutViewActions(document, *views, false));
    addPage(tr("Cutout"), {"cutout."})->layout()->setMenuBar(views);
    addPage(tr("Gun"), {"trace.", "gun."});
    addPage(tr("Player"), {"character.", "spawn."});
    const auto editorOf = [&](const Property& property) {
        return new PropertyEditor(document, settingBinding(document, property));
    };
    PropertyForm* moves = addPage(tr("Moves"), {"dash.", "glide."});
    for (const std::string_view curve : {"wings.spread.", "wings.bank.", "wings.particles."}) {
        moves->addProperties(schemaOf<Project>(), curve, editorOf, false);
        moves->addWide(new ResponseGraph(document, curve));
    }
    for (const std::string_view prefix : {"carry.", "boulder.", "turtle."}) {
        moves->addProperties(schemaOf<Project>(), prefix, editorOf, false);
    }
    PropertyForm* level = addPage(tr("Level"), {"level."});
    qobject_cast<QBoxLayout*>(level->layout())->insertWidget(0, makeConflictSection(document, *level));
    level->addSection(tr("Shared file"));
    level->addWide(makeSharingSection(document));
    level->addSection(tr("Import report"));
    level->addWide(makeImportReport(document));
    setCurrentIndex(1);
    const auto showReport = [this, &document] {
        if ((document.file().empty() && document.stage().level.level) || !document.project().conflicts.empty()) {
            setCurrentIndex(count() - 1);
        }
    };
    connect(&document, &Document::replaced, this, showReport);
    showReport();
    connect(&document.workspace(), &Workspace::selectionChanged, this, [this, &document] {
        if (!document.selection().empty()) {
            setCurrentIndex(0);
        }
    });
}

} // namespace sightline
