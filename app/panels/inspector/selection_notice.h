#pragma once

#include <QFrame>

class QLabel;

namespace sightline {

class Document;

/// Says that the selection is locked, or which file a shared object is in, with buttons that change that.
class SelectionNotice final : public QFrame {
    Q_OBJECT

public:
    explicit SelectionNotice(Document& document, QWidget* parent);

private:
    void refresh();
    void moveSelectionToSharedFile();
    void inheritSelection();

    Document* document_;
    QLabel* label_;
    QWidget* unlock_;
    QWidget* inherit_;
    QWidget* share_;
};

} // namespace sightline
