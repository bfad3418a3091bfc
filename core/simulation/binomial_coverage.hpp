#pragma once
// The exact coverage of the intervals for a proportion: the sum of the probabilities of the counts that cover it.

#include "core/numerics/inference.hpp"

namespace credence {

struct BinomialCoverageInput {
  Count trials = required;
  /// The true proportion.
  double p = 0.5;
  double level = 0.95;
};
BOOST_DESCRIBE_STRUCT(BinomialCoverageInput, (), (trials, p, level))

struct IntervalCoverage {
  double coverage = 0;
  double lowerLimitTooHigh = 0;
  double upperLimitTooLow = 0;
  /// The coverage at 0.001, 0.002 and so on to 0.999, with its mean and its least value.
  Curve byP;
  double mean = 0;
  double least = 1;
};
BOOST_DESCRIBE_STRUCT(IntervalCoverage, (), (coverage, lowerLimitTooHigh, upperLimitTooLow, byP, mean, least))

struct BinomialCoverage {
  std::string method;
  IntervalCoverage wilson;
  IntervalCoverage exact;
  IntervalCoverage wald;
};
BOOST_DESCRIBE_STRUCT(BinomialCoverage, (), (method, wilson, exact, wald))

BinomialCoverage binomialCoverage(const BinomialCoverageInput& input);

}  // namespace credence
