#pragma once
// What every t-test does once it has an estimate, its standard error and its degrees of freedom.

#include "core/numerics/inference.hpp"

namespace credence {

struct TTestOptions {
  /// The null value, on the scale of the analysis.
  double mu = 0;
  Alternative alternative = Alternative::twoSided;
  double level = 0.95;
  bool log = false;
  std::optional<Interval> equivalence;
  /// With `log`, these give `mu` and `equivalence` as fold changes.
  std::optional<double> nullRatio;
  std::optional<Interval> equivalenceRatio;
};
BOOST_DESCRIBE_STRUCT(TTestOptions, (), (mu, alternative, level, log, equivalence, nullRatio, equivalenceRatio))

/// Two one-sided tests (Schuirmann 1987).
struct Equivalence {
  double p = 0;
  double pLower = 0;
  double pUpper = 0;
  Interval bounds;
  /// The interval that lies within the bounds exactly when both tests reject at 1 − level, and its own level.
  Interval interval;
  double level = 0;
  std::optional<Interval> ratioInterval;
};
BOOST_DESCRIBE_STRUCT(Equivalence, (), (p, pLower, pUpper, bounds, interval, level, ratioInterval))

/// Cohen's d: the estimate's distance from the null value in SDs, with a non-central t interval.
struct EffectSize : Estimate {
  std::string variant;
  double sd = 0;
};
BOOST_DESCRIBE_STRUCT(EffectSize, (Estimate), (variant, sd))

struct TTest : Estimate {
  std::string method;
  double se = 0;
  double t = 0;
  double df = 0;
  double p = 0;
  double mu = 0;
  Alternative alternative = Alternative::twoSided;
  double level = 0;
  std::optional<Estimate> ratio;
  std::optional<Equivalence> equivalence;
  EffectSize effectSize;
};
BOOST_DESCRIBE_STRUCT(TTest, (Estimate), (method, se, t, df, p, mu, alternative, level, ratio, equivalence, effectSize))

struct Contrast {
  std::string_view method;
  double estimate = 0;
  double se = 0;
  double df = 0;
  /// The SD in which the effect size is measured, and its name.
  double sd = 0;
  std::string_view sdName;
};

TTest tTest(const Contrast& contrast, const TTestOptions& options);

/// The P-value and the confidence limits alone, unchecked, for simulations. `tail` lies beyond each limit.
double pValueOf(const Contrast& contrast, double mu = 0, Alternative alternative = Alternative::twoSided);
Interval limitsOf(const Contrast& contrast, double tail);

}  // namespace credence
