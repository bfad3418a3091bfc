#pragma once

#include "core/numerics/evidence.hpp"
#include "core/proportions/counts.hpp"

namespace credence {

struct SupportBinomialInput : Tally {
  double p0 = 0.5;
  Alternative alternative = Alternative::twoSided;
};
BOOST_DESCRIBE_STRUCT(SupportBinomialInput, (Tally), (p0, alternative))

/// `pValue` is that of the z test, which gives Wilson's intervals.
Support supportBinomial(const SupportBinomialInput& input);

struct BayesFactorBinomialInput : SupportBinomialInput {
  /// The beta prior under the alternative, which a one-sided alternative cuts at `p0`.
  double alpha = 1;
  double beta = 1;
};
BOOST_DESCRIBE_STRUCT(BayesFactorBinomialInput, (SupportBinomialInput), (alpha, beta))

/// The sensitivity curve keeps the prior's mean.
BayesFactor bayesFactorBinomial(const BayesFactorBinomialInput& input);

/// The log of p^successes (1 − p)^failures over its maximum.
double relativeLogLikelihood(Tally tally, double p);

}  // namespace credence
