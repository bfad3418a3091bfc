#pragma once
// The input and the result that all power calculations share.

#include "core/planning/sizes.hpp"

namespace credence {

/// `delta` is the effect, however the design states it.
BOOST_DEFINE_ENUM_CLASS(SolveFor, n, power, delta, alpha)
BOOST_DEFINE_ENUM_CLASS(EffectSide, above, below)

/// The quantity named by `solveFor` need not be given, and is not used if it is.
struct PowerInput : SizeInput {
  SolveFor solveFor = SolveFor::n;
  std::optional<double> power;
  double alpha = 0.05;
  Alternative alternative = Alternative::twoSided;
  /// Where to look when solving for the effect, if the test looks both ways.
  EffectSide side = EffectSide::above;
  /// The rows of the sensitivity table, on the scale of the result's `effect`.
  std::optional<Numbers> effects;
};
BOOST_DESCRIBE_STRUCT(PowerInput, (SizeInput), (solveFor, power, alpha, alternative, side, effects))

/// Power around the solved plan, as one assumption varies and the rest stay.
struct PowerSensitivity {
  Curve byN;
  Curve byNNormal;
  Curve byEffect;
  Curve byNuisance;
  Numbers effects;
  Numbers nuisances;
  /// Effect after effect, one for each nuisance.
  std::vector<Scenario> scenarios;
  /// The plan's own effect with the last of the nuisances.
  Scenario atLastNuisance;
};
BOOST_DESCRIBE_STRUCT(PowerSensitivity, (),
                      (byN, byNNormal, byEffect, byNuisance, effects, nuisances, scenarios, atLastNuisance))

/// The observed effects at which P = α. A side is absent if the test cannot reject there.
struct CriticalEffects {
  std::optional<double> lower;
  std::optional<double> upper;
};
BOOST_DESCRIBE_STRUCT(CriticalEffects, (), (lower, upper))

struct PowerPlan : PlannedSize {
  /// Where power meets its target exactly. Absent for exact tests of counts, or if the smallest legal n exceeds it.
  std::optional<double> nFractional;
  /// The power of an exact test of counts can fall as n rises: `n` first reaches the target, and this stays there.
  std::optional<Count> nStable;
  /// A difference, a proportion or a ratio.
  double effect = 0;
  /// What the whole-number n achieves.
  double power = 0;
  double powerNormal = 0;
  double alpha = 0;
  /// The chance that an exact test of counts rejects a true null value.
  std::optional<double> actualAlpha;
  Alternative alternative = Alternative::twoSided;
  /// The margin of error to expect: a factor if the effect is a ratio.
  double margin = 0;
  CriticalEffects critical;
  std::optional<PowerSensitivity> sensitivity;
};
BOOST_DESCRIBE_STRUCT(PowerPlan, (PlannedSize),
                      (nFractional, nStable, effect, power, powerNormal, alpha, actualAlpha, alternative, margin,
                       critical, sensitivity))

}  // namespace credence
