#pragma once
// How often each limit of the one-sample t interval misses the mean (BBR 5.1.1).

#include "core/simulation/population.hpp"
#include "core/simulation/simulation.hpp"

namespace credence {

struct CoverageInput : Population, SimulationOptions {
  Count n = required;
  double level = 0.95;
  /// Follows each sample on to this size, for `byN`.
  std::optional<Count> largestN;
};
BOOST_DESCRIBE_STRUCT(CoverageInput, (Population, SimulationOptions), (n, level, largestN))

struct TailErrors {
  Count n = 0;
  Rate lowerLimitTooHigh;
  Rate upperLimitTooLow;
  Rate coverage;
};
BOOST_DESCRIBE_STRUCT(TailErrors, (), (n, lowerLimitTooHigh, upperLimitTooLow, coverage))

struct Coverage : SimulationReport {
  double mean = 0;
  /// What each limit's error should be.
  double nominalTail = 0;
  double lowerLimitTooHigh = 0;
  double upperLimitTooLow = 0;
  double coverage = 0;
  TailErrors monteCarlo;
  /// From the first values of the same samples.
  std::vector<TailErrors> byN;
  std::vector<Estimate> firstIntervals;
};
BOOST_DESCRIBE_STRUCT(Coverage, (SimulationReport),
                      (mean, nominalTail, lowerLimitTooHigh, upperLimitTooLow, coverage, monteCarlo, byN,
                       firstIntervals))

struct CoverageSimulation {
  using Input = CoverageInput;
  using Result = Coverage;
  static StudySize check(const Input& input);
  static void simulate(const Input& input, StudyBlock block, QuickRandom& random, StudyTally& tally);
  static Result summarise(const Input& input, const StudyTally& tally);
};

}  // namespace credence
