#pragma once

#include "audit/storeys.h"
#include "model/job.h"
#include "simulation/replay/run.h"

#include <QComboBox>

namespace sightline {

class Document;

/// Lists the storeys of the reachable floor, and moves the slice to the chosen one. It searches for them in the
/// background when it is used, and again only if the floor may have changed.
class StoreyPicker final : public QComboBox {
    Q_OBJECT

public:
    explicit StoreyPicker(Document& document);

    /// Moves the slice up or down by one storey. Above the highest, the slice is off.
    void step(int direction);
    void showPopup() override;

protected:
    /// The closed box has room only for the storey's number.
    void initStyleOption(QStyleOptionComboBox* option) const override;

private:
    void whenFound(std::function<void()> then);
    void choose(std::size_t storey);
    void showSlice();

    Document* document_;
    std::vector<StoreyPlan> storeys_;
    std::shared_ptr<const Scenario> searched_;
    std::vector<std::function<void()>> waiting_;
    LatestJob job_;
};

} // namespace sightline
