#include "core/bayes/uncertain_power.hpp"

#include "core/numerics/lanes.hpp"
#include "core/numerics/order.hpp"
#include "core/planning/t_power.hpp"

namespace credence {

class UncertainPower::Test : public TPower {
 public:
  Test(const UncertainPower& study, Count n)
      : TPower(study.sizes_.df(n), 1 / std::sqrt(study.sizes_.weight(n)), study.alpha_,
               study.twoSided_ ? Alternative::twoSided : Alternative::greater) {}
};

UncertainPower::UncertainPower(const Numbers& effects, PlannedSizes sizes, double alpha, Alternative alternative)
    : sizes_(sizes), alpha_(alpha), twoSided_(alternative == Alternative::twoSided), effects_(effects) {
  for (double& effect : effects_) {
    effect = twoSided_ ? std::abs(effect) : alternative == Alternative::less ? -effect : effect;
    effect = std::clamp(effect, -largestMagnitude, largestMagnitude);
  }
  ordered_ = sorted(effects_);
}

Numbers UncertainPower::draws(Count n) const {
  const Test test(*this, n);
  // Beyond these effects power is 0 or 1 to ten digits: the estimate and the SD would have to be 7 SEs out.
  const double se = 1 / std::sqrt(sizes_.weight(n));
  const double reach = 7 * std::abs(test.critical()) / std::sqrt(sizes_.df(n)) + 7;
  const double from = std::max(ordered_.front(), se * (test.critical() - reach));
  const double to = std::min(ordered_.back(), se * (test.critical() + reach));
  // Power bends within about one SE, so the grid is in twentieths of that.
  const double intervals = std::ceil((to - from) / se * 20);

  Numbers powers(effects_.size());
  if (!(intervals >= 1) || intervals > static_cast<double>(powers.size())) {
    std::ranges::transform(effects_, powers.begin(), [&](double effect) { return test.at(effect); });
    return powers;
  }
  const double step = (to - from) / intervals;
  const Numbers grid = sampleCurve(from - step, to + 2 * step, static_cast<int>(intervals) + 4, [&](double effect) {
                         return test.at(effect);
                       }).y;
  std::ranges::transform(effects_, powers.begin(), [&](double effect) {
    const double place = (std::clamp(effect, from, to) - from) / step;
    const double* y = &grid[static_cast<std::size_t>(place)];
    const double t = place - std::floor(place);
    // Lagrange's cubic through the four nearest points.
    const double outer = t * (t - 1) / 6 * ((t + 1) * y[3] - (t - 2) * y[0]);
    const double inner = (t + 1) * (t - 2) / 2 * ((t - 1) * y[1] - t * y[2]);
    return std::clamp(outer + inner, 0.0, 1.0);
  });
  return powers;
}

double UncertainPower::expected(Count n) const { return sumOf(draws(n)) / effects_.size(); }

double UncertainPower::reachedWith(double chance, Count n) const {
  const auto needed = static_cast<std::size_t>(std::ceil(chance * ordered_.size() * (1 - 1e-14)));
  return Test(*this, n).at(ordered_[ordered_.size() - needed]);
}

double UncertainPower::chanceOf(double power, Count n) const {
  const Test test(*this, n);
  const auto first = std::ranges::partition_point(ordered_, [&](double effect) { return test.at(effect) < power; });
  return static_cast<double>(ordered_.end() - first) / ordered_.size();
}

}  // namespace credence
