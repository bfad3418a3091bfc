#pragma once
// Four Wald tests of the treatment in a binary AB/BA trial (Kurosawa and others, simulation II).

#include "core/api/convert.hpp"
#include "core/simulation/simulation.hpp"

namespace credence {

/// The log odds of a success are period + treatment + carryover of the first treatment + subject + error.
struct CrossoverStudyInput : SimulationOptions {
  /// In both sequences together. AB takes the odd one.
  Count n = required;
  /// Of A and B, or of periods 1 and 2.
  Numbers treatmentEffects;
  Numbers periodEffects{0, 0};
  Numbers carryoverEffects{0, 0};
  double subjectSd = 1;
  double errorSd = 0;
  double alpha = 0.05;
};
BOOST_DESCRIBE_STRUCT(CrossoverStudyInput, (SimulationOptions),
                      (n, treatmentEffects, periodEffects, carryoverEffects, subjectSd, errorSd, alpha))

struct CrossoverMethod {
  /// Of all the studies, those without a test included.
  Rate rejection;
  /// The studies with an infinite estimate, and those in which it is undetermined or its search failed.
  Count infinite = 0;
  Count failed = 0;
  /// The studies in which the subject SD is estimated as 0. Their tests stand.
  Count boundary = 0;
  /// Of the Wald statistic.
  Curve quantiles;
};
BOOST_DESCRIBE_STRUCT(CrossoverMethod, (), (rejection, infinite, failed, boundary, quantiles))

/// The methods are transition, conditional, gee and glmm (the random-intercept model).
struct CrossoverStudies : SimulationReport {
  Named<double> rejectionRate;
  Named<CrossoverMethod> methods;
};
BOOST_DESCRIBE_STRUCT(CrossoverStudies, (SimulationReport), (rejectionRate, methods))

struct CrossoverSimulation {
  using Input = CrossoverStudyInput;
  using Result = CrossoverStudies;
  static StudySize check(const Input& input);
  static void simulate(const Input& input, StudyBlock block, QuickRandom& random, StudyTally& tally);
  static Result summarise(const Input& input, const StudyTally& tally);
};

}  // namespace credence
