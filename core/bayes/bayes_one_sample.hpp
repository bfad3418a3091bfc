#pragma once

#include "core/bayes/modelled_sample.hpp"
#include "core/mcmc/sampling.hpp"

namespace credence {

/// A prior that is left out gets a weak default that follows the data's spread. σ's is cut off at 0, and ν's at 1.
struct OneSamplePriors {
  std::optional<Prior> mu;
  std::optional<Prior> sigma;
  std::optional<Prior> nu;
};
BOOST_DESCRIBE_STRUCT(OneSamplePriors, (), (mu, sigma, nu))

struct BayesOneSampleInput : SamplingOptions, SampleOrPairs {
  std::optional<DataFamily> family;
  OneSamplePriors priors;
};
BOOST_DESCRIBE_STRUCT(BayesOneSampleInput, (SamplingOptions, SampleOrPairs), (family, priors))

struct OneSampleDraws {
  Numbers mu;
  Numbers sigma;
  std::optional<Numbers> nu;
  std::optional<Numbers> ratio;
};
BOOST_DESCRIBE_STRUCT(OneSampleDraws, (), (mu, sigma, nu, ratio))

/// What the models of one and two samples both report.
struct LocationFit {
  std::string method;
  DataFamily family = DataFamily::studentT;
  double level = 0;
  /// On the log scale, the exponential of the location or difference: a geometric mean or a fold change.
  std::optional<Posterior> ratio;
  /// These two are for Student-t data. The second is P(ν > 20).
  std::optional<Posterior> nu;
  std::optional<double> probabilityNearlyNormal;
  /// That the location or difference is above and below 0.
  double probabilityAbove = 0;
  double probabilityBelow = 0;
  SamplingReport sampling;

  /// Fills in what follows from the draws. Returns those of the ratio.
  std::optional<Numbers> derive(const Summariser& summarise, const Numbers& effect,
                                const std::optional<Numbers>& nuDraws, bool log);
};
BOOST_DESCRIBE_STRUCT(LocationFit, (),
                      (method, family, level, ratio, nu, probabilityNearlyNormal, probabilityAbove, probabilityBelow,
                       sampling))

struct BayesOneSample : LocationFit {
  /// The sample, or the pairs' differences.
  Group x;
  std::optional<BoxPlot> box;
  /// The priors that were used, defaults included.
  OneSamplePriors priors;
  Posterior mu;
  /// Under Student t, a scale and not the SD.
  Posterior sigma;
  OneSampleDraws draws;
};
BOOST_DESCRIBE_STRUCT(BayesOneSample, (LocationFit), (x, box, priors, mu, sigma, draws))

/// The posterior of one sample's location, or of the location of x − y within pairs.
struct BayesOneSampleJob {
  using Input = BayesOneSampleInput;
  using Part = Chain;
  using Result = BayesOneSample;

  static Plan plan(const Input& input, Count attempt);
  static Chain run(const Input& input, Task task);
  static std::optional<Result> combine(const Input& input, Count attempt, const std::vector<Chain>& chains);
};

/// ν's prior: absent for normal data.
std::optional<Prior> resolveNuPrior(const std::optional<Prior>& prior, DataFamily family);

OneSamplePriors resolvePriors(const OneSamplePriors& priors, const Group& group, DataFamily family);

/// One chain under resolved priors.
Chain sampleOneSample(SampleLikelihood data, const OneSamplePriors& priors, const SamplingOptions& options, Task task);

/// The fit from such chains, without its box plot; empty if it needs another attempt.
std::optional<BayesOneSample> fitOneSample(const ModelledSample& sample, const OneSamplePriors& priors,
                                           const SamplingOptions& options, Count attempt,
                                           std::span<const Chain> chains);

}  // namespace credence
