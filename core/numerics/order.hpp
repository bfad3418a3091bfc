#pragma once
// Sorting and what follows from it. None of these take NaN.

#include <span>

#include "core/api/input.hpp"

namespace credence {

struct Placed {
  double value = 0;
  std::uint32_t index = 0;
};

Numbers sorted(Numbers values);

/// The values in increasing order, each with its place in `values`.
std::vector<Placed> sortedWithPlaces(std::span<const double> values);

/// The quantile of sorted values, interpolated as R does by default (type 7).
double quantileOfSorted(std::span<const double> ordered, double probability);

}  // namespace credence
