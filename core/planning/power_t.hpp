#pragma once

#include "core/planning/mean_design.hpp"
#include "core/planning/power_plan.hpp"

namespace credence {

struct PowerTInput : PowerInput, MeanDesignInput {
  /// The true difference, on the scale of the analysis.
  std::optional<double> delta;
  /// The worst difference that is still acceptable: below 0 if higher is better. The test is then one-sided.
  std::optional<double> nonInferiority;
  /// Plans two one-sided tests, each at `alpha`.
  std::optional<Interval> equivalence;
  /// With `log`, these give the three above as fold changes.
  std::optional<double> foldChange;
  std::optional<double> nonInferiorityRatio;
  std::optional<Interval> equivalenceRatio;
};
BOOST_DESCRIBE_STRUCT(PowerTInput, (PowerInput, MeanDesignInput),
                      (delta, nonInferiority, equivalence, foldChange, nonInferiorityRatio, equivalenceRatio))

struct PowerT : PowerPlan {
  /// With `log`, the logarithm of `effect`.
  double delta = 0;
  double sd = 0;
  std::optional<Interval> sdInterval;
  double df = 0;
  /// From the null value, or from the nearer equivalence bound.
  double ncp = 0;
  double criticalT = 0;
};
BOOST_DESCRIBE_STRUCT(PowerT, (PowerPlan), (delta, sd, sdInterval, df, ncp, criticalT))

PowerT powerT(const PowerTInput& input);

}  // namespace credence
