#include "shell/message_bar.h"

#include "model/document.h"
#include "model/qt_text.h"
#include "widgets/field_buttons.h"
#include "widgets/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QStyle>
#include <QToolButton>

namespace sightline {

MessageBar::MessageBar(Document& document)
    : document_(&document), label_(new QLabel), buttons_(new FieldButtons(document)) {
    setObjectName("messageBar");
    label_->setObjectName("message");
    label_->setTextFormat(Qt::PlainText);
    label_->setWordWrap(true);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* close = new QToolButton;
    close->setIcon(iconNamed("close"));
    close->setToolTip(tr("Dismiss"));
    close->setAutoRaise(true);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(10, 4, 4, 4);
    layout->setVerticalSpacing(0);
    layout->setColumnStretch(0, 1);
    layout->addWidget(label_, 0, 0);
    layout->addWidget(close, 0, 1, Qt::AlignTop);
    layout->addWidget(buttons_, 1, 0);

    connect(close, &QToolButton::clicked, this, [this] { showProblems({}, "warning"); });
    connect(&document, &Document::withdrawn, this, [this, &document](const std::string& file) {
        known_ = document.warnings();
        Warnings rest = shown_;
        if (std::erase_if(rest, [&](const Problem& each) {
                return each.file == file && std::ranges::count(known_, each) == 0;
            }) > 0) {
            showProblems(rest, "warning");
        }
    });
    connect(&document, &Document::saved, this, [this, &document] {
        Warnings rest = shown_;
        const Warnings current = document.warnings();
        if (std::erase_if(rest, [&](const Problem& each) { return std::ranges::count(current, each) == 0; }) > 0) {
            showProblems(rest, "warning");
        }
    });
    connect(&document, &Document::reported, this, [this](const Problem& problem) { showProblems({problem}, "error"); });
    // This follows the history and not every change, because showing the bar would resize the viewport during a drag.
    connect(&document.history(), &QUndoStack::indexChanged, this, [this, &document] {
        if (property("severity") == "error" || document.warnings() != known_) {
            const bool hasNewWarnings = document.warnings() != known_;
            known_ = document.warnings();
            showProblems(hasNewWarnings ? known_ : Warnings(), "warning");
        }
    });
    connect(&document, &Document::warned, this,
            [this](const Warnings& warnings) { showProblems(warnings, "warning"); });
    connect(&document, &Document::reloaded, this, [this, &document] {
        if (property("severity") == "error" || document.warnings() != known_) {
            showWarnings(document.warnings());
        }
    });
    connect(&document, &Document::replaced, this, [this, &document] { showWarnings(document.warnings()); });
    showWarnings(document.warnings());
}

void MessageBar::showWarnings(const Warnings& warnings) {
    known_ = warnings;
    showProblems(warnings, "warning");
}

void MessageBar::showProblems(const Warnings& problems, const char* severity) {
    constexpr qsizetype maxShown = 3;
    constexpr std::size_t maxInTooltip = 40;
    shown_ = problems;
    QStringList brief;
    QStringList whole;
    std::vector<FieldMention> fields;
    for (Problem problem : std::span(problems).first(std::min(problems.size(), maxInTooltip))) {
        whole << editorMessage(problem, document_->project()).text;
        problem.file = toUtf8(pathFromUtf8(problem.file).filename());
        const EditorMessage message = editorMessage(problem, document_->project());
        const QString& line = message.text;
        brief << (problem.file.empty() && problem.place.empty() ? line.left(1).toUpper() + line.mid(1) : line);
        if (brief.size() < maxShown || std::ssize(problems) == maxShown) {
            fields.insert(fields.end(), message.fields.begin(), message.fields.end());
        }
    }
    buttons_->setFields(fields);
    if (brief.size() > maxShown) {
        brief = brief.first(maxShown - 1)
                << tr("…and %1 more. Hover here to read them.").arg(std::ssize(problems) - maxShown + 1);
    }
    label_->setText(brief.join('\n'));
    label_->setToolTip(plainTooltip(whole.join('\n')));
    setProperty("severity", severity);
    style()->polish(this);
    setHidden(problems.empty());
}

} // namespace sightline
