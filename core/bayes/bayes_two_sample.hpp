#pragma once

#include "core/bayes/bayes_one_sample.hpp"

namespace credence {

/// A prior that is left out gets a weak default that follows the data's spread. The location's is always flat.
struct TwoSamplePriors {
  std::optional<Prior> delta;
  std::optional<Prior> logScaleRatio;
  /// On the mean of the two log scales, weighted by the groups' sizes.
  std::optional<Prior> logScale;
  std::optional<Prior> nu;
};
BOOST_DESCRIBE_STRUCT(TwoSamplePriors, (), (delta, logScaleRatio, logScale, nu))

struct BayesTwoSampleInput : SamplingOptions {
  Sample x;
  Sample y;
  bool log = false;
  std::optional<DataFamily> family;
  bool equalScales = false;
  TwoSamplePriors priors;
};
BOOST_DESCRIBE_STRUCT(BayesTwoSampleInput, (SamplingOptions), (x, y, log, family, equalScales, priors))

struct TwoSampleDraws {
  Numbers delta;
  std::optional<Numbers> scaleRatio;
  std::optional<Numbers> nu;
  Numbers muX;
  Numbers muY;
  Numbers scaleX;
  Numbers scaleY;
  std::optional<Numbers> ratio;
};
BOOST_DESCRIBE_STRUCT(TwoSampleDraws, (), (delta, scaleRatio, nu, muX, muY, scaleX, scaleY, ratio))

struct BayesTwoSample : LocationFit {
  Group x;
  Group y;
  std::optional<BoxPlot> boxX;
  std::optional<BoxPlot> boxY;
  /// The priors that were used, defaults included.
  TwoSamplePriors priors;
  Posterior delta;
  /// Absent when the scales are equal.
  std::optional<Posterior> scaleRatio;
  Posterior muX;
  Posterior muY;
  Posterior scaleX;
  Posterior scaleY;
  TwoSampleDraws draws;
};
BOOST_DESCRIBE_STRUCT(BayesTwoSample, (LocationFit),
                      (x, y, boxX, boxY, priors, delta, scaleRatio, muX, muY, scaleX, scaleY, draws))

/// The posterior of the difference, x − y, between the locations of two independent groups.
struct BayesTwoSampleJob {
  using Input = BayesTwoSampleInput;
  using Part = Chain;
  using Result = BayesTwoSample;

  static Plan plan(const Input& input, Count attempt);
  static Chain run(const Input& input, Task task);
  static std::optional<Result> combine(const Input& input, Count attempt, const std::vector<Chain>& chains);
};

}  // namespace credence
