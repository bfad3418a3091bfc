#pragma once

#include "core/means/group.hpp"
#include "core/means/t_test.hpp"

namespace credence {

struct TwoSampleTInput : TTestOptions {
  Sample x;
  Sample y;
  bool equalVariance = false;
};
BOOST_DESCRIBE_STRUCT(TwoSampleTInput, (TTestOptions), (x, y, equalVariance))

struct TwoSampleT : TTest {
  Group x;
  Group y;
};
BOOST_DESCRIBE_STRUCT(TwoSampleT, (TTest), (x, y))

/// x − y, from each group's `n`, `mean`, `sd` and `se`.
Contrast pooledContrast(const Group& x, const Group& y);
Contrast welchContrast(const Group& x, const Group& y);

/// One of those two. If neither group varies, it refuses the sample `first`, which gave `x`.
Contrast contrastOf(const Group& x, const Group& y, bool equalVariance, const Sample& first);

/// Compares the means of two independent groups, as x − y.
TwoSampleT twoSampleT(const TwoSampleTInput& input);

}  // namespace credence
