#include "core/simulation/shapiro_wilk.hpp"

#include <algorithm>
#include <numbers>

#include "core/numerics/distributions.hpp"

namespace credence {
namespace {

/// The highest power comes first.
double polynomial(double x, std::initializer_list<double> coefficients) {
  double value = 0;
  for (const double coefficient : coefficients) value = value * x + coefficient;
  return value;
}

}  // namespace

ShapiroWilk::ShapiroWilk(Count n) : n_(n), weights_(n / 2, std::numbers::sqrt2 / 2) {
  if (n == 3) return;
  double scores = 0;
  for (std::size_t i = 0; i < weights_.size(); ++i) {
    weights_[i] = -normalQuantile((i + 0.625) / (n_ + 0.25));
    scores += 2 * weights_[i] * weights_[i];
  }
  // The outermost one or two weights are corrected, and the rest scaled so that all the squares sum to 1.
  const double u = 1 / std::sqrt(n_);
  const double corrections[] = {polynomial(u, {-2.706056, 4.434685, -2.07119, -0.147981, 0.221157, 0}),
                                polynomial(u, {-3.582633, 5.682633, -1.752461, -0.293762, 0.042981, 0})};
  const std::size_t corrected = n > 5 ? 2 : 1;
  double innerScores = scores;
  double innerWeights = 1;
  for (std::size_t i = 0; i < corrected; ++i) {
    innerScores -= 2 * weights_[i] * weights_[i];
    weights_[i] = weights_[i] / std::sqrt(scores) + corrections[i];
    innerWeights -= 2 * weights_[i] * weights_[i];
  }
  for (std::size_t i = corrected; i < weights_.size(); ++i) weights_[i] *= std::sqrt(innerWeights / innerScores);
}

double ShapiroWilk::statistic(std::span<const double> ordered, double sd) const {
  double slope = 0;
  for (std::size_t i = 0; i < weights_.size(); ++i)
    slope += weights_[i] * (ordered[ordered.size() - 1 - i] - ordered[i]);
  return std::min(1.0, slope / sd * slope / sd / (n_ - 1));
}

double ShapiroWilk::pValue(double w) const {
  if (n_ == 3) return std::max(0.0, 6 / std::numbers::pi * std::asin(std::sqrt(w)) - 2);
  const double gap = std::log1p(-w);
  if (n_ > 11) {
    const double x = std::log(n_);
    const double mean = polynomial(x, {0.0038915, -0.083751, -0.31082, -1.5861});
    return normalAbove((gap - mean) / std::exp(polynomial(x, {0.0030302, -0.082676, -0.4803})));
  }
  const double bound = 0.459 * n_ - 2.273;
  if (gap >= bound) return 0;
  const double mean = polynomial(n_, {-0.0006714, 0.025054, -0.39978, 0.544});
  return normalAbove((-std::log(bound - gap) - mean) /
                     std::exp(polynomial(n_, {-0.0020322, 0.062767, -0.77857, 1.3822})));
}

}  // namespace credence
