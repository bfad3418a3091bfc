#pragma once

#include "core/proportions/counts.hpp"

namespace credence {

struct BetaPriorInput {
  double mean = required;
  /// The prior probability that the proportion exceeds `cut`.
  double cut = required;
  double probabilityAbove = required;
};
BOOST_DESCRIBE_STRUCT(BetaPriorInput, (), (mean, cut, probabilityAbove))

struct BetaShape {
  double alpha = 1;
  double beta = 1;
};
BOOST_DESCRIBE_STRUCT(BetaShape, (), (alpha, beta))

/// Where two priors fit, the one with the larger α + β.
BetaShape betaPrior(const BetaPriorInput& input);

/// With no trials, the posterior is the prior.
struct BetaBinomialInput : Tally, BetaShape {
  double level = 0.95;
  std::optional<Interval> between;
  /// The trials to predict.
  std::optional<Count> future;
};
BOOST_DESCRIBE_STRUCT(BetaBinomialInput, (Tally, BetaShape), (level, between, future))

/// The successes in future trials: their mean, and a central interval with at least the stated probability.
struct Predictive : Estimate {
  /// The probability of each count that carries any to speak of, or of an even spread of them; and of at least that.
  Curve mass;
  Numbers atLeast;
};
BOOST_DESCRIBE_STRUCT(Predictive, (Estimate), (mass, atLeast))

/// The posterior, with its equal-tailed interval.
struct BetaBinomial : BetaShape {
  double mean = 0;
  double median = 0;
  double sd = 0;
  double lower = 0;
  double upper = 0;
  /// Of the range `between`, of the proportions below and above it, and of the range under the prior.
  std::optional<double> probability;
  std::optional<double> probabilityBelow;
  std::optional<double> probabilityAbove;
  std::optional<double> priorProbability;
  std::optional<Predictive> predictive;
  /// Densities. The likelihood is scaled to be one.
  Curve prior;
  Curve likelihood;
  Curve posterior;
};
BOOST_DESCRIBE_STRUCT(BetaBinomial, (BetaShape),
                      (mean, median, sd, lower, upper, probability, probabilityBelow, probabilityAbove,
                       priorProbability, predictive, prior, likelihood, posterior))

BetaBinomial betaBinomial(const BetaBinomialInput& input);

}  // namespace credence
