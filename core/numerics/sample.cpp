#include "core/numerics/sample.hpp"

#include <algorithm>

namespace credence {

void refuseValue(std::string_view field, std::size_t index, double value) {
  const std::string path = text(field, "[", index, "]");
  refuse(path, "The log scale needs values above 0, not ", checkFinite(path, value), ".");
}

Numbers observed(std::string_view field, const Numbers& values, bool log) {
  Numbers kept(values.size());
  std::size_t count = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (!std::isnan(values[i])) kept[count++] = analysedValue(field, i, values[i], log);
  }
  kept.resize(count);
  return kept;
}

Moments momentsOf(std::span<const double> values) {
  const auto n = static_cast<double>(values.size());
  const double origin = values.front();
  double offsets = 0;
  double reach = 0;
  for (const double value : values) {
    offsets += value - origin;
    reach = std::max(reach, std::abs(value - origin));
  }
  if (reach < std::numeric_limits<double>::min()) return {origin, 0};

  // The corrected two-pass algorithm (Chan, Golub and LeVeque 1983), scaled so that no square underflows.
  const double roughMean = origin + offsets / n;
  const double toUnit = 1 / reach;
  double sum = 0;
  double squares = 0;
  for (const double value : values) {
    const double deviation = (value - roughMean) * toUnit;
    sum += deviation;
    squares += deviation * deviation;
  }
  return {roughMean + reach * sum / n, reach * std::sqrt((squares - sum * sum / n) / (n - 1))};
}

}  // namespace credence
