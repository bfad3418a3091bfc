#pragma once

#include "core/planning/power_plan.hpp"

namespace credence {

struct PowerOrdinalInput : PowerInput {
  /// The categories from lowest to highest, as proportions, percentages or counts: the second, or control, group's.
  Numbers probabilities;
  /// The probabilities are instead the average of both groups, as Hmisc takes them.
  bool averaged = false;
  /// Above 1 if the first group tends to be higher.
  std::optional<double> oddsRatio;
};
BOOST_DESCRIBE_STRUCT(PowerOrdinalInput, (PowerInput), (probabilities, averaged, oddsRatio))

struct PowerOrdinal : PowerPlan {
  /// The given probabilities, summing to 1.
  Numbers probabilities;
  /// The first group's, unless those given were averaged.
  std::optional<Numbers> shifted;
  /// 1 − Σp³: the information kept, beside an outcome with no ties.
  double efficiency = 0;
};
BOOST_DESCRIBE_STRUCT(PowerOrdinal, (PowerPlan), (probabilities, shifted, efficiency))

/// Two groups under proportional odds, by Whitehead's (1993) approximation. The effect is the odds ratio.
PowerOrdinal powerOrdinal(const PowerOrdinalInput& input);

}  // namespace credence
