#pragma once

#include "project/document/objects.h"

#include <QWidget>

#include <map>

class QLabel;
class QVBoxLayout;

namespace sightline {

class Document;
class PropertyForm;

/// The inspector's page for what is selected: one form for each type of object in the selection.
class SelectionPage final : public QWidget {
    Q_OBJECT

public:
    explicit SelectionPage(Document& document);

private:
    void refresh();
    void disableLockedForms();

    Document* document_;
    QLabel* heading_;
    QVBoxLayout* forms_;
    std::map<ObjectType, PropertyForm*> made_;
};

} // namespace sightline
