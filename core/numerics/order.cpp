#include "core/numerics/order.hpp"

#include <algorithm>

#include <boost/sort/pdqsort/pdqsort.hpp>

#include "core/api/deadline.hpp"

namespace credence {

Numbers sorted(Numbers values) {
  checkDeadline();
  boost::sort::pdqsort_branchless(values.begin(), values.end());
  return values;
}

std::vector<Placed> sortedWithPlaces(std::span<const double> values) {
  checkDeadline();
  std::vector<Placed> placed(values.size());
  for (std::uint32_t i = 0; i < placed.size(); ++i) placed[i] = {values[i], i};
  boost::sort::pdqsort_branchless(placed.begin(), placed.end(), [](Placed a, Placed b) { return a.value < b.value; });
  return placed;
}

double quantileOfSorted(std::span<const double> ordered, double probability) {
  const double position = probability * static_cast<double>(ordered.size() - 1);
  const auto below = static_cast<std::size_t>(position);
  const double fraction = position - static_cast<double>(below);
  if (fraction == 0 || ordered[below] == ordered[below + 1]) return ordered[below];
  return (1 - fraction) * ordered[below] + fraction * ordered[below + 1];
}

}  // namespace credence
