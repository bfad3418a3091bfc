#include "core/bayes/planned_study.hpp"

namespace credence {

PlannedSizes::PlannedSizes(bool twoGroups, double ratio) : twoGroups_(twoGroups), ratio_(ratio) {
  if (!twoGroups && ratio != 1) refuse("ratio", "Only a two-sample design has a second group.");
  if (!(ratio >= 1e-3 && ratio <= 1e3)) refuse("ratio", "Must be from 0.001 to 1000, not ", ratio, ".");
}

Count PlannedSizes::least() const {
  Count n = 2;
  while (second(n).value_or(2) < 2) ++n;
  return n;
}

std::optional<Count> PlannedSizes::second(Count n) const {
  if (!twoGroups_) return std::nullopt;
  return static_cast<Count>(std::ceil(ratio_ * n * (1 - 1e-14)));
}

double PlannedSizes::weight(Count n) const { return twoGroups_ ? 1 / (1.0 / n + 1.0 / *second(n)) : n; }

}  // namespace credence
