#include "panels/inspector/selection_page.h"

#include "model/document.h"
#include "model/qt_text.h"
#include "panels/inspector/object_forms.h"
#include "panels/inspector/selection_notice.h"
#include "widgets/property_form.h"

#include <QLabel>
#include <QVBoxLayout>

namespace sightline {

SelectionPage::SelectionPage(Document& document) : document_(&document), heading_(new QLabel), forms_(new QVBoxLayout) {
    heading_->setObjectName("hint");
    heading_->setTextFormat(Qt::PlainText);
    heading_->setWordWrap(true);
    heading_->setMargin(8);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(heading_);
    layout->addWidget(new SelectionNotice(document, this));
    layout->addLayout(forms_);
    layout->addStretch(1);
    connect(&document.workspace(), &Workspace::selectionChanged, this, &SelectionPage::refresh);
    connect(&document, &Document::changed, this, &SelectionPage::disableLockedForms);
    refresh();
}

void SelectionPage::refresh() {
    const Selection& selection = document_->selection();
    for (const ObjectRef& object : selection) {
        if (PropertyForm*& form = made_[object.type]; form == nullptr) {
            form = makeObjectForm(*document_, object.type);
            forms_->addWidget(form);
        }
    }
    for (const auto& [type, form] : made_) {
        form->setHidden(countOf(selection, type) == 0);
    }
    disableLockedForms();
    const bool isNamedBelow = selection.size() == 1 && countOf(selection, ObjectType::Imported) == 0;
    heading_->setHidden(isNamedBelow);
    heading_->setText(selection.empty() ? tr("Nothing is selected. Click something in the viewport or the "
                                             "outliner.\n\nTo give a place its own camera, choose a volume "
                                             "shape on the toolbar and drag it out on the floor.")
                                        : qText(describe(selection, document_->project())));
}

void SelectionPage::disableLockedForms() {
    bool isAnyLocked = false;
    forEachSelected(document_->project(), document_->selection(),
                    [&](const auto& object) { isAnyLocked = isAnyLocked || object.identity.locked; });
    for (const auto& [type, form] : made_) {
        form->setEditable(!isAnyLocked);
    }
}

} // namespace sightline
