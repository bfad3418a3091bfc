#pragma once
// Only simulations use this test: no analysis lets a pre-test pick its method.

#include <span>

#include "core/api/input.hpp"

namespace credence {

/// Royston's approximation (algorithm AS R94), as in R. Making one finds the weights, so keep it while n is the same.
class ShapiroWilk {
 public:
  static constexpr Count fewestValues = 3;
  static constexpr Count mostValues = 5000;

  explicit ShapiroWilk(Count n);

  /// Of n sorted values that have this SD.
  [[nodiscard]] double statistic(std::span<const double> ordered, double sd) const;
  [[nodiscard]] double pValue(double w) const;

 private:
  double n_;
  /// Of the largest value, the next largest and so on, to the middle.
  Numbers weights_;
};

}  // namespace credence
