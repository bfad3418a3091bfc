#pragma once
// Power for yes-or-no outcomes. Without `exact`, each plans the normal (score) test instead.

#include "core/planning/power_plan.hpp"

namespace credence {

struct PowerBinomialInput : PowerInput {
  double p0 = 0.5;
  /// The true proportion.
  std::optional<double> p1;
  bool exact = true;
};
BOOST_DESCRIBE_STRUCT(PowerBinomialInput, (PowerInput), (p0, p1, exact))

struct PowerProportion : PowerPlan {
  double p1 = 0;
  /// For one proportion's exact test, the least extreme counts of successes that reject.
  std::optional<Count> rejectsUpTo;
  std::optional<Count> rejectsFrom;
};
BOOST_DESCRIBE_STRUCT(PowerProportion, (PowerPlan), (p1, rejectsUpTo, rejectsFrom))

/// The effect is p1.
PowerProportion powerBinomial(const PowerBinomialInput& input);

struct PowerTwoProportionsInput : PowerInput {
  std::optional<double> p1;
  /// The second, or control, group's proportion.
  double p2 = required;
  bool exact = true;
};
BOOST_DESCRIBE_STRUCT(PowerTwoProportionsInput, (PowerInput), (p1, p2, exact))

/// The effect is p1 − p2, and the exact test is Fisher's.
PowerProportion powerTwoProportions(const PowerTwoProportionsInput& input);

struct PowerMcNemarInput : PowerInput {
  /// The first condition's proportion minus the second's.
  std::optional<double> delta;
  /// The share of pairs whose two outcomes differ.
  double discordant = required;
  bool exact = true;
};
BOOST_DESCRIBE_STRUCT(PowerMcNemarInput, (PowerInput), (delta, discordant, exact))

PowerPlan powerMcNemar(const PowerMcNemarInput& input);

}  // namespace credence
