#include "core/numerics/sample.hpp"

#include <algorithm>

#include "core/numerics/lanes.hpp"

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

bool allUsable(std::span<const double> values) {
  // A sum of squares that is in range has every term in range, and NaN fails the test.
  return dotProduct(values, values) <= largestMagnitude * largestMagnitude;
}

Moments momentsOf(std::span<const double> values) {
  const auto n = static_cast<double>(values.size());
  // The offsets from a centre, two at a time. An odd one out is joined by 0, which adds nothing.
  const auto inPairs = [&](double centre, auto visit) {
    std::size_t i = 0;
    for (; i + 2 <= values.size(); i += 2) visit(loadLanes(&values[i]) - centre);
    if (i < values.size()) visit(Lanes{values[i] - centre, 0});
  };
  const double origin = values.front();
  Lanes offsets{};
  Lanes reaches{};
  inPairs(origin, [&](Lanes offset) {
    offsets += offset;
    reaches += Lanes{std::abs(offset[0]), std::abs(offset[1])};
  });
  const double reach = sumOf(reaches);
  if (reach < std::numeric_limits<double>::min()) return {origin, 0};

  // The corrected two-pass algorithm (Chan, Golub and LeVeque 1983), scaled so that no square underflows.
  const double roughMean = origin + sumOf(offsets) / n;
  const double toUnit = 1 / reach;
  Lanes sums{};
  Lanes squares{};
  inPairs(roughMean, [&](Lanes offset) {
    const Lanes deviation = offset * toUnit;
    sums += deviation;
    squares += deviation * deviation;
  });
  const double sum = sumOf(sums);
  return {roughMean + reach * sum / n, reach * std::sqrt((sumOf(squares) - sum * sum / n) / (n - 1))};
}

}  // namespace credence
