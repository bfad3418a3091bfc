#include "core/bayes/axes.hpp"

namespace credence {

LocationAxis::LocationAxis(const Prior& prior, double estimate, double unit, double variance)
    : prior_(prior),
      estimate_(estimate),
      unit_(unit),
      centre_((prior.location.value_or(estimate) - estimate) / unit),
      width_(prior.scale.value_or(infinity) / unit),
      heavyTailed_(prior.family != PriorFamily::normal),
      spiked_(heavyTailed_ && square(width_) < variance && square(centre_) < 225 * variance),
      // A heavy-tailed prior gives way to distant data, as a wider normal one would.
      precision_(1 / square(heavyTailed_ ? std::max(width_, std::abs(centre_)) : width_)),
      hasRival_(square(centre_) > 9 * (square(width_) + (heavyTailed_ ? variance / 2 : variance))) {}

LocationAxis::At LocationAxis::atSpike(double position, double variance) const {
  const double sd = std::sqrt(variance);
  const double grown = std::exp(position);
  const double sinh = (grown - 1 / grown) / 2;
  const double cosh = grown - sinh;
  const double u = width_ / sd * sinh;
  const double damping = 1 / (1 + u * u);
  const double distance = sd * std::asinh(u);
  return {centre_ + distance, width_ * cosh * std::sqrt(damping), distance - sd * u * std::sqrt(damping),
          sinh / cosh - u * damping * width_ / sd * cosh, u * u * damping};
}

double LocationAxis::guess(double variance) const {
  const double sd = std::sqrt(variance);
  return spiked_ && hasRival_ ? std::asinh(std::sinh(-centre_ / sd) * sd / width_) : 0;
}

std::pair<double, double> LocationAxis::rival(double variance) const {
  if (!heavyTailed_ || spiked_) return {0, 1};
  const At middle = at(0, variance);
  return {(centre_ - middle.offset) / middle.slope, std::min(1.0, width_ / middle.slope)};
}

}  // namespace credence
