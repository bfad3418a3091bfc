#pragma once

#include "core/means/group.hpp"
#include "core/means/t_test.hpp"

namespace credence {

/// Give `x` and `y` as values, or as summary figures with their `correlation`; or give `differences` alone.
struct PairedTInput : TTestOptions {
  std::optional<Sample> x;
  std::optional<Sample> y;
  std::optional<double> correlation;
  std::optional<Sample> differences;
};
BOOST_DESCRIBE_STRUCT(PairedTInput, (TTestOptions), (x, y, correlation, differences))

/// Of the complete pairs only.
struct PairSummary {
  Group differences;
  std::optional<Group> x;
  std::optional<Group> y;
  /// Undefined where a member does not vary.
  std::optional<double> correlation;
};
BOOST_DESCRIBE_STRUCT(PairSummary, (), (differences, x, y, correlation))

struct PairedT : TTest, PairSummary {
  /// The complete pairs, and those left out.
  Count n = 0;
  Count missing = 0;
};
BOOST_DESCRIBE_STRUCT(PairedT, (TTest, PairSummary), (n, missing))

/// Tests the mean of x − y within pairs.
PairedT pairedT(const PairedTInput& input);

}  // namespace credence
