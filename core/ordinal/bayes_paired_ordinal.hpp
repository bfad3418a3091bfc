#pragma once

#include "core/api/convert.hpp"
#include "core/bayes/prior.hpp"
#include "core/mcmc/sampling.hpp"
#include "core/ordinal/measures.hpp"
#include "core/ordinal/rank_tests.hpp"

namespace credence {

/// By default normal(0, 2.5) and exponential(1). That of `subjectSd` is cut at 0.
struct PairedOrdinalPriors {
  std::optional<Prior> logOddsRatio;
  std::optional<Prior> subjectSd;
};
BOOST_DESCRIBE_STRUCT(PairedOrdinalPriors, (), (logOddsRatio, subjectSd))

struct BayesPairedOrdinalInput : SamplingOptions, OrderedSamples, MeasureOptions {
  /// A draw costs more here than in the other models.
  BayesPairedOrdinalInput() { draws = 2500; }

  PairedOrdinalPriors priors;
};
BOOST_DESCRIBE_STRUCT(BayesPairedOrdinalInput, (SamplingOptions, OrderedSamples, MeasureOptions), (priors))

struct BayesPairedOrdinal {
  std::string method;
  double level = 0;
  Count subjects = 0;
  /// The subjects with only one value.
  Count halfPairs = 0;
  Count distinctValues = 0;
  /// The two lists do not overlap, so only the prior bounds the odds ratio.
  bool separated = false;
  /// The priors that were used, and the Dirichlet concentration of each level.
  PairedOrdinalPriors priors;
  double concentration = 0;
  /// Within a subject.
  Posterior logOddsRatio;
  Posterior oddsRatio;
  Posterior subjectSd;
  /// These and `measures` are averaged over subjects.
  Posterior meanDifference;
  std::vector<MeasureComparison> measures;
  double probabilityAbove = 0;
  double probabilityBelow = 0;
  SamplingReport sampling;
  /// Of the four posteriors above; and where they exist `meanRatio`, `medianDifference`, `medianRatio`, and for the
  /// first threshold `exceedanceDifference` and `exceedanceRatio`.
  Named<Numbers> draws;
};
BOOST_DESCRIBE_STRUCT(BayesPairedOrdinal, (),
                      (method, level, subjects, halfPairs, distinctValues, separated, priors, concentration,
                       logOddsRatio, oddsRatio, subjectSd, meanDifference, measures, probabilityAbove, probabilityBelow,
                       sampling, draws))

/// Proportional odds for pairs, with a normal intercept for each subject.
struct BayesPairedOrdinalJob {
  using Input = BayesPairedOrdinalInput;
  using Part = Chain;
  using Result = BayesPairedOrdinal;

  static Plan plan(const Input& input, Count attempt);
  static Chain run(const Input& input, Task task);
  static std::optional<Result> combine(const Input& input, Count attempt, const std::vector<Chain>& chains);
};

}  // namespace credence
