#pragma once
// What a fitted model predicts of new values. Both calls take a fit's draws, so nothing is sampled again.

#include "core/mcmc/posterior.hpp"

namespace credence {

/// The draws of one group's distribution: normal unless there is a `nu`.
struct GroupDraws {
  Numbers location;
  Numbers scale;
  std::optional<Numbers> nu;
};
BOOST_DESCRIBE_STRUCT(GroupDraws, (), (location, scale, nu))

struct PredictiveCheckInput : GroupDraws {
  /// The values; with `y`, the first members of pairs whose differences were modelled.
  Numbers x;
  std::optional<Numbers> y;
  bool log = false;
  Count seed = 1;
};
BOOST_DESCRIBE_STRUCT(PredictiveCheckInput, (GroupDraws), (x, y, log, seed))

struct PredictiveCheck {
  /// Empirical distribution functions, in the values' own units: of the data, and of samples like them from the model.
  Curve observed;
  std::vector<Curve> replicates;
  /// The chances that such a sample reaches below the least value, and above the greatest.
  double lowerMinimum = 0;
  double higherMaximum = 0;
};
BOOST_DESCRIBE_STRUCT(PredictiveCheck, (), (observed, replicates, lowerMinimum, higherMaximum))

PredictiveCheck predictiveCheck(const PredictiveCheckInput& input);

/// `location` is the difference of two groups and `scaleY` the second's scale. Without it, the values are differences.
struct PosteriorIndexInput : GroupDraws {
  std::optional<Numbers> scaleY;
  double level = 0.95;
};
BOOST_DESCRIBE_STRUCT(PosteriorIndexInput, (GroupDraws), (scaleY, level))

/// The posterior of the chance that a value of the first group exceeds one of the second, from at most 4,000 draws.
Posterior posteriorIndex(const PosteriorIndexInput& input);

}  // namespace credence
