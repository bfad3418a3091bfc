#pragma once
// Two groups get Welch's t-test unless Shapiro-Wilk rejects in either, and then the rank-sum test (BBR 5.1).

#include "core/simulation/population.hpp"
#include "core/simulation/simulation.hpp"
#include "core/simulation/two_stage.hpp"

namespace credence {

struct NormalityPretestInput : Population, SimulationOptions {
  /// In each group.
  Count n = required;
  /// The shift of the first group, for `power`.
  double delta = 1;
  double alpha = 0.05;
  double pretestAlpha = 0.05;
};
BOOST_DESCRIBE_STRUCT(NormalityPretestInput, (Population, SimulationOptions), (n, delta, alpha, pretestAlpha))

/// The usual test is t, and the fallback is the rank-sum test.
struct NormalityPretestSimulation {
  using Input = NormalityPretestInput;
  using Result = TwoStageStudies;
  static StudySize check(const Input& input);
  static void simulate(const Input& input, StudyBlock block, QuickRandom& random, StudyTally& tally);
  static Result summarise(const Input& input, const StudyTally& tally);
};

}  // namespace credence
