#pragma once

#include <cmath>

namespace credence {

/// Σ weight × log(factor). Factors of weight 1 are multiplied up, which spares most of the logarithms.
class LogSum {
 public:
  void add(double weight, double factor) {
    const double product = product_ * factor;
    if (weight == 1 && product > 1e-200 && product < 1e200) {
      product_ = product;
    } else if (weight == 1) {
      sum_ += std::log(product_);
      product_ = factor;
    } else {
      sum_ += weight * std::log(factor);
    }
  }
  [[nodiscard]] double total() const { return sum_ + std::log(product_); }

 private:
  double sum_ = 0;
  double product_ = 1;
};

}  // namespace credence
