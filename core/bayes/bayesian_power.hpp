#pragma once

#include "core/bayes/prior.hpp"

namespace credence {

BOOST_DEFINE_ENUM_CLASS(BayesianDesign, twoSample, paired, oneSample, proportion)
BOOST_DEFINE_ENUM_CLASS(Side, above, below)

/// A study succeeds if the posterior probability that its effect lies on one `side` of `threshold` reaches
/// `probability`. Give `n` to find the chance of that, or the `power` wanted to find n.
struct BayesianPowerInput {
  BayesianDesign design = BayesianDesign::twoSample;
  std::optional<Count> n;
  std::optional<double> power;
  /// The second group's size as a multiple of n.
  double ratio = 1;
  /// The true difference, mean or proportion, and its SD if it is uncertain.
  double effect = required;
  double effectSd = 0;
  /// By default 0 for means. A proportion needs one.
  std::optional<double> threshold;
  /// By default the side on which `effect` lies.
  std::optional<Side> side;
  double probability = 0.95;

  /// For means: the true SD, of the differences for pairs; whether the analysis knows it; and a normal or flat prior.
  std::optional<double> sd;
  bool knownSd = false;
  std::optional<Prior> prior;
  /// For a proportion: the analysis's beta prior.
  double priorAlpha = 1;
  double priorBeta = 1;
};
BOOST_DESCRIBE_STRUCT(BayesianPowerInput, (),
                      (design, n, power, ratio, effect, effectSd, threshold, side, probability, sd, knownSd, prior,
                       priorAlpha, priorBeta))

struct BayesianPower {
  std::string method;
  /// When solved for, the smallest that reaches the power.
  Count n = 0;
  std::optional<Count> n2;
  double power = 0;
  /// The chance of success if the effect were exactly the threshold.
  double powerAtThreshold = 0;
  double threshold = 0;
  Side side = Side::above;
  /// What the prior alone gives to that side.
  double priorProbability = 0;
  std::optional<Prior> prior;
  /// For a proportion, the count from which (or up to which) the study succeeds; absent if none does.
  std::optional<Count> criticalCount;
  Curve byN;
  /// With each effect taken as certain.
  Curve byEffect;
};
BOOST_DESCRIBE_STRUCT(BayesianPower, (),
                      (method, n, n2, power, powerAtThreshold, threshold, side, priorProbability, prior, criticalCount,
                       byN, byEffect))

/// By exact sums and quadrature, with no simulation.
BayesianPower bayesianPower(const BayesianPowerInput& input);

}  // namespace credence
