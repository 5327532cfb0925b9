#pragma once

#include <QComboBox>
#include <QWheelEvent>

namespace sightline {

/// Scrolling the inspector must not change the choice that passes under the pointer.
class SteadyComboBox final : public QComboBox {
public:
    SteadyComboBox() { setFocusPolicy(Qt::TabFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace sightline
