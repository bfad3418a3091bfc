#pragma once

#include "core/crossover/crossover_model.hpp"
#include "core/mcmc/sampling.hpp"

namespace credence {

struct BayesCrossoverInput : TrialData, SamplingOptions {
  bool log = false;
  /// Makes the carryover κ × the treatment effect, with κ between −1 and 1.
  bool bounded = false;
  /// The SD of the normal prior at 0 on the carryover: by default half the within-subject SD. 0 rules it out.
  std::optional<double> carryoverSd;
  /// With `bounded`, the SD of that on κ before it is cut at ±1.
  double kappaSd = 0.5;
  CrossoverPriors priors;
};
BOOST_DESCRIBE_STRUCT(BayesCrossoverInput, (TrialData, SamplingOptions), (log, bounded, carryoverSd, kappaSd, priors))

struct CrossoverDraws {
  Numbers treatment;
  Numbers period;
  Numbers carryover;
  Numbers withinSd;
  Numbers betweenSd;
  std::optional<Numbers> kappa;
  std::optional<Numbers> ratio;
};
BOOST_DESCRIBE_STRUCT(CrossoverDraws, (), (treatment, period, carryover, withinSd, betweenSd, kappa, ratio))

struct BayesCrossover {
  std::string method;
  double level = 0;
  /// The subjects with both periods, with one, and with no value or no sequence.
  Count complete = 0;
  Count partial = 0;
  Count missing = 0;
  /// The priors that were used, defaults included. `priorSd` is that on the carryover, or on κ if it is bounded.
  CrossoverPriors priors;
  bool bounded = false;
  double priorSd = 0;
  /// A − B, and period 1 − period 2.
  Posterior treatment;
  Posterior period;
  /// A's − B's. Absent where the prior rules it out.
  std::optional<Posterior> carryover;
  std::optional<Posterior> kappa;
  Posterior withinSd;
  Posterior betweenSd;
  /// On the log scale, A / B.
  std::optional<Posterior> ratio;
  /// The posterior probabilities that the treatment effect is above and below 0.
  double probabilityAbove = 0;
  double probabilityBelow = 0;
  SamplingReport sampling;
  CrossoverDraws draws;
};
BOOST_DESCRIBE_STRUCT(BayesCrossover, (),
                      (method, level, complete, partial, missing, priors, bounded, priorSd, treatment, period,
                       carryover, kappa, withinSd, betweenSd, ratio, probabilityAbove, probabilityBelow, sampling,
                       draws))

/// The posterior of an AB/BA trial with a prior on carryover. It uses the subjects who have one period too.
struct BayesCrossoverJob {
  using Input = BayesCrossoverInput;
  using Part = Chain;
  using Result = BayesCrossover;

  static Plan plan(const Input& input, Count attempt);
  static Chain run(const Input& input, Task task);
  static std::optional<Result> combine(const Input& input, Count attempt, const std::vector<Chain>& chains);
};

/// The treatment effect under each of a range of prior SDs for the carryover, or for κ. As ratios on the log scale.
struct CarryoverSensitivity {
  Numbers priorSd;
  Numbers median;
  Numbers lower;
  Numbers upper;
  Numbers probabilityAbove;
};
BOOST_DESCRIBE_STRUCT(CarryoverSensitivity, (), (priorSd, median, lower, upper, probabilityAbove))

/// It chooses the range and the number of draws itself, so `carryoverSd`, `kappaSd`, `chains` and `draws` do not
/// matter.
CarryoverSensitivity carryoverSensitivity(const BayesCrossoverInput& input);

}  // namespace credence
