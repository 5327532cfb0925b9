#pragma once

#include "math/vec.h"
#include "model/job.h"

#include <QFrame>

namespace sightline {

class Document;

/// A bar that offers the Indoor preset when much of a level is under a roof and nothing uses camera collision yet.
class IndoorOffer final : public QFrame {
    Q_OBJECT

public:
    explicit IndoorOffer(Document& document);

    /// Gives the project's camera the preset. It works whether or not the bar is showing.
    [[nodiscard]] QAction* action() const { return action_; }

private:
    void refresh();

    Document* document_;
    QAction* action_;
    std::weak_ptr<const void> measuredLevel_;
    Vec3 measuredSpawn_ = Vec3::Zero();
    bool isRoofed_ = false;
    bool isDismissed_ = false; ///< This lasts until another level is opened.
    LatestJob job_;
};

} // namespace sightline
