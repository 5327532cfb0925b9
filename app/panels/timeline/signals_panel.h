#pragma once

#include <QWidget>

namespace sightline {

class Document;

/// Sends signals by hand: to the game while the user plays, and otherwise to a preview on the stand-in.
class SignalsPanel final : public QWidget {
    Q_OBJECT

public:
    explicit SignalsPanel(Document& document);

private:
    void refresh();

    Document* document_;
    QWidget* buttons_;
    std::vector<std::string> shown_;
};

} // namespace sightline
