#pragma once
// What predictive and Bayesian power both need to know of the study being planned.

#include "core/planning/sizes.hpp"

namespace credence {

inline constexpr Count largestBayesianN = 1'000'000;

/// The sizes of a study of one group or of two, at each n.
class PlannedSizes {
 public:
  /// The second group is `ratio` times the first.
  PlannedSizes(bool twoGroups, double ratio) : allocation_({.ratio = ratio}, {.two = twoGroups}) {}

  /// The least n that leaves two subjects in each group.
  [[nodiscard]] Count least() const { return allocation_.least(); }
  [[nodiscard]] std::optional<Count> second(Count n) const {
    const auto size = static_cast<Count>(allocation_.whole({}, n).n2);
    return size > 0 ? std::optional(size) : std::nullopt;
  }
  [[nodiscard]] double df(Count n) const { return n - 1 + second(n).value_or(1) - 1; }
  /// The precision of the estimated mean or difference when the SD is 1.
  [[nodiscard]] double weight(Count n) const {
    const auto other = second(n);
    return other ? 1 / (1.0 / n + 1.0 / *other) : n;
  }

 private:
  Allocation allocation_;
};

}  // namespace credence
