#pragma once
// Solves any power model for one of n, power, effect and alpha.

#include "core/planning/power_model.hpp"

namespace credence {

struct SolvedPlan {
  PowerPlan plan;
  Study study;
};

/// `effect` is on the scale of the analysis, and may be absent if it is to be found.
SolvedPlan solvePlan(const PowerModel& model, const PowerInput& input, std::optional<double> effect, double nuisance);

struct Reaching {
  Count n = 0;
  double power = 0;
  /// With one fewer, unless `n` is the least or the test is discrete.
  double powerBefore = 0;
};

/// The first whole n with the target power. Empty if there is none within the allocation's range.
/// A rough study gives the same n, since it is only trusted far from the target.
std::optional<Reaching> firstReaching(const PowerModel& model, const Allocation& allocation, const Study& study,
                                      double target, std::optional<double> normalN);

}  // namespace credence
