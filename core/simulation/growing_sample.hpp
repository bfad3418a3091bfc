#pragma once

#include "core/means/one_sample_t.hpp"
#include "core/simulation/population.hpp"

namespace credence {

/// A sample that is analysed as it grows, in constant memory.
class GrowingSample {
 public:
  explicit GrowingSample(const Population& population) : population_(population) {}

  /// Draws values until there are `n`, at least 2, and returns their mean as the t-test sees it.
  Contrast growTo(Count n, QuickRandom& random);
  void restart() { n_ = 0, mean_ = 0, squares_ = 0; }

 private:
  Population population_;
  Numbers batch_ = Numbers(1024);
  Count n_ = 0;
  double mean_ = 0;
  /// About the mean.
  double squares_ = 0;
};

}  // namespace credence
