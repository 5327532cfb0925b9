#include "panels/inspector/conflict_section.h"

#include "model/document.h"
#include "model/qt_text.h"
#include "project/document/conflict_list.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace sightline {
namespace {

QString bothSidesOf(const MergeConflict& conflict) {
    constexpr qsizetype longest = 900;
    const auto shown = [](const std::string& value) {
        return value.empty() ? QObject::tr("none") : qText(value).replace(",\"", ", \"").left(longest);
    };
    return QObject::tr("Ours: %1\n\nTheirs: %2").arg(shown(conflict.ours), shown(conflict.theirs));
}

/// Only a value that `--set` could give can be taken with a button.
bool canUseTheirs(const Document& document, const MergeConflict& conflict) {
    Project trial = document.project();
    return useTheirValue(trial, conflict, document.file().parent_path()).has_value();
}

} // namespace

QWidget* makeConflictSection(Document& document, QWidget& parent) {
    auto* section = new QFrame(&parent);
    section->setObjectName("conflicts");
    auto* label = new QLabel;
    label->setObjectName("conflict");
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* keep = new QPushButton;
    keep->setObjectName("keepMerged");
    auto* useTheirs = new QPushButton(QObject::tr("Use theirs"));
    useTheirs->setObjectName("useTheirs");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(keep);
    buttons->addWidget(useTheirs);
    buttons->addStretch();
    auto* layout = new QVBoxLayout(section);
    layout->setContentsMargins(10, 6, 8, 6);
    layout->addWidget(label);
    layout->addLayout(buttons);

    const auto settle = [&document](bool takesTheirs) {
        const MergeConflict conflict = document.project().conflicts.front();
        document.edit(QObject::tr("settle %1").arg(qText(conflict.place)), [&](Project& project) {
            if (!takesTheirs) {
                project.conflicts.erase(project.conflicts.begin());
            } else if (const auto used = useTheirValue(project, conflict, document.file().parent_path()); !used) {
                document.report(used.error());
            } else if (conflict.place == "extends") {
                document.noteSharedFilesRead(project);
            }
        });
    };
    QObject::connect(keep, &QPushButton::clicked, section, [settle] { settle(false); });
    QObject::connect(useTheirs, &QPushButton::clicked, section, [settle] { settle(true); });
    const auto refresh = [=, &document] {
        const std::vector<MergeConflict>& conflicts = document.project().conflicts;
        section->setHidden(conflicts.empty());
        if (conflicts.empty() || document.isDragging()) {
            return;
        }
        const MergeConflict& first = conflicts.front();
        label->setText(QObject::tr("Merge conflict 1 of %1\n%2: %3")
                           .arg(conflicts.size())
                           .arg(qText(first.place), qText(first.cause)));
        label->setToolTip(plainTooltip(bothSidesOf(first)));
        const bool isChoice = canUseTheirs(document, first);
        useTheirs->setVisible(isChoice);
        keep->setText(isChoice ? QObject::tr("Keep ours") : QObject::tr("Mark as settled"));
    };
    QObject::connect(&document, &Document::changed, section, refresh);
    refresh();
    return section;
}

} // namespace sightline
