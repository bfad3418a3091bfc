#pragma once
// The precision of a mean or a difference of means, of a proportion, and of an SD.

#include "core/planning/mean_design.hpp"
#include "core/planning/precision_solver.hpp"
#include "core/proportions/beta_binomial.hpp"

namespace credence {

struct PrecisionMeanInput : PrecisionInput, MeanDesignInput {};
BOOST_DESCRIBE_STRUCT(PrecisionMeanInput, (PrecisionInput, MeanDesignInput), ())

struct PrecisionMean : PrecisionPlan {
  std::optional<Interval> sdInterval;
};
BOOST_DESCRIBE_STRUCT(PrecisionMean, (PrecisionPlan), (sdInterval))

PrecisionMean precisionMean(const PrecisionMeanInput& input);

/// Whose margin is planned: a confidence interval's, a credible interval's, or that of the odds.
BOOST_DEFINE_ENUM_CLASS(ProportionInterval, confidence, credible, odds)

struct PrecisionProportionInput : PrecisionInput {
  /// The proportion to expect. A half is the worst case.
  double p = 0.5;
  /// By default the odds' if `mmoe` is given, and otherwise the confidence interval.
  std::optional<ProportionInterval> interval;
  BetaShape prior;
};
BOOST_DESCRIBE_STRUCT(PrecisionProportionInput, (PrecisionInput), (p, interval, prior))

/// Each interval's margin when the share of successes is exactly p.
struct PrecisionProportion : PrecisionPlan {
  double waldHalfWidth = 0;
  double wilsonHalfWidth = 0;
  double credibleHalfWidth = 0;
  double oddsMmoe = 0;
};
BOOST_DESCRIBE_STRUCT(PrecisionProportion, (PrecisionPlan),
                      (waldHalfWidth, wilsonHalfWidth, credibleHalfWidth, oddsMmoe))

PrecisionProportion precisionProportion(const PrecisionProportionInput& input);

struct PrecisionSdInput : PrecisionInput {
  /// The SD is pooled over two groups.
  bool pooled = false;
};
BOOST_DESCRIBE_STRUCT(PrecisionSdInput, (PrecisionInput), (pooled))

struct PrecisionSd : PrecisionPlan {
  /// The interval's limits, as multiples of the observed SD.
  Interval limits;
};
BOOST_DESCRIBE_STRUCT(PrecisionSd, (PrecisionPlan), (limits))

PrecisionSd precisionSd(const PrecisionSdInput& input);

}  // namespace credence
