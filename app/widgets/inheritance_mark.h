#pragma once

#include "project/properties/property.h"

#include <QToolButton>

namespace sightline {

class Document;

/// The icon beside a setting that shows whether it is inherited. Its menu moves the value between the files.
class InheritanceMark final : public QToolButton {
    Q_OBJECT

public:
    InheritanceMark(Document& document, const Property& property);

    void refresh();
    /// Adds what can be done with the setting as it is now.
    void addChoicesTo(QMenu& menu);

private:
    Document* document_;
    const Property* property_;
};

} // namespace sightline
