#pragma once

#include "core/numerics/inference.hpp"

namespace credence {

inline constexpr Count largestPlannedN = 1'000'000'000;

BOOST_DEFINE_ENUM_CLASS(SolveFor, n, power, delta, alpha)
BOOST_DEFINE_ENUM_CLASS(TDesign, twoSample, paired, oneSample)

/// The quantity named by `solveFor` need not be given, and is not used if it is.
struct PowerTInput {
  SolveFor solveFor = SolveFor::n;
  TDesign design = TDesign::twoSample;
  /// Subjects, pairs, or subjects in the first group.
  std::optional<Count> n;
  /// The second group's size: fixed, or as a multiple of n.
  std::optional<Count> n2;
  double ratio = 1;
  std::optional<double> delta;
  /// For pairs, the SD of the differences.
  double sd = required;
  std::optional<double> power;
  double alpha = 0.05;
  Alternative alternative = Alternative::twoSided;
};
BOOST_DESCRIBE_STRUCT(PowerTInput, (), (solveFor, design, n, n2, ratio, delta, sd, power, alpha, alternative))

struct PowerT {
  std::string method;
  Count n = 0;
  std::optional<Count> n2;
  Count total = 0;
  /// Where power meets its target exactly. Absent when the smallest legal n already exceeds it.
  std::optional<double> nFractional;
  double delta = 0;
  double sd = 0;
  /// What the whole-number n achieves.
  double power = 0;
  double alpha = 0;
  Alternative alternative = Alternative::twoSided;
  double df = 0;
  double ncp = 0;
  double criticalT = 0;
};
BOOST_DESCRIBE_STRUCT(PowerT, (),
                      (method, n, n2, total, nFractional, delta, sd, power, alpha, alternative, df, ncp, criticalT))

PowerT powerT(const PowerTInput& input);

/// Power around the solved plan, as one quantity varies and the rest stay.
struct PowerCurves {
  Curve byN;
  Curve byDelta;
};
BOOST_DESCRIBE_STRUCT(PowerCurves, (), (byN, byDelta))

PowerCurves powerTCurves(const PowerTInput& input);

}  // namespace credence
