#include "core/simulation/shape.hpp"

#include "core/numerics/distributions.hpp"
#include "core/numerics/order.hpp"

namespace credence {

Curve normalQuantilePlot(std::span<const double> ordered) {
  if (ordered.size() < 10) return {};
  // Beyond the fifth value from either end, the plot would show chance alone.
  const double reach = -normalQuantile(std::min(0.1, 5.0 / ordered.size()));
  return sampleCurve(-reach, reach, 61, [&](double z) { return quantileOfSorted(ordered, normalBelow(z)); });
}

Curve histogramOf(std::span<const double> ordered, Interval range, int bins) {
  const double half = (range.upper - range.lower) / bins / 2;
  return sampleCurve(range.lower + half, range.upper - half, bins, [&](double middle) {
    const auto inside =
        std::ranges::lower_bound(ordered, middle + half) - std::ranges::lower_bound(ordered, middle - half);
    return inside / (2 * half * ordered.size());
  });
}

}  // namespace credence
