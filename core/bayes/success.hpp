#pragma once
// The chance that a study's posterior reaches a probability of being above a threshold.

#include "core/api/input.hpp"

namespace credence {

/// The true effect: certain if `sd` is 0.
struct TrueEffect {
  double mean = 0;
  double sd = 0;
};

/// Effects are in true SDs from the threshold. The prior is normal, worth `priorWeight` values, and flat if that is 0.
/// Unless the SD is known, the prior's width is in proportion to it, and its own prior is 1/σ: the posterior is then a
/// t.
struct MeanSuccess {
  double probability;
  bool knownSd;
  double priorMean;
  double priorWeight;

  /// `weight` is the estimate's precision, and `df` the degrees of freedom of the study's SD.
  [[nodiscard]] double chance(double weight, double df, TrueEffect effect) const;
};

/// The prior is beta, and so is an uncertain true proportion.
struct ProportionSuccess {
  double probability;
  double threshold;
  double alpha;
  double beta;

  /// The least count of n that succeeds.
  [[nodiscard]] std::optional<Count> criticalCount(Count n) const;
  [[nodiscard]] double chance(Count n, TrueEffect effect) const;
  /// The chance if counts could be fractions. It is never below `chance`, and has no saw-teeth.
  [[nodiscard]] double envelope(Count n, TrueEffect effect) const;

 private:
  [[nodiscard]] double surplus(double count, double n) const;
  [[nodiscard]] double guessCount(double n) const;
};

}  // namespace credence
