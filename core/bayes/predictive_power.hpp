#pragma once

#include "core/bayes/bayes_one_sample.hpp"
#include "core/planning/sizes.hpp"

namespace credence {

BOOST_DEFINE_ENUM_CLASS(PilotDesign, paired, twoSample)

/// The pilot is normal data, as for `bayesOneSample`. Two groups share `sigma`, and `mu` is their difference.
struct PredictivePowerInput : BayesOneSampleInput {
  /// Of the pilot and of the planned study. Needed when there is a `y`.
  std::optional<PilotDesign> design;
  /// The planned pairs, or subjects in the first group, and the second group's size as a multiple of that.
  Count n = required;
  double ratio = 1;
  /// The share of recruits who will give no result.
  double dropout = 0;
  /// The effect to detect: one of a difference, a fold change on the log scale, or the pilot's own posterior.
  std::optional<double> delta;
  std::optional<double> foldChange;
  bool effectFromPilot = false;
  /// Makes the effect normal about `delta`, or about the log of the fold change.
  double deltaSd = 0;
  double alpha = 0.05;
  Alternative alternative = Alternative::twoSided;
  /// Asks for the n at which expected power reaches this, and at which power does with `targetChance`.
  std::optional<double> targetPower;
  double targetChance = 0.9;
};
BOOST_DESCRIBE_STRUCT(PredictivePowerInput, (BayesOneSampleInput),
                      (design, n, ratio, dropout, delta, foldChange, effectFromPilot, deltaSd, alpha, alternative,
                       targetPower, targetChance))

/// Each n is absent if no study of up to a million reaches its target.
struct PowerTargets {
  /// That the planned study's power is at least the target.
  double chance = 0;
  std::optional<Count> nForChance;
  std::optional<Count> nForExpectedPower;
  std::optional<Count> nForPlugInPower;
  Curve chanceByN;
  Curve expectedPowerByN;
  Curve plugInPowerByN;
};
BOOST_DESCRIBE_STRUCT(PowerTargets, (),
                      (chance, nForChance, nForExpectedPower, nForPlugInPower, chanceByN, expectedPowerByN,
                       plugInPowerByN))

struct PowerDraws {
  Numbers mu;
  Numbers sigma;
  Numbers power;
};
BOOST_DESCRIBE_STRUCT(PowerDraws, (), (mu, sigma, power))

struct PredictivePower {
  std::string method;
  double level = 0;
  /// Of two groups: all their values, the difference of means, and the pooled SD.
  Group pilot;
  OneSamplePriors priors;
  Posterior mu;
  Posterior sigma;
  Count n = 0;
  std::optional<Count> n2;
  std::optional<Sizes> recruits;
  /// The effect, or its centre, on the scale of the analysis.
  double delta = 0;
  /// Its mean is the expected power. Its density is in 50 steps, because it may have no bound near 1.
  Posterior power;
  Curve cdf;
  /// When the effect is uncertain, the expected power if it were `delta` exactly.
  std::optional<double> expectedPowerAtDelta;
  /// With the pilot's SD taken as true.
  double plugInPower = 0;
  std::optional<PowerTargets> targets;
  SamplingReport sampling;
  PowerDraws draws;
};
BOOST_DESCRIBE_STRUCT(PredictivePower, (),
                      (method, level, pilot, priors, mu, sigma, n, n2, recruits, delta, power, cdf,
                       expectedPowerAtDelta, plugInPower, targets, sampling, draws))

/// The posterior of a planned t-test's power, given a pilot.
struct PredictivePowerJob {
  using Input = PredictivePowerInput;
  using Part = Chain;
  using Result = PredictivePower;

  static Plan plan(const Input& input, Count attempt);
  static Chain run(const Input& input, Task task);
  static std::optional<Result> combine(const Input& input, Count attempt, const std::vector<Chain>& chains);
};

}  // namespace credence
