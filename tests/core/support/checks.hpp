#pragma once

#include <gtest/gtest.h>

#include "core/numerics/random.hpp"

namespace credence {

inline testing::AssertionResult isNear(double actual, double expected, double relative = 1e-9) {
  if (actual == expected || std::abs(actual - expected) <= relative * std::abs(expected))
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << toText(actual) << " is not " << toText(expected);
}

/// The field that `work` refuses, or "(answered)".
template <class Work>
std::string refusedField(Work work) {
  try {
    work();
  } catch (const InputError& error) {
    return error.field();
  }
  return "(answered)";
}

inline Numbers normalValues(Random& random, Count n, double mean = 0, double sd = 1) {
  Numbers values(n);
  for (double& value : values) value = mean + sd * random.normal();
  return values;
}

inline Numbers scaled(Numbers values, double factor, double shift = 0) {
  for (double& value : values) value = value * factor + shift;
  return values;
}

/// From `least` to `most`, both included.
inline Count countBetween(Random& random, Count least, Count most) {
  return least + static_cast<Count>(random.uniform() * static_cast<double>(most - least + 1));
}

}  // namespace credence
