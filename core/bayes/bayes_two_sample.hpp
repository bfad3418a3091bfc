#pragma once

#include "core/bayes/prior.hpp"
#include "core/mcmc/sampling.hpp"
#include "core/means/group.hpp"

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
  Numbers x;
  Numbers y;
  bool log = false;
  TwoSamplePriors priors;
};
BOOST_DESCRIBE_STRUCT(BayesTwoSampleInput, (SamplingOptions), (x, y, log, priors))

struct TwoSampleDraws {
  Numbers delta;
  Numbers scaleRatio;
  Numbers nu;
  Numbers muX;
  Numbers muY;
  Numbers scaleX;
  Numbers scaleY;
  std::optional<Numbers> ratio;
};
BOOST_DESCRIBE_STRUCT(TwoSampleDraws, (), (delta, scaleRatio, nu, muX, muY, scaleX, scaleY, ratio))

struct BayesTwoSample {
  std::string method;
  double level = 0;
  Group x;
  Group y;
  /// The priors that were used, defaults included.
  TwoSamplePriors priors;
  Posterior delta;
  Posterior scaleRatio;
  Posterior nu;
  Posterior muX;
  Posterior muY;
  Posterior scaleX;
  Posterior scaleY;
  /// On the log scale, the fold change.
  std::optional<Posterior> ratio;
  /// The posterior probabilities that delta is above and below 0.
  double probabilityAbove = 0;
  double probabilityBelow = 0;
  SamplingReport sampling;
  TwoSampleDraws draws;
};
BOOST_DESCRIBE_STRUCT(BayesTwoSample, (),
                      (method, level, x, y, priors, delta, scaleRatio, nu, muX, muY, scaleX, scaleY, ratio,
                       probabilityAbove, probabilityBelow, sampling, draws))

/// The posterior of x − y when each group is Student t with its own scale.
struct BayesTwoSampleJob {
  using Input = BayesTwoSampleInput;
  using Part = Chain;
  using Result = BayesTwoSample;

  static Plan plan(const Input& input, Count attempt);
  static Chain run(const Input& input, Task task);
  static std::optional<Result> combine(const Input& input, Count attempt, const std::vector<Chain>& chains);
};

}  // namespace credence
