#pragma once
// What predictive and Bayesian power both need to know of the study being planned.

#include "core/numerics/inference.hpp"

namespace credence {

inline constexpr Count largestBayesianN = 1'000'000;

/// The sizes of a study of one group or of two, at each n.
class PlannedSizes {
 public:
  /// The second group is `ratio` times the first.
  PlannedSizes(bool twoGroups, double ratio);

  /// The least n that leaves two subjects in each group.
  [[nodiscard]] Count least() const;
  [[nodiscard]] std::optional<Count> second(Count n) const;
  [[nodiscard]] double df(Count n) const { return n - 1 + second(n).value_or(1) - 1; }
  /// The precision of the estimated mean or difference when the SD is 1.
  [[nodiscard]] double weight(Count n) const;

 private:
  bool twoGroups_;
  double ratio_;
};

}  // namespace credence
