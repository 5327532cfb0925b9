#include "audit/suggest/attempt_costs.h"

#include "audit/suggest/discomfort.h"

namespace sightline {
namespace {

constexpr double momentsPerSecond = double{ticksPerSecond} / Trials::ticksPerMoment;

double countVolumesAndPresets(const Drafts& drafts) {
    return static_cast<double>(drafts.size() + looksOf(drafts).size());
}

/// Estimates how much of a forecast gain is real, when the camera takes some metres to blend.
double fractionAfterBlending(const VolumeShape& shape) {
    const double width = std::sqrt(shape.size.x() * shape.size.z());
    return width / (width + 5.0);
}

} // namespace

AttemptCosts::AttemptCosts(const SearchSpace& space, const Trials& trials)
    : space_(&space), trials_(&trials), unchanged_(trials.figuresOf(trials.unchanged())) {}

AttemptCosts AttemptCosts::atPrice(double price, double outside, double volumeFraction) const {
    AttemptCosts costs = *this;
    costs.price_ = price;
    // What is left to gain shrinks, and so must the cost of a volume and of distance.
    costs.outsideAtPrice_ = std::clamp(outside, 0.05 * unchanged_.outside(), 0.5 * unchanged_.outside());
    costs.volumeCost_ =
        std::max(volumeFraction * costs.outsideAtPrice_ * static_cast<double>(trials_->moments().size()),
                 0.2 * momentsPerSecond);
    return costs;
}

AttemptCosts AttemptCosts::payingForDistance(double worth) const {
    AttemptCosts costs = *this;
    costs.distanceWorth_ = worth;
    return costs;
}

AttemptCosts AttemptCosts::countingNearJolts() const {
    AttemptCosts costs = *this;
    costs.countsNearJolts_ = true;
    return costs;
}

AttemptCosts AttemptCosts::holdingTimeOutside(double departureGain) const {
    AttemptCosts costs = *this;
    costs.price_ = volumeCost_ / (departureGain * static_cast<double>(trials_->moments().size()));
    costs.holdsTimeOutside_ = true;
    return costs;
}

double AttemptCosts::costOfMoments(const TrialResult& result, double price) const {
    double cost = 0.0;
    for (std::size_t index = 0; index < result.samples.size(); ++index) {
        cost += costOf(trials_->moments()[index], result.samples[index], price);
    }
    return cost;
}

/// Distance grows dearer toward its limit, so that one place can give some back for another to use.
double AttemptCosts::costOfDistance(double distance) const {
    const double ratio = distance / unchanged_.distance();
    const double shortfall = std::max(minDistanceRatio + 0.03 - ratio, 0.0);
    return (8.0 * shortfall * shortfall * outsideAtPrice_ - distanceWorth_ * ratio) *
           static_cast<double>(trials_->moments().size());
}

double AttemptCosts::costOfAttempt(const Attempt& attempt) const {
    constexpr double discomfortCost = 4.0 * momentsPerSecond;
    const CameraWhipSettings& limits = space_->scenario->project.audit.cameraWhip;
    const std::vector<Comfort>& comfort = attempt.result.comfort;
    const std::vector<Comfort>& comfortBefore = trials_->unchanged().comfort;
    double cost = volumeCost_ * countVolumesAndPresets(attempt.drafts) +
                  discomfortCost * countUncomfortable(comfort, comfortBefore, limits) +
                  costOfDistance(attempt.figures.distance());
    if (countsNearJolts_) {
        cost += discomfortCost * nearnessToJolts(comfort, comfortBefore, limits);
    }
    return cost + costOfMoments(attempt.result, price_);
}

bool AttemptCosts::improvesOn(const Attempt& attempt, const Attempt& current) const {
    if (holdsTimeOutside_ && costOfMoments(attempt.result, 0.0) > costOfMoments(current.result, 0.0)) {
        return false;
    }
    return attempt.cost <= current.cost - 0.1 * volumeCost_ &&
           trials_->cautiousDistanceRatio(attempt.result) >= minDistanceRatio;
}

double AttemptCosts::netGainOf(const Forecast& forecast, const Drafts& drafts, const Attempt& current) const {
    const double distance = current.figures.distance();
    if (distance + forecast.distanceChange < minDistanceRatio * unchanged_.distance() ||
        (holdsTimeOutside_ && forecast.outsideGain < 0.0)) {
        return 0.0;
    }
    const double gain = holdsTimeOutside_ ? forecast.gain - forecast.outsideGain : forecast.gain;
    const double added = countVolumesAndPresets(drafts) - countVolumesAndPresets(current.drafts);
    return std::min(gain, fractionAfterBlending(space_->sites[forecast.site].shape) * gain) - added * volumeCost_ +
           costOfDistance(distance) - costOfDistance(distance + forecast.distanceChange);
}

} // namespace sightline
