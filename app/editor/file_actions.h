#pragma once

#include "io/file.h"

#include <QObject>

class QMenu;
class QWidget;

namespace sightline {

class Document;

/// Opening and saving, by menu or by dropping a file on the window.
class FileActions final : public QObject {
    Q_OBJECT

public:
    FileActions(Document& document, QWidget& window, QMenu& menu);

    /// Offers to save unsaved edits. Returns false if the user wants to keep working on them.
    [[nodiscard]] bool confirmLeaving();

    /// Takes drops from whatever it is installed on.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void open(const Path& file);
    void chooseAndOpen();
    bool save();
    bool saveAs();
    bool saveTo(const Path& file);
    void rememberFile(const Path& file);
    void fillRecent(QMenu& menu);

    Document* document_;
    QWidget* window_;
};

} // namespace sightline
