#pragma once

#include <span>

#include "core/api/input.hpp"

namespace credence {

[[noreturn]] void refuseValue(std::string_view field, std::size_t index, double value);

/// The value at `index` of a sample, or its logarithm. Refuses an unusable one.
inline double analysedValue(std::string_view field, std::size_t index, double value, bool log) {
  // Testing the sign itself would be a branch that data of both signs make unpredictable.
  const double least = log ? std::numeric_limits<double>::denorm_min() : -largestMagnitude;
  if (value < least || value > largestMagnitude) refuseValue(field, index, value);
  return log ? std::log(value) : value;
}

/// A sample's values with the missing ones dropped, as logarithms if `log` is set. Refuses unusable values.
Numbers observed(std::string_view field, const Numbers& values, bool log = false);

/// Whether none is missing or too large, so that the values can be analysed where they are.
bool allUsable(std::span<const double> values);

struct Moments {
  double mean = 0;
  /// With n − 1 in the denominator; 0 for a single value.
  double sd = 0;
};

/// Of one or more values. Accurate when they share a large offset or have tiny units.
Moments momentsOf(std::span<const double> values);

/// Whether values of this size that differ by this much differ by rounding alone.
inline bool isRoundingNoise(double spread, double magnitude) {
  return spread <= 4 * std::numeric_limits<double>::epsilon() * std::abs(magnitude);
}

}  // namespace credence
