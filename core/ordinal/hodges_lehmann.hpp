#pragma once
// The shifts that go with Wilcoxon's tests. Their intervals use the null distribution without ties, under which ties
// can only raise the coverage.

#include <span>

#include "core/numerics/inference.hpp"

namespace credence {

struct Shift : Estimate {
  /// The coverage that whole ranks allow. It is 1 where the sample is too small for any finite interval.
  double achievedLevel = 0;
};
BOOST_DESCRIBE_STRUCT(Shift, (Estimate), (achievedLevel))

/// The sizes up to which null distributions are exact: pairs, and the product of two groups' sizes.
inline constexpr double mostExactPairs = 300;
inline constexpr double mostExactComparisons = 5000;

/// The median of the averages of every two values, each value with itself included.
Shift pseudomedian(Numbers values, double level, Alternative alternative);

/// The median of all differences x − y.
Shift medianDifference(Numbers x, Numbers y, double level, Alternative alternative);

}  // namespace credence
