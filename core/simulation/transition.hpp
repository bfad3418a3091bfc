#pragma once
// How the transition model's estimates behave in finite samples (Kurosawa and others, simulation I).

#include "core/simulation/simulation.hpp"

namespace credence {

struct TransitionStudyInput : SimulationOptions {
  /// In both sequences together. AB takes the odd one.
  Count n = required;
  /// The true log odds: the intercept, treatment A, after a success and after a failure.
  Numbers coefficients{0.478, 0.477, 0.840, -1.908};
};
BOOST_DESCRIBE_STRUCT(TransitionStudyInput, (SimulationOptions), (n, coefficients))

/// Of the studies in which the estimate is finite.
struct FiniteEstimates {
  Estimate bias;
  Estimate meanSquaredError;
  double sd = 0;
  double meanSe = 0;
  Curve histogram;
  /// The normal density with the same mean and SD.
  Curve normal;
  /// Of the estimates in SDs from their mean.
  Curve quantiles;
};
BOOST_DESCRIBE_STRUCT(FiniteEstimates, (), (bias, meanSquaredError, sd, meanSe, histogram, normal, quantiles))

struct TermStudies {
  double truth = 0;
  /// The studies with an infinite, undetermined or failed estimate.
  Count failed = 0;
  /// Empty unless at least two estimates are finite.
  std::optional<FiniteEstimates> estimates;
};
BOOST_DESCRIBE_STRUCT(TermStudies, (), (truth, failed, estimates))

struct TransitionStudies : SimulationReport {
  /// In the order of the coefficients.
  std::vector<TermStudies> terms;
};
BOOST_DESCRIBE_STRUCT(TransitionStudies, (SimulationReport), (terms))

struct TransitionSimulation {
  using Input = TransitionStudyInput;
  using Result = TransitionStudies;
  static StudySize check(const Input& input);
  static void simulate(const Input& input, StudyBlock block, QuickRandom& random, StudyTally& tally);
  static Result summarise(const Input& input, const StudyTally& tally);
};

}  // namespace credence
