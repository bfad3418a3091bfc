#pragma once

#include "core/probability/law.hpp"

namespace credence {

/// Give a value `at`, or one of the three probabilities to find its value.
struct DistributionInput : Distribution {
  std::optional<double> at;
  std::optional<double> lowerTail;
  std::optional<double> upperTail;
  /// Split equally between the tails.
  std::optional<double> twoTails;
};
BOOST_DESCRIBE_STRUCT(DistributionInput, (Distribution), (at, lowerTail, upperTail, twoTails))

struct DistributionPoint {
  /// With `twoTails`, the upper of the two values.
  double at = 0;
  /// For the binomial, P(X = at).
  double density = 0;
  /// P(X ≤ at), P(X > at) and P(X ≥ at).
  double lowerTail = 0;
  double upperTail = 0;
  double atLeast = 0;
  /// Given `twoTails`, or for a symmetric family: the two values, and the probability beyond them.
  std::optional<Interval> central;
  std::optional<double> twoTails;
};
BOOST_DESCRIBE_STRUCT(DistributionPoint, (), (at, density, lowerTail, upperTail, atLeast, central, twoTails))

DistributionPoint distribution(const DistributionInput& input);

struct DistributionCurvesInput {
  std::vector<Distribution> distributions;
  /// A value to take in, unless it is so far out that the curves would shrink to spikes.
  std::optional<double> at;
};
BOOST_DESCRIBE_STRUCT(DistributionCurvesInput, (), (distributions, at))

struct DistributionCurves {
  /// The densities or probabilities, over a range that suits them all.
  std::vector<Curve> curves;
};
BOOST_DESCRIBE_STRUCT(DistributionCurves, (), (curves))

DistributionCurves distributionCurves(const DistributionCurvesInput& input);

}  // namespace credence
