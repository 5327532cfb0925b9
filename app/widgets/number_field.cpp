#include "widgets/number_field.h"

#include "base/text/numbers.h"
#include "model/qt_text.h"

#include <QKeyEvent>

namespace sightline {

NumberField::NumberField(NumberRange range, bool showsUnit) : range_(range) {
    if (showsUnit && !range.unit.empty()) {
        suffix_ = (range.unit == "°" ? "" : " ") + qText(range.unit);
    }
    setAlignment(Qt::AlignRight);
    setCursor(Qt::SizeHorCursor);
    setFocusPolicy(Qt::TabFocus); // Scrubbing must not take the keyboard focus away from the game.
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(false);
}

QSize NumberField::minimumSizeHint() const {
    return {fontMetrics().horizontalAdvance("-00.00") + 10, QLineEdit::minimumSizeHint().height()};
}

void NumberField::setNumber(float number, const QString& placeholder) {
    number_ = number;
    placeholder_ = placeholder;
    if (!isModified()) {
        showNumber();
    }
}

void NumberField::showNumber() {
    const QString brief = qText(formatRounded(number_, std::abs(number_) < 0.1f ? 6 : 3));
    const QString shown = hasFocus() ? qText(formatNumber(number_)) : brief + suffix_;
    setPlaceholderText(placeholder_);
    setText(placeholder_.isEmpty() ? shown : QString());
    if (hasFocus()) {
        selectAll();
    } else {
        home(false);
    }
}

void NumberField::commitText() {
    const bool edited = isModified();
    QString entered = text().trimmed();
    setModified(false);
    if (edited && !entered.isEmpty()) {
        entered.chop(entered.endsWith(qText(range_.unit)) ? qText(range_.unit).size() : 0);
        emit typed(entered.replace(',', '.'));
    }
    showNumber();
}

float NumberField::roundToStep(double number) const {
    const double grain = std::pow(10.0, std::floor(std::log10(range_.step * 1.001)));
    return std::clamp(static_cast<float>(std::round(number / grain) * grain), range_.min, range_.max);
}

bool NumberField::event(QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (key != nullptr && event->type() == QEvent::ShortcutOverride) {
        // The field handles Esc itself. Undo goes to the document, unless there is typed text to undo.
        if (key->key() == Qt::Key_Escape) {
            event->accept();
            return true;
        }
        if (!isModified() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
            return false;
        }
    }
    return QLineEdit::event(event);
}

void NumberField::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || isModified()) {
        QLineEdit::mousePressEvent(event);
        return;
    }
    dragState_ = DragState::Pressed;
    lastX_ = event->position().x();
    scrubbed_ = number_;
}

void NumberField::mouseMoveEvent(QMouseEvent* event) {
    const qreal moved = event->position().x() - lastX_;
    if (dragState_ == DragState::Pressed && std::abs(moved) > 3.0) {
        dragState_ = DragState::Scrubbing;
        grabKeyboard();
        emit scrubStarted();
    }
    if (dragState_ == DragState::Scrubbing) {
        const double pace = event->modifiers().testFlag(Qt::ShiftModifier) ? 0.1 : 1.0;
        scrubbed_ = std::clamp<double>(scrubbed_ + moved * pace * range_.step, range_.min, range_.max);
        lastX_ = event->position().x();
        emit scrubbed(roundToStep(scrubbed_));
    } else if (dragState_ == DragState::None && isModified()) {
        QLineEdit::mouseMoveEvent(event);
    }
}

void NumberField::stopScrubbing() {
    dragState_ = DragState::None;
    releaseKeyboard();
}

void NumberField::mouseReleaseEvent(QMouseEvent* event) {
    const DragState dragState = dragState_;
    stopScrubbing();
    if (dragState == DragState::Scrubbing) {
        emit scrubEnded();
    } else if (dragState == DragState::Pressed && !hasFocus()) {
        setFocus();
    } else if (dragState == DragState::Pressed) {
        setCursorPosition(cursorPositionAt(event->pos()));
    }
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (dragState_ == DragState::Scrubbing) {
        if (key == Qt::Key_Escape) {
            stopScrubbing();
            emit scrubCancelled();
        }
    } else if (key == Qt::Key_Escape) {
        showNumber();
        clearFocus();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        commitText();
        emit returnPressed();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        commitText();
        emit typed(qText(formatNumber(roundToStep(number_ + range_.step * (key == Qt::Key_Up ? 5.0 : -5.0)))));
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void NumberField::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    showNumber();
}

void NumberField::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    commitText();
}

} // namespace sightline
