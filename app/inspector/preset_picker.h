#pragma once

#include <QWidget>

class QComboBox;

namespace sightline {

class Document;

/// Chooses the selected volumes' preset from the project's and the supplied ones, or makes one from their overrides.
class PresetPicker final : public QWidget {
    Q_OBJECT

public:
    explicit PresetPicker(Document& document);

private:
    void refresh();
    void choose(int index);
    void saveAsPreset();

    Document* document_;
    QComboBox* box_;
    QWidget* edit_ = nullptr;
};

} // namespace sightline
