#include "core/numerics/pairs.hpp"

#include "core/numerics/sample.hpp"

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

Numbers differencesOf(const CompletePairs& pairs) {
  Numbers differences = pairs.x;
  for (std::size_t i = 0; i < differences.size(); ++i) differences[i] -= pairs.y[i];
  return differences;
}

}  // namespace credence
