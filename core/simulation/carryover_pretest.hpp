#pragma once
// An AB/BA trial gets the crossover test unless a test finds carryover, and then only its first period is used
// (BBR 5.14).

#include "core/api/convert.hpp"
#include "core/simulation/two_stage.hpp"

namespace credence {

/// Outcomes are normal with an SD of 1.
struct CarryoverPretestInput : SimulationOptions {
  /// In both sequences together. AB takes the odd one.
  Count n = required;
  /// Between a subject's two outcomes.
  double rho = 0.7;
  /// A − B, for `power`.
  double delta = 0.5;
  /// That of A − that of B.
  double carryover = 0;
  double alpha = 0.05;
  double pretestAlpha = 0.1;
};
BOOST_DESCRIBE_STRUCT(CarryoverPretestInput, (SimulationOptions), (n, rho, delta, carryover, alpha, pretestAlpha))

/// The usual test is the crossover test, and the fallback is that of the first period.
struct CarryoverPretest : TwoStageStudies {
  /// The size at other amounts of carryover.
  Numbers carryovers;
  std::vector<TwoStageRates> sizeByCarryover;
  /// Of the carryover estimate with the estimates of the treatment: `firstPeriod` and `crossover`.
  Named<double> correlation;
  /// The t of the first period (y) against that of carryover (x) in the first studies with no treatment effect, and
  /// the critical value of each.
  Curve firstStatistics;
  double criticalT = 0;
  double pretestCriticalT = 0;
};
BOOST_DESCRIBE_STRUCT(CarryoverPretest, (TwoStageStudies),
                      (carryovers, sizeByCarryover, correlation, firstStatistics, criticalT, pretestCriticalT))

struct CarryoverPretestSimulation {
  using Input = CarryoverPretestInput;
  using Result = CarryoverPretest;
  static StudySize check(const Input& input);
  static void simulate(const Input& input, StudyBlock block, QuickRandom& random, StudyTally& tally);
  static Result summarise(const Input& input, const StudyTally& tally);
};

}  // namespace credence
