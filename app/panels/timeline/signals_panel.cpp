#include "panels/timeline/signals_panel.h"

#include "model/document.h"
#include "model/qt_text.h"
#include "project/document/signals.h"
#include "widgets/property_form.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace sightline {

SignalsPanel::SignalsPanel(Document& document) : document_(&document), buttons_(new QWidget) {
    auto* hint =
        new QLabel(tr("Send a signal while you play, and the take records it. Otherwise the stand-in previews it."));
    hint->setObjectName("hint");
    hint->setWordWrap(true);
    auto* other = new QLineEdit;
    other->setObjectName("otherSignal");
    other->setPlaceholderText(tr("Another signal, then Enter"));
    auto* list = new QVBoxLayout(buttons_);
    list->setContentsMargins({});
    list->setAlignment(Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(hint);
    layout->addWidget(wrapInScrollArea(buttons_), 1);
    layout->addWidget(other);
    connect(other, &QLineEdit::returnPressed, this, [this, other] {
        if (const QString name = other->text().trimmed(); !name.isEmpty()) {
            const Take sent{.fired = {{0, name.toStdString()}}};
            Warnings warnings;
            warnOfUnheardSignals(sent, "", document_->project(), warnings);
            for (const Problem& warning : warnings) {
                document_->report({"", "", warning.cause});
            }
            document_->playback().sendSignal(name.toStdString());
        }
    });
    connect(&document, &Document::changed, this, &SignalsPanel::refresh);
    refresh();
}

void SignalsPanel::refresh() {
    constexpr std::size_t maxButtons = 100;
    std::vector<std::string> names = awaitedSignals(document_->project());
    names.resize(std::min(names.size(), maxButtons));
    if (std::exchange(shown_, names) == names) {
        return;
    }
    qDeleteAll(buttons_->findChildren<QPushButton*>());
    for (const std::string& name : names) {
        auto* button = new QPushButton(qText(name).replace('&', "&&"));
        button->setObjectName("signal." + qText(name));
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QPushButton::clicked, this, [this, name] { document_->playback().sendSignal(name); });
        buttons_->layout()->addWidget(button);
    }
}

} // namespace sightline
