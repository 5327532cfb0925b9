#pragma once

#include "shell/search_index.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace sightline {

/// A popup that finds commands, properties and objects. It deletes itself when it closes.
class SearchBox final : public QFrame {
    Q_OBJECT

public:
    SearchBox(QMainWindow& window, Document& document);

signals:
    /// A command of this panel is about to run, so the panel should be in view.
    void panelNeeded(QWidget* panel);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Returns null if nothing matches.
    [[nodiscard]] const SearchEntry* current() const;
    void listMatches();
    void showHelp();
    void choose();

    Document* document_;
    std::vector<SearchEntry> entries_;
    std::vector<const SearchEntry*> matches_;
    QLineEdit* query_;
    QTreeWidget* list_;
    QLabel* help_;
};

} // namespace sightline
