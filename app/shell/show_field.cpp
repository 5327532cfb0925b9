#include "shell/show_field.h"

#include "model/document.h"
#include "model/editor_message.h"
#include "model/qt_text.h"
#include "widgets/property_form.h"

#include <QAction>
#include <QApplication>
#include <QDockWidget>
#include <QLineEdit>
#include <QScrollArea>
#include <QTabWidget>
#include <QTimer>

namespace sightline {
namespace {

void focusField(QWidget& field) {
    QList<QWidget*> parts = QList<QWidget*>{&field} + field.findChildren<QWidget*>();
    parts.removeIf([](const QWidget* part) {
        return (part->focusPolicy() & Qt::TabFocus) == 0 || !part->isEnabled() || !part->isVisible();
    });
    if (parts.isEmpty()) {
        return;
    }
    field.activateWindow(); // The viewport is a window of its own, and may have the keyboard.
    parts.front()->setFocus(Qt::ShortcutFocusReason);
    if (auto* line = qobject_cast<QLineEdit*>(parts.front())) {
        line->selectAll();
    }
}

void scrollToField(QWidget& field) {
    // A section that has just opened has no size yet, and each layout that grows asks its parent's to follow.
    for (const QWidget* part = &field; part != nullptr; part = part->parentWidget()) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
    for (QWidget* part = &field; part != nullptr; part = part->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(part)) {
            area->ensureVisible(0, field.mapTo(area->widget(), field.rect().center()).y(), 0, area->height() / 3);
        }
    }
}

/// The export's settings are in its dialog.
void showExportField(QWidget& window, const QString& key) {
    QTimer::singleShot(0, &window, [key] {
        const QWidget* dialog = QApplication::activeModalWidget();
        if (auto* field = dialog != nullptr ? dialog->findChild<QWidget*>(key) : nullptr) {
            focusField(*field);
        }
    });
    window.findChild<QAction*>("exportProject")->trigger();
}

} // namespace

void bringToFront(QWidget& widget) {
    for (QWidget* part = &widget; part->parentWidget() != nullptr; part = part->parentWidget()) {
        if (auto* tabs = qobject_cast<QTabWidget*>(part->parentWidget()->parentWidget());
            tabs != nullptr && tabs->indexOf(part) >= 0) {
            tabs->setCurrentWidget(part);
        }
        if (auto* form = qobject_cast<PropertyForm*>(part)) {
            form->unfold(widget);
        } else if (qobject_cast<QDockWidget*>(part) != nullptr) {
            part->show();
            part->raise();
        }
    }
}

void showField(QWidget& window, Document& document, const FieldRef& field) {
    QString name = qText(field.key);
    if (field.object) {
        if (!document.selection().contains(*field.object)) {
            document.workspace().select(stillPresent({*field.object}, document.project(), document.stage()));
        }
        name.prepend(QString(infoOf(field.object->type).name) + ".");
    } else if (name.startsWith("export.")) {
        showExportField(window, name);
        return;
    } else if (auto* settings = window.findChild<QAction*>("auditSettings");
               name.startsWith("audit.") && !settings->isChecked()) {
        settings->trigger();
    }
    auto* widget = window.findChild<QWidget*>(name);
    if (widget == nullptr) {
        document.note(
            QObject::tr("%1 has no field. It is set in the viewport or in its own panel.").arg(fieldTitle(field.key)));
        return;
    }
    bringToFront(*widget);
    if (widget->isHidden()) {
        document.note(QObject::tr("%1 does not apply to %2 as it is set up now.")
                          .arg(fieldTitle(field.key), qText(describe(document.selection(), document.project()))));
        return;
    }
    // A form that was made for a new selection is shown only when the event loop next runs.
    QTimer::singleShot(0, widget, [widget] {
        scrollToField(*widget);
        focusField(*widget);
    });
}

} // namespace sightline
