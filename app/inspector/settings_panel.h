#pragma once

#include <QTabWidget>

namespace sightline {

class Document;

/// The project's own properties, with a tab for each system.
class SettingsPanel final : public QTabWidget {
    Q_OBJECT

public:
    explicit SettingsPanel(Document& document);
};

} // namespace sightline
