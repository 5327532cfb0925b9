#pragma once

#include <QKeySequence>

class QWidget;

namespace sightline {

/// Enters what has been typed into the field that has the keyboard. A shortcut or a toolbar button takes no focus, so
/// without this it would act on the old value.
void finishTyping();

/// Keeps a shortcut from the window's text fields, which on some desktops would take it for a cursor key.
void keepFromTextFields(QWidget& window, QKeyCombination keys);

} // namespace sightline
