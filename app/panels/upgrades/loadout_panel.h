#pragma once

#include "simulation/stage/staged_upgrades.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;
class QSpinBox;
class QVBoxLayout;

namespace sightline {

class Document;

/// Sets the player's rank in each upgrade and lists the properties that are bound to upgrades. It works during play.
class LoadoutPanel final : public QWidget {
    Q_OBJECT

public:
    explicit LoadoutPanel(Document& document);

private:
    struct Entry {
        std::string tag;
        QSpinBox* rank = nullptr;
        QLabel* text = nullptr;
    };

    void rebuild(const std::vector<std::string>& tags);
    void listBindings(const Loadout& loadout);
    void refresh();

    Document* document_;
    QLineEdit* search_;
    QVBoxLayout* list_;
    QLabel* hint_;
    QListWidget* bindings_;
    std::vector<Entry> entries_;
};

} // namespace sightline
