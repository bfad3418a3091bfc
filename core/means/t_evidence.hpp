#pragma once

#include "core/numerics/evidence.hpp"

namespace credence {

/// As a t-test returns them.
struct SupportTInput {
  double estimate = required;
  double se = required;
  double df = required;
  double mu = 0;
  Alternative alternative = Alternative::twoSided;
  /// The inputs are on the log scale, and the results are to be ratios.
  bool log = false;
};
BOOST_DESCRIBE_STRUCT(SupportTInput, (), (estimate, se, df, mu, alternative, log))

/// The likelihood has the SD integrated out, which leaves the shape of the t density.
Support supportT(const SupportTInput& input);

struct BayesFactorTInput {
  /// Of one sample or of pairs; with `n2`, the pooled statistic of two groups.
  double t = required;
  Count n = required;
  std::optional<Count> n2;
  /// Of the Cauchy prior on Cohen's d, which a one-sided alternative cuts at 0.
  double scale = 0.7071067811865476;
  Alternative alternative = Alternative::twoSided;
};
BOOST_DESCRIBE_STRUCT(BayesFactorTInput, (), (t, n, n2, scale, alternative))

/// The JZS Bayes factor (Rouder, Speckman, Sun, Morey and Iverson 2009).
BayesFactor bayesFactorT(const BayesFactorTInput& input);

}  // namespace credence
