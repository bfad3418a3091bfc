#pragma once

#include "core/bayes/planned_study.hpp"

namespace credence {

/// A t-test's power at any n, when the effect in SDs is known only by its draws.
class UncertainPower {
 public:
  UncertainPower(const Numbers& effects, PlannedSizes sizes, double alpha, Alternative alternative);

  /// For each effect, in the order given. Interpolated, to within about 1e-7.
  [[nodiscard]] Numbers draws(Count n) const;
  [[nodiscard]] double expected(Count n) const;
  /// The power that is reached with this chance.
  [[nodiscard]] double reachedWith(double chance, Count n) const;
  [[nodiscard]] double chanceOf(double power, Count n) const;

 private:
  class Test;

  PlannedSizes sizes_;
  double alpha_;
  bool twoSided_;
  /// Turned so that power rises with them.
  Numbers effects_;
  Numbers ordered_;
};

}  // namespace credence
