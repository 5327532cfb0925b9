#include "shell/search_box.h"

#include "model/document.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QTimer>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace sightline {
namespace {

bool isInMenus(const QAction& action, const QWidget& menu) {
    return std::ranges::any_of(menu.actions(), [&](const QAction* each) {
        return each == &action || (each->menu() != nullptr && isInMenus(action, *each->menu()));
    });
}

} // namespace

SearchBox::SearchBox(QMainWindow& window, Document& document)
    : QFrame(&window, Qt::Popup), document_(&document), entries_(searchEntries(window, document)),
      query_(new QLineEdit), list_(new QTreeWidget), help_(new QLabel) {
    setObjectName("searchBox");
    setAttribute(Qt::WA_DeleteOnClose);
    query_->setObjectName("searchQuery");
    query_->setPlaceholderText(tr("Search commands, properties and objects"));
    query_->addAction(iconNamed("search"), QLineEdit::LeadingPosition);
    query_->installEventFilter(this);
    list_->setObjectName("searchResults");
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->setColumnWidth(1, 170);
    help_->setObjectName("hint");
    help_->setTextFormat(Qt::PlainText);
    help_->setWordWrap(true);
    help_->setAlignment(Qt::AlignTop);
    help_->setFixedHeight(4 * fontMetrics().lineSpacing());
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(query_);
    layout->addWidget(list_, 1);
    layout->addWidget(help_);

    connect(query_, &QLineEdit::textChanged, this, &SearchBox::listMatches);
    connect(list_, &QTreeWidget::currentItemChanged, this, &SearchBox::showHelp);
    connect(list_, &QTreeWidget::itemClicked, this, &SearchBox::choose);
    listMatches();
    resize(QSize(640, 420).boundedTo(window.size()));
    move(window.mapToGlobal(QPoint((window.width() - width()) / 2, std::min(70, window.height() - height()))));
    query_->setFocus();
}

bool SearchBox::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    switch (dynamic_cast<QKeyEvent&>(*event).key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        QCoreApplication::sendEvent(list_, event);
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        choose();
        return true;
    default:
        return false;
    }
}

const SearchEntry* SearchBox::current() const {
    const auto row = static_cast<std::size_t>(list_->currentIndex().row());
    return row < matches_.size() ? matches_[row] : nullptr;
}

void SearchBox::listMatches() {
    constexpr std::size_t maxListed = 200;
    const QColor dim = palette().color(QPalette::PlaceholderText);
    list_->clear();
    matches_ = matchingEntries(entries_, query_->text());
    matches_.resize(std::min(matches_.size(), maxListed));
    for (const SearchEntry* entry : matches_) {
        auto* row = new QTreeWidgetItem(list_, {entry->title, entry->hint});
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        row->setForeground(1, dim);
        if (!entry->isEnabled()) {
            row->setForeground(0, dim);
        }
    }
    list_->setCurrentItem(list_->topLevelItem(0));
    showHelp();
}

void SearchBox::showHelp() {
    const SearchEntry* entry = current();
    if (entry == nullptr) {
        help_->setText(tr("Nothing matches. Try fewer words."));
    } else if (std::holds_alternative<ObjectRef>(entry->target)) {
        help_->setText(tr("Enter selects it."));
    } else if (std::holds_alternative<FieldRef>(entry->target)) {
        help_->setText(entry->help + "\n" +
                       (entry->isEnabled() ? tr("Key: %1").arg(entry->key) : tr("Add an object of this kind first.")));
    } else {
        help_->setText(entry->isEnabled() ? entry->help : tr("This command is not available now."));
    }
}

void SearchBox::choose() {
    if (current() == nullptr || !current()->isEnabled()) {
        return;
    }
    const auto target = current()->target;
    const auto* window = qobject_cast<QMainWindow*>(parentWidget());
    if (const auto* action = std::get_if<QPointer<QAction>>(&target);
        action != nullptr && !isInMenus(**action, *window->menuBar())) {
        emit panelNeeded(qobject_cast<QWidget*>((*action)->parent()));
    }
    // This waits until the popup has gone and has given the focus back, because a command may open a dialog.
    QTimer::singleShot(0, window, [target, document = document_] {
        if (const auto* field = std::get_if<FieldRef>(&target)) {
            document->workspace().showField(*field);
        } else if (const auto* object = std::get_if<ObjectRef>(&target)) {
            document->workspace().select(stillPresent({*object}, document->project(), document->stage()));
            document->workspace().setViewFocus({});
        } else if (QAction* action = std::get<QPointer<QAction>>(target)) {
            action->trigger();
        }
    });
    close();
}

} // namespace sightline
