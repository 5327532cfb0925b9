#pragma once

#include "project/properties/property.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QTreeWidget;

namespace sightline {

class Document;

/// Explains a camera value by listing the base value and each volume's weight and contribution at the player's
/// position.
class WhyPanel final : public QWidget {
    Q_OBJECT

public:
    explicit WhyPanel(Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    /// These two fill the rows, and return how many there are.
    int showRig();
    int showProperty(const Property& property);
    void setRow(int row, const QStringList& cells, bool counts, std::uint32_t volume = 0);

    Document* document_;
    QComboBox* property_;
    QTreeWidget* sources_;
    QTimer timer_;
};

} // namespace sightline
