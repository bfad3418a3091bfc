#pragma once
// How the models of one and two samples map a sampler's axes to their parameters.

#include "core/bayes/prior.hpp"

namespace credence {

inline double square(double value) { return value * value; }

/// A location, as an offset from its estimate, that is sampled in units of the mean and SD that it would have, given
/// the scales, if data and prior were normal. That removes the funnel between a location and its scale, whether the
/// data or the prior decide it.
///
/// A narrow, heavy-tailed prior makes a spike with long shoulders instead. The axis then runs in the prior's scale at
/// the spike, logarithmically along the shoulders, and in sampling SDs beyond them.
class LocationAxis {
 public:
  /// Offsets are in `unit`s, in which the estimate's sampling variance is about `variance`.
  LocationAxis(const Prior& prior, double estimate, double unit, double variance);

  struct At {
    double offset;
    /// The offset's derivatives in the position, and in the log of the sampling SD.
    double slope, byLogSd;
    /// The same two derivatives of the log of `slope`.
    double bend, dataWeight;
  };

  [[nodiscard]] At at(double position, double variance) const {
    if (spiked_) return atSpike(position, variance);
    const double dataWeight = 1 / (1 + variance * precision_);
    const double pull = variance * precision_ * dataWeight * centre_;
    const double sd = std::sqrt(variance * dataWeight);
    const double offset = pull + sd * position;
    return {offset, sd, dataWeight * (pull + offset), 0, dataWeight};
  }

  [[nodiscard]] double value(double offset) const { return estimate_ + unit_ * offset; }
  /// With its slope in the offset.
  [[nodiscard]] LogDensity prior(double offset) const {
    const LogDensity density = prior_(value(offset));
    return {density.value, density.slope * unit_};
  }

  /// The position of the mode near the data.
  [[nodiscard]] double guess(double variance) const;
  /// Whether the posterior may have another mode near the prior's centre, where a larger scale excuses the data.
  [[nodiscard]] bool hasRival() const { return hasRival_; }
  [[nodiscard]] double priorCentre() const { return centre_; }
  /// That mode's position and spread.
  [[nodiscard]] std::pair<double, double> rival(double variance) const;

 private:
  [[nodiscard]] At atSpike(double position, double variance) const;

  PriorDensity prior_;
  double estimate_;
  double unit_;
  double centre_;
  double width_;
  bool heavyTailed_;
  bool spiked_;
  double precision_;
  bool hasRival_;
};

/// ν − 1 is the square of a softplus. Its log would have a cliff at large ν, which forces small steps.
struct NuAxis {
  static constexpr double centre = 2;
  static constexpr double spread = 1;

  NuAxis() = default;
  explicit NuAxis(double position) {
    constexpr double stretch = 3;
    const double grown = quickExp(std::min(position, 40.0));
    const double share = grown / (1 + grown);
    const double root = position > 40 ? position : position < -12 ? grown * (1 - grown / 2) : quickLog(1 + grown);
    nu = 1 + stretch * root * root;
    jacobian = 2 * stretch * root * share;
    logJacobianSlope = share / root + 1 - share;
  }

  double nu = infinity;
  double jacobian = 1;
  double logJacobianSlope = 0;
};

/// An axis that a simpler model does not need is standard normal, so that one compiled sampler serves them all.
inline double idleAxis(double position, double& gradient) {
  gradient = -position;
  return -position * position / 2;
}

}  // namespace credence
