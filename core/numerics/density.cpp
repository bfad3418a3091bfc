#include "core/numerics/density.hpp"

#include <numeric>

#include "core/numerics/lanes.hpp"
#include "core/numerics/order.hpp"

namespace credence {

Curve densityOfSorted(std::span<const double> ordered) {
  constexpr int points = 160;
  const auto quantile = [&](double probability) { return quantileOfSorted(ordered, probability); };
  // Very long tails would leave the peak only a few points.
  const double spread = (quantile(0.75) - quantile(0.25)) / 1.34;
  const double from = std::clamp(quantile(0.25) - 8 * spread, quantile(0.0025), quantile(0.02));
  const double to = std::clamp(quantile(0.75) + 8 * spread, quantile(0.98), quantile(0.9975));
  const double step = (to - from) / (points - 1);
  if (!std::isnormal(step)) return {};

  // Silverman's rule on the quartiles alone, because ratios and Student-t posteriors may have no SD.
  const auto n = static_cast<double>(ordered.size());
  const double bandwidthInSteps = std::max(0.7, 0.9 * spread * std::pow(n, -0.2) / step);
  const int reach = static_cast<int>(std::ceil(4 * bandwidthInSteps));

  // Sharing each value between its two grid points makes the cost linear.
  Numbers bins(points + 2 * reach + 1);
  const double perStep = 1 / step;
  const auto add = [&](double value) {
    const double position = (value - from) * perStep + reach;
    if (!(position >= 0 && position < points + 2 * reach)) return false;
    const int bin = static_cast<int>(position);
    bins[bin] += 1 - (position - bin);
    bins[bin + 1] += position - bin;
    return true;
  };
  for (const double value : ordered) add(value);
  // Mirror images beyond each end keep the density from sagging at a bound, such as an SD's at 0.
  for (auto value = ordered.begin(); value != ordered.end() && add(2 * ordered.front() - *value);) ++value;
  for (auto value = ordered.rbegin(); value != ordered.rend() && add(2 * ordered.back() - *value);) ++value;
  const Numbers kernel = sampleCurve(-reach / bandwidthInSteps, reach / bandwidthInSteps, 2 * reach + 1, [](double z) {
                           return std::exp(-z * z / 2);
                         }).y;
  const double total = std::accumulate(kernel.begin(), kernel.end(), 0.0) * n * step;
  auto window = bins.begin();
  return sampleCurve(from, to, points, [&](double) { return dotProduct(kernel, {window++, kernel.size()}) / total; });
}

}  // namespace credence
