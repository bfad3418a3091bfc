#pragma once

#include "core/means/group.hpp"
#include "core/numerics/inference.hpp"

namespace credence {

struct ProbabilityIndexInput {
  Sample x;
  Sample y;
  double level = 0.95;
  /// These two affect the normal-theory value alone.
  bool log = false;
  bool equalVariance = false;
};
BOOST_DESCRIBE_STRUCT(ProbabilityIndexInput, (), (x, y, level, log, equalVariance))

/// P(X > Y) + ½ P(X = Y), with two-sided intervals.
struct ProbabilityIndex {
  /// Over all pairs of one x and one y, so absent for summary figures.
  std::optional<double> estimate;
  std::optional<double> lower;
  std::optional<double> upper;
  /// 2 × estimate − 1.
  std::optional<double> somersD;
  std::optional<Interval> somersDInterval;
  /// For normal data, so absent where neither group varies.
  std::optional<double> normalTheory;
  std::optional<Interval> normalTheoryInterval;
};
BOOST_DESCRIBE_STRUCT(ProbabilityIndex, (),
                      (estimate, lower, upper, somersD, somersDInterval, normalTheory, normalTheoryInterval))

ProbabilityIndex probabilityIndex(const ProbabilityIndexInput& input);

}  // namespace credence
