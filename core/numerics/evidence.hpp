#pragma once
// One estimate seen three ways: by its P-values, by its likelihood, and by a Bayes factor.

#include "core/numerics/inference.hpp"

namespace credence {

struct Support {
  /// The P-value of each null value. Cut at height α, it gives the interval of level 1 − α.
  Curve pValue;
  /// For a proportion: the exact P-value, doubled if two-sided, which gives Clopper and Pearson's intervals.
  std::optional<Curve> exactPValue;
  /// Relative to its maximum.
  Curve likelihood;
  /// Where the likelihood is at least 1/8 and 1/32 of its maximum.
  Interval support8;
  Interval support32;
  /// The log of the likelihood of the estimate over that of the null value.
  double logLikelihoodRatio = 0;
};
BOOST_DESCRIBE_STRUCT(Support, (), (pValue, exactPValue, likelihood, support8, support32, logLikelihoodRatio))

struct BayesFactor {
  /// Above 1, the data favour the alternative. It can overflow where its logarithm does not.
  double bf10 = 0;
  double logBf10 = 0;
  /// `logBf10` under narrower and wider priors, by their scale (for a mean) or α + β (for a proportion).
  Curve sensitivity;
};
BOOST_DESCRIBE_STRUCT(BayesFactor, (), (bf10, logBf10, sensitivity))

}  // namespace credence
