#pragma once

#include "simulation/balance/rank_gains.h"

#include <QWidget>

namespace sightline {

/// A bar for each rank of one upgrade. A rank that saves no shot is hollow.
class RankChart final : public QWidget {
public:
    RankChart() { setMinimumSize(160, 70); }

    void setGains(RankGains gains) {
        gains_ = std::move(gains);
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    RankGains gains_;
};

} // namespace sightline
