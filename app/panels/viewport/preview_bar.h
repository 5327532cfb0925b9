#pragma once

#include <QToolBar>

namespace sightline {

class Document;

/// The toolbar above the viewport. It has the stand-in's speed, solo, the view commands and the height slice.
class PreviewBar final : public QToolBar {
    Q_OBJECT

public:
    PreviewBar(Document& document, const QList<QAction*>& cameraActions);

    [[nodiscard]] const QList<QAction*>& storeyActions() const { return storeyActions_; }

private:
    void addSpeed();
    void addSolo();
    void addSlice();

    Document* document_;
    QList<QAction*> storeyActions_;
};

} // namespace sightline
