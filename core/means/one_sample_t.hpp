#pragma once

#include "core/means/group.hpp"
#include "core/means/t_test.hpp"

namespace credence {

struct OneSampleTInput : TTestOptions {
  Sample x;
};
BOOST_DESCRIBE_STRUCT(OneSampleTInput, (TTestOptions), (x))

struct OneSampleT : TTest {
  Count n = 0;
  Group x;
};
BOOST_DESCRIBE_STRUCT(OneSampleT, (TTest), (n, x))

/// The mean of one group, from its `n`, `mean`, `sd` and `se`.
Contrast meanContrast(const Group& x);

OneSampleT oneSampleT(const OneSampleTInput& input);

}  // namespace credence
