#pragma once
// What the closed-form and the random-intercept models share: each sequence's log odds, and how two sequences combine.

#include "core/crossover/binary_models.hpp"

namespace credence {

/// An estimate from one sequence. It is infinite or NaN where a count behind it is 0.
struct SequenceEffect {
  double estimate = 0;
  double variance = 0;
};

/// One sequence's successes and failures in each period.
struct PeriodMargins {
  explicit PeriodMargins(const OutcomeCounts& n)
      : successes{n[firstOnly] + n[both], n[secondOnly] + n[both]},
        failures{n[neither] + n[secondOnly], n[neither] + n[firstOnly]} {}

  [[nodiscard]] double logOdds(int period) const { return std::log(successes[period] / failures[period]); }
  [[nodiscard]] double variance(int period) const { return 1 / successes[period] + 1 / failures[period]; }

  std::array<double, 2> successes;
  std::array<double, 2> failures;
};

/// `weight` × (first + `sign` × second), of independent estimates.
inline Coefficient combined(SequenceEffect first, double sign, SequenceEffect second, double weight) {
  const double estimate = weight * (first.estimate + sign * second.estimate);
  if (std::isinf(estimate)) return infiniteCoefficient(estimate);
  const double se = weight * std::sqrt(first.variance + second.variance);
  if (std::isnan(estimate) || se == 0) return {FitStatus::undetermined};
  return {FitStatus::converged, estimate, se};
}

/// From each sequence's change, period 1 − period 2, which is the period effect ± the treatment effect.
inline CrossoverFit effectsOfChanges(SequenceEffect ab, SequenceEffect ba) {
  return {combined(ab, -1, ba, 0.5), combined(ab, 1, ba, 0.5)};
}

}  // namespace credence
