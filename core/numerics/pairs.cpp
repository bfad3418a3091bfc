#include "core/numerics/pairs.hpp"

#include <algorithm>

namespace credence {

CompletePairs completePairs(const Numbers& x, const Numbers& y, bool log) {
  if (x.size() != y.size()) {
    refuse("y", "Pairs need lists of the same length, but the first has ", x.size(), " values and the second ",
           y.size(), ".");
  }
  CompletePairs pairs{Numbers(x.size()), Numbers(y.size())};
  std::size_t count = 0;
  for (std::size_t i = 0; i < x.size(); ++i) {
    if (std::isnan(x[i]) || std::isnan(y[i])) continue;
    pairs.x[count] = analysedValue("x", i, x[i], log);
    pairs.y[count++] = analysedValue("y", i, y[i], log);
  }
  pairs.x.resize(count);
  pairs.y.resize(count);
  pairs.missing = static_cast<Count>(x.size() - count);
  return pairs;
}

Numbers differencesOf(const Numbers& x, const Numbers& y) {
  Numbers differences = x;
  for (std::size_t i = 0; i < differences.size(); ++i) differences[i] -= y[i];
  return differences;
}

double correlationOf(const Numbers& x, const Numbers& y, Moments ofX, Moments ofY) {
  const double perX = 1 / ofX.sd;
  const double perY = 1 / ofY.sd;
  double sum = 0;
  for (std::size_t i = 0; i < x.size(); ++i) sum += (x[i] - ofX.mean) * perX * ((y[i] - ofY.mean) * perY);
  return std::clamp(sum / (x.size() - 1), -1.0, 1.0);
}

}  // namespace credence
